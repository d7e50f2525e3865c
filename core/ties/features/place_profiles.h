#pragma once

#include "core/ties/features/feature.h"

namespace tiescope {

/// Returns the features of the places that both people visit, at any time.
std::vector<Feature> makePlaceFeatures();

} // namespace tiescope
