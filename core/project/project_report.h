#pragma once

#include "core/dyads/modeling/results.h"
#include "core/export/html_report.h"
#include "core/ties/analyses/network_analysis.h"

namespace tiescope {

/// The analysis options of a project report, as selected on the application's pages.
struct ReportOptions {
    NetworkOptions network; ///< Its pseudonym setting applies to the whole report.
    QStringList treeFeatures;
    QString person; ///< With `otherPerson`, a pair to inspect.
    QString otherPerson;
    DyadOptions dyadOptions;
    QString dyad; ///< The dyad whose timeline is shown. If empty, the first dyad.
};

/// Runs every analysis that the project has data for. If one fails, its section holds the error message; file and
/// usage errors are rethrown. Throws Error if the project has neither a log nor a study.
ReportDocument buildProjectReport(const TiesData& data, const ReportOptions& options, const RunContext& context);

} // namespace tiescope
