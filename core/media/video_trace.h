#pragma once

#include "core/media/decoder.h"
#include "core/media/expression_model.h"

namespace tiescope {

/// In frames per second. At a lower rate, a blink can fall between two frames.
inline constexpr double minBlinkFrameRate = 12;

/// Tracks the largest face in the video at `path`, detects its blinks and, if `model` is set, scores its expressions.
/// Throws Error if the video cannot be decoded.
FaceTrace extractVideoTrace(const QString& path, const std::optional<ExpressionModel>& model, const RunContext& context,
                            const ProgressCallback& onProgress = {});

/// Throws Error if `model` cannot be loaded and run.
void validateModel(const ExpressionModel& model);

} // namespace tiescope
