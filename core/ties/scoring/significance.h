#pragma once

#include "core/graph/network.h"
#include "core/ties/features/features.h"

namespace tiescope {

/// Returns the score −ln P(strangers share this many events) under the null model. It is 0 unless
/// isRecurring().
const FeatureRef& getSignificanceScore();

/// The score threshold that controls the false discovery rate, and how many pairs reach it.
struct SignificantPairs {
    double threshold = 0;
    std::uint64_t pairCount = 0; ///< Undirected pairs with a score at or above `threshold`.
};

/// Applies the Benjamini–Hochberg procedure at a false discovery rate of 1%, over all pairs that could have met. The
/// result is cached in `engine`.
const SignificantPairs& getSignificantPairs(const PairEngine& engine, const RunContext& context);

/// Returns the pairs whose significance is at least `threshold`, which must be positive, in unspecified order. Needs no
/// pass over the log beyond that of the null model.
std::vector<Edge> collectSignificantEdges(const PairEngine& engine, double threshold, const RunContext& context);

} // namespace tiescope
