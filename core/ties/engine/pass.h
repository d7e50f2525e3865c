#pragma once

#include "core/ties/engine/shard_files.h"

#include <any>

namespace tiescope {

// A result type here has `serializeFields(archive)`, and `isValid(engine)` because files are untrusted.

/// Returns the result for `key` from memory or from the project. On a miss, calls `computeResult` and caches its result
/// in both. A stored result is deserialized into `emptyResult`. Afterwards, a result's `finalize()`, if any, is called.
template <std::invocable Compute, typename Result = std::invoke_result_t<Compute>>
std::shared_ptr<const Result> getOrComputeStoredResult(const PairEngine& engine, const CacheKey& key,
                                                       const RunContext& context, Compute computeResult,
                                                       Result emptyResult = {}) {
    return engine.cache().getOrCompute(key, context, [&] {
        const ResultStorage storage = engine.getResultStorage();
        const auto isValidResult = [&](const Result& result) { return result.isValid(engine); };
        std::optional<Result> result = storage.loadResult(key, std::move(emptyResult), isValidResult, context);
        if (!result) {
            storage.saveResult(key, result.emplace(computeResult()), context);
        }
        if constexpr (requires { result->finalize(); }) {
            result->finalize();
        }
        return std::move(*result);
    });
}

/// One pass over all people of a log. Its work can be split by person among the shards of a cluster run. It refers to
/// its engine, which must outlive it.
class Pass {
public:
    explicit Pass(CacheKey key) : m_key(std::move(key)) {}
    virtual ~Pass() = default;

    /// Its name is also that of the shards' files.
    [[nodiscard]] const CacheKey& key() const { return m_key; }

    /// Computes the result for one shard's people, and writes it to that shard's file.
    virtual void writeShard(const ShardRun& run, std::size_t shardIndex, const RunContext& context) const = 0;

    /// Returns a `const Result*` to the result for all people, which stays in memory for as long as the engine does.
    [[nodiscard]] virtual std::any pinResult(const RunContext& context) const = 0;

private:
    CacheKey m_key;
};

using PassRef = std::shared_ptr<const Pass>;
using PassFactory = PassRef (*)(const PairEngine&);

/// A pass whose Result also has `append(next)`, which adds the result of the people who follow.
template <typename Result>
class TypedPass final : public Pass {
public:
    using BlockFunction = std::function<Result(PersonBlock people, const RunContext&)>;

    TypedPass(const PairEngine& engine, CacheKey key, BlockFunction computeBlock)
        : Pass(std::move(key)), m_engine(engine), m_computeBlock(std::move(computeBlock)) {}

    // NOLINTBEGIN(portability-template-virtual-member-function): instantiated where the pass is constructed.
    void writeShard(const ShardRun& run, std::size_t shardIndex, const RunContext& context) const override {
        Result result = m_computeBlock(getShardPeople(m_engine, shardIndex, run.shardCount), context);
        writeShardFile(getShardFilePath(run, key().name, shardIndex), context, [&](Project& file) {
            ResultWriter writer(file, key(), context);
            result.serializeFields(writer);
        });
    }

    [[nodiscard]] std::any pinResult(const RunContext& context) const override {
        return &m_engine.pinnedResults().pinResult(key(), getResult(context));
    }
    // NOLINTEND(portability-template-virtual-member-function)

    /// Returns the cached result for all people, and on a miss calls mergeOrCompute().
    [[nodiscard]] std::shared_ptr<const Result> getResult(const RunContext& context) const {
        return getOrComputeStoredResult(m_engine, key(), context, [&] { return mergeOrCompute(context); });
    }

    /// Merges the shards' files if the engine belongs to a cluster run that has them all, and otherwise goes through
    /// all people. Throws Error if a shard's file is corrupt.
    [[nodiscard]] Result mergeOrCompute(const RunContext& context) const {
        const std::optional<ShardRun>& run = m_engine.policy().shardRun;
        if (!run || !findMissingShards(*run, key().name).empty()) {
            return m_computeBlock(m_engine.getPersonIds(), context);
        }
        Result merged;
        for (std::size_t shardIndex = 0; shardIndex < run->shardCount; ++shardIndex) {
            Result shardResult;
            const QString path = getShardFilePath(*run, key().name, shardIndex);
            if (!readResult(path, key(), context, [&](ResultReader& reader) { shardResult.serializeFields(reader); })) {
                throw makeInvalidShardError(path);
            }
            if (shardIndex == 0) {
                merged = std::move(shardResult);
            } else {
                merged.append(shardResult);
            }
        }
        if (!merged.isValid(m_engine)) {
            throw makeInvalidShardError(run->directory);
        }
        return merged;
    }

private:
    const PairEngine& m_engine;
    BlockFunction m_computeBlock;
};

} // namespace tiescope
