#pragma once

#include "core/dyads/extraction/extraction_settings.h"
#include "core/ties/analyses/network_analysis.h"

#include <variant>

namespace tiescope {

inline constexpr std::size_t maxShardCount = 1000;

/// A network inference or trace extraction that is divided into shards. The plan is stored as run.json in the run
/// directory, where the shard and merge jobs read it.
struct ClusterPlan {
    QString projectPath;
    std::variant<NetworkOptions, ExtractionSettings> work;
    std::size_t shardCount = 4;
    std::uint64_t seed = defaultSeed;
    QStringList sbatchOptions;
    QStringList jobOptions; ///< Command-line options for Tiescope in each job.
};

/// Writes `plan` to `runDirectory` and returns that directory's absolute path. If `runDirectory` is empty, uses a
/// directory beside the project that is named after a hash of the work. Throws Error if the directory holds a plan with
/// other data or options.
QString prepareRunDirectory(const ClusterPlan& plan, const QString& runDirectory, const RunContext& context);

/// Reads the plan in `runDirectory`. Throws Error if there is no valid plan, or if the project's data have changed
/// since it was written.
ClusterPlan readClusterPlan(const QString& runDirectory, const RunContext& context);

} // namespace tiescope
