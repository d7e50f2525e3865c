#pragma once

#include "core/ties/features/feature.h"

namespace tiescope {

/// Returns the features of direction and duration, which read PairAmounts.
std::vector<Feature> makeAmountFeatures();

} // namespace tiescope
