#include "core/ties/log/chunk_index.h"

namespace tiescope {

namespace {

/// Returns one entry per event, whose size covers all of the event's members.
std::vector<Entry> mergeEntriesIntoEvents(const PackedChunk& packed, const ChunkInfo& info) {
    std::vector<Entry> entries = packed.unpackEntries();
    std::size_t eventCount = 0;
    for (const Entry entry : entries) {
        if (entry.kind == EntryKind::Repeat) {
            break;
        }
        if (entry.kind == EntryKind::StartsEvent) {
            requireIntactColumns(eventCount == 0 || entries[eventCount - 1].time <= entry.time);
            entries[eventCount++] = entry;
        } else {
            requireIntactColumns(eventCount > 0);
            entries[eventCount - 1].memberCount += entry.memberCount;
            entries[eventCount - 1].duration = std::max(entries[eventCount - 1].duration, entry.duration);
        }
        requireIntactColumns(entries[eventCount - 1].memberCount <= maxMemberCount);
    }
    entries.resize(eventCount);
    requireIntactColumns(eventCount == info.eventCount && eventCount > 0 &&
                         entries.back().firstMember + entries.back().memberCount == info.memberCount &&
                         entries.front().time == info.firstTime && entries.back().time == info.lastTime);
    return entries;
}

} // namespace

void ChunkIndexer::indexChunk(const PackedChunk& packed, const ChunkInfo& info, std::size_t layerIndex,
                              ChunkIndex& result) {
    m_layerIndex = static_cast<std::uint8_t>(layerIndex);
    m_holdsMeetings = info.holdsMeetings;
    result.events.clear();
    result.durations.clear();
    result.weights.clear();
    result.times.clear();
    result.extraBinCounts.clear();
    result.memberData.clear();
    for (std::vector<ChunkIndex::Membership>& memberships : result.memberships) {
        memberships.clear();
    }

    packed.unpackMemberColumn(PackedChunk::MemberColumn::Person, m_people);
    requireIntactColumns(info.memberCount > 0 && info.memberCount <= m_people.size() &&
                         std::ranges::max(m_people) < m_log.summary.personCount);
    if (!m_personRanks.empty()) {
        std::ranges::transform(m_people, m_people.begin(), [&](std::uint32_t code) { return m_personRanks[code]; });
    }
    findRequestedMembers(info.memberCount);
    if (m_requestedMembers.empty()) {
        return;
    }
    readDetailColumns(packed);
    std::span<const std::uint32_t> remainingMembers = m_requestedMembers;
    for (const Entry& event : mergeEntriesIntoEvents(packed, info)) {
        std::size_t requestedCount = 0;
        while (requestedCount < remainingMembers.size() &&
               remainingMembers[requestedCount] < event.firstMember + event.memberCount) {
            ++requestedCount;
        }
        if (requestedCount > 0) {
            addEvent(event, remainingMembers.first(requestedCount), result);
            remainingMembers = remainingMembers.subspan(requestedCount);
        }
    }
}

void ChunkIndexer::findRequestedMembers(std::size_t memberCount) {
    m_requestedMembers.resize(memberCount);
    std::size_t foundCount = 0;
    const auto collectMembersIf = [&, people = m_people.data(),
                                   requestedMembers = m_requestedMembers.data()](auto isRequestedPerson) {
        for (std::uint32_t member = 0; member < memberCount; ++member) {
            requestedMembers[foundCount] = member;
            foundCount += isRequestedPerson(people[member]) ? 1 : 0;
        }
    };
    if (m_index.hasContiguousPeople()) {
        collectMembersIf(
            [firstPerson = static_cast<std::uint32_t>(m_index.people.front()),
             personCount = m_index.people.size()](std::uint32_t person) { return person - firstPerson < personCount; });
    } else {
        collectMembersIf([&](std::uint32_t person) { return m_isRequested[person]; });
    }
    m_requestedMembers.resize(foundCount);
}

void ChunkIndexer::readDetailColumns(const PackedChunk& packed) {
    using enum PackedChunk::MemberColumn;
    if (m_index.detail != IndexDetail::Cooccurrences) {
        packed.unpackMemberColumn(Place, m_places);
        requireIntactColumns(std::ranges::max(m_places) < m_log.summary.placeCount);
    }
    if (m_index.detail == IndexDetail::Full) {
        packed.unpackMemberColumn(Team, m_teams);
        packed.unpackMemberColumn(Assists, m_counts[0]);
        packed.unpackMemberColumn(IndirectAssists, m_counts[1]);
        packed.unpackMemberColumn(Betrayals, m_counts[2]);
    }
}

void ChunkIndexer::addEventTimesAndMembers(const Entry& event, Micros wallTime, ChunkIndex& result) const {
    const bool isFullDetail = m_index.detail == IndexDetail::Full;
    const Layer& layer = m_log.summary.layers[m_layerIndex];
    const Micros binWidth = m_log.settings.binWidth;
    const std::int64_t bin = floorDivide(event.time, binWidth);
    const std::size_t firstMemberIndex = result.memberData.size();
    const bool isContact = layer.kind.shape == LogShape::Contacts;
    requireIntactColumns(!(isContact || m_holdsMeetings) || event.memberCount == 2);
    // A group's event lies in the bin of its start, as a match does in the paper.
    if (event.duration > 0 && layer.kind.shape != LogShape::Groups) {
        result.extraBinCounts.resize(result.events.size());
        result.extraBinCounts.push_back(
            static_cast<std::uint32_t>(floorDivide(event.time + event.duration - 1, binWidth) - bin));
    }
    const std::uint64_t presentCount =
        m_holdsMeetings ? std::clamp<std::uint64_t>(event.payload, 2, maxMemberCount) : event.memberCount;
    result.events.push_back({.bin = bin,
                             .day = floorDivide(wallTime, oneDay),
                             .memberOffset = static_cast<std::uint32_t>(firstMemberIndex),
                             .presentCount = static_cast<std::uint16_t>(presentCount),
                             .layer = m_layerIndex,
                             .isMeeting = m_holdsMeetings,
                             .isDirected = layer.isDirected && isContact,
                             .isMissed = event.durationState == DurationState::Missed});
    result.times.push_back(event.time);
    if (isFullDetail && m_log.summary.hasContent(LogContent::Durations)) {
        result.durations.push_back(event.duration);
    }
    if (m_log.summary.hasContent(LogContent::Weights)) {
        result.weights.push_back(isContact ? event.getScaledWeight() : unitWeight);
    }
    result.memberData.resize(firstMemberIndex + std::size_t{event.memberCount} * (isFullDetail ? 2 : 1));
    std::uint32_t* teams =
        std::copy_n(&m_people[event.firstMember], event.memberCount, &result.memberData[firstMemberIndex]);
    if (isFullDetail) {
        std::copy_n(&m_teams[event.firstMember], event.memberCount, teams);
    }
}

void ChunkIndexer::addEvent(const Entry& event, std::span<const std::uint32_t> requestedMembers, ChunkIndex& result) {
    const IndexDetail detail = m_index.detail;
    const Micros wallTime = m_clock.toWallTime(event.time);
    const auto eventIndex = static_cast<std::uint32_t>(result.events.size());
    if (detail != IndexDetail::PlaceWeekdays) {
        addEventTimesAndMembers(event, wallTime, result);
    }
    const auto weekday = static_cast<std::uint32_t>(m_log.summary.computeTimeOfWeek(wallTime) / oneDay);
    const std::size_t listMask = result.memberships.size() - 1;
    const bool isContiguous = m_index.hasContiguousPeople();
    const auto firstPerson = static_cast<std::uint32_t>(m_index.people.front());
    for (const std::uint32_t member : requestedMembers) {
        const auto personIndex =
            isContiguous ? m_people[member] - firstPerson
                         : static_cast<std::uint32_t>(m_index.findPersonPosition(PersonId{m_people[member]}));
        ChunkIndex::Membership& added = result.memberships[personIndex / 64 & listMask].emplace_back();
        added.personIndex = personIndex;
        added.membership.event = eventIndex;
        if (detail != IndexDetail::Cooccurrences) {
            added.membership.placeWeekdayKey =
                m_holdsMeetings ? LogIndex::noPlaceWeekdayKey : m_places[member] * LogIndex::weekdayCount + weekday;
        }
        if (detail == IndexDetail::Full) {
            added.membership.memberIndex = static_cast<std::uint16_t>(member - event.firstMember);
            added.membership.counts = {m_counts[0][member], m_counts[1][member], m_counts[2][member]};
        }
    }
}

} // namespace tiescope
