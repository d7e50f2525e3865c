#pragma once

#include "core/runtime/parallel.h"
#include "core/ties/engine/pair_engine.h"

#include <any>
#include <stdexcept>

namespace tiescope {

/// Bit flags for what a scan computes in addition to the number of shared events.
enum class ScanDepth : std::uint8_t {
    Sums = 0,
    Lags = 1,          ///< The autocorrelation
    TemporalStats = 2, ///< A PairTemporalStats for each pair
    Cooperation = 4,   ///< Values that need teams, cooperation counts or exact times
    TemporalCooperation = 6,
    Full = 7,
    Amounts = 8, ///< A PairAmounts for each pair
};

/// Returns the bitwise OR of the two depths.
constexpr ScanDepth combineScanDepths(ScanDepth first, ScanDepth second) {
    return fromIndex<ScanDepth>(toIndex(first) | toIndex(second));
}

/// What a scan must provide for a list of features.
struct ScanPlan {
    ScanDepth depth = ScanDepth::Sums;
    std::vector<std::any> passResults; ///< From Pass::pinResult().
    /// The plans of the layers that are also scanned alone.
    std::vector<ScanPlan> layerPlans;
    /// In one of `layerPlans`: the layer, and its engine.
    std::size_t layerIndex = 0;
    const PairEngine* layerEngine = nullptr;
};

/// The counters that a scan of one person's events accumulates for one other person.
struct PairCounters {
    /// The indexes of `sums`. Assists and indirect assists count when the two are on the same team, and betrayals when
    /// they are on different teams.
    enum class Lane : std::uint8_t { SharedEvents, Assists, IndirectAssists, Betrayals };
    using Sums = std::uint32_t __attribute__((vector_size(16)));

    Sums sums;
    std::int64_t autocorrelation;
    std::int32_t lastStep;        ///< The 1-based index of the pair's latest step; 0 if none.
    std::uint32_t recentBinCount; ///< The number of active bins within the maximum lag.

    /// In a log with weights, their sum, rounded to a whole number of at least 1.
    [[nodiscard]] std::uint32_t sharedEventCount() const { return sums[0]; }
};

/// How the co-occurrences of a pair are distributed over time.
struct PairTemporalStats {
    /// The indexes of `counts`.
    enum class Lane : std::uint8_t { Bins, Days, Occasions, SameTeam };
    using Counts = std::int32_t __attribute__((vector_size(16)));

    Counts counts;
    /// The sum of weight / (people present - 1) over the shared events.
    double groupWeighted;
    /// The first and last shared event, as indexes into the scanned person's memberships.
    std::uint32_t firstMembership;
    std::uint32_t lastMembership;

    [[nodiscard]] std::uint32_t occasionCount() const { return static_cast<std::uint32_t>(counts[2]); }
};

/// Sums over the shared events of a pair. Weights are multiplied by unitWeight.
struct PairAmounts {
    std::uint64_t weight;
    std::uint64_t sentWeight;     ///< Of the directed contacts from the scanned person to the other.
    std::uint64_t receivedWeight; ///< Of those from the other.
    double durationMicros;
    std::uint32_t eventCount; ///< Without weights.
    std::uint32_t missedCount;
};

class PairScanner;

/// A view of some or all pairs of one person, in order of first co-occurrence. The spans are parallel arrays.
struct PairBatch {
    const PairEngine& engine;
    const ScanPlan& plan;
    PersonId person;
    std::span<const PersonId> others;
    std::span<const PairCounters> counters;
    std::span<const PairTemporalStats> temporalStats; ///< Empty without ScanDepth::TemporalStats.
    /// The time of each membership of `person`. Valid only with ScanDepth::TemporalCooperation.
    const Micros* membershipTimes = nullptr;
    std::span<const PairAmounts> amounts; ///< Empty without ScanDepth::Amounts, unless the log has weights.
    /// One for each of `plan.layerPlans`, each of which has just scanned `person`.
    const PairScanner* layerScanners = nullptr;

    [[nodiscard]] std::size_t size() const { return others.size(); }
    /// Returns the number of shared events of the pair at `index`, each counted by its weight.
    [[nodiscard]] double getFrequency(std::size_t index) const {
        return amounts.empty() ? counters[index].sharedEventCount()
                               : static_cast<double>(amounts[index].weight) / unitWeight;
    }
    /// Returns the scanner of one layer. Throws std::logic_error if no feature declared the layer.
    [[nodiscard]] const PairScanner& getLayerScanner(std::size_t layerIndex) const;
    /// Returns the result of a pass in Feature::requiredPasses. Throws std::logic_error if no feature declared it.
    template <typename Result>
    [[nodiscard]] const Result& getPassResult() const {
        for (const std::any& result : plan.passResults) {
            if (const auto* typed = std::any_cast<const Result*>(&result)) {
                return **typed;
            }
        }
        throw std::logic_error("a feature reads the result of a pass that it does not declare");
    }

    /// Returns up to `maxCount` pairs, starting at index `first`.
    [[nodiscard]] PairBatch slice(std::size_t first, std::size_t maxCount) const {
        const std::size_t count = std::min(maxCount, size() - first);
        return {engine,
                plan,
                person,
                others.subspan(first, count),
                counters.subspan(first, count),
                temporalStats.empty() ? temporalStats : temporalStats.subspan(first, count),
                membershipTimes,
                amounts.empty() ? amounts : amounts.subspan(first, count),
                layerScanners};
    }
};

/// A copy of some pairs of a batch, which is valid as long as that batch is.
class PairSelection {
public:
    PairSelection(const PairBatch& source, std::span<const std::uint32_t> positions);
    Q_DISABLE_COPY_MOVE(PairSelection)
    ~PairSelection() = default;

    [[nodiscard]] const PairBatch& batch() const { return m_batch; }

private:
    std::vector<PersonId> m_others;
    std::vector<PairCounters> m_counters;
    std::vector<PairTemporalStats> m_temporalStats;
    std::vector<PairAmounts> m_amounts;
    PairBatch m_batch;
};

/// Finds all pairs of one person at a time, in time linear in that person's co-occurrences and without a table of all
/// pairs. Not thread-safe: use one per thread.
class PairScanner {
public:
    PairScanner(const PairEngine& engine, ScanPlan plan);

    /// Returns the pairs of `person`, who must be in `index`. The result is valid until the next call. Throws Error if
    /// the person exceeds the limit on co-occurrences, assists or bins.
    PairBatch scanPerson(const LogIndex& index, PersonId person);

    /// Returns the result of the latest scanPerson() again.
    [[nodiscard]] PairBatch getBatch() const;
    /// Returns the index of `other` in getBatch(), or nullopt if the two did not meet.
    [[nodiscard]] std::optional<std::uint32_t> findPairPosition(PersonId other) const {
        const std::uint32_t slot = m_slotByPerson[toIndex(other)] - (m_firstSlot - m_usedSlotCount);
        return slot > 0 && slot < m_usedSlotCount ? std::optional(slot - 1) : std::nullopt;
    }

private:
    /// One membership in one of the time bins that its event covers.
    struct Step {
        std::int64_t bin;
        const std::uint32_t* members;
        std::uint32_t membershipIndex;
        std::int32_t day;
        std::uint16_t memberCount;
        std::uint16_t presentCount;
        std::uint16_t ownMemberIndex;
        CooperationCounts counts;
        bool isFirstBin;
    };
    class StepAccumulator;

    [[nodiscard]] bool hasDepth(ScanDepth depth) const {
        return combineScanDepths(m_plan.depth, depth) == m_plan.depth;
    }
    [[nodiscard]] bool usesTemporalStats() const { return hasDepth(ScanDepth::TemporalStats); }
    std::size_t buildSteps(const LogIndex& index, PersonId person);
    std::size_t addExtraBinStepsAndCountMembers(const LogIndex& index, std::size_t firstMembership);
    void reserveBuffers(std::size_t cooccurrenceCount);
    void accumulateAmounts(const LogIndex& index, std::uint32_t slotCount);

    const PairEngine& m_engine;
    ScanPlan m_plan;
    ZoneClock m_clock;
    std::vector<Step> m_steps;
    std::vector<Micros> m_membershipTimes;
    /// For each person, `m_firstSlot` plus their counter slot. Values below `m_firstSlot` belong to earlier scans.
    LargeVector<std::uint32_t> m_slotByPerson;
    std::uint32_t m_firstSlot = 1;
    LargeVector<PersonId> m_others;
    LargeVector<PairCounters> m_counters;
    LargeVector<PairTemporalStats> m_temporalStats;
    LargeVector<PairAmounts> m_amounts; ///< Empty unless they are computed.
    std::uint32_t m_usedSlotCount = 0;
    PersonId m_person{};
    std::vector<PairScanner> m_layerScanners;
    /// The pair's slot for each (pair, active bin), in time order.
    LargeVector<std::uint32_t> m_activeSlots;
    LargeVector<std::uint32_t> m_activeEnds; ///< For each step, its end index in `m_activeSlots`.
};

/// Returns the least index detail that a scan of `depth` needs.
constexpr IndexDetail getRequiredIndexDetail(ScanDepth depth) {
    return (toIndex(depth) & toIndex(combineScanDepths(ScanDepth::Cooperation, ScanDepth::Amounts))) != 0
               ? IndexDetail::Full
               : IndexDetail::Cooccurrences;
}

/// Calls `accumulateBatch(result, batch)` for each of `people`, who must be in ascending order. Blocks of people run in
/// parallel, each with its own value-initialized Result, and `consumeResult` receives the results in block order.
/// `title` names the progress stage.
template <typename Result, typename Accumulate, typename Consume>
void scanPairs(const PairEngine& engine, std::span<const PersonId> people, const ScanPlan& plan, const QString& title,
               const RunContext& context, Accumulate accumulateBatch, Consume consumeResult) {
    Stage stage(context, title, people.size());
    PerWorker<PairScanner> scanners(context);
    engine.forEachBand(engine.splitIntoBlocks(people), getRequiredIndexDetail(plan.depth), context,
                       [&](const LogIndex& index, std::span<const PersonBlock> blocks) {
                           const auto scanBlock = [&](std::size_t blockIndex, std::size_t worker) {
                               PairScanner& scanner = scanners.getOrCreate(worker, engine, plan);
                               Result result{};
                               for (const PersonId person : blocks[blockIndex]) {
                                   context.throwIfCancelled();
                                   accumulateBatch(result, scanner.scanPerson(index, person));
                               }
                               stage.advance(blocks[blockIndex].size());
                               return result;
                           };
                           mapInOrder(context, blocks.size(), scanBlock, consumeResult);
                       });
}

} // namespace tiescope
