#include "command_line.h"
#include "core/cluster/slurm.h"

#include <QFileInfo>

namespace tiescope {

namespace {

struct RunArguments {
    ClusterPlan plan;
    QString runDirectory;
    bool shouldSubmit = true;
};

Report startRound(const QString& runDirectory, const std::optional<ClusterRound>& round, bool shouldSubmit,
                  const RunContext& context) {
    Report report{.fields = {makeTextField("folder", Text::tr("Folder"), runDirectory),
                             makeTextField("pass", Text::tr("Pass"), round ? round->passName : QString()),
                             makeTextField("shards", Text::tr("Shards to run"),
                                           round ? round->formatShardNumbers() : QString())}};
    if (shouldSubmit) {
        report.append(submitToSlurm(runDirectory, round, QFileInfo("/proc/self/exe").symLinkTarget(), context));
    }
    return report;
}

Report startRun(const QString& projectPath, RunArguments arguments, const Invocation& invocation) {
    ClusterPlan& plan = arguments.plan;
    plan.projectPath = projectPath;
    plan.seed = invocation.seed;
    addResourceOptions(plan, invocation.hasThreadsOption ? std::optional(invocation.context.threadCount) : std::nullopt,
                       invocation.hasMemoryOption ? std::optional(invocation.context.memoryBudget) : std::nullopt);
    if (auto* settings = std::get_if<ExtractionSettings>(&plan.work)) {
        *settings = mergeStoredSettings(*settings, projectPath, invocation.context);
    } else if (auto& network = std::get<NetworkOptions>(plan.work); network.outputPath == "-") {
        throw Error(Text::tr("On a cluster, the network has to go to a file."), ErrorHint::Usage);
    } else {
        network.usesPseudonyms = invocation.usesPseudonyms;
    }
    const QString runDirectory = prepareRunDirectory(plan, arguments.runDirectory, invocation.context);
    return startRound(runDirectory, findNextRound(runDirectory, invocation.context), arguments.shouldSubmit,
                      invocation.context);
}

template <typename Work>
void addClusterRunCommand(CommandLine& commandLine, const std::string& name, const QString& description,
                          void (*addOptions)(CLI::App&, Work&)) {
    auto [command, arguments] = addProjectCommand<RunArguments>(commandLine, name, description, startRun);
    addOptions(command, arguments.plan.work.template emplace<Work>());
    if constexpr (std::is_same_v<Work, NetworkOptions>) {
        commandLine.addPseudonymOption(command);
    }
    addCountOption(command, "--shards", Text::tr("Jobs that share the work (default: 4)"), {1, maxShardCount},
                   [&shards = arguments.plan.shardCount](std::uint64_t count) { shards = count; });
    addTextOption(command, "--folder", Text::tr("A folder that all nodes share (default: beside the project)"),
                  arguments.runDirectory)
        ->type_name("DIR");
    addListOption(command, "--sbatch", Text::tr("An option for every job, as in --sbatch=--mem=8G; may be repeated"),
                  arguments.plan.sbatchOptions)
        ->type_name("OPTION");
    addFlag(command, "--no-submit", Text::tr("Only plan the run, for another scheduler"),
            [&shouldSubmit = arguments.shouldSubmit] { shouldSubmit = false; });
}

void addRunDirectoryArgument(CLI::App& command, QString& runDirectory) {
    addTextOption(command, "DIR", Text::tr("The run's folder"), runDirectory)->required()->type_name("");
}

void addShardCommand(CommandLine& commandLine) {
    const auto arguments = std::make_shared<std::pair<QString, std::size_t>>();
    CLI::App& command =
        commandLine.addCommand("cluster shard", Text::tr("Do one shard's part of the current round"),
                               [arguments](const Invocation& invocation) {
                                   return runShard(arguments->first, arguments->second, invocation.context);
                               });
    addRunDirectoryArgument(command, arguments->first);
    addCountOption(command, "NUMBER", Text::tr("The shard, from 1"), {1, maxShardCount},
                   [arguments](std::uint64_t number) { arguments->second = number; })
        ->required()
        ->type_name("");
}

Report mergeOrSubmitNextRound(const QString& runDirectory, const QString& finishedPass, const RunContext& context) {
    std::expected<Report, ClusterRound> merged = mergeShards(runDirectory, context);
    if (merged) {
        return std::move(*merged);
    }
    const ClusterRound& round = merged.error();
    if (finishedPass.isEmpty() || finishedPass == round.passName) {
        throw Error(Message(Text::tr("The pass %1 still needs the shards %2."))
                        .arg(quoteValue(round.passName), round.formatShardNumbers()),
                    ErrorHint::Shards);
    }
    return startRound(runDirectory, round, true, context);
}

void addMergeCommand(CommandLine& commandLine) {
    const auto arguments = std::make_shared<std::pair<QString, QString>>();
    CLI::App& command =
        commandLine.addCommand("cluster merge", Text::tr("Put the shards' files together, and finish the work"),
                               [arguments](const Invocation& invocation) {
                                   return mergeOrSubmitNextRound(QFileInfo(arguments->first).absoluteFilePath(),
                                                                 arguments->second, invocation.context);
                               });
    addRunDirectoryArgument(command, arguments->first);
    addTextOption(command, "--submit-after", Text::tr("If another pass follows this one, submit it to Slurm"),
                  arguments->second)
        ->type_name("PASS");
}

} // namespace

void addClusterCommands(CommandLine& commandLine) {
    commandLine.addCommandGroup("cluster", Text::tr("Share work out among the nodes of a cluster"));
    addClusterRunCommand(commandLine, "cluster network",
                         Text::tr("Submit the inference of a network, or its missing shards, to Slurm"),
                         addNetworkOptions);
    addClusterRunCommand(commandLine, "cluster extract",
                         Text::tr("Submit the extraction of features, or its missing shards, to Slurm"),
                         addExtractionOptions);
    addShardCommand(commandLine);
    addMergeCommand(commandLine);
}

} // namespace tiescope
