#include "command_line.h"
#include "core/base/text.h"
#include "core/io/output_file.h"
#include "core/project/project_commands.h"
#include "core/project/sample.h"
#include "core/ties/analyses/activity.h"
#include "core/ties/analyses/overview.h"
#include "core/ties/import/log_import.h"
#include "core/ties/simulation/simulator.h"
#include "printing.h"

namespace tiescope {

namespace {

Report describeProject(const QString& projectPath, const Invocation& invocation) {
    const TiesData data(projectPath, invocation.context);
    Report report = describeLog(data);
    if (!invocation.figureDirectory.isEmpty()) {
        report.append(describeActivity(data, invocation.context));
    }
    return data.hasLog() ? appendMergeCaseNotice(report) : report;
}

void addTimeOptions(CLI::App& command, ImportOptions& options) {
    TimeOptions& timeOptions = options.file.time;
    addOption(command, "--time-unit", Text::tr("Unit of times that are numbers"), [&timeOptions](const QString& unit) {
        const qsizetype index = QStringList{"ns", "us", "ms", "s", "min", "h", "d"}.indexOf(unit);
        if (index < 0) {
            throw Error(Text::tr("The units are s, ms, us, ns, min, h and d."));
        }
        timeOptions.unit = static_cast<TimeUnit>(index);
    })->type_name("s|ms|us|ns|min|h|d");
    addOption(command, "--time-format",
              Text::tr("Order of dates: dmy, mdy, ymd or a pattern such as %d/%m/%Y; or excel"),
              [&timeOptions](const QString& format) {
                  if (!timeOptions.setFormat(format)) {
                      throw Error(Text::tr("Give dmy, mdy, ymd, excel, or a pattern with a day and a month."));
                  }
              })
        ->type_name("FORMAT");
    addOption(
        command, "--time-zone",
        Text::tr(
            "The project's zone, in which dates without one are read (default: that of the dates' offsets, or UTC)"),
        [&options](const QString& zone) { options.timeZone = QString::fromUtf8(parseTimeZone(zone).id()); })
        ->type_name("ZONE");
}

void addLogImportCommand(CommandLine& commandLine) {
    using Arguments = std::pair<QStringList, ImportOptions>;
    auto [command, arguments] = addProjectCommand<Arguments>(
        commandLine, "import", Text::tr("Add logs to a project, creating it if need be"),
        [](const QString& projectPath, const Arguments& importArguments, const Invocation& invocation) {
            const CommandResult result = executeCommand(
                projectPath, makeImportLogCommand(importArguments.first, importArguments.second), invocation.context);
            Report report = describeProject(projectPath, invocation);
            report.append(result.report);
            return report;
        });
    ImportOptions& options = arguments.second;
    addListOption(command, "LOG", Text::tr("Delimited text, plain or packed with gzip or zstd; - is standard input"),
                  arguments.first)
        ->required()
        ->expected(1, -1)
        ->allow_extra_args()
        ->type_name("");
    for (const RoleInfo& info : getLogRoles()) {
        addOption(command, "--" + info.key.toStdString(), info.help,
                  [&options, role = info.role](const QString& column) { options.file.columns[role] = column; })
            ->type_name("COLUMN")
            ->group(Text::tr("Columns, by header, by number from 1, or none").toStdString());
    }
    addTimeOptions(command, options);
    addReadOptions(command, options.file.read);
    addFlag(command, "--merge-case", Text::tr("Make one person of ids that differ only in letter case"),
            [&options] { options.shouldMergeCase = true; });
    commandLine.addFigureOptions(command);
}

void addSettingsCommand(CommandLine& commandLine) {
    using Setter = void (TiesSettings::*)(const QString&);
    struct Arguments {
        QString projectPath;
        std::vector<std::pair<Setter, QString>> changes;
        bool shouldMergeCase = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command = commandLine.addCommand(
        "settings", Text::tr("Show or change how time is cut up"), [arguments](const Invocation& invocation) {
            const TiesData data(arguments->projectPath, invocation.context);
            TiesSettings settings = data.settings();
            for (const auto& [setter, text] : arguments->changes) {
                (settings.*setter)(text);
            }
            if (!arguments->changes.empty() || arguments->shouldMergeCase) {
                executeCommand(arguments->projectPath, makeChangeSettingsCommand(settings, arguments->shouldMergeCase),
                               invocation.context);
            }
            return Report{.fields = settings.makeReportFields()};
        });
    addProjectArgument(command, arguments->projectPath);
    const auto addSettingOption = [&](const std::string& name, const QString& help, Setter setter) {
        return addOption(command, name, help, [arguments, setter](const QString& text) {
            (TiesSettings().*setter)(text);
            arguments->changes.emplace_back(setter, text);
        });
    };
    addSettingOption("--bin", Text::tr("Width of a time bin (at first 10m)"), &TiesSettings::setBinWidth)
        ->type_name("LENGTH");
    addSettingOption("--max-lag", Text::tr("Longest lag of the autocorrelation (at first 7d)"),
                     &TiesSettings::setMaxLag)
        ->type_name("LENGTH|all");
    addSettingOption("--time-zone", Text::tr("Zone of days and weekdays (at first UTC)"), &TiesSettings::setTimeZone)
        ->type_name("ZONE");
    addFlag(command, "--merge-case", Text::tr("Make one person of ids that differ only in letter case, for good"),
            [arguments] { arguments->shouldMergeCase = true; });
}

void addProjectInfoCommand(CommandLine& commandLine) {
    const auto projectPath = std::make_shared<QString>();
    CLI::App& command = commandLine.addCommand(
        "info", Text::tr("Show a project's totals and the rows left out"),
        [projectPath](const Invocation& invocation) { return describeProject(*projectPath, invocation); });
    addProjectArgument(command, *projectPath);
    commandLine.addFigureOptions(command);
}

void addExcludedRowsCommand(CommandLine& commandLine) {
    auto [command, outputPath] = addProjectCommand<QString>(
        commandLine, "left-out", Text::tr("Write the rows that imports left out, and why, as CSV"),
        [](const QString& projectPath, const QString& path, const Invocation& invocation) {
            return moveFirstTableToCsv(invocation.loadPseudonyms(projectPath)
                                           .applyPseudonyms(describeExcludedRows(projectPath, invocation.context)),
                                       path.isEmpty() && !invocation.isJsonOutput ? "-" : path,
                                       TiesData(projectPath, invocation.context).inputFiles());
        });
    addTextOption(command, "--out", Text::tr("Write to this file"), outputPath)->type_name("FILE.csv|.xlsx");
    commandLine.addPseudonymOption(command);
}

void addTiesSampleCommand(CommandLine& commandLine) {
    const auto projectPath = std::make_shared<QString>();
    CLI::App& command =
        commandLine.addCommand("sample", Text::tr("Create a project with the simulated sample and its survey"),
                               [projectPath](const Invocation& invocation) {
                                   createTiesSample(*projectPath, invocation.context);
                                   return describeProject(*projectPath, invocation);
                               });
    addProjectArgument(command, *projectPath);
    commandLine.addFigureOptions(command);
}

void addSimulateCommand(CommandLine& commandLine) {
    struct Arguments {
        SimulationOptions options;
        SimulationFiles files;
        bool shouldOverwriteFiles = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    CLI::App& command =
        commandLine.addCommand("simulate", Text::tr("Write a made-up match log with a friendship survey"),
                               [arguments](const Invocation& invocation) {
                                   arguments->options.seed = invocation.seed;
                                   if (!arguments->shouldOverwriteFiles) {
                                       const SimulationFiles& files = arguments->files;
                                       requireNewFiles({files.logPath, files.surveyPath, files.friendshipsPath});
                                   }
                                   const Report report =
                                       simulateMatchLog(arguments->options, arguments->files, invocation.context);
                                   return arguments->files.logPath == "-" ? std::nullopt : std::optional(report);
                               });
    SimulationOptions& options = arguments->options;
    addCountOption(command, "--events", Text::tr("Games, of 8 rows each"), {1, 1e10}, [&options](std::uint64_t count) {
        options.eventCount = count;
    })->required();
    addTextOption(command, "--out", Text::tr("The log; - is standard output"), arguments->files.logPath)
        ->required()
        ->type_name("LOG.csv");
    addTextOption(command, "--labels", Text::tr("Also write a survey of some players"), arguments->files.surveyPath)
        ->type_name("FILE");
    addTextOption(command, "--friendships", Text::tr("Also write every true friendship, once"),
                  arguments->files.friendshipsPath)
        ->type_name("FILE");
    addForceOption(command, arguments->shouldOverwriteFiles);
    addCountOption(command, "--players", Text::tr("Players (default: one for every 12 games)"), {24, 1e9},
                   [&options](std::uint64_t count) { options.playerCount = count; });
    addCountOption(command, "--days", Text::tr("Days (default: one for every 2,000 games, from 14 to 305)"), {1, 36500},
                   [&options](std::uint64_t count) { options.dayCount = count; });
    addCountOption(command, "--respondents", Text::tr("Players in the survey (default: a tenth, at most 847)"),
                   {1, 1e9}, [&options](std::uint64_t count) { options.respondentCount = count; });
    addCountOption(command, "--friends", Text::tr("Mean number of friends; 0 for none (default: 4)"), {0, 100},
                   [&options](std::uint64_t count) { options.meanFriendCount = static_cast<double>(count); });
}

} // namespace

void addDataCommands(CommandLine& commandLine) {
    for (const auto registerCommand : {addLogImportCommand, addSettingsCommand, addProjectInfoCommand,
                                       addExcludedRowsCommand, addTiesSampleCommand, addSimulateCommand}) {
        registerCommand(commandLine);
    }
}

} // namespace tiescope
