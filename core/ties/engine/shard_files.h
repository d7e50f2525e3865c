#pragma once

#include "core/ties/engine/pair_engine.h"

namespace tiescope {

/// Returns the path of the file in which one shard leaves its result of one pass. It is a project file.
QString getShardFilePath(const ShardRun& run, const QString& passName, std::size_t shardIndex);

/// Returns the 0-based shards, in ascending order, that have no file for the pass yet.
std::vector<std::size_t> findMissingShards(const ShardRun& run, const QString& passName);

/// Renames `temporaryPath` to `path`. Throws Error on failure, unless `path` already exists.
void publishShardFile(const QString& temporaryPath, const QString& path);

/// Creates the shard file at `path` atomically, with the content that `writeContent` stores.
void writeShardFile(const QString& path, const RunContext& context, const std::function<void(Project&)>& writeContent);

/// Returns the consecutive people of one shard. Shards have about equal numbers of memberships.
PersonBlock getShardPeople(const PairEngine& engine, std::size_t shardIndex, std::size_t shardCount);

/// Returns the error for a shard file or directory that is corrupt or belongs to another run.
Error makeInvalidShardError(const QString& path);

} // namespace tiescope
