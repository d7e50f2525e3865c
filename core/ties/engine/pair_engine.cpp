#include "core/ties/engine/pair_engine.h"

#include "core/base/text.h"
#include "core/store/log_tables.h"

#include <numeric>

namespace tiescope {

PairEngine::PairEngine(LogView logView, ResultPolicy policy, std::shared_ptr<ResultCache> cache,
                       const RunContext& context)
    : m_logView(std::move(logView)), m_log{m_logView.summary(), m_logView.settings()}, m_policy(std::move(policy)),
      m_cache(std::move(cache)) {
    const LogSummary& summary = m_log.summary;
    m_logView.readInTransaction(context, [&](const Project& transaction) {
        m_log.personCounts = readPersonCounts(transaction, summary, context);
        m_personIds.resize(summary.personCount);
        std::ranges::generate(m_personIds, [next = std::size_t{0}]() mutable { return fromIndex<PersonId>(next++); });
        if (summary.placeCount != countNames(transaction, NameTable::Places)) {
            throw transaction.makeCorruptionError();
        }
    });
}

const PairEngine& PairEngine::getLayerEngine(std::size_t layerIndex, const RunContext& context) const {
    const CacheKey key = makeCacheKey(QString("layer-engine-%1").arg(layerIndex));
    return m_pinnedResults.pinResult(key, m_cache->getOrCompute(key, context, [&] {
        return PairEngine(m_logView.selectLayer(layerIndex), m_policy, m_cache, context);
    }));
}

std::optional<std::size_t> PairEngine::findUnnamedPlace(const RunContext& context) const {
    std::optional<std::size_t> code;
    m_logView.readInTransaction(
        context, [&](const Project& transaction) { code = findEmptyName(transaction, NameTable::Places); });
    return code;
}

CacheKey PairEngine::makeCacheKey(const QString& name, const QString& extraInputHash) const {
    return {.name = m_logView.resultNamePrefix() + name,
            .inputHash = m_logView.computeInputHash() + ' ' + extraInputHash};
}

ResultStorage PairEngine::getResultStorage() const {
    using enum ResultStorage::WriteMode;
    return {.projectPath = m_logView.projectPath(),
            .writeMode = m_policy.writeMode.value_or(isLarge() ? BestEffort : Never)};
}

std::shared_ptr<const LogIndex> PairEngine::findWholeLogIndex() const {
    return m_cache->findCached<LogIndex>(makeCacheKey("index"));
}

std::uint64_t PairEngine::countMemberships(PersonBlock people) const {
    return std::accumulate(people.begin(), people.end(), std::uint64_t{0},
                           [&](std::uint64_t sum, PersonId person) { return sum + m_log.getMembershipCount(person); });
}

bool PairEngine::isLarge() const {
    return summary().membershipCount > std::uint64_t{1} << 24;
}

std::uint64_t PairEngine::computeIndexBudget(const RunContext& context) const {
    // Leave memory for each person's name, totals and slot in each scanner, and for the collected pairs.
    const std::uint64_t personBytes = getPersonCount() * (300 + sizeof(std::uint32_t) * context.threadCount);
    const std::uint64_t availableBytes = std::max(context.getAvailableMemory(), context.memoryBudget / 16);
    const std::uint64_t remainingBytes = availableBytes - std::min(availableBytes, personBytes);
    constexpr std::uint64_t maxIndexBytes = std::uint64_t{12} << 30;
    return std::min(std::max(remainingBytes / 4 * 3, availableBytes / 4), maxIndexBytes);
}

bool PairEngine::canIndexWholeLog(const RunContext& context) const {
    return findWholeLogIndex() != nullptr ||
           m_log.estimateIndexBytes(summary().membershipCount, IndexDetail::Full) <= computeIndexBudget(context);
}

void PairEngine::preloadIndex(const RunContext& context) const {
    if (canIndexWholeLog(context)) {
        const CacheKey key = makeCacheKey("index");
        m_pinnedResults.pinResult(key, m_cache->getOrCompute(key, context, [&] {
            context.reserveMemoryUpTo(m_log.estimateIndexBytes(summary().membershipCount, IndexDetail::Full));
            Stage stage(context, Text::tr("Indexing the log"), summary().membershipCount);
            LogIndex index{.people = getPersonIds()};
            m_logView.readInTransaction(context, [&](const Project& transaction) {
                loadLogIndex(index, transaction, m_log, context,
                             [&](std::size_t memberCount) { stage.advance(memberCount); });
            });
            return index;
        }));
    }
}

std::vector<PersonBlock> PairEngine::splitIntoBlocks(std::span<const PersonId> people) const {
    const std::size_t membershipsPerBlock =
        1 + (std::size_t{1} << 17) / (1 + summary().cooccurrenceCount / summary().membershipCount);
    std::vector<PersonBlock> blocks;
    std::size_t first = 0;
    std::size_t membershipCount = 0;
    for (std::size_t position = 0; position < people.size(); ++position) {
        membershipCount += m_log.getMembershipCount(people[position]);
        if (membershipCount >= membershipsPerBlock || position + 1 == people.size()) {
            blocks.push_back(people.subspan(first, position + 1 - first));
            first = position + 1;
            membershipCount = 0;
        }
    }
    return blocks;
}

void PairEngine::forEachBand(
    std::span<const PersonBlock> blocks, IndexDetail detail, const RunContext& context,
    const std::function<void(const LogIndex&, std::span<const PersonBlock>)>& consumeBand) const {
    if (blocks.empty()) {
        return;
    }
    const auto joinBlocks = [](std::span<const PersonBlock> adjacentBlocks) {
        return PersonBlock(adjacentBlocks.front().begin(), adjacentBlocks.back().end());
    };
    const bool hasAllPeople = joinBlocks(blocks).size() == getPersonCount();
    // A layer's engine only runs passes, and its index would stay in memory beside that of the whole log.
    if (m_logView.resultNamePrefix().isEmpty() && (isLarge() ? hasAllPeople && detail == IndexDetail::Full
                                                             : !hasAllPeople || detail != IndexDetail::Cooccurrences)) {
        preloadIndex(context);
    }
    std::uint64_t budgetBytes = computeIndexBudget(context);
    std::unique_lock<std::timed_mutex> bandLock;
    if (!findWholeLogIndex() &&
        m_log.estimateIndexBytes(countMemberships(joinBlocks(blocks)), detail) > budgetBytes / 4) {
        bandLock = lockUnlessCancelled(m_bandMutex, context);
        const std::uint64_t freeBytes = context.memoryBudget - std::min(context.memoryBudget, measureResidentBytes());
        budgetBytes = std::min(budgetBytes, std::max(freeBytes / 8 * 7, context.memoryBudget / 4));
    }
    if (const std::shared_ptr<const LogIndex> wholeLogIndex = findWholeLogIndex()) {
        consumeBand(*wholeLogIndex, blocks);
        return;
    }

    context.reserveMemoryUpTo(
        std::min(budgetBytes, m_log.estimateIndexBytes(countMemberships(joinBlocks(blocks)), detail)));
    LogIndex index{.detail = detail};
    while (!blocks.empty()) {
        std::size_t blockCount = 1;
        for (std::uint64_t membershipCount = countMemberships(blocks.front()); blockCount < blocks.size();
             ++blockCount) {
            membershipCount += countMemberships(blocks[blockCount]);
            if (m_log.estimateIndexBytes(membershipCount, detail) > budgetBytes) {
                break;
            }
        }
        index.people = joinBlocks(blocks.first(blockCount));
        m_logView.readInTransaction(context, [&](const Project& transaction) {
            loadLogIndex(index, transaction, m_log, context, [](std::size_t /*members*/) {});
        });
        consumeBand(index, blocks.first(blockCount));
        blocks = blocks.subspan(blockCount);
    }
}

} // namespace tiescope
