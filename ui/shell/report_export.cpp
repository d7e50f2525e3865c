#include "ui/shell/report_export.h"

#include "core/base/text.h"
#include "core/ties/dataset/scores.h"
#include "ui/plots/figure_export.h"

namespace tiescope {

namespace {

struct ReportExportState {
    QString path;
    QStringList inputPaths;
    ReportDocument document;
    std::vector<Figure> figures;
    std::vector<QByteArray> figureSvgs;
};

/// Renders the next figure as SVG, or writes the report once all are rendered. Rendering requires the main thread, so
/// each figure is the continuation of its own job, and the event loop runs between figures.
void renderNextReportFigure(Workspace& workspace, const std::shared_ptr<ReportExportState>& state) {
    if (state->figureSvgs.size() == state->figures.size()) {
        workspace.exportFile(state->path, [state](const RunContext& /*context*/) {
            writeHtmlReport(state->document, state->figureSvgs, state->path, state->inputPaths);
        });
        return;
    }
    const auto renderAndContinue = [&workspace, state] {
        state->figureSvgs.push_back(renderFigureAsSvg(state->figures[state->figureSvgs.size()]));
        renderNextReportFigure(workspace, state);
    };
    workspace.jobs().startJob(
        JobRunner::Kind::Export, Text::tr("Drawing the figures"),
        [renderAndContinue](const RunContext& context) {
            context.throwIfCancelled();
            return std::function(renderAndContinue);
        },
        workspace.makeFailureReporter());
}

} // namespace

void startReportExport(Workspace& workspace, ReportOptions options, const QString& path) {
    const SelectedPair pair = workspace.getSelectedPair().value_or(SelectedPair());
    options.person = pair.person;
    options.otherPerson = pair.other;
    options.dyad = workspace.getViewValue("dyad").toString();
    options.network.usesPseudonyms = workspace.getPseudonyms().isEnabled();

    const auto buildReport = [&workspace, data = workspace.getTiesData(), threshold = workspace.getThreshold(), options,
                              path](const RunContext& context) mutable {
        options.network.score =
            threshold.score.isEmpty() ? QString() : getScoreKeyIfAvailable(*data, threshold.score, context);
        if (threshold.value && !options.network.score.isEmpty()) {
            options.network.threshold = *threshold.value;
        }
        const auto state = std::make_shared<ReportExportState>(
            ReportExportState{path, data->inputFiles(), buildProjectReport(*data, options, context)});
        state->figures = state->document.collectFigures();
        return [&workspace, state] { renderNextReportFigure(workspace, state); };
    };
    workspace.jobs().startJob(JobRunner::Kind::Export, Text::tr("Making the report"), buildReport,
                              workspace.makeFailureReporter());
}

} // namespace tiescope
