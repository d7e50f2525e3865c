#include "core/ties/engine/pair_scanner.h"

#include "core/base/text.h"

#include <algorithm>

namespace tiescope {

/// Accumulates the pair counters over one person's steps. Holds raw pointers so that they can stay in registers.
class PairScanner::StepAccumulator {
public:
    StepAccumulator(PairScanner& scanner, PersonId person)
        : m_steps(scanner.m_steps), m_slotByPerson(scanner.m_slotByPerson.data()), m_others(scanner.m_others.data()),
          m_counters(scanner.m_counters.data()), m_temporalStats(scanner.m_temporalStats.data()),
          m_activeSlots(scanner.m_activeSlots.data()), m_activeEnds(scanner.m_activeEnds.data()),
          m_firstSlot(scanner.m_firstSlot), m_maxLag(scanner.m_engine.settings().maxLagInBins()),
          m_occasionGap(std::max<std::int64_t>(1, 30 * oneMinute / scanner.m_engine.settings().binWidth)),
          m_shouldPrefetchSlots(scanner.m_slotByPerson.size() > 500'000) {
        // The scanned person takes slot 0, so the inner loop needs no test for self-pairs.
        m_slotByPerson[toIndex(person)] = m_firstSlot;
    }

    /// Processes all steps and returns the number of slots used.
    template <bool WithLags, bool WithTemporalStats, bool WithCooperation>
    std::uint32_t accumulateSteps() {
        constexpr std::size_t prefetchDistance = 12;
        std::ranges::for_each(m_steps.first(std::min(prefetchDistance, m_steps.size())),
                              prefetchMembers<WithCooperation>);
        for (std::size_t index = 0; index < m_steps.size(); ++index) {
            prefetchMembers<WithCooperation>(m_steps[std::min(index + prefetchDistance, m_steps.size() - 1)]);
            if (m_shouldPrefetchSlots) {
                const Step& upcomingStep = m_steps[std::min(index + prefetchDistance / 3, m_steps.size() - 1)];
                std::for_each_n(upcomingStep.members, upcomingStep.memberCount,
                                [&](std::uint32_t other) { __builtin_prefetch(m_slotByPerson + other, 1); });
            }
            if constexpr (WithLags) {
                expireOldBins(m_steps[index].bin);
            }
            if constexpr (WithLags || WithTemporalStats) {
                updatePeriodStarts<WithTemporalStats>(index);
            }
            accumulateEvent<WithLags, WithTemporalStats, WithCooperation>(index);
        }
        return m_slotCount;
    }

private:
    template <bool WithCooperation>
    static void prefetchMembers(const Step& step) {
        __builtin_prefetch(step.members);
        __builtin_prefetch(step.members + (WithCooperation ? 2 : 1) * std::size_t{step.memberCount} - 1);
    }

    void expireOldBins(std::int64_t bin) {
        if (bin - m_steps[m_oldestStep].bin > m_maxLag) {
            while (bin - m_steps[++m_oldestStep].bin > m_maxLag) {
            }
            const std::uint32_t end = m_activeEnds[m_oldestStep - 1];
            for (const std::uint32_t slot : std::span(m_activeSlots + m_expiredCount, m_activeSlots + end)) {
                --m_counters[slot].recentBinCount;
            }
            m_expiredCount = end;
        }
    }

    template <bool WithTemporalStats>
    void updatePeriodStarts(std::size_t index) {
        const Step& step = m_steps[index];
        const Step& previousStep = m_steps[std::max<std::size_t>(index, 1) - 1];
        m_binStart = previousStep.bin != step.bin ? static_cast<std::int32_t>(index + 1) : m_binStart;
        if constexpr (WithTemporalStats) {
            m_dayStart = previousStep.day != step.day ? static_cast<std::int32_t>(index + 1) : m_dayStart;
            while (step.bin - m_steps[static_cast<std::size_t>(m_occasionStart - 1)].bin > m_occasionGap) {
                ++m_occasionStart;
            }
        }
    }

    template <bool WithLags, bool WithTemporalStats, bool WithCooperation>
    void accumulateEvent(std::size_t index) {
        const Step step = m_steps[index];
        const std::uint32_t eventIncrement = step.isFirstBin ? 1 : 0;
        const std::array<PairCounters::Sums, 2> increments{
            PairCounters::Sums{eventIncrement, 0, 0, step.counts[2]},
            PairCounters::Sums{eventIncrement, step.counts[0], step.counts[1], 0}};
        // A pair whose `lastStep` is below one of these starts a new bin, day or occasion.
        const std::array<PairTemporalStats::Counts, 2> periodStarts{
            PairTemporalStats::Counts{m_binStart, m_dayStart, m_occasionStart, 0},
            PairTemporalStats::Counts{m_binStart, m_dayStart, m_occasionStart, step.isFirstBin ? INT32_MAX : 0}};
        const double groupWeight = WithTemporalStats ? eventIncrement / std::max(1.0, step.presentCount - 1.0) : 0;
        const std::uint32_t* teams = step.members + step.memberCount;
        const std::uint32_t team = WithCooperation ? teams[step.ownMemberIndex] : 0;
        const std::int32_t binStart = m_binStart;
        const std::uint32_t firstSlot = m_firstSlot;
        std::uint32_t slotCount = m_slotCount;
        std::uint32_t* activeCursor = m_activeSlots + m_activeCount;

        // Branchless, because the branch predictor cannot predict whether `other` already has a slot.
        for (std::size_t memberIndex = 0; memberIndex < step.memberCount; ++memberIndex) {
            const std::uint32_t other = step.members[memberIndex];
            const std::uint32_t slot = std::min(m_slotByPerson[other] - firstSlot, slotCount);
            const std::size_t sameTeamIndex = WithCooperation && teams[memberIndex] == team ? 1 : 0;
            PairCounters& counters = m_counters[slot];
            if constexpr (WithTemporalStats) {
                m_temporalStats[slotCount].firstMembership = step.membershipIndex;
                PairTemporalStats& temporalStats = m_temporalStats[slot];
                temporalStats.counts -= counters.lastStep < periodStarts[sameTeamIndex];
                temporalStats.groupWeighted += groupWeight;
                temporalStats.lastMembership = std::max(temporalStats.lastMembership, step.membershipIndex);
            }
            slotCount += slot == slotCount ? 1 : 0;
            m_slotByPerson[other] = firstSlot + slot;
            m_others[slot] = PersonId{other};
            counters.sums += increments[sameTeamIndex];
            if constexpr (WithLags) {
                const std::uint32_t newBin = counters.lastStep < binStart ? 1 : 0;
                counters.autocorrelation += counters.recentBinCount & -newBin;
                counters.recentBinCount += newBin;
                *activeCursor = slot;
                activeCursor += newBin;
            }
            counters.lastStep = static_cast<std::int32_t>(index + 1);
        }
        m_slotCount = slotCount;
        m_activeEnds[index] = m_activeCount = static_cast<std::uint32_t>(activeCursor - m_activeSlots);
    }

    std::span<const Step> m_steps;
    std::uint32_t* m_slotByPerson;
    PersonId* m_others;
    PairCounters* m_counters;
    PairTemporalStats* m_temporalStats;
    std::uint32_t* m_activeSlots;
    std::uint32_t* m_activeEnds;
    std::uint32_t m_firstSlot;
    std::int64_t m_maxLag;
    std::int64_t m_occasionGap;
    bool m_shouldPrefetchSlots; ///< `m_slotByPerson` does not fit in the CPU cache.
    std::uint32_t m_slotCount = 1;
    std::uint32_t m_activeCount = 0;
    std::uint32_t m_expiredCount = 0;
    std::size_t m_oldestStep = 0;
    std::int32_t m_binStart = 1; ///< The first step (1-based) of the current bin.
    std::int32_t m_dayStart = 1;
    /// The first step (1-based) within `m_occasionGap` of the current bin.
    std::int32_t m_occasionStart = 1;
};

PairScanner::PairScanner(const PairEngine& engine, ScanPlan plan)
    : m_engine(engine), m_plan(std::move(plan)), m_clock(engine.summary().makeClock(engine.settings())) {
    m_slotByPerson.assign(engine.getPersonCount(), 0);
    for (const ScanPlan& layerPlan : m_plan.layerPlans) {
        m_layerScanners.emplace_back(*layerPlan.layerEngine, layerPlan);
    }
}

/// Fills `m_steps` for `person` and returns the total member count of the steps.
std::size_t PairScanner::buildSteps(const LogIndex& index, PersonId person) {
    const auto [first, end] = index.getMembershipRange(person);
    const std::size_t lastMembership = index.membershipOffsets.back() - 1;
    const bool usesCooperation = hasDepth(ScanDepth::Cooperation);
    const bool usesTimes = hasDepth(ScanDepth::TemporalCooperation);
    m_steps.resize(end - first);
    m_membershipTimes.resize(usesTimes ? end - first : 0);
    std::size_t memberCount = 0;
    std::uint64_t cooperationTotal = 0;
    std::size_t stepCount = 0;
    const std::size_t onlyLayer = m_plan.layerEngine != nullptr ? m_plan.layerIndex : maxLayerCount;
    for (std::uint32_t stepIndex = 0; stepIndex < end - first; ++stepIndex) {
        // The next person's memberships follow this person's, so prefetching past the end is useful too.
        constexpr std::size_t prefetchDistance = 32;
        const std::uint32_t upcomingEvent =
            index.getEventIndex(std::min(first + stepIndex + prefetchDistance, lastMembership));
        const LogIndex::Membership membership = usesCooperation
                                                    ? index.memberships[first + stepIndex]
                                                    : LogIndex::Membership{index.getEventIndex(first + stepIndex)};
        __builtin_prefetch(&index.events[upcomingEvent]);
        if (usesTimes) {
            __builtin_prefetch(&index.times[upcomingEvent]);
            m_membershipTimes[stepIndex] = index.times[membership.event];
        }
        const LogIndex::Event& event = index.events[membership.event];
        if (onlyLayer != maxLayerCount && event.layer != onlyLayer) {
            continue;
        }
        m_steps[stepCount++] = {.bin = event.bin,
                                .members = &index.eventMembers[event.memberOffset],
                                .membershipIndex = stepIndex,
                                .day = static_cast<std::int32_t>(event.day),
                                .memberCount = event.getMemberCount(),
                                .presentCount = event.presentCount,
                                .ownMemberIndex = membership.memberIndex,
                                .counts = membership.counts,
                                .isFirstBin = true};
        memberCount += event.getMemberCount();
        cooperationTotal += std::max({membership.counts[0], membership.counts[1], membership.counts[2]});
    }
    m_steps.resize(stepCount);
    memberCount += index.extraBinCounts.empty() ? 0 : addExtraBinStepsAndCountMembers(index, first);
    if (std::max<std::uint64_t>(cooperationTotal, memberCount) >= INT32_MAX) {
        throw Error(Text::tr("One person has more than %L1 meetings or assists, which is the limit.").arg(INT32_MAX));
    }
    return memberCount;
}

constexpr std::size_t maxExtraBinSteps = 5'000'000;

/// Adds a step for each further bin of a multi-bin contact, and returns the total member count of the added steps.
std::size_t PairScanner::addExtraBinStepsAndCountMembers(const LogIndex& index, std::size_t firstMembership) {
    std::size_t memberCount = 0;
    for (std::size_t stepIndex = 0, membershipCount = m_steps.size(); stepIndex < membershipCount; ++stepIndex) {
        Step extraStep = m_steps[stepIndex];
        if (extraStep.memberCount == 1) {
            continue;
        }
        extraStep.isFirstBin = false;
        const std::int64_t lastBin = index.getLastBin(index.getEventIndex(firstMembership + extraStep.membershipIndex));
        if (m_steps.size() + static_cast<std::size_t>(lastBin - extraStep.bin) > membershipCount + maxExtraBinSteps) {
            throw Error(
                Text::tr("One person's contacts cover more than %L1 bins, which is the limit. Choose wider bins.")
                    .arg(maxExtraBinSteps));
        }
        for (++extraStep.bin; extraStep.bin <= lastBin; ++extraStep.bin) {
            extraStep.day = static_cast<std::int32_t>(
                floorDivide(m_clock.toWallTime(extraStep.bin * m_engine.settings().binWidth), oneDay));
            m_steps.push_back(extraStep);
            memberCount += extraStep.memberCount;
        }
    }
    std::ranges::stable_sort(m_steps, {}, [](const Step& step) { return std::pair(step.bin, step.isFirstBin); });
    return memberCount;
}

void PairScanner::reserveBuffers(std::size_t cooccurrenceCount) {
    const std::size_t slotCount = std::min(cooccurrenceCount, m_engine.getPersonCount()) + 2;
    std::fill_n(m_counters.begin(), m_usedSlotCount, PairCounters{});
    std::fill_n(m_temporalStats.begin(), usesTemporalStats() ? m_usedSlotCount : 0, PairTemporalStats{});
    if (m_counters.size() < slotCount) {
        m_counters.resize(slotCount, PairCounters{});
        m_temporalStats.resize(usesTemporalStats() ? slotCount : 0, PairTemporalStats{});
        m_others.resize(slotCount);
    }
    m_activeSlots.resize(std::max(m_activeSlots.size(), cooccurrenceCount + 1));
    m_activeEnds.resize(std::max(m_activeEnds.size(), m_steps.size()));
    if (m_firstSlot > UINT32_MAX - slotCount) {
        std::ranges::fill(m_slotByPerson, 0);
        m_firstSlot = 1;
    }
}

/// A loop of its own, so that the kernels of a log without direction, durations and weights do not pay for them.
void PairScanner::accumulateAmounts(const LogIndex& index, std::uint32_t slotCount) {
    m_amounts.assign(slotCount, PairAmounts{});
    const std::size_t firstMembership = index.getMembershipRange(m_person).first;
    for (const Step& step : m_steps) {
        if (!step.isFirstBin) {
            continue;
        }
        const std::uint32_t eventIndex = index.getEventIndex(firstMembership + step.membershipIndex);
        const LogIndex::Event& event = index.events[eventIndex];
        const std::uint64_t weight = index.weights.empty() ? unitWeight : index.weights[eventIndex];
        const std::uint64_t directedWeight = event.isDirected ? weight : 0;
        const bool isSender = step.members[0] == toIndex(m_person);
        const auto duration = static_cast<double>(index.durations.empty() ? 0 : index.durations[eventIndex]);
        for (const std::uint32_t other : std::span(step.members, step.memberCount)) {
            const std::uint32_t slot = m_slotByPerson[other] - m_firstSlot;
            PairAmounts& amounts = m_amounts[slot];
            amounts.weight += weight;
            (isSender ? amounts.sentWeight : amounts.receivedWeight) += directedWeight;
            amounts.durationMicros += duration;
            ++amounts.eventCount;
            amounts.missedCount += event.isMissed ? 1 : 0;
            if (weight != unitWeight && usesTemporalStats()) {
                m_temporalStats[slot].groupWeighted += static_cast<double>(weight) / unitWeight - 1;
            }
        }
    }
    for (std::uint32_t slot = 1; slot < slotCount && !index.weights.empty(); ++slot) {
        m_counters[slot].sums[toIndex(PairCounters::Lane::SharedEvents)] = static_cast<std::uint32_t>(
            std::clamp<std::uint64_t>((m_amounts[slot].weight + unitWeight / 2) / unitWeight, 1, INT32_MAX));
    }
}

PairBatch PairScanner::scanPerson(const LogIndex& index, PersonId person) {
    reserveBuffers(buildSteps(index, person));
    // Indexed by the value of ScanDepth.
    static constexpr std::array kernels{
        &StepAccumulator::accumulateSteps<false, false, false>, &StepAccumulator::accumulateSteps<true, false, false>,
        &StepAccumulator::accumulateSteps<false, true, false>,  &StepAccumulator::accumulateSteps<true, true, false>,
        &StepAccumulator::accumulateSteps<false, false, true>,  &StepAccumulator::accumulateSteps<true, false, true>,
        &StepAccumulator::accumulateSteps<false, true, true>,   &StepAccumulator::accumulateSteps<true, true, true>};
    const std::uint32_t slotCount = (StepAccumulator(*this, person).*kernels[toIndex(m_plan.depth) % kernels.size()])();
    m_person = person;
    if (hasDepth(ScanDepth::Amounts) || m_engine.summary().hasContent(LogContent::Weights)) {
        accumulateAmounts(index, slotCount);
    }
    m_firstSlot += slotCount;
    m_usedSlotCount = slotCount;
    for (PairScanner& layerScanner : m_layerScanners) {
        layerScanner.scanPerson(index, person);
    }
    return getBatch();
}

PairBatch PairScanner::getBatch() const {
    const std::size_t pairCount = m_usedSlotCount - 1;
    return {.engine = m_engine,
            .plan = m_plan,
            .person = m_person,
            .others = {m_others.data() + 1, pairCount},
            .counters = {m_counters.data() + 1, pairCount},
            .temporalStats = usesTemporalStats() ? std::span(m_temporalStats.data() + 1, pairCount)
                                                 : std::span<const PairTemporalStats>(),
            .membershipTimes = m_membershipTimes.data(),
            .amounts = std::span(m_amounts).subspan(m_amounts.empty() ? 0 : 1),
            .layerScanners = m_layerScanners.data()};
}

} // namespace tiescope
