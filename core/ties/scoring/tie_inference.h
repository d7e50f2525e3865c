#pragma once

#include "core/graph/network.h"
#include "core/ties/features/features.h"

namespace tiescope {

/// Returns the pairs whose `score` in either direction is at least `threshold`, sorted by person ids and weighted by
/// the higher direction. Reuses edges that the project has cached for an equal or lower threshold.
std::vector<Edge> inferEdges(const PairEngine& engine, const FeatureRef& score, double threshold,
                             const RunContext& context);

/// Returns the pass that inferEdges() would run, or null if it needs none beyond those of `score`.
PassRef findEdgePass(const PairEngine& engine, const FeatureRef& score, double threshold, const RunContext& context);

/// Returns the threshold of the project's cached edges for `score`, if any. At or above it, inferEdges() needs no pass
/// over the log.
std::optional<double> findCachedEdgeThreshold(const PairEngine& engine, const Feature& score,
                                              const RunContext& context);

} // namespace tiescope
