#pragma once

#include "core/runtime/run_context.h"

namespace tiescope {

/// Creates a project at `projectPath` with a simulated match log and its survey, and marks it as simulated.
void createTiesSample(const QString& projectPath, const RunContext& context);

/// Creates a project at `projectPath` with a simulated study of 23 dyads, and marks it as simulated. The recordings are
/// written to a directory next to the project.
void createStudySample(const QString& projectPath, const RunContext& context);

} // namespace tiescope
