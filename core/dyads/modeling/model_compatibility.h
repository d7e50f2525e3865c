#pragma once

#include "core/dyads/modeling/trained_model.h"

namespace tiescope {

/// Loads a model to apply to `study`. Throws Error, naming the features, if the study lacks some, made them by another
/// method, or has them in another unit or coding.
TrainedModel loadCompatibleModel(const QString& path, const Study& study);

} // namespace tiescope
