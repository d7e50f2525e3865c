#pragma once

#include "core/ties/features/feature.h"

namespace tiescope {

/// Returns LAYER:FEATURE for each layer of `log` and each feature that the layer supports. Its value is that of a log
/// with only this layer, and 0 for a pair that did not meet in it.
FeatureList makeLayerFeatures(const LogSummary& log);

/// Returns those of makeLayerFeatures() that belong to the set "all", and so to the combined model: the few that say
/// how much the two met in each layer. A log of one layer has none.
FeatureList makeMainLayerFeatures(const LogSummary& log);

} // namespace tiescope
