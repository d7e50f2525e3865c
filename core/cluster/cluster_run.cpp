#include "core/cluster/cluster_run.h"

#include "core/base/text.h"
#include "core/dyads/analyses/stream_overview.h"
#include "core/dyads/extraction/extraction.h"
#include "core/project/project_commands.h"
#include "core/ties/engine/shard_files.h"

#include <QFile>
#include <QFileInfo>

namespace tiescope {

namespace {

constexpr QLatin1StringView tracingPass("traces");

TiesData openShardedData(const ClusterPlan& plan, const ShardRun& run, ResultStorage::WriteMode writeMode,
                         const RunContext& context) {
    return TiesData(plan.projectPath, context, nullptr, plan.seed)
        .copyWithPolicy({.writeMode = writeMode, .shardRun = run});
}

/// Returns the first pass of the network that is neither stored in the project nor finished by all shards, or null.
PassRef findPendingPass(const TiesData& data, const NetworkOptions& options, const ShardRun& run,
                        const RunContext& context) {
    const auto isFinished = [&](const Pass& pass) {
        bool isStored = false;
        readProject(data.projectPath(), context,
                    [&](const Project& transaction) { isStored = hasResult(transaction, pass.key()); });
        return isStored || findMissingShards(run, pass.key().name).empty();
    };
    return findNextPass(data, options, isFinished, context);
}

/// Returns nullopt if every shard has its file for `passName`.
std::optional<ClusterRound> findRoundOfPass(const ShardRun& run, const QString& passName) {
    ClusterRound round{.passName = passName, .missingShards = findMissingShards(run, passName)};
    return round.missingShards.empty() ? std::nullopt : std::optional(std::move(round));
}

void traceShard(const ClusterPlan& plan, const ShardRun& run, std::size_t shardIndex, const RunContext& context) {
    const Study study = requireStudy(plan.projectPath, context);
    std::vector<TraceJob> jobs = listTraceJobs(study);
    const Tracer tracer(std::get<ExtractionSettings>(plan.work), jobs, context);
    std::vector<TraceJob> pendingJobs;
    readProject(plan.projectPath, context, [&](const Project& transaction) {
        pendingJobs = planTracing(transaction, study, tracer, context).pendingJobs;
    });

    // Round-robin assignment in order of kind and size balances the load across shards.
    std::ranges::stable_sort(
        jobs, {}, [](const TraceJob& job) { return std::pair(job.key.kind, QFileInfo(job.key.file).size()); });
    std::vector<TraceJob> shardJobs;
    for (std::size_t jobIndex = shardIndex; jobIndex < jobs.size(); jobIndex += run.shardCount) {
        if (std::ranges::binary_search(pendingJobs, jobs[jobIndex].key, std::less(), &TraceJob::key)) {
            shardJobs.push_back(jobs[jobIndex]);
        }
    }
    // A killed shard resumes from the traces in the ".part" file.
    const QString path = getShardFilePath(run, tracingPass, shardIndex);
    const QString temporaryPath = path + ".part";
    changeOrCreateProject(temporaryPath, context, [](Project& /*transaction*/) {});
    traceRecordings(temporaryPath, shardJobs, tracer, context);
    publishShardFile(temporaryPath, path);
}

void importShardTraces(const QString& projectPath, const QString& shardPath, const RunContext& context) {
    readProject(shardPath, context, [&](const Project& source) {
        changeProject(projectPath, context, [&](Project& destination) {
            for (const auto& [key, origin] : readTraceOrigins(source)) {
                writeTrace(destination, {key, origin, readTraceContent(source, key)});
            }
        });
    });
}

} // namespace

QString ClusterRound::formatShardNumbers() const {
    QStringList numbers;
    for (const std::size_t shardIndex : missingShards) {
        numbers << QString::number(shardIndex + 1);
    }
    return numbers.join(',');
}

std::optional<ClusterRound> findNextRound(const QString& runDirectory, const RunContext& context) {
    const ClusterPlan plan = readClusterPlan(runDirectory, context);
    const ShardRun run{.directory = runDirectory, .shardCount = plan.shardCount};
    const auto* options = std::get_if<NetworkOptions>(&plan.work);
    if (options == nullptr) {
        return findRoundOfPass(run, tracingPass);
    }
    const TiesData data = openShardedData(plan, run, ResultStorage::WriteMode::Never, context);
    const PassRef pass = findPendingPass(data, *options, run, context);
    return pass ? findRoundOfPass(run, pass->key().name) : std::nullopt;
}

Report runShard(const QString& runDirectory, std::size_t shardNumber, const RunContext& context) {
    const ClusterPlan plan = readClusterPlan(runDirectory, context);
    if (shardNumber < 1 || shardNumber > plan.shardCount) {
        throw Error(Text::tr("This run has the shards 1 to %1.").arg(plan.shardCount), ErrorHint::Usage);
    }
    const ShardRun run{.directory = runDirectory, .shardCount = plan.shardCount};
    const std::size_t shardIndex = shardNumber - 1;
    const auto writeIfMissing = [&](const QString& passName, const auto& writeShard) -> Report {
        const QString path = getShardFilePath(run, passName, shardIndex);
        if (!QFile::exists(path)) {
            writeShard();
        }
        return {.fields = {makeTextField("pass", Text::tr("Pass"), passName),
                           makeTextField("file", Text::tr("File"), path)}};
    };
    if (const auto* options = std::get_if<NetworkOptions>(&plan.work)) {
        const TiesData data = openShardedData(plan, run, ResultStorage::WriteMode::Never, context);
        if (const PassRef pass = findPendingPass(data, *options, run, context)) {
            return writeIfMissing(pass->key().name, [&] { pass->writeShard(run, shardIndex, context); });
        }
    } else if (findRoundOfPass(run, tracingPass)) {
        return writeIfMissing(tracingPass, [&] { traceShard(plan, run, shardIndex, context); });
    }
    return {.notices = {Text::tr("All shards are finished. Only the merge is left.")}};
}

std::expected<Report, ClusterRound> mergeShards(const QString& runDirectory, const RunContext& context) {
    const ClusterPlan plan = readClusterPlan(runDirectory, context);
    const ShardRun run{.directory = runDirectory, .shardCount = plan.shardCount};
    if (const auto* options = std::get_if<NetworkOptions>(&plan.work)) {
        const TiesData data = openShardedData(plan, run, ResultStorage::WriteMode::Required, context);
        if (const PassRef pass = findPendingPass(data, *options, run, context)) {
            return std::unexpected(
                ClusterRound{.passName = pass->key().name, .missingShards = findMissingShards(run, pass->key().name)});
        }
        return inferNetwork(data, *options, context);
    }
    if (std::optional<ClusterRound> round = findRoundOfPass(run, tracingPass)) {
        return std::unexpected(std::move(*round));
    }
    for (std::size_t shardIndex = 0; shardIndex < run.shardCount; ++shardIndex) {
        importShardTraces(plan.projectPath, getShardFilePath(run, tracingPass, shardIndex), context);
    }
    return executeCommand(plan.projectPath, makeExtractFeaturesCommand(std::get<ExtractionSettings>(plan.work)),
                          context)
        .report;
}

} // namespace tiescope
