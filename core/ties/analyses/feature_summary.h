#pragma once

#include "core/ties/dataset/ties_data.h"

namespace tiescope {

/// Returns the mean of each of `features` over all directed pairs that met. At least one pair must have met.
std::vector<double> computeFeatureMeans(const PairEngine& engine, const FeatureList& features,
                                        const RunContext& context);

/// Reports the mean and maximum of each feature in `featureNames` over all directed pairs that met.
Report summarizeFeatures(const TiesData& data, const QStringList& featureNames, const RunContext& context);

} // namespace tiescope
