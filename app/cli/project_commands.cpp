#include "command_line.h"
#include "core/project/project_query.h"
#include "core/project/project_report.h"
#include "ui/plots/figure_export.h"

#include <algorithm>

namespace tiescope {

namespace {

void addHtmlReportCommand(CommandLine& commandLine) {
    using Arguments = std::pair<QString, ReportOptions>;
    auto [command, arguments] = addProjectCommand<Arguments>(
        commandLine, "report", Text::tr("Write all analyses and their methods as one web page"),
        [](const QString& projectPath, Arguments parsedArguments,
           const Invocation& invocation) -> std::optional<Report> {
            auto& [outputPath, options] = parsedArguments;
            options.network.usesPseudonyms = invocation.usesPseudonyms;
            options.dyadOptions.seed = invocation.seed;
            options.dyadOptions.cacheProjectPath = projectPath;
            const TiesData data(projectPath, invocation.context, nullptr, invocation.seed);
            const ReportDocument document = buildProjectReport(data, options, invocation.context);
            ensureApplication();
            std::vector<QByteArray> svgFigures;
            for (const Figure& figure : document.collectFigures()) {
                svgFigures.push_back(renderFigureAsSvg(figure));
            }
            writeHtmlReport(document, svgFigures, outputPath,
                            data.inputFiles() + QStringList{options.network.modelPath});
            if (outputPath == "-") {
                return std::nullopt;
            }
            return Report{.fields = {makeTextField("file", Text::tr("File"), outputPath),
                                     makeCountField("figures", Text::tr("Figures"), svgFigures.size())}};
        });
    addTextOption(command, "--out", Text::tr("Write to this file"), arguments.first)
        ->required()
        ->type_name("FILE.html");
    addThresholdOptions(command, arguments.second.network);
    commandLine.addPseudonymOption(command);
}

void addQueryCommand(CommandLine& commandLine) {
    using Arguments = std::pair<QString, QString>;
    auto [command, arguments] = addProjectCommand<Arguments>(
        commandLine, "query", Text::tr("Run a read-only SQL query over log, pairs, people, labels, study and left_out"),
        [](const QString& projectPath, const Arguments& parsedArguments,
           const Invocation& invocation) -> std::optional<Report> {
            const auto& [sql, outputPath] = parsedArguments;
            const TiesData data(projectPath, invocation.context, nullptr, invocation.seed);
            const QueryOptions options{sql, data.makePseudonyms(invocation.usesPseudonyms)};
            if (outputPath.isEmpty()) {
                return queryProject(data, options, invocation.context);
            }
            const Report exportReport{
                .fields = {makeCountField("rows_written", Text::tr("Rows written"),
                                          exportQuery(data, options, outputPath, invocation.context))}};
            return outputPath == "-" ? std::nullopt : std::optional(exportReport);
        });
    addTextOption(command, "SQL", Text::tr("One SELECT statement, in SQLite's dialect"), arguments.first)
        ->required()
        ->type_name("");
    addTextOption(command, "--out", Text::tr("Write to this file"), arguments.second)->type_name("FILE.csv|.xlsx");
    commandLine.addPseudonymOption(command);
}

} // namespace

void addProjectCommands(CommandLine& commandLine) {
    addHtmlReportCommand(commandLine);
    addQueryCommand(commandLine);
}

} // namespace tiescope
