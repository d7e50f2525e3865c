#pragma once

#include "core/dyads/extraction/conversation.h"
#include "core/dyads/extraction/trace_plan.h"

namespace tiescope {

/// The outcome of tracing a set of files.
struct TracingSummary {
    std::size_t tracedCount = 0;
    std::size_t unchangedCount = 0;
    std::size_t missingCount = 0;             ///< Files that no longer exist. Their stored traces are used.
    std::map<TraceKey, QString> errors;       ///< Error messages for files that have no trace.
    std::map<TraceKey, QString> rereadErrors; ///< Errors for unreadable files whose stored traces are used.
};

/// Runs in parallel the `jobs` for which the project has no current trace. Each trace is stored soon after it is
/// finished, so a cancelled or killed run can resume.
TracingSummary traceRecordings(const QString& projectPath, std::span<const TraceJob> jobs, const Tracer& tracer,
                               const RunContext& context);

/// Traces the recordings of the project's study, then computes and stores its features. Returns the updated study with
/// addFileDiagnostics() applied. Throws Error if the study has no recordings or is modified concurrently.
std::pair<Study, TracingSummary> extractFeatures(const QString& projectPath, const ExtractionSettings& settings,
                                                 const RunContext& context);

/// Returns the row at `rowIndex` and its partner's. Without `partnerRowIndex`, the partner's row has only ids.
DyadRows makeDyadRows(const Study& study, std::size_t rowIndex, std::optional<std::size_t> partnerRowIndex);

} // namespace tiescope
