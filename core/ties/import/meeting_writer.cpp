#include "core/ties/import/meeting_writer.h"

#include "core/base/text.h"
#include "core/runtime/parallel.h"
#include "core/ties/import/chunk_totals.h"
#include "core/ties/import/meeting_finder.h"
#include "core/ties/import/staged_rows.h"

#include <bit>
#include <mutex>
#include <ranges>

namespace tiescope {

namespace {

/// Collects meetings into chunks, and stores each when it is full.
class MeetingChunkWriter {
public:
    MeetingChunkWriter(Project& project, const Layer& layer, PersonCounts& counts, const RunContext& context)
        : m_project(project), m_layer(layer), m_counts(counts), m_context(context) {}

    /// `visitCount` is the number of visits so far, by which the limit on meetings grows.
    void addMeeting(const Meeting& meeting, std::uint64_t visitCount) {
        m_chunk.entries.push_back(Entry{.time = meeting.later.time,
                                        .duration = meeting.duration,
                                        .payload = meeting.presentCount,
                                        .memberCount = 2});
        m_chunk.members.push_back(meeting.earlier.member);
        m_chunk.members.push_back(meeting.later.member);
        if (m_chunk.members.size() < membersPerChunk) {
            return;
        }
        constexpr std::uint64_t baseMeetingLimit = 50'000'000;
        constexpr std::uint64_t maxMeetingsPerVisit = 500;
        m_meetingCount += m_chunk.entries.size();
        if (m_meetingCount > baseMeetingLimit + maxMeetingsPerVisit * visitCount) {
            throw Error(Text::tr("The rows of the layer %1 meet more than %L2 others each, which is the limit.")
                            .arg(m_layer.name)
                            .arg(maxMeetingsPerVisit),
                        m_layer.kind.shape == LogShape::Positions ? ErrorHint::Radius : ErrorHint::Columns);
        }
        storeChunk();
    }

    void storeChunk() {
        m_context.throwIfCancelled();
        if (!m_chunk.entries.empty()) {
            ChunkInfo info = describeChunk(m_chunk, m_layer.kind.shape, true);
            info.layer = m_layer.name;
            const std::string packed = packChunk(m_chunk);
            std::unique_lock lock(m_databaseMutex);
            addChunk(m_project, info, packed);
            lock.unlock();
            ChunkMemberships(m_chunk, info).addTo(m_counts);
            m_chunk.clear();
        }
    }

    /// Guards the project, which other threads read while this writes.
    [[nodiscard]] std::mutex& databaseMutex() { return m_databaseMutex; }

private:
    std::mutex m_databaseMutex;
    Project& m_project;
    const Layer& m_layer;
    PersonCounts& m_counts;
    const RunContext& m_context;
    LogChunk m_chunk;
    std::uint64_t m_meetingCount = 0;
};

std::vector<Visit> listVisits(const LogChunk& chunk) {
    std::vector<Visit> visits;
    visits.reserve(chunk.members.size());
    for (const Entry& entry : chunk.entries) {
        for (std::uint32_t member = 0; member < entry.memberCount && entry.kind != EntryKind::Repeat; ++member) {
            visits.push_back({entry.time, entry.duration, chunk.members[entry.firstMember + member],
                              std::bit_cast<Position>(entry.payload)});
        }
    }
    return visits;
}

} // namespace

void rewriteMeetings(Project& project, const LogSummary& summary, const Layer& layer, Micros window, Micros firstTime,
                     PersonCounts& counts, const RunContext& context) {
    const std::array<std::size_t, 3> nameCounts{summary.personCount, countNames(project, NameTable::Teams),
                                                summary.placeCount};
    std::vector<ChunkInfo> chunks = readChunkInfos(project);
    std::erase_if(chunks, [&](const ChunkInfo& chunk) { return !layer.ownsChunk(chunk); });
    for (const ChunkInfo& chunk : chunks | std::views::reverse) {
        if (chunk.holdsMeetings && chunk.lastTime >= firstTime) {
            firstTime = std::min(firstTime, chunk.firstTime);
            ChunkMemberships(unpackStoredChunk(readChunk(project, chunk.id), layer.kind.shape, nameCounts), chunk)
                .subtractFrom(counts);
            removeChunk(project, chunk.id);
        }
    }
    std::erase_if(
        chunks, [&](const ChunkInfo& chunk) { return chunk.holdsMeetings || chunk.endTime + 2 * window < firstTime; });

    const std::unique_ptr<MeetingFinder> finder =
        layer.kind.shape == LogShape::Positions
            ? makePositionMeetingFinder(summary.personCount, layer.radius, window)
            : makePlaceMeetingFinder(summary.personCount, summary.placeCount, window);
    MeetingChunkWriter writer(project, layer, counts, context);
    std::uint64_t visitCount = 0;
    const MeetingConsumer consumeMeeting = [&](const Meeting& meeting) {
        if (meeting.later.time >= firstTime) {
            writer.addMeeting(meeting, visitCount);
        }
    };
    const auto loadVisits = [&](std::size_t index, std::size_t /*worker*/) {
        std::unique_lock lock(writer.databaseMutex());
        const std::string packed = readChunk(project, chunks[index].id);
        lock.unlock();
        return listVisits(unpackStoredChunk(packed, layer.kind.shape, nameCounts));
    };
    Stage stage(context, Text::tr("Finding meetings"), chunks.size());
    std::vector<Visit> arrivals;
    mapInOrder(context, chunks.size(), loadVisits, [&](const std::vector<Visit>& visits) {
        for (const Visit& visit : visits) {
            if (!arrivals.empty() && arrivals.back().time != visit.time) {
                finder->addArrivals(arrivals, consumeMeeting);
                arrivals.clear();
            }
            arrivals.push_back(visit);
            ++visitCount;
        }
        stage.advance();
    });
    finder->addArrivals(arrivals, consumeMeeting);
    writer.storeChunk();
}

} // namespace tiescope
