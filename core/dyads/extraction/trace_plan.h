#pragma once

#include "core/dyads/extraction/tracer.h"

namespace tiescope {

/// The files of a study that must be read, and the numbers of stored traces that are reused.
struct TracePlan {
    std::vector<TraceJob> pendingJobs; ///< Sorted by key.
    std::size_t unchangedCount = 0;
    std::size_t missingCount = 0; ///< Files that no longer exist and have a trace.
};

/// Determines which files of `study` must be read. A trace that cannot be recomputed is reused regardless of the
/// settings. Throws Error if a file must be read and its dictionary or model is missing, or if the settings would
/// mix new values with such traces in one feature.
TracePlan planTracing(const Project& project, const Study& study, const Tracer& tracer, const RunContext& context);

/// Stores the current modification time of each file whose content is unchanged, so that it is not read again.
void refreshTraceStamps(const QString& projectPath, const RunContext& context);

/// Removes transcript text from the traces of Tiescope 0.1.0, and records their methods.
void upgradeTraces(Project& project, std::span<const TraceJob> jobs, const Tracer& tracer);

} // namespace tiescope
