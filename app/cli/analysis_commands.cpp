#include "command_line.h"
#include "core/base/text.h"
#include "core/ties/analyses/evaluation.h"
#include "core/ties/analyses/feature_summary.h"
#include "core/ties/analyses/history.h"
#include "core/ties/analyses/network_analysis.h"
#include "core/ties/analyses/network_export.h"
#include "core/ties/analyses/pair_inspection.h"
#include "core/ties/analyses/pair_list.h"
#include "core/ties/analyses/sensitivity.h"
#include "core/ties/analyses/tree_analysis.h"

#include <unistd.h>

namespace tiescope {

namespace {

/// Adds a command that runs `analyse` on a project. Returns the command and the options object to bind its flags to.
template <typename Options, typename Analyse>
std::pair<CLI::App&, Options&> addAnalysisCommand(CommandLine& commandLine, const std::string& name,
                                                  const QString& description, Analyse analyse) {
    return addProjectCommand<Options>(
        commandLine, name, description,
        [analyse](const QString& projectPath, const Options& options, const Invocation& invocation) {
            return analyse(TiesData(projectPath, invocation.context, nullptr, invocation.seed), options, invocation);
        });
}

void addFeatureSummaryCommand(CommandLine& commandLine) {
    auto [command, features] = addAnalysisCommand<QStringList>(
        commandLine, "features", Text::tr("Summarise the features over every pair that met"),
        [](const TiesData& data, const QStringList& names, const Invocation& invocation) {
            return summarizeFeatures(data, names, invocation.context);
        });
    addFeaturesOption(command, features);
}

struct PairArguments {
    PairListOptions options;
    QString otherPerson;
    QString outputPath;
};

std::optional<Report> runPairsCommand(const TiesData& data, PairArguments arguments, const Invocation& invocation) {
    const RunContext& context = invocation.context;
    const Pseudonyms& pseudonyms = arguments.options.pseudonyms = data.makePseudonyms(invocation.usesPseudonyms);
    if (!arguments.otherPerson.isEmpty()) {
        const DirectedPair pair{data.requirePerson(arguments.options.person, context),
                                data.requirePerson(arguments.otherPerson, context)};
        return pseudonyms.applyPseudonyms(inspectPair(data, pair, context).report);
    }
    const bool isShortList = arguments.options.topCount || !arguments.options.person.isEmpty();
    if (arguments.outputPath.isEmpty() && (invocation.isJsonOutput || (isShortList && isatty(STDOUT_FILENO) != 0))) {
        const PairTable pairs = listPairs(data, arguments.options, context);
        return Report{.fields = {makeCountField("pairs", Text::tr("Pairs"), pairs.size())},
                      .tables = {pseudonyms.applyPseudonyms(makePairReportTable(data, pairs, context))},
                      .provenance = data.makeProvenance()};
    }
    const QString outputPath = arguments.outputPath.isEmpty() ? "-" : arguments.outputPath;
    const std::uint64_t pairs = exportPairs(data, arguments.options, outputPath, context);
    return outputPath == "-"
               ? std::nullopt
               : std::optional(Report{.fields = {makeCountField("pairs", Text::tr("Pairs written"), pairs)},
                                      .provenance = data.makeProvenance()});
}

void addPairsCommand(CommandLine& commandLine) {
    auto [command, arguments] = addAnalysisCommand<PairArguments>(
        commandLine, "pairs", Text::tr("List pairs with their features, or inspect one"), runPairsCommand);
    PairListOptions& options = arguments.options;
    addFeaturesOption(command, options.features);
    CLI::Option* personOption =
        addTextOption(command, "--person", Text::tr("Only the pairs from this person"), options.person)
            ->type_name("ID");
    addFlag(command, "--labelled", Text::tr("Only labelled pairs"), [&options] { options.isLabelledOnly = true; });
    CLI::Option* topOption = addCountOption(command, "--top", Text::tr("Only the pairs with the highest score"),
                                            {1, 1e9}, [&options](std::uint64_t count) { options.topCount = count; });
    addTextOption(
        command, "--score",
        Text::tr("What --top goes by: a feature, combined, significance, or uncertainty for pairs to label next "
                 "(default: autocorrelation)"),
        options.score)
        ->type_name("NAME")
        ->needs(topOption);
    CLI::Option* outputOption = addTextOption(command, "--out", Text::tr("Write to this file"), arguments.outputPath)
                                    ->type_name("FILE.csv|.xlsx");
    addTextOption(command, "--other", Text::tr("Inspect the one pair of --person and this person"),
                  arguments.otherPerson)
        ->type_name("ID")
        ->needs(personOption)
        ->excludes(outputOption);
    commandLine.addPseudonymOption(command);
    commandLine.addFigureOptions(command);
}

/// Adds a command that trains on half of the labels and tests on the other half.
template <typename Options, typename Result>
std::pair<CLI::App&, Options&>
addLabelledAnalysisCommand(CommandLine& commandLine, const std::string& name, const QString& description,
                           Result (*analyse)(const TiesData&, const Options&, const RunContext&)) {
    auto [command, options] =
        addAnalysisCommand<Options>(commandLine, name, description,
                                    [analyse](const TiesData& data, Options runOptions, const Invocation& invocation) {
                                        runOptions.splits.seed = invocation.seed;
                                        return analyse(data, runOptions, invocation.context).report;
                                    });
    addFeaturesOption(command, options.features);
    commandLine.addFigureOptions(command);
    return {command, options};
}

void addSensitivityCommand(CommandLine& commandLine) {
    auto [command, score] = addAnalysisCommand<QString>(
        commandLine, "sensitivity", Text::tr("Show how AUC and the network change with bin width and maximum lag"),
        [](const TiesData& data, const QString& key, const Invocation& invocation) {
            return analyseSensitivity(data, key, invocation.context).report;
        });
    addTextOption(command, "--score",
                  Text::tr("The score of the network (default: combined, or significance without labels)"), score)
        ->type_name("NAME");
    commandLine.addFigureOptions(command);
}

void addNetworkCommand(CommandLine& commandLine) {
    auto [command, options] = addAnalysisCommand<NetworkOptions>(
        commandLine, "network", Text::tr("Infer the network of ties, measure it and export it"),
        [](const TiesData& data, NetworkOptions runOptions, const Invocation& invocation) {
            runOptions.includesDrawing = !invocation.figureDirectory.isEmpty();
            runOptions.usesPseudonyms = invocation.usesPseudonyms;
            const Report report = inferNetwork(data, runOptions, invocation.context);
            return runOptions.outputPath == "-" ? std::nullopt : std::optional(report);
        });
    addNetworkOptions(command, options);
    commandLine.addPseudonymOption(command);
    commandLine.addFigureOptions(command);
}

} // namespace

void addThresholdOptions(CLI::App& command, NetworkOptions& options) {
    CLI::Option* scoreOption =
        addTextOption(command, "--score",
                      Text::tr("A feature, combined or significance (default: combined, or significance "
                               "without informative labels; autocorrelation with one of the paper's rules)"),
                      options.score)
            ->type_name("NAME");
    addTextOption(command, "--model", Text::tr("A file from evaluate --save-model, in place of a score"),
                  options.modelPath)
        ->type_name("FILE")
        ->excludes(scoreOption);
    QStringList ruleKeys;
    for (const ThresholdRuleInfo& ruleInfo : getThresholdRules()) {
        ruleKeys << ruleInfo.key;
    }
    const auto parseThreshold = [&threshold = options.threshold, ruleKeys](const QString& text) {
        bool isNumber = false;
        const double value = text.toDouble(&isNumber);
        if (ruleKeys.contains(text)) {
            threshold = static_cast<ThresholdRule>(ruleKeys.indexOf(text));
        } else if (isNumber && qIsFinite(value)) {
            threshold = value;
        } else {
            throw Error(Text::tr("Give a number, or one of %1.").arg(ruleKeys.join(", ")));
        }
    };
    addOption(command, "--threshold",
              Text::tr("The lowest score of a tie, or %1 (default: best-f1, or significance without labels)")
                  .arg(ruleKeys.join(", ")),
              parseThreshold)
        ->type_name("NUMBER|RULE");
}

void addNetworkOptions(CLI::App& command, NetworkOptions& options) {
    addThresholdOptions(command, options);
    addOption(command, "--out", Text::tr("Write the edges to this file"),
              [&outputPath = options.outputPath](const QString& path) {
                  requireNetworkFormat(path);
                  outputPath = path;
              })
        ->type_name("FILE.csv|.xlsx|.graphml");
}

void addAnalysisCommands(CommandLine& commandLine) {
    addFeatureSummaryCommand(commandLine);
    addPairsCommand(commandLine);
    auto [evaluateCommand, options] = addLabelledAnalysisCommand(
        commandLine, "evaluate", Text::tr("Measure how well each feature, and all together, find the labelled friends"),
        evaluatePredictors);
    addListOption(evaluateCommand, "--inputs", Text::tr("The features of the combined model (default: all)"),
                  options.inputs)
        ->delimiter(',')
        ->type_name("NAME,...");
    addTextOption(evaluateCommand, "--save-model", Text::tr("Save the combined model"), options.modelFile)
        ->type_name("FILE");
    addLabelledAnalysisCommand(commandLine, "tree",
                               Text::tr("Grow a classification tree, and compare sets of features"), analyseTrees);
    addLabelledAnalysisCommand(commandLine, "history",
                               Text::tr("Measure each feature by the length of a respondent's history"),
                               analyseHistory);
    addNetworkCommand(commandLine);
    addSensitivityCommand(commandLine);
}

} // namespace tiescope
