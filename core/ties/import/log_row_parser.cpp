#include "core/ties/import/log_row_parser.h"

#include "core/base/fingerprint.h"
#include "core/export/csv_writer.h"
#include "core/ties/import/import_details.h"
#include "core/ties/import/log_cell_reader.h"
#include "core/ties/import/role_detection.h"

#include <bit>
#include <cstring>
#include <format>

namespace tiescope {

namespace {

template <typename Normalize>
void normalizeNamesInto(StringList& normalizedNames, const StringPool& names, Normalize normalize) {
    normalizedNames.clear();
    for (std::size_t code = 0; code < names.size(); ++code) {
        normalizedNames.add(normalize(names.strings()[code]));
    }
}

/// Equals `a == b`. Every row compares its time and event id with the previous row's, and for such short texts two
/// overlapping words cost far less than a call of memcmp.
[[gnu::always_inline]] inline bool isSameText(std::string_view a, std::string_view b) {
    const auto hasSameEnds = [&](auto word) {
        const std::size_t tailOffset = a.size() - sizeof word;
        return std::memcmp(a.data(), b.data(), sizeof word) == 0 &&
               std::memcmp(a.data() + tailOffset, b.data() + tailOffset, sizeof word) == 0;
    };
    if (a.size() != b.size()) {
        return false;
    }
    if (a.size() < 4 || a.size() > 16) {
        return a == b;
    }
    return a.size() < 8 ? hasSameEnds(std::uint32_t{}) : hasSameEnds(std::uint64_t{});
}

class LogRowParser : public BlockParser {
public:
    LogRowParser(const LogRowFormat& format, const RowTarget& target, StagedLog& log, ParsedFileFacts& facts)
        : m_format(format), m_columns(format.columns), m_shape(format.columns.shape()), m_target(target),
          m_cells(format), m_timeColumn(m_columns[Role::Time].value_or(0)),
          m_personColumn(m_columns[Role::Person].value_or(0)),
          m_listColumn(m_columns[m_columns.getListRole()].value_or(0)),
          m_hasDurations(m_columns[Role::Duration] || m_columns[Role::End]), m_log(log), m_fileFacts(facts) {}

    void parseRows(RowCursor& rows) override {
        for (LogChunk& chunk : m_chunks) {
            chunk.clear();
        }
        m_people.clear();
        m_teams.clear();
        m_places.clear();
        m_facts = {};
        m_lastTimeText = {};
        while (rows.readNextRow()) {
            parseRow(rows);
        }
        normalizeNamesInto(m_names.people, m_people, [this](std::string_view id) {
            return normalizeImportedId(m_format.ids.stripFloatSuffix(id), m_textBuffer);
        });
        normalizeNamesInto(m_names.teams, m_teams, foldCase);
        normalizeNamesInto(m_names.places, m_places, foldCase);
    }

    void commitRows() override {
        const Recoding recoding = m_log.addNames(m_names);
        for (std::size_t index = 0; index < m_chunks.size(); ++index) {
            if (!m_chunks[index].entries.empty()) {
                const QString layerName = m_columns[Role::Layer]
                                              ? normalizeLayerName(toQString(m_layerTexts.strings()[index]))
                                              : m_target.layerName;
                m_log.addChunk(layerName, m_shape, m_chunks[index], &recoding);
                m_fileFacts.layers += m_fileFacts.layers.contains(layerName) ? QStringList() : QStringList{layerName};
            }
        }
        m_fileFacts.rowCounts.addRowCounts(m_facts.rowCounts);
        m_fileFacts.offsets.merge(m_facts.offsets);
        m_fileFacts.hasFineTimes |= m_facts.hasFineTimes;
    }

private:
    using ExclusionReason = RowCursor::ExclusionReason;

    /// A person whom a row names: its other person in a contact.
    struct NamedPerson {
        std::string_view id;
        std::string_view side;
    };

    /// The names in a row that are left out.
    struct DroppedNames {
        std::uint64_t nobodyCount = 0;
        std::uint64_t selfCount = 0;
    };

    void excludeRow(RowCursor& row, ExclusionReason reason, std::uint64_t ImportRowCounts::* count) {
        ++(m_facts.rowCounts.*count);
        row.excludeRow(reason);
    }

    [[nodiscard]] bool isSamePerson(std::string_view a, std::string_view b) const {
        if (a.ends_with('>') || b.ends_with('>')) {
            std::array<std::string, 2> buffers;
            return normalizeImportedId(a, buffers[0]) == normalizeImportedId(b, buffers[1]);
        }
        return m_format.ids.stripFloatSuffix(a) == m_format.ids.stripFloatSuffix(b);
    }

    [[gnu::always_inline]] void addNamedPerson(const RowCursor& row, const Field& field, std::string_view side = {}) {
        const IdCellReader& ids = m_format.ids;
        if (ids.isNobody(field)) {
            ++m_dropped.nobodyCount;
        } else if (m_shape == LogShape::Contacts && isSamePerson(field.text, row[m_personColumn].text)) {
            ++m_dropped.selfCount;
        } else {
            m_namedPeople.push_back({field.text, side});
        }
    }

    /// Returns false if it has rejected the row.
    bool collectMembers(RowCursor& row) {
        for (std::size_t index = 0; index < m_columns.members.size(); ++index) {
            const std::size_t column = m_columns.members[index];
            if (column >= row.fieldCount() || m_format.isMissing(row[column])) {
                continue;
            }
            if (!m_columns.isPresenceMatrix) {
                addNamedPerson(row, row[column], m_format.hasSides ? m_format.memberLabels[index] : std::string_view());
            } else if (const std::optional<bool> isPresent = parsePresence(row[column].text); !isPresent) {
                row.rejectRow(column, Text::tr("%1 does not say whether the person took part. Use 1 and 0."));
                return false;
            } else if (*isPresent) {
                m_namedPeople.push_back({m_format.memberLabels[index]});
            }
        }
        return true;
    }

    /// Fills m_namedPeople. Returns false if the row is excluded or rejected.
    bool collectPeople(RowCursor& row) {
        m_namedPeople.clear();
        m_dropped = {};
        if (!m_columns.members.empty()) {
            if (!collectMembers(row)) {
                return false;
            }
        } else if (m_shape == LogShape::Contacts && m_format.ids.isNobody(row[m_personColumn])) {
            m_dropped.nobodyCount = 1;
        } else if (m_columns.listSeparator == 0 ||
                   (m_columns.isListSeparatorAssumed && !row[m_listColumn].text.contains(m_columns.listSeparator))) {
            addNamedPerson(row, row[m_listColumn]);
        } else {
            m_listItems.clear();
            appendListItems(row[m_listColumn], m_columns.listSeparator, m_listItems);
            for (const Field& item : m_listItems) {
                addNamedPerson(row, item);
            }
        }
        if (m_namedPeople.empty()) {
            m_dropped.selfCount > 0
                ? excludeRow(row, ExclusionReason::SelfContact, &ImportRowCounts::selfContactCount)
                : excludeRow(row, ExclusionReason::MissingPerson, &ImportRowCounts::missingPersonCount);
        }
        return !m_namedPeople.empty();
    }

    bool readTime(RowCursor& row) {
        // Consecutive rows of an event usually have the same time, so reuse the last parsed value.
        const std::string_view text = row[m_timeColumn].text;
        if (isSameText(text, m_lastTimeText) && !text.empty() && !m_columns[Role::Date]) {
            return true;
        }
        const LogCellReader::TimeStatus status = m_cells.readTime(row, m_time);
        if (status == LogCellReader::TimeStatus::Valid) {
            m_lastTimeText = text;
            m_facts.hasFineTimes = m_facts.hasFineTimes || m_time.time % oneMinute != 0;
        } else if (status == LogCellReader::TimeStatus::Missing) {
            excludeRow(row, ExclusionReason::MissingTime, &ImportRowCounts::missingTimeCount);
        }
        return status == LogCellReader::TimeStatus::Valid;
    }

    /// Sets the weight or the position in `entry`. Returns false if the row is excluded or rejected.
    bool readPayload(RowCursor& row, Entry& entry) {
        if (m_columns[Role::Weight]) {
            const std::optional<std::uint64_t> weight = m_cells.readWeight(row);
            if (weight == 0) {
                excludeRow(row, ExclusionReason::ZeroWeight, &ImportRowCounts::zeroWeightCount);
            }
            entry.payload = weight == unitWeight ? 0 : weight.value_or(0);
            return weight.value_or(0) > 0;
        }
        if (m_shape == LogShape::Positions) {
            const bool hasValues =
                !m_cells.getRoleText(row, Role::Latitude).empty() && !m_cells.getRoleText(row, Role::Longitude).empty();
            const std::optional<Position> position = hasValues ? m_cells.readPosition(row) : Position();
            entry.payload = std::bit_cast<std::uint64_t>(position.value_or(Position()));
            // A receiver without a fix reports 0° north and 0° east.
            if (position && entry.payload == 0) {
                excludeRow(row, ExclusionReason::MissingPlace, &ImportRowCounts::missingPlaceCount);
            }
            return entry.payload != 0;
        }
        return true;
    }

    /// Returns an empty string if it has rejected the row.
    std::string_view readEventId(RowCursor& row) {
        if (const std::optional<std::size_t> column = m_columns[Role::Event]) {
            if (m_format.isMissing(row[*column])) {
                row.rejectRow(*column, Text::tr("The event id is missing: %1."));
                return {};
            }
            return row[*column].text;
        }
        // A row that lists its members is an event. Its id must be the same in any file, and differ from other rows'.
        auto hash = static_cast<std::uint64_t>(m_time.time) + hashBytes(m_cells.getRoleText(row, Role::Place));
        for (const NamedPerson& person : m_namedPeople) {
            hash += hashBytes(person.id);
        }
        // A coarse time does not tell two games of the same people apart, but their scores or row numbers do.
        for (std::size_t column = 0; m_time.time % oneMinute == 0 && column < row.fieldCount(); ++column) {
            hash += column == m_timeColumn ? 0 : hashBytes(row[column].text);
        }
        return m_textBuffer = std::format("{:016x}", hash);
    }

    /// Returns null if it has rejected the row.
    LogChunk* selectChunk(RowCursor& row) {
        const std::optional<std::size_t> column = m_columns[Role::Layer];
        if (!column) {
            return m_chunks.data();
        }
        if (row[*column].text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
            row.rejectRow(*column, Text::tr("The layer is missing: %1."));
            return nullptr;
        }
        const std::uint32_t index = m_layerTexts.intern(row[*column].text);
        // Several spellings can name one layer, so the exact limit is checked later.
        requireLayerCount(index / 4);
        m_chunks.resize(std::max<std::size_t>(m_chunks.size(), index + 1));
        return &m_chunks[index];
    }

    void addMember(LogChunk& chunk, const RowCursor& row, const NamedPerson& person, const CooperationCounts& counts) {
        m_facts.offsets.addTime(m_time);
        Member& member = chunk.members.emplace_back();
        member.person = m_people.intern(person.id);
        member.team = m_teams.intern(person.side.empty() ? m_cells.getRoleText(row, Role::Team) : person.side);
        member.place = m_places.intern(m_cells.getRoleText(row, Role::Place));
        member.counts = counts;
        ++chunk.entries.back().memberCount;
    }

    static void startEntry(LogChunk& chunk, const Entry& entry) {
        chunk.entries.emplace_back(entry).firstMember = static_cast<std::uint32_t>(chunk.members.size());
    }

    bool addGroupRow(LogChunk& chunk, RowCursor& row, const Entry& entry) {
        const std::string_view eventId = readEventId(row);
        CooperationCounts counts{};
        if (eventId.empty() || !m_cells.readCounts(row, counts)) {
            return false;
        }
        if (chunk.entries.empty() || !isSameText(eventId, chunk.eventIds[chunk.entries.size() - 1]) ||
            entry.time != chunk.entries.back().time || entry.isWallClock != chunk.entries.back().isWallClock ||
            entry.duration != chunk.entries.back().duration) {
            startEntry(chunk, entry);
            chunk.eventIds.add(eventId);
        }
        for (const NamedPerson& person : m_namedPeople) {
            addMember(chunk, row, person, counts);
        }
        return true;
    }

    void parseRow(RowCursor& row) {
        if (!collectPeople(row)) {
            return;
        }
        if (m_shape == LogShape::CheckIns && m_cells.getRoleText(row, Role::Place).empty()) {
            excludeRow(row, ExclusionReason::MissingPlace, &ImportRowCounts::missingPlaceCount);
            return;
        }
        if (!readTime(row)) {
            return;
        }
        Entry entry{.time = m_time.time,
                    .importId = m_target.importId,
                    .isWallClock = m_time.isWallClock,
                    .durationState = DurationState::Absent};
        if ((m_hasDurations && !m_cells.readDuration(row, m_time, entry)) || !readPayload(row, entry)) {
            return;
        }
        LogChunk* chunk = selectChunk(row);
        if (chunk == nullptr || (m_shape == LogShape::Groups && !addGroupRow(*chunk, row, entry))) {
            return;
        }
        for (const NamedPerson& person :
             std::span(m_namedPeople).first(m_shape == LogShape::Groups ? 0 : m_namedPeople.size())) {
            startEntry(*chunk, entry);
            if (m_shape == LogShape::Contacts) {
                addMember(*chunk, row, {row[m_personColumn].text}, {});
            }
            addMember(*chunk, row, person, {});
            if (m_columns.directionColumn && parseIncoming(row[*m_columns.directionColumn].text).value_or(false)) {
                std::swap(chunk->members.back(), chunk->members[chunk->members.size() - 2]);
            }
        }
        if (const std::uint64_t droppedCount = m_dropped.nobodyCount + m_dropped.selfCount;
            droppedCount + m_namedPeople.size() > 1) {
            m_facts.rowCounts.addRowCounts({.readRowCount = droppedCount + m_namedPeople.size() - 1,
                                            .missingPersonCount = m_dropped.nobodyCount,
                                            .selfContactCount = m_dropped.selfCount});
        }
    }

    const LogRowFormat& m_format;
    const LogColumns& m_columns;
    LogShape m_shape;
    const RowTarget& m_target;
    LogCellReader m_cells;
    std::size_t m_timeColumn;
    std::size_t m_personColumn;
    std::size_t m_listColumn; ///< The other person's column for contacts, and otherwise the person's.
    bool m_hasDurations;
    StagedLog& m_log;
    ParsedFileFacts& m_fileFacts;

    std::vector<LogChunk> m_chunks{1}; ///< One for each of m_layerTexts.
    StringPool m_layerTexts;
    StringPool m_people;
    StringPool m_teams;
    StringPool m_places;
    LogNames m_names;
    ParsedFileFacts m_facts; ///< Of this block.
    std::vector<NamedPerson> m_namedPeople;
    DroppedNames m_dropped;
    std::vector<Field> m_listItems;
    std::string_view m_lastTimeText;
    ParsedTime m_time;
    std::string m_textBuffer;
};

} // namespace

std::unique_ptr<BlockParser> makeLogRowParser(const LogRowFormat& format, const RowTarget& target, StagedLog& log,
                                              ParsedFileFacts& facts) {
    return std::make_unique<LogRowParser>(format, target, log, facts);
}

} // namespace tiescope
