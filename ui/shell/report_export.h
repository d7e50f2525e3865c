#pragma once

#include "core/project/project_report.h"
#include "ui/workspace/workspace.h"

namespace tiescope {

/// Adds the workspace's threshold, selection and pseudonym setting to `options`, and writes the HTML report to `path`
/// in background jobs. Errors are reported through the workspace.
void startReportExport(Workspace& workspace, ReportOptions options, const QString& path);

} // namespace tiescope
