#pragma once

#include "core/cluster/cluster_plan.h"

#include <expected>

namespace tiescope {

// A run consists of one or more rounds. In each, every shard computes its part of one pass and writes a file, and the
// merge combines those files. Only the merge writes to the project.

/// The work that is left in the current round.
struct ClusterRound {
    QString passName;
    std::vector<std::size_t> missingShards; ///< 0-based and ascending.

    /// Returns the 1-based numbers of the missing shards, such as "2,3".
    [[nodiscard]] QString formatShardNumbers() const;
};

/// Returns the current round, or nullopt if only the last merge is left. Writes nothing.
std::optional<ClusterRound> findNextRound(const QString& runDirectory, const RunContext& context);

/// Computes one shard's part of the current round, unless its file exists. `shardNumber` starts at 1.
Report runShard(const QString& runDirectory, std::size_t shardNumber, const RunContext& context);

/// Merges the shard files and returns the same report as a single-process run, or the round that must run first.
std::expected<Report, ClusterRound> mergeShards(const QString& runDirectory, const RunContext& context);

} // namespace tiescope
