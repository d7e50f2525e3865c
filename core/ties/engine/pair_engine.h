#pragma once

#include "core/runtime/run_context.h"
#include "core/store/result_cache.h"
#include "core/ties/log/log_index.h"
#include "core/ties/log/log_view.h"

#include <functional>
#include <memory>

namespace tiescope {

/// Person ids in ascending order: the unit of work of one thread.
using PersonBlock = std::span<const PersonId>;

/// A cluster run, whose shards exchange the results of passes through files in `directory`.
struct ShardRun {
    QString directory;
    std::size_t shardCount = 1;
};

/// Where the results of passes over the whole log are stored, and where they come from.
struct ResultPolicy {
    /// By default, results are stored in the project, if possible, only for a large log.
    std::optional<ResultStorage::WriteMode> writeMode;
    std::optional<ShardRun> shardRun; ///< If set, a pass that all shards have finished is merged from their files.
};

/// Gives access to a stored log for scanning its pairs within the memory limit. The constructor reads only each
/// person's event count. Thread-safe.
class PairEngine {
public:
    PairEngine(LogView logView, ResultPolicy policy, std::shared_ptr<ResultCache> cache, const RunContext& context);

    /// Returns the key of the result `name`. `extraInputHash` identifies any input besides the log and its settings.
    [[nodiscard]] CacheKey makeCacheKey(const QString& name, const QString& extraInputHash = {}) const;
    /// Returns where results are stored between runs, according to the policy.
    [[nodiscard]] ResultStorage getResultStorage() const;
    [[nodiscard]] ResultCache& cache() const { return *m_cache; }
    /// The results that stay in memory for as long as the engine does.
    [[nodiscard]] PinnedResults& pinnedResults() const { return m_pinnedResults; }

    [[nodiscard]] const LogSummary& summary() const { return m_log.summary; }
    [[nodiscard]] const TiesSettings& settings() const { return m_log.settings; }
    [[nodiscard]] const ResultPolicy& policy() const { return m_policy; }
    [[nodiscard]] std::size_t getPersonCount() const { return m_personIds.size(); }
    /// Returns all person ids in ascending order.
    [[nodiscard]] const std::vector<PersonId>& getPersonIds() const { return m_personIds; }
    /// Returns the number of the person's events, without weights and without derived meetings.
    [[nodiscard]] std::uint64_t getEventCount(PersonId person) const {
        return m_log.personCounts.events[toIndex(person)];
    }
    /// Returns the number of the person's events, each counted by its weight.
    [[nodiscard]] double getWeightedEventCount(PersonId person) const {
        const auto extraWeight = static_cast<std::int64_t>(m_log.personCounts.extraWeights[toIndex(person)]);
        return static_cast<double>(getEventCount(person)) + static_cast<double>(extraWeight) / unitWeight;
    }

    /// Returns the code of the empty place name, which the rows without a place have, if there are any.
    [[nodiscard]] std::optional<std::size_t> findUnnamedPlace(const RunContext& context) const;

    /// Returns the engine of one layer alone, which has the same people. It is created on first use.
    [[nodiscard]] const PairEngine& getLayerEngine(std::size_t layerIndex, const RunContext& context) const;

    /// Whether the log has more than 2^24 memberships, so that the result of a pass is worth caching.
    [[nodiscard]] bool isLarge() const;
    /// Whether a full-detail index of the whole log is already loaded or fits in the memory budget.
    [[nodiscard]] bool canIndexWholeLog(const RunContext& context) const;
    /// Builds and keeps an index of the whole log if canIndexWholeLog(), so that later scans need not read the project.
    void preloadIndex(const RunContext& context) const;

    /// Splits `people` into consecutive blocks of about equal work. The boundaries depend only on the log, so sums over
    /// blocks do not depend on the thread count or the memory limit.
    [[nodiscard]] std::vector<PersonBlock> splitIntoBlocks(std::span<const PersonId> people) const;

    /// Calls `consumeBand` for each band in order. A band is a run of as many `blocks` as can be indexed in memory, and
    /// comes with an index of at least `detail`. `blocks` must be adjacent parts of one array.
    void forEachBand(std::span<const PersonBlock> blocks, IndexDetail detail, const RunContext& context,
                     const std::function<void(const LogIndex&, std::span<const PersonBlock>)>& consumeBand) const;

private:
    /// Null unless preloadIndex() has built it.
    [[nodiscard]] std::shared_ptr<const LogIndex> findWholeLogIndex() const;
    [[nodiscard]] std::uint64_t computeIndexBudget(const RunContext& context) const;
    [[nodiscard]] std::uint64_t countMemberships(PersonBlock people) const;

    LogView m_logView;
    LogMetadata m_log;
    ResultPolicy m_policy;
    std::vector<PersonId> m_personIds;
    std::shared_ptr<ResultCache> m_cache;
    mutable PinnedResults m_pinnedResults;
    /// Lets only one job at a time fill the memory with band indexes.
    mutable std::timed_mutex m_bandMutex;
};

} // namespace tiescope
