#pragma once

#include "core/report/report.h"

#include <span>

namespace tiescope {

/// One analysis in a ReportDocument.
struct ReportSection {
    QString title;
    QString method; ///< Describes how the results were computed.
    Report report;
};

/// The content of a project's single-page HTML report.
struct ReportDocument {
    QString title;
    QString subtitle;
    std::vector<ReportSection> sections;

    /// Returns the figures of all sections, in order.
    [[nodiscard]] std::vector<Figure> collectFigures() const;
};

/// Writes a self-contained page without scripts. `figureSvgs` holds one SVG for each of `document.collectFigures()`.
/// Throws Error if writing fails, or if `path` is a project or one of `inputPaths`.
void writeHtmlReport(const ReportDocument& document, std::span<const QByteArray> figureSvgs, const QString& path,
                     const QStringList& inputPaths);

} // namespace tiescope
