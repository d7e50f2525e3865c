#pragma once

#include "core/stats/splits.h"
#include "core/ties/labels/label_lookup.h"

namespace tiescope {

/// Every labelled directed pair that co-occurs in the log, sorted by person and then by other.
struct LabelledPairs {
    PairTable table;
    GroupedLabels groupedLabels;       ///< The labels of `table`, grouped by respondent.
    std::vector<PersonId> respondents; ///< The person of each group.
};

/// Scans the respondents of `labels` and computes `features` for each of their labelled pairs.
LabelledPairs collectLabelledPairs(const PairEngine& engine, const FeatureList& features, const LabelLookup& labels,
                                   const RunContext& context);

/// Returns the share of the pairs that met, between a respondent and anyone else in `pairs`, that are labelled. It is 1
/// for a survey, and low if the pairs were chosen one by one.
double computeLabelledShare(const PairEngine& engine, const LabelledPairs& pairs, const RunContext& context);

/// A sample of labelled pairs. Each row's weight is the inverse of its sampling probability.
struct WeightedPairSample {
    PairTable table;
    GroupedLabels groupedLabels;
    std::vector<double> weights;
};

/// Samples about `targetStratumSize` pairs from each stratum (one label and one pair frequency); smaller strata are
/// kept whole. This removes most of the non-friends who co-occur once, which add little to a model. `pairs` must have
/// the feature "pair_frequency".
WeightedPairSample subsamplePairs(const LabelledPairs& pairs, double targetStratumSize, std::uint64_t seed);

/// Throws Error unless at least two respondents have a friend pair and at least two have a non-friend pair, which is
/// the minimum for training on some respondents and testing on others.
void requireBothClasses(const LabelledPairs& pairs);

/// Returns `repeatCount` random splits of the respondents into halves. Throws Error if the labels allow no split with
/// both classes in each half.
std::vector<Split> makeRespondentSplits(const LabelledPairs& pairs, std::size_t repeatCount, std::uint64_t seed);

} // namespace tiescope
