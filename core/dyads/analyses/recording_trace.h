#pragma once

#include "core/report/report.h"
#include "core/runtime/run_context.h"

namespace tiescope {

/// The options of traceRecording().
struct RecordingOptions {
    std::size_t channel = 0; ///< 1-based; 0 combines all channels.
    QString expressionModel; ///< As in ExtractionSettings.
};

/// Detects speech, blinks and expressions in the audio or video file at `path`. Returns the tables "speech", "blinks"
/// and "expressions", and the figure "timeline". Throws Error if the audio has no channel `options.channel`.
Report traceRecording(const QString& path, const RecordingOptions& options, const RunContext& context);

} // namespace tiescope
