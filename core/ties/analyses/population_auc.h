#pragma once

#include "core/ties/dataset/scores.h"

namespace tiescope {

struct ExpectedRanking {
    double auc = 0;
    double averagePrecision = 0;
};

/// Returns how well each of `features` ranks a sample of all pairs, if those are friends with the combined model's
/// probabilities. A feature is read in the direction in which it ranks better.
std::vector<ExpectedRanking> estimatePopulationRankings(const TiesData& data, const FeatureList& features,
                                                        const RunContext& context);

} // namespace tiescope
