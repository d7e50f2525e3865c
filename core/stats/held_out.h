#pragma once

#include "core/stats/roc.h"
#include "core/stats/splits.h"

namespace tiescope {

/// How well a logistic model of one feature ranks groups that it was not trained on.
struct HeldOutScores {
    double auc = 0;              ///< The mean over the test halves.
    double averagePrecision = 0; ///< The mean over the test halves.

    /// The change in the AUC of all rows in each bootstrap resample of the groups. The same seed gives the same
    /// resamples for any feature, so differences between features are paired.
    std::vector<double> aucShifts;
};

/// Scores the feature `values` on the test half of each split. `ranked` is the ranking of `values`, and `counts` holds
/// its class counts. `splits` must not be empty. No model is fitted: a one-feature model ranks rows as the feature
/// does, or in reverse, and its slope has the sign of the difference between the class means for any class weights.
HeldOutScores computeHeldOutScores(std::span<const double> values, const RankedColumn& ranked,
                                   const ClassCounts& counts, const GroupedLabels& groupedLabels,
                                   std::span<const Split> splits, std::uint64_t seed);

/// Whether the positives have the lower mean, so that the model's slope is negative.
bool isRankingReversed(const RankedColumn& ranked, const ClassCounts& counts);

/// Whether the positives score higher than the negatives by more than chance allows: a one-sided test of the AUC
/// against 0.5, at the 0.5% level. Both classes must be present.
bool isAucAboveChance(std::span<const double> scores, const GroupedLabels& groupedLabels);

} // namespace tiescope
