#pragma once

#include "core/media/face_trace.h"
#include "core/runtime/run_context.h"

namespace tiescope {

/// Reads per-frame scores from AFFDEX, iMotions, py-feat, OpenFace, or any table with their column names. `fps` is the
/// frame rate of a file without timestamps, or 0 if unknown. Throws Error if the file has no usable columns or rows.
FaceTrace readFaceScores(const QString& path, double fps, const RunContext& context);

} // namespace tiescope
