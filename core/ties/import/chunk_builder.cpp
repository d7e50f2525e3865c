#include "core/ties/import/chunk_builder.h"

#include "core/base/fingerprint.h"
#include "core/base/text.h"
#include "core/export/csv_writer.h"

namespace tiescope {

ChunkBuilder::ChunkBuilder(const Layer& layer, const SortedNames& names, const NameCodes& storedNames)
    : m_layer(layer), m_shape(layer.kind.shape), m_recoding(names.recoding), m_names(names.names),
      m_storedNames(storedNames), m_lastEventNumbers(names.names.people.size()) {}

BuiltChunk ChunkBuilder::buildChunk(const StagedRows& rows, const EventOrder& order, std::span<const EventRef> events,
                                    bool shouldListRepeats) {
    m_pieces = rows.chunks();
    m_chunk.clear();
    m_repeatChunk.clear();
    for (const EventRef& event : events) {
        addEvent(order.getEntries(event));
    }
    const std::uint64_t contentHash = hashContent();
    m_chunk.entries.append_range(m_repeatChunk.entries);
    m_chunk.members.append_range(m_repeatChunk.members);
    for (std::size_t entry = 0; entry < m_repeatChunk.eventIds.size(); ++entry) {
        m_chunk.eventIds.add(m_repeatChunk.eventIds[entry]);
    }
    if (!m_storedNames.isIdentity) {
        std::ranges::transform(m_chunk.members, m_chunk.members.begin(), std::cref(m_storedNames.codes));
    }
    ChunkInfo info = describeChunk(m_chunk, m_shape, false);
    info.layer = m_layer.name;
    info.contentHash = contentHash;
    return {info, packChunk(m_chunk), {m_chunk, info}, shouldListRepeats ? listRepeats() : ExcludedRows()};
}

std::uint64_t ChunkBuilder::hashContent() const {
    const auto mix = [](std::uint64_t hash, auto value) {
        hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9e3779b97f4a7c15;
        return hash ^ (hash >> 29);
    };
    const auto& [personHashes, teamHashes, placeHashes] = m_storedNames.hashes;
    std::uint64_t sum = 0;
    const Member* member = m_chunk.members.data();
    for (std::size_t index = 0; const Entry& entry : m_chunk.entries) {
        const std::uint64_t eventIdentity =
            m_shape == LogShape::Groups ? hashBytes(m_chunk.eventIds[index++])
            : m_shape == LogShape::Contacts
                ? personHashes[member[0].person] * (m_layer.isDirected ? 3 : 1) + personHashes[member[1].person]
                : 0;
        const std::uint64_t entryHash = mix(mix(mix(mix(eventIdentity, entry.time), entry.duration), entry.payload),
                                            entry.durationState == DurationState::Missed);
        for (const Member* end = member + entry.memberCount; member != end; ++member) {
            const std::uint64_t counts =
                member->counts[0] | std::uint64_t{member->counts[1]} << 16 | std::uint64_t{member->counts[2]} << 32;
            sum += mix(mix(entryHash + counts, personHashes[member->person]),
                       teamHashes[member->team] + 3 * placeHashes[member->place]);
        }
    }
    return sum;
}

void ChunkBuilder::addEvent(std::span<const EntryRef> entries) {
    const std::size_t firstEntry = m_chunk.entries.size();
    const std::size_t firstMember = m_chunk.members.size();
    if (m_shape == LogShape::Contacts || m_shape == LogShape::Positions) {
        addWholeEntry(m_chunk, entries.front(), EntryKind::StartsEvent);
        for (const EntryRef& source : entries.subspan(1)) {
            addWholeEntry(m_repeatChunk, source, EntryKind::Repeat);
        }
    } else if (!tryAddEventWithoutRepeats(entries)) {
        addEventWithRepeats(entries);
    }
    Entry& startEntry = m_chunk.entries[firstEntry];
    startEntry.kind = EntryKind::StartsEvent;
    const std::size_t memberCount = m_chunk.members.size() - firstMember;
    if (memberCount > maxMemberCount) {
        throw Error(Text::tr("The event at %1 has %L2 people, and the limit is %L3. Is the right column used for the "
                             "event or place?")
                        .arg(formatWallTime(startEntry.time, m_layer.kind.isRelative))
                        .arg(memberCount)
                        .arg(maxMemberCount),
                    ErrorHint::Columns);
    }
    if (m_chunk.members.size() + m_repeatChunk.members.size() > maxColumnRowCount) {
        throw Error(Text::tr("The event at %1 has more than %L2 rows, which is the limit. Is the right column used for "
                             "the event or place?")
                        .arg(formatWallTime(startEntry.time, m_layer.kind.isRelative))
                        .arg(maxColumnRowCount),
                    ErrorHint::Columns);
    }
}

void ChunkBuilder::addWholeEntry(LogChunk& chunk, const EntryRef& source, EntryKind kind) const {
    appendOrMergeEntry(chunk, source, kind, false);
    for (const Member& staged : getMembers(source)) {
        chunk.members.push_back(m_recoding(staged));
    }
    chunk.entries.back().memberCount = getEntry(source).memberCount;
}

void ChunkBuilder::appendOrMergeEntry(LogChunk& chunk, const EntryRef& source, EntryKind kind, bool canMerge) const {
    Entry entry = getEntry(source);
    entry.wallShiftSeconds += static_cast<std::int32_t>((entry.time - source.time) / oneSecond);
    entry.time = source.time;
    entry.memberCount = 0;
    entry.kind = kind;
    const auto getMergeKey = [](const Entry& value) {
        return std::tuple(value.time, value.duration, value.wallShiftSeconds, value.importId, bool{value.isWallClock});
    };
    if (canMerge && getMergeKey(chunk.entries.back()) == getMergeKey(entry)) {
        return;
    }
    chunk.entries.push_back(entry);
    if (m_shape == LogShape::Groups) {
        chunk.eventIds.add(m_pieces[source.piece].eventIds[source.entry]);
    }
}

bool ChunkBuilder::tryAddEventWithoutRepeats(std::span<const EntryRef> entries) {
    const std::size_t firstMember = m_chunk.members.size();
    const std::uint32_t eventNumber = ++m_eventNumber;
    bool hasRepeat = false;
    for (const EntryRef& source : entries) {
        for (const Member& staged : getMembers(source)) {
            const Member& member = m_chunk.members.emplace_back(m_recoding(staged));
            hasRepeat |= std::exchange(m_lastEventNumbers[member.person], eventNumber) == eventNumber;
        }
    }
    if (hasRepeat) {
        m_chunk.members.resize(firstMember);
        return false;
    }
    for (const EntryRef& source : entries) {
        appendOrMergeEntry(m_chunk, source, EntryKind::JoinsEvent, &source != entries.data());
        m_chunk.entries.back().memberCount += getEntry(source).memberCount;
    }
    return true;
}

void ChunkBuilder::addEventWithRepeats(std::span<const EntryRef> entries) {
    std::vector<Row> rows;
    for (const EntryRef& source : entries) {
        for (const Member& staged : getMembers(source)) {
            rows.push_back({m_recoding(staged), &source});
        }
    }
    // Keeps a person's earliest row, and among rows with equal times the one with the highest counts, team and place,
    // so that the result does not depend on the row order in the file.
    std::ranges::sort(rows, [this](const Row& a, const Row& b) {
        return std::tie(a.member.person, a.source->time, b.member.counts, b.member.team, b.member.place,
                        getEntry(*b.source).duration,
                        a.source) < std::tie(b.member.person, b.source->time, a.member.counts, a.member.team,
                                             a.member.place, getEntry(*a.source).duration, b.source);
    });
    std::vector<Row> firstRows;
    std::vector<Row> repeatRows;
    for (const Row& row : rows) {
        const bool isRepeat = !firstRows.empty() && firstRows.back().member.person == row.member.person;
        (isRepeat ? repeatRows : firstRows).push_back(row);
    }
    addRows(m_chunk, firstRows, EntryKind::JoinsEvent);
    addRows(m_repeatChunk, repeatRows, EntryKind::Repeat);
}

ExcludedRows ChunkBuilder::listRepeats() const {
    const bool isContact = m_shape == LogShape::Contacts;
    const QString reason =
        isContact ? Text::tr("Contact repeated at the same time") : Text::tr("Person repeated in an event");
    ExcludedRows repeats;
    const Member* member = m_repeatChunk.members.data();
    for (std::size_t index = 0; index < m_repeatChunk.entries.size() && repeats.size() < maxListedRowCount; ++index) {
        const Entry& entry = m_repeatChunk.entries[index];
        const std::string timeText =
            formatWallTime(entry.time + entry.wallShiftSeconds * oneSecond, m_layer.kind.isRelative).toStdString();
        for (const Member* end = member + entry.memberCount; member != end; member += isContact ? 2 : 1) {
            CsvBuilder text;
            if (m_shape == LogShape::Groups) {
                text.addText(m_repeatChunk.eventIds[index]);
            }
            text.addText(timeText).addText(m_names.people[member->person]);
            if (isContact || m_shape == LogShape::CheckIns) {
                text.addText(isContact ? m_names.people[member[1].person] : m_names.places[member->place]);
            }
            repeats.push_back({.reason = reason, .text = std::string(text.bytes().substr(0, text.bytes().size() - 1))});
        }
    }
    return repeats;
}

void ChunkBuilder::addRows(LogChunk& chunk, std::vector<Row>& rows, EntryKind kind) const {
    std::ranges::sort(rows, {}, [](const Row& row) { return std::pair(row.source, row.member.person); });
    for (const Row& row : rows) {
        appendOrMergeEntry(chunk, *row.source, kind, &row != rows.data());
        chunk.members.push_back(row.member);
        ++chunk.entries.back().memberCount;
    }
}

} // namespace tiescope
