#pragma once

#include "core/ties/features/feature.h"

namespace tiescope {

/// All features that are computed from a log: the paper's nine, followed by Tiescope's own.
const FeatureList& getLogFeatures();

/// The log features whose required columns and contents `log` has.
FeatureList getAvailableFeatures(const LogSummary& log);

/// Returns the feature with `key` from `offeredFeatures`. Throws Error with the reason if there is none.
FeatureRef requireFeature(const FeatureList& offeredFeatures, const QString& key);

/// Returns the `offeredFeatures` in the set `name`: "all", "paper", "temporal" or "cooperative". Returns nullopt for
/// any other name.
std::optional<FeatureList> selectFeatureSet(const FeatureList& offeredFeatures, const QString& name);

} // namespace tiescope
