#include "command_line.h"
#include "core/base/text.h"
#include "core/dyads/analyses/dyad_timeline.h"
#include "core/dyads/analyses/recording_trace.h"
#include "core/dyads/analyses/stream_overview.h"
#include "core/dyads/simulation/recording_simulator.h"
#include "core/export/csv_writer.h"
#include "core/io/output_file.h"
#include "core/media/model_download.h"
#include "core/project/project_commands.h"
#include "printing.h"

#include <QDir>

namespace tiescope {

namespace {

void addExtractCommand(CommandLine& commandLine) {
    auto [command, settings] = addProjectCommand<ExtractionSettings>(
        commandLine, "dyads extract",
        Text::tr("Compute features from the study's recordings, going on where an earlier run stopped"),
        [](const QString& projectPath, const ExtractionSettings& requestedSettings, const Invocation& invocation) {
            return executeCommand(projectPath,
                                  makeExtractFeaturesCommand(
                                      mergeStoredSettings(requestedSettings, projectPath, invocation.context)),
                                  invocation.context)
                .report;
        });
    addExtractionOptions(command, settings);
}

void addLocateCommand(CommandLine& commandLine) {
    auto [command, directory] = addProjectCommand<QString>(
        commandLine, "dyads locate", Text::tr("List the study's missing recordings, or find them in a folder"),
        [](const QString& projectPath, const QString& searchDirectory, const Invocation& invocation) {
            return executeCommand(projectPath, makeLocateFilesCommand(searchDirectory), invocation.context).report;
        });
    addTextOption(command, "DIR", Text::tr("The folder to search, with its subfolders"), directory)->type_name("");
}

void addTraceCommand(CommandLine& commandLine) {
    const auto arguments = std::make_shared<std::pair<QString, RecordingOptions>>();
    CLI::App& command =
        commandLine.addCommand("dyads trace", Text::tr("Show what is detected in one audio or video file"),
                               [arguments](const Invocation& invocation) {
                                   return traceRecording(arguments->first, arguments->second, invocation.context);
                               });
    addTextOption(command, "RECORDING", Text::tr("In any format that FFmpeg reads"), arguments->first)
        ->required()
        ->type_name("");
    addCountOption(command, "--channel", Text::tr("Only this channel, from 1 (default: all together)"), {1, 64},
                   [arguments](std::uint64_t channel) { arguments->second.channel = channel; });
    addTextOption(command, "--expression-model",
                  Text::tr("An .onnx file, a folder with one, or none (default: the downloaded model)"),
                  arguments->second.expressionModel)
        ->type_name("PATH");
    commandLine.addFigureOptions(command);
}

void addTimelineCommand(CommandLine& commandLine) {
    using Arguments = std::pair<QString, TimelineOptions>;
    auto [command, arguments] = addProjectCommand<Arguments>(
        commandLine, "dyads timeline", Text::tr("Write one dyad's features over a sliding window as CSV"),
        [](const QString& projectPath, const Arguments& timelineArguments, const Invocation& invocation) {
            const Study study = requireStudy(projectPath, invocation.context);
            Report report = computeDyadTimeline(projectPath, study, timelineArguments.second, invocation.context);
            if (const QString& feature = timelineArguments.second.feature;
                !feature.isEmpty() && !listWindowFeatures(report).contains(feature)) {
                throw Error(Message(Text::tr("The feature %1 has no time series. Features with a time series: %2."))
                                .arg(quoteValue(feature), listWindowFeatures(report).join(", ")));
            }
            return moveFirstTableToCsv(invocation.loadPseudonyms(projectPath).applyPseudonyms(std::move(report)),
                                       timelineArguments.first.isEmpty() && !invocation.isJsonOutput &&
                                               invocation.figureDirectory.isEmpty()
                                           ? "-"
                                           : timelineArguments.first,
                                       study.protectedFiles);
        });
    TimelineOptions& options = arguments.second;
    addTextOption(command, "DYAD", Text::tr("The id of the dyad"), options.dyad)->required()->type_name("");
    addCountOption(command, "--window", Text::tr("Seconds in the window (default: 60)"), {1, 86'400},
                   [&options](std::uint64_t seconds) { options.windowSeconds = static_cast<double>(seconds); });
    addTextOption(command, "--feature", Text::tr("The feature to draw"), options.feature)->type_name("NAME");
    addTextOption(command, "--model", Text::tr("A file from dyads train, to predict along the conversation"),
                  options.modelPath)
        ->type_name("MODEL");
    addTextOption(command, "--out", Text::tr("Write to this file"), arguments.first)->type_name("FILE.csv|.xlsx");
    commandLine.addPseudonymOption(command);
    commandLine.addFigureOptions(command);
}

void addModelDownloadCommand(CommandLine& commandLine) {
    commandLine.addCommand("dyads download-model", Text::tr("Download the FER+ expression model from Hugging Face"),
                           [](const Invocation& invocation) {
                               ensureApplication();
                               downloadModel(getDefaultModelDownload(), invocation.context);
                               return Report{
                                   .fields = {makeTextField("file", Text::tr("File"), getDefaultModelDownload().file)}};
                           });
}

void addStudySimulationCommand(CommandLine& commandLine) {
    struct Arguments {
        QString outputDirectory;
        StudySimulationOptions options;
        bool shouldWriteFeatureTable = false;
        bool shouldOverwriteFiles = false;
    };
    const auto arguments = std::make_shared<Arguments>();
    StudySimulationOptions& options = arguments->options;
    CLI::App& command = commandLine.addCommand(
        "dyads simulate", Text::tr("Write a made-up study, as DIR/study.csv and its recordings"),
        [arguments](const Invocation& invocation) {
            arguments->options.seed = invocation.seed;
            const QDir outputDirectory(arguments->outputDirectory);
            if (!arguments->shouldOverwriteFiles) {
                requireNewFiles(listSimulatedFiles(
                    outputDirectory.path(), arguments->shouldWriteFeatureTable ? 0 : arguments->options.dyadCount));
            }
            outputDirectory.mkpath(".");
            if (arguments->shouldWriteFeatureTable) {
                writeCsv(simulateStudy(arguments->options), outputDirectory.filePath("study.csv"));
            } else {
                simulateRecordings(outputDirectory.path(), arguments->options, invocation.context);
            }
            return Report{.fields = {makeCountField("dyads", Text::tr("Dyads"), arguments->options.dyadCount),
                                     makeTextField("table", Text::tr("Table"), outputDirectory.filePath("study.csv"))},
                          .notices = {Text::tr("This study is simulated. It describes no real people.")}};
        });
    addTextOption(command, "--out", Text::tr("The folder"), arguments->outputDirectory)->required()->type_name("DIR");
    addCountOption(command, "--dyads", Text::tr("Dyads (default: the paper's 23)"), {1, 50'000},
                   [&options](std::uint64_t count) { options.dyadCount = count; });
    command
        .add_option("--effect", options.explainedVariance,
                    Text::tr("The share of the outcome that is planted; 0 for pure noise (default: 0.6)").toStdString())
        ->check(CLI::Range(0.0, 1.0).description(""))
        ->type_name("R2");
    addForceOption(command, arguments->shouldOverwriteFiles);
    addFlag(command, "--ready-features", Text::tr("Write the 75 features as independent noise, in place of recordings"),
            [arguments] { arguments->shouldWriteFeatureTable = true; });
}

} // namespace

void addExtractionOptions(CLI::App& command, ExtractionSettings& settings) {
    const auto addTextSetting = [&](const std::string& name, const QString& help, const QString& key, QString& value,
                                    const QStringList& defaultValues) {
        return addOption(command, name, help, [&settings, &value, key, defaultValues](const QString& text) {
            value = defaultValues.contains(text) ? QString() : text;
            settings.specifiedKeys << key;
        });
    };
    addTextSetting("--dictionary", Text::tr("A .dic or .dicx file of your own, or default for the English lists"),
                   "dictionary", settings.dictionary, {"default", "none"})
        ->type_name("FILE");
    addTextSetting("--expression-model",
                   Text::tr("An .onnx file, a folder with one, none, or default for the downloaded model"),
                   "expression_model", settings.expressionModel, {"default"})
        ->type_name("PATH");
    addTextSetting("--encoding",
                   Text::tr("Of transcripts and dictionary, such as windows-1252, or default for Unicode"), "encoding",
                   settings.encoding, {"default"})
        ->type_name("NAME");
    addCountOption(command, "--blink-missing",
                   Text::tr("Blinks are invalid if the face is missing from a greater share of frames (default: 10)"),
                   {0, 100},
                   [&settings](std::uint64_t percent) {
                       settings.maxMissingFaceFraction = static_cast<double>(percent) / 100;
                       settings.specifiedKeys << "most_face_missing";
                   })
        ->type_name("PERCENT");
    addCountOption(command, "--blink-tracked",
                   Text::tr("Blinks are invalid unless the face is tracked this long on end (default: 300)"),
                   {0, 86'400},
                   [&settings](std::uint64_t seconds) {
                       settings.minTrackedSeconds = static_cast<double>(seconds);
                       settings.specifiedKeys << "least_tracked_seconds";
                   })
        ->type_name("SECONDS");
    const auto addFeatureFlag = [&](const std::string& name, const QString& help, bool isPaperOnly) {
        return addFlag(command, name, help, [&settings, isPaperOnly] {
            settings.usesPaperFeaturesOnly = isPaperOnly;
            settings.specifiedKeys << "paper_only";
        });
    };
    CLI::Option* paperOnlyOption =
        addFeatureFlag("--paper-only", Text::tr("Leave out all features but the paper's"), true);
    addFeatureFlag("--all-features", Text::tr("Compute Tiescope's added features too (default)"), false)
        ->excludes(paperOnlyOption);
    addFlag(command, "--defaults", Text::tr("Use the default, not the project's setting, for each option not given"),
            [&settings] { settings.specifiedKeys += toJson(ExtractionSettings()).keys(); });
}

void addRecordingCommands(CommandLine& commandLine) {
    for (const auto addSubcommand : {addExtractCommand, addLocateCommand, addTraceCommand, addTimelineCommand,
                                     addModelDownloadCommand, addStudySimulationCommand}) {
        addSubcommand(commandLine);
    }
}

} // namespace tiescope
