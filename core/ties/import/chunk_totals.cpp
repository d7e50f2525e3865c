#include "core/ties/import/chunk_totals.h"

#include <algorithm>

namespace tiescope {

ChunkInfo describeChunk(const LogChunk& chunk, LogShape shape, bool holdsMeetings) {
    ChunkInfo info{.firstTime = chunk.entries.front().time, .holdsMeetings = holdsMeetings, .endTime = earliestTime};
    const auto addContentIf = [&](bool isPresent, LogContent content) {
        info.contents |= isPresent ? std::to_underlying(content) : 0U;
    };
    std::uint64_t eventSize = 0;
    for (const Entry& entry : chunk.entries) {
        info.endTime = std::max(info.endTime, entry.time + entry.duration);
        addContentIf(entry.isWallClock, LogContent::WallClockTimes);
        if (entry.kind == EntryKind::Repeat) {
            addContentIf(true, LogContent::Repeats);
            continue;
        }
        if (entry.kind == EntryKind::StartsEvent) {
            ++info.eventCount;
            info.lastTime = entry.time;
            eventSize = 0;
        }
        info.memberCount += entry.memberCount;
        info.cooccurrenceCount += entry.memberCount * (2 * eventSize + entry.memberCount - 1);
        eventSize += entry.memberCount;
        addContentIf(entry.duration > 0 || entry.durationState == DurationState::Missed, LogContent::Durations);
        addContentIf(entry.durationState == DurationState::Missed, LogContent::MissedCalls);
        addContentIf(shape == LogShape::Contacts && entry.payload != 0, LogContent::Weights);
    }
    return info;
}

ChunkMemberships::ChunkMemberships(const LogChunk& chunk, const ChunkInfo& info)
    : m_holdsMeetings(info.holdsMeetings), m_people(std::min(info.memberCount, chunk.members.size())) {
    std::ranges::transform(std::span(chunk.members).first(m_people.size()), m_people.begin(), &Member::person);
    if ((info.contents & std::to_underlying(LogContent::Weights)) != 0) {
        for (const Entry& entry : chunk.entries) {
            m_extraWeights.insert(m_extraWeights.end(), entry.memberCount, entry.getScaledWeight() - unitWeight);
        }
        m_extraWeights.resize(m_people.size());
    }
}

void ChunkMemberships::apply(PersonCounts& counts, std::uint64_t factor) const {
    std::vector<std::uint64_t>& membershipCounts = m_holdsMeetings ? counts.meetings : counts.events;
    for (const std::uint32_t person : m_people) {
        membershipCounts[person] += factor;
    }
    for (std::size_t member = 0; member < m_extraWeights.size(); ++member) {
        counts.extraWeights[m_people[member]] += factor * m_extraWeights[member];
    }
}

} // namespace tiescope
