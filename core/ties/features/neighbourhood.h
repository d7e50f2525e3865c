#pragma once

#include "core/ties/features/feature.h"

namespace tiescope {

/// Returns the features that describe the two people's other contacts.
std::vector<Feature> makeNeighbourhoodFeatures();

} // namespace tiescope
