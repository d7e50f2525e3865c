#pragma once

#include "core/ties/dataset/ties_data.h"

namespace tiescope {

/// Returns a score that is 1 for a pair whose default score equals the default threshold, and decreases with the
/// distance from it. Labelled pairs, and with `isUndirected` the second direction of each pair, score minus infinity,
/// which excludes them from lists of top pairs. `data` must outlive the result.
FeatureRef makeUncertaintyScore(const TiesData& data, bool isUndirected, const RunContext& context);

} // namespace tiescope
