#include "core/ties/log/log_index.h"

#include "core/base/text.h"
#include "core/runtime/parallel.h"
#include "core/ties/log/chunk_index.h"

#include <bit>
#include <cmath>
#include <mutex>
#include <ranges>

namespace tiescope {

namespace {

/// Loads the chunks in batches. Threads first unpack one chunk each. Then each thread scatters the memberships of one
/// partition of the people, which keeps every person's memberships in time order.
class IndexLoader {
public:
    IndexLoader(LogIndex& index, const Project& project, const LogMetadata& log, const RunContext& context)
        : m_index(index), m_project(project), m_log(log), m_context(context),
          m_personRanks(readPersonRanks(project, log.summary)),
          m_partitionCount(std::bit_ceil(std::min<std::size_t>(context.threadCount, 32))),
          m_chunkBatch(std::min<std::size_t>(4 * context.threadCount, 64),
                       {.memberships = decltype(ChunkIndex::memberships)(m_partitionCount)}) {}

    void load(const std::function<void(std::size_t)>& onChunk) {
        selectChunks();
        allocateIndex();
        PerWorker<ChunkIndexer> indexers(m_context);
        std::mutex readMutex;
        for (std::size_t first = 0; first < m_chunks.size(); first += m_chunkBatch.size()) {
            const std::size_t chunkCount = std::min(m_chunkBatch.size(), m_chunks.size() - first);
            parallelFor(m_context, chunkCount, [&](std::size_t slot, std::size_t worker) {
                std::unique_lock lock(readMutex);
                const std::string packed = readChunk(m_project, m_chunks[first + slot].id);
                lock.unlock();
                indexers.getOrCreate(worker, m_index, m_log, m_isPersonRequested, m_personRanks)
                    .indexChunk(PackedChunk(packed), m_chunks[first + slot], m_chunkLayers[first + slot],
                                m_chunkBatch[slot]);
                onChunk(m_chunks[first + slot].memberCount);
            });
            appendChunkBatch(std::span(m_chunkBatch).first(chunkCount));
        }
        requireIntactColumns(
            std::ranges::all_of(m_cursors, [](const Cursor& cursor) { return cursor.next == cursor.end; }));
        if (std::ranges::all_of(m_index.extraBinCounts, [](std::uint32_t binCount) { return binCount == 0; })) {
            m_index.extraBinCounts.clear();
        }
        if (m_index.detail != IndexDetail::PlaceWeekdays &&
            (m_log.summary.layers.size() > 1 || m_log.summary.meetingCount > 0)) {
            m_index.detail == IndexDetail::Full ? sortMembershipsByTime(m_index.memberships)
                                                : sortMembershipsByTime(m_index.compactMemberships);
        }
    }

private:
    struct Cursor {
        std::uint32_t next;
        std::uint32_t end;
    };

    /// Lists the chunks of the log's layers, and checks them against the totals.
    void selectChunks() {
        const std::vector<ChunkInfo> allChunks = readChunkInfos(m_project);
        for (std::size_t layerIndex = 0; const Layer& layer : m_log.summary.layers) {
            LogTotals totals;
            std::array<Micros, 2> previousTimes{layer.totals.firstTime, layer.totals.firstTime};
            for (const ChunkInfo& chunk : allChunks) {
                if (layer.ownsChunk(chunk)) {
                    requireIntactColumns(chunk.memberCount <= UINT32_MAX && chunk.firstTime <= chunk.lastTime &&
                                         std::exchange(previousTimes[chunk.holdsMeetings ? 1 : 0], chunk.lastTime) <=
                                             chunk.firstTime);
                    totals.addChunk(chunk, layer.kind.shape);
                    m_chunks.push_back(chunk);
                    m_chunkLayers.push_back(layerIndex);
                }
            }
            requireIntactColumns(totals.eventCount == layer.totals.eventCount &&
                                 totals.meetingCount == layer.totals.meetingCount &&
                                 totals.membershipCount == layer.totals.membershipCount);
            ++layerIndex;
        }
    }

    /// Each layer's events, and its meetings, are loaded in time order. This merges those runs for each person.
    template <typename Membership>
    void sortMembershipsByTime(LargeVector<Membership>& memberships) {
        using TimedMemberships = std::vector<std::pair<Micros, Membership>>;
        constexpr std::size_t peoplePerTask = 256;
        PerWorker<TimedMemberships> buffers(m_context);
        parallelFor(m_context, (m_index.people.size() + peoplePerTask - 1) / peoplePerTask,
                    [&](std::size_t task, std::size_t worker) {
                        TimedMemberships& timed = buffers.getOrCreate(worker);
                        const auto getTime = &TimedMemberships::value_type::first;
                        for (std::size_t person = task * peoplePerTask;
                             person < std::min((task + 1) * peoplePerTask, m_index.people.size()); ++person) {
                            const std::size_t first = m_index.membershipOffsets[person];
                            timed.resize(m_index.membershipOffsets[person + 1] - first);
                            for (std::size_t offset = 0; offset < timed.size(); ++offset) {
                                timed[offset] = {m_index.times[m_index.getEventIndex(first + offset)],
                                                 memberships[first + offset]};
                            }
                            for (auto sortedEnd = std::ranges::is_sorted_until(timed, {}, getTime);
                                 sortedEnd != timed.end();) {
                                const auto runEnd = std::ranges::is_sorted_until(sortedEnd, timed.end(), {}, getTime);
                                sortedEnd = std::ranges::inplace_merge(timed.begin(), sortedEnd, runEnd, {}, getTime);
                            }
                            std::ranges::copy(timed | std::views::values, memberships.data() + first);
                        }
                    });
    }

    static void require32BitCount(std::uint64_t count) {
        if (count > UINT32_MAX) {
            throw Error(
                Text::tr("One person has more than %L1 meetings or assists, which is the limit.").arg(INT32_MAX));
        }
    }

    void allocateIndex() {
        m_isPersonRequested.resize(m_index.hasContiguousPeople() ? 0 : m_log.summary.personCount);
        m_index.membershipOffsets.assign(1, 0);
        m_cursors.reserve(m_index.people.size());
        std::uint64_t membershipCount = 0;
        for (const PersonId person : m_index.people) {
            membershipCount += m_log.getMembershipCount(person);
            m_cursors.push_back({m_index.membershipOffsets.back(), static_cast<std::uint32_t>(membershipCount)});
            m_index.membershipOffsets.push_back(m_cursors.back().end);
            if (!m_isPersonRequested.empty()) {
                m_isPersonRequested[toIndex(person)] = true;
            }
        }
        require32BitCount(membershipCount);
        const auto clearAndReserve = [](auto& values, std::uint64_t capacity) {
            values.clear();
            if (values.capacity() < capacity) {
                values.shrink_to_fit();
                values.reserve(capacity);
            }
        };
        const bool isFullDetail = m_index.detail == IndexDetail::Full;
        clearAndReserve(m_index.memberships, isFullDetail ? membershipCount : 0);
        clearAndReserve(m_index.compactMemberships, isFullDetail ? 0 : membershipCount);
        isFullDetail ? m_index.memberships.resize(membershipCount) : m_index.compactMemberships.resize(membershipCount);

        // Reserve generously: untouched capacity uses no physical memory, whereas reallocation would.
        const double reservedFraction = m_index.detail == IndexDetail::PlaceWeekdays
                                            ? 0
                                            : std::min(1.0, 1.5 * m_log.estimateIndexedFraction(membershipCount));
        const auto scaleByFraction = [reservedFraction](std::uint64_t totalCount) {
            return static_cast<std::uint64_t>(reservedFraction * static_cast<double>(totalCount));
        };
        const std::uint64_t eventCapacity = scaleByFraction(m_log.summary.eventCount + m_log.summary.meetingCount);
        const bool hasDurations = m_log.summary.hasContent(LogContent::Durations);
        clearAndReserve(m_index.events, eventCapacity);
        clearAndReserve(m_index.times, eventCapacity);
        clearAndReserve(m_index.extraBinCounts, hasDurations ? eventCapacity : 0);
        clearAndReserve(m_index.durations, hasDurations && isFullDetail ? eventCapacity : 0);
        clearAndReserve(m_index.weights, m_log.summary.hasContent(LogContent::Weights) ? eventCapacity : 0);
        clearAndReserve(m_index.eventMembers, scaleByFraction(m_log.summary.membershipCount) * (isFullDetail ? 2 : 1));
    }

    void appendChunkBatch(std::span<const ChunkIndex> chunkBatch) {
        std::vector<std::size_t> eventOffsets{m_index.events.size()};
        std::vector<std::size_t> memberOffsets{m_index.eventMembers.size()};
        bool hasMultiBinContacts = !m_index.extraBinCounts.empty();
        for (const ChunkIndex& chunk : chunkBatch) {
            eventOffsets.push_back(eventOffsets.back() + chunk.events.size());
            memberOffsets.push_back(memberOffsets.back() + chunk.memberData.size());
            hasMultiBinContacts |= !chunk.extraBinCounts.empty();
            m_index.durations.append_range(chunk.durations);
            m_index.weights.append_range(chunk.weights);
        }
        require32BitCount(memberOffsets.back());
        m_index.events.resize(eventOffsets.back());
        m_index.times.resize(eventOffsets.back());
        m_index.extraBinCounts.resize(hasMultiBinContacts ? eventOffsets.back() : 0, 0);
        m_index.eventMembers.resize(memberOffsets.back());

        parallelFor(m_context, m_partitionCount + chunkBatch.size(), [&](std::size_t task, std::size_t /*worker*/) {
            if (task >= m_partitionCount) {
                copyEvents(chunkBatch[task - m_partitionCount], eventOffsets[task - m_partitionCount],
                           memberOffsets[task - m_partitionCount]);
                return;
            }
            for (std::size_t slot = 0; slot < chunkBatch.size(); ++slot) {
                scatterMemberships(chunkBatch[slot].memberships[task], static_cast<std::uint32_t>(eventOffsets[slot]));
            }
        });
    }

    void copyEvents(const ChunkIndex& chunk, std::size_t firstEvent, std::size_t memberOffset) {
        std::ranges::transform(chunk.events, m_index.events.data() + firstEvent, [&](LogIndex::Event event) {
            event.memberOffset += static_cast<std::uint32_t>(memberOffset);
            return event;
        });
        std::ranges::copy(chunk.times, m_index.times.data() + firstEvent);
        std::ranges::copy(chunk.memberData, m_index.eventMembers.data() + memberOffset);
        if (!chunk.extraBinCounts.empty()) {
            std::ranges::copy(chunk.extraBinCounts, m_index.extraBinCounts.data() + firstEvent);
        }
    }

    void scatterMemberships(std::span<const ChunkIndex::Membership> memberships, std::uint32_t firstEvent) {
        const auto scatterInto = [&, cursors = m_cursors.data()](auto* target, auto convertMembership) {
            constexpr std::size_t prefetchDistance = 16;
            for (std::size_t index = 0; index < memberships.size(); ++index) {
                __builtin_prefetch(
                    cursors + memberships[std::min(index + 2 * prefetchDistance, memberships.size() - 1)].personIndex,
                    1);
                __builtin_prefetch(
                    target +
                        cursors[memberships[std::min(index + prefetchDistance, memberships.size() - 1)].personIndex]
                            .next,
                    1);
                Cursor& cursor = cursors[memberships[index].personIndex];
                requireIntactColumns(cursor.next < cursor.end);
                target[cursor.next++] = convertMembership(memberships[index].membership);
            }
        };
        if (m_index.detail == IndexDetail::Full) {
            scatterInto(m_index.memberships.data(), [=](LogIndex::Membership membership) {
                membership.event += firstEvent;
                return membership;
            });
        } else {
            scatterInto(m_index.compactMemberships.data(),
                        [=, usesPlaceWeekday =
                                m_index.detail == IndexDetail::PlaceWeekdays](const LogIndex::Membership& membership) {
                            return usesPlaceWeekday ? membership.placeWeekdayKey : membership.event + firstEvent;
                        });
        }
    }

    LogIndex& m_index;
    const Project& m_project;
    const LogMetadata& m_log;
    const RunContext& m_context;
    std::vector<std::uint32_t> m_personRanks;
    std::vector<ChunkInfo> m_chunks;
    std::vector<std::size_t> m_chunkLayers;
    std::size_t m_partitionCount;
    std::vector<ChunkIndex> m_chunkBatch;
    std::vector<bool> m_isPersonRequested;
    std::vector<Cursor> m_cursors;
};

} // namespace

double LogMetadata::estimateIndexedFraction(std::uint64_t membershipCount) const {
    const auto totalMembershipCount = static_cast<double>(summary.membershipCount);
    const double meanEventSize = 1 + static_cast<double>(summary.cooccurrenceCount) / totalMembershipCount;
    return 1 - std::pow(1 - static_cast<double>(membershipCount) / totalMembershipCount, meanEventSize);
}

std::uint64_t LogMetadata::estimateIndexBytes(std::uint64_t membershipCount, IndexDetail detail) const {
    const bool isFullDetail = detail == IndexDetail::Full;
    const std::uint64_t bytesPerEvent =
        sizeof(LogIndex::Event) + sizeof(Micros) +
        (summary.hasContent(LogContent::Durations) ? sizeof(std::uint32_t) + (isFullDetail ? sizeof(Micros) : 0) : 0) +
        (summary.hasContent(LogContent::Weights) ? sizeof(std::uint64_t) : 0);
    const std::uint64_t allEventBytes =
        detail == IndexDetail::PlaceWeekdays
            ? 0
            : (summary.eventCount + summary.meetingCount) * bytesPerEvent +
                  summary.membershipCount * sizeof(std::uint32_t) * (isFullDetail ? 2 : 1);
    return membershipCount * (isFullDetail ? sizeof(LogIndex::Membership) : sizeof(std::uint32_t)) +
           static_cast<std::uint64_t>(estimateIndexedFraction(membershipCount) * static_cast<double>(allEventBytes));
}

void loadLogIndex(LogIndex& index, const Project& project, const LogMetadata& log, const RunContext& context,
                  const std::function<void(std::size_t)>& onChunk) {
    IndexLoader(index, project, log, context).load(onChunk);
}

} // namespace tiescope
