#include "command_line.h"
#include "core/base/text.h"
#include "core/dyads/analyses/dyad_evaluation.h"
#include "core/dyads/analyses/dyad_prediction.h"
#include "core/dyads/analyses/study_overview.h"
#include "core/dyads/import/study_file.h"
#include "core/dyads/study/rating_scale.h"
#include "core/project/project_commands.h"
#include "printing.h"

namespace tiescope {

namespace {

/// Adds a command that runs `analyse` on a project's study, and returns it with the options to fill in.
template <typename Options, typename Analyse>
std::pair<CLI::App&, Options&> addStudyAnalysisCommand(CommandLine& commandLine, const std::string& name,
                                                       const QString& description, Analyse analyse) {
    return addProjectCommand<Options>(
        commandLine, "dyads " + name, description,
        [analyse](const QString& projectPath, const Options& options, const Invocation& invocation) {
            const Study study = requireStudy(projectPath, invocation.context);
            if (study.hasPendingExtraction()) {
                printNotice(Text::tr("The recordings give no features until “dyads extract” has processed them."));
            }
            return analyse(study, options, invocation, invocation.loadPseudonyms(projectPath));
        });
}

void addStudyImportCommand(CommandLine& commandLine) {
    using Arguments = std::pair<QString, StudyOptions>;
    auto [command, arguments] = addProjectCommand<Arguments>(
        commandLine, "dyads import", Text::tr("Replace the project's study, creating the project if need be"),
        [](const QString& projectPath, const Arguments& importArguments, const Invocation& invocation) {
            StudyOptions options = importArguments.second;
            options.storedChoices = readImportChoices(projectPath, invocation.context);
            return executeCommand(projectPath, makeImportStudyCommand(importArguments.first, options),
                                  invocation.context)
                .report;
        });
    StudyOptions& options = arguments.second;
    addTextOption(command, "TABLE", Text::tr("A row for each person in each dyad"), arguments.first)
        ->required()
        ->type_name("");
    for (std::size_t roleIndex = 0; const StudyColumn& column : getStudyColumns()) {
        addTextOption(command, "--" + column.key.toStdString(), column.description, options.columns[roleIndex++])
            ->type_name("COLUMN");
    }
    addListOption(command, "--items", Text::tr("The items of a scale whose mean is the outcome"), options.items)
        ->delimiter(',')
        ->type_name("COLUMN,...");
    addListOption(command, "--reversed", Text::tr("Items that count the other way"), options.reversedItems)
        ->delimiter(',')
        ->type_name("COLUMN,...");
    addOption(command, "--scale", Text::tr("The lowest and the highest possible answer, such as 1-7"),
              [&options](const QString& text) {
                  options.scale = text == noColumnKeyword ? text : formatRatingScale(parseRatingScale(text));
              })
        ->type_name("LOW-HIGH");
    addListOption(command, "--answers", Text::tr("The scale's answers in words, from the lowest to the highest"),
                  options.answers)
        ->delimiter(',')
        ->type_name("TEXT,...");
    addListOption(command, "--missing-codes", Text::tr("The numbers that mean no answer, or none (default: inferred)"),
                  options.missingCodes)
        ->delimiter(',')
        ->type_name("NUMBER,...");
    addListOption(command, "--features", Text::tr("Further columns to use as features"), options.features)
        ->delimiter(',')
        ->type_name("COLUMN,...");
    addReadOptions(command, options.read);
    commandLine.addFigureOptions(command);
}

void addStudyFeaturesCommand(CommandLine& commandLine) {
    auto [command, outputPath] = addStudyAnalysisCommand<QString>(
        commandLine, "features", Text::tr("Write each person's features as CSV"),
        [](const Study& study, const QString& path, const Invocation& invocation, const Pseudonyms& pseudonyms) {
            return moveFirstTableToCsv({.tables = {pseudonyms.applyPseudonyms(makeStudyRowTable(study, false))},
                                        .provenance = study.makeProvenanceFields()},
                                       path.isEmpty() && !invocation.isJsonOutput ? "-" : path, study.protectedFiles);
        });
    addTextOption(command, "--out", Text::tr("Write to this file"), outputPath)->type_name("FILE.csv|.xlsx");
    commandLine.addPseudonymOption(command);
}

void addStudyEvaluationCommand(CommandLine& commandLine) {
    auto [command, parsedOptions] = addStudyAnalysisCommand<DyadOptions>(
        commandLine, "evaluate", Text::tr("Measure how well each set of features predicts affiliation"),
        [](const Study& study, DyadOptions evaluationOptions, const Invocation& invocation,
           const Pseudonyms& /*pseudonyms*/) {
            evaluationOptions.seed = invocation.seed;
            const auto printFitCountNotice = [&](const DyadEvaluation& evaluation) {
                if (evaluationOptions.protocol == Protocol::Published && evaluation.dyadResults.results.empty()) {
                    printNotice(evaluation.report.notices.front().toText());
                }
            };
            return evaluateDyads(study, evaluationOptions, invocation.context, printFitCountNotice).report;
        });
    DyadOptions& options = parsedOptions;
    addOption(
        command, "--protocol", Text::tr("The paper's own protocol is optimistic (default: nested)"),
        [&options](const QString& key) { options.protocol = parseChoice<Protocol>({"nested", "published"}, key); })
        ->type_name("nested|published");
    addListOption(command, "--sets",
                  Text::tr("all, best, a category, other, partner or all+partner (default: each that has data)"),
                  options.sets)
        ->delimiter(',')
        ->type_name("SET,...");
    addOption(command, "--models", Text::tr("Any of %1 (default: forest,svm)").arg(getModelKeys().join(", ")),
              [&options](const QString& text) {
                  QStringList keys = text.split(',');
                  keys.removeDuplicates();
                  options.models.clear();
                  for (const QString& key : keys) {
                      options.models.push_back(parseChoice<ModelKind>(getModelKeys(), key));
                  }
              })
        ->type_name("MODEL,...");
    addOption(command, "--task", Text::tr("Only this task (default: both)"), [&options](const QString& key) {
        options.tasks = {parseChoice<Task>(getTaskKeys(), key)};
    })->type_name("classify|regress");
    addCountOption(command, "--repeats",
                   Text::tr("Repeats of the cross-validation (default: 10, and fewer for a large study)"), {1, 100},
                   [&options](std::uint64_t count) { options.repeatCount = count; });
    commandLine.addFigureOptions(command);
}

void addDyadTrainCommand(CommandLine& commandLine) {
    using Arguments = std::pair<QString, TrainingOptions>;
    auto [command, arguments] = addStudyAnalysisCommand<Arguments>(
        commandLine, "train", Text::tr("Train a model on all rated rows, and save it"),
        [](const Study& study, Arguments trainingArguments, const Invocation& invocation,
           const Pseudonyms& /*pseudonyms*/) {
            trainingArguments.second.seed = invocation.seed;
            return trainAndSaveModel(study, trainingArguments.second, trainingArguments.first, invocation.context);
        });
    TrainingOptions& options = arguments.second;
    addTextOption(command, "--out", Text::tr("The model file"), arguments.first)->required()->type_name("MODEL");
    addTextOption(command, "--set", Text::tr("The set of features (default: all)"), options.set)->type_name("SET");
    addOption(command, "--model", Text::tr("One of %1 (default: forest)").arg(getModelKeys().join(", ")),
              [&options](const QString& key) { options.model = parseChoice<ModelKind>(getModelKeys(), key); })
        ->type_name("MODEL");
    addOption(command, "--task", Text::tr("The task (default: regress)"), [&options](const QString& key) {
        options.task = parseChoice<Task>(getTaskKeys(), key);
    })->type_name("classify|regress");
}

void addDyadPredictCommand(CommandLine& commandLine) {
    using ModelAndOutputPaths = std::pair<QString, QString>;
    auto [command, paths] = addStudyAnalysisCommand<ModelAndOutputPaths>(
        commandLine, "predict", Text::tr("Apply a saved model to every row of the study"),
        [](const Study& study, const ModelAndOutputPaths& parsedPaths, const Invocation& /*invocation*/,
           const Pseudonyms& pseudonyms) {
            return moveFirstTableToCsv(pseudonyms.applyPseudonyms(applySavedModel(study, parsedPaths.first)),
                                       parsedPaths.second, study.protectedFiles + QStringList{parsedPaths.first});
        });
    addTextOption(command, "--model", Text::tr("A file from dyads train"), paths.first)->required()->type_name("MODEL");
    addTextOption(command, "--out", Text::tr("Write to this file"), paths.second)->type_name("FILE.csv|.xlsx");
    commandLine.addPseudonymOption(command);
}

} // namespace

void addDyadCommands(CommandLine& commandLine) {
    commandLine.addCommandGroup("dyads", Text::tr("Predict how close two people felt"));
    for (const auto addSubcommand : {addStudyImportCommand, addStudyFeaturesCommand, addStudyEvaluationCommand,
                                     addDyadTrainCommand, addDyadPredictCommand}) {
        addSubcommand(commandLine);
    }
}

} // namespace tiescope
