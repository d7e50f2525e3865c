#include "core/ties/log/log_chunk.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

namespace tiescope {

namespace {

enum EntryColumn : std::uint8_t {
    SizeColumn = 0,
    FlagsColumn = 1,
    TimeStepColumn = 2,
    WallShiftColumn = 3,
    DurationColumn = 4,
    IdLengthColumn = 5,
    IdBytesColumn = 6,
    ImportColumn = 13,
    PayloadColumn = 14
};
/// A chunk of format 1 ends before ImportColumn.
constexpr std::size_t chunkColumnCount = 15;
constexpr std::uint8_t kindMask = 3;
constexpr std::uint8_t wallClockFlag = 4;
constexpr int durationStateShift = 3;

} // namespace

std::string packChunk(const LogChunk& chunk, ColumnPacker::CompressionLevel effort) {
    ColumnPacker packer(effort);
    packer.addColumn(chunk.entries, [](const Entry& entry) { return entry.memberCount; });
    packer.addColumn(chunk.entries, [](const Entry& entry) {
        return static_cast<std::uint8_t>(static_cast<std::uint8_t>(entry.kind) |
                                         (entry.isWallClock ? wallClockFlag : 0) |
                                         static_cast<std::uint8_t>(entry.durationState) << durationStateShift);
    });
    // Delta-encode as unsigned: wraparound in a difference is undone when the deltas are summed.
    packer.addColumn(chunk.entries, [previous = std::uint64_t{0}](const Entry& entry) mutable {
        const auto time = static_cast<std::uint64_t>(entry.time);
        return time - std::exchange(previous, time);
    });
    packer.addColumn(chunk.entries,
                     [](const Entry& entry) { return static_cast<std::uint32_t>(entry.wallShiftSeconds); });
    packer.addColumn(chunk.entries, [](const Entry& entry) { return static_cast<std::uint64_t>(entry.duration); });
    packer.addColumn(std::views::iota(std::size_t{0}, chunk.eventIds.size()),
                     [&](std::size_t entry) { return static_cast<std::uint32_t>(chunk.eventIds[entry].size()); });
    packer.addByteColumn(chunk.eventIds.bytes());

    packer.addColumn(chunk.members, [](const Member& member) { return member.person; });
    packer.addColumn(chunk.members, [](const Member& member) { return member.team; });
    packer.addColumn(chunk.members, [](const Member& member) { return member.place; });
    for (std::size_t countIndex = 0; countIndex < CooperationCounts().size(); ++countIndex) {
        packer.addColumn(chunk.members, [countIndex](const Member& member) { return member.counts[countIndex]; });
    }
    packer.addColumn(chunk.entries, [](const Entry& entry) { return entry.importId; });
    packer.addColumn(chunk.entries, [](const Entry& entry) { return entry.payload; });
    return packer.takePackedBytes();
}

PackedChunk::PackedChunk(std::string_view packed)
    : m_columns(packed, chunkColumnCount, chunkColumnCount - ImportColumn) {
    m_columns.readColumn(SizeColumn, m_columns.getRowCount(SizeColumn), m_entrySizes);
    m_memberCount = std::accumulate(m_entrySizes.begin(), m_entrySizes.end(), std::size_t{0});
    if (m_memberCount > maxColumnRowCount || std::ranges::contains(m_entrySizes, 0U)) {
        throw CorruptColumnsError();
    }
}

std::vector<Entry> PackedChunk::unpackEntries() const {
    std::vector<std::uint8_t> flags;
    std::vector<std::uint64_t> timeDeltas;
    std::vector<std::uint32_t> wallShifts;
    std::vector<std::uint64_t> durations;
    m_columns.readColumn(FlagsColumn, m_entrySizes.size(), flags);
    m_columns.readColumn(TimeStepColumn, m_entrySizes.size(), timeDeltas);
    m_columns.readColumn(WallShiftColumn, m_entrySizes.size(), wallShifts);
    m_columns.readColumn(DurationColumn, m_entrySizes.size(), durations);
    std::vector<std::uint16_t> importIds;
    std::vector<std::uint64_t> payloads;
    m_columns.readColumn(ImportColumn, m_entrySizes.size(), importIds);
    m_columns.readColumn(PayloadColumn, m_entrySizes.size(), payloads);

    std::vector<Entry> entries(m_entrySizes.size());
    std::uint64_t time = 0;
    std::uint32_t firstMember = 0;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        time += timeDeltas[index];
        const auto kind = static_cast<std::uint8_t>(flags[index] & kindMask);
        const auto durationState = static_cast<std::uint8_t>(flags[index] >> durationStateShift);
        if (static_cast<Micros>(time) < earliestTime - oneWeek || static_cast<Micros>(time) > latestTime + oneWeek ||
            durations[index] > maxContactDuration || kind > std::to_underlying(EntryKind::Repeat) ||
            durationState > std::to_underlying(DurationState::Missed)) {
            throw CorruptColumnsError();
        }
        entries[index] = Entry{.time = static_cast<Micros>(time),
                               .duration = static_cast<Micros>(durations[index]),
                               .payload = payloads[index],
                               .firstMember = firstMember,
                               .memberCount = m_entrySizes[index],
                               .wallShiftSeconds = static_cast<std::int32_t>(wallShifts[index]),
                               .importId = importIds[index],
                               .kind = static_cast<EntryKind>(kind),
                               .isWallClock = (flags[index] & wallClockFlag) != 0,
                               .durationState = static_cast<DurationState>(durationState)};
        firstMember += m_entrySizes[index];
    }
    return entries;
}

LogChunk PackedChunk::unpackAll() const {
    LogChunk chunk{.entries = unpackEntries(), .members = std::vector<Member>(m_memberCount)};
    std::vector<std::uint32_t> values;
    for (const auto& [column, codeField] : {std::pair{MemberColumn::Person, &Member::person},
                                            {MemberColumn::Team, &Member::team},
                                            {MemberColumn::Place, &Member::place}}) {
        unpackMemberColumn(column, values);
        for (std::size_t memberIndex = 0; memberIndex < m_memberCount; ++memberIndex) {
            chunk.members[memberIndex].*codeField = values[memberIndex];
        }
    }
    std::vector<std::uint16_t> counts;
    for (std::size_t countIndex = 0; countIndex < CooperationCounts().size(); ++countIndex) {
        unpackMemberColumn(static_cast<MemberColumn>(static_cast<std::size_t>(MemberColumn::Assists) + countIndex),
                           counts);
        for (std::size_t memberIndex = 0; memberIndex < m_memberCount; ++memberIndex) {
            chunk.members[memberIndex].counts[countIndex] = counts[memberIndex];
        }
    }

    m_columns.readColumn(IdLengthColumn, m_columns.getRowCount(IdLengthColumn), values);
    std::string_view ids = m_columns.readByteColumn(IdBytesColumn);
    for (const std::uint32_t length : values) {
        if (length > ids.size()) {
            throw CorruptColumnsError();
        }
        chunk.eventIds.add(ids.substr(0, length));
        ids.remove_prefix(length);
    }
    return chunk;
}

} // namespace tiescope
