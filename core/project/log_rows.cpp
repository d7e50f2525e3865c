#include "core/project/log_rows.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/io/numbers.h"
#include "core/stats/ranking.h"
#include "core/store/log_tables.h"
#include "core/ties/import/staged_rows.h"
#include "core/ties/log/stored_people.h"

#include <QRegularExpression>

#include <algorithm>
#include <bit>
#include <unordered_set>

namespace tiescope {

namespace {

enum class LogField : std::uint8_t {
    Event,
    Time,
    Seconds,
    Person,
    Other,
    Duration,
    Team,
    Place,
    Assists,
    IndirectAssists,
    Betrayals,
    Weight,
    Latitude,
    Longitude,
    Layer
};

struct LogTableState {
    std::vector<LogField> fields;
    bool isRelative = false;
    bool hasDurations = false;
    ZoneClock clock;
    std::vector<std::pair<ChunkInfo, const Layer*>> chunks;
    std::vector<std::uint32_t> personRanks;
    StringList teams;
    StringList places;
};

/// Replaces each of `names` that contains a person id or an e-mail address with a pseudonym, because teams and places
/// are often named after their owner.
StringList replaceIdsInNames(const StringList& names, const std::unordered_set<std::string>& foldedIds,
                             const Pseudonyms& pseudonyms) {
    static const QRegularExpression separators(R"([^\p{L}\p{N}_]+)");
    const auto isId = [&](const QString& word) {
        // Ignore numbers of up to 3 digits: room and team numbers equal small ids by coincidence.
        return (word.size() > 3 || !parseDigits(word.toStdString())) && foldedIds.contains(word.toStdString());
    };
    StringList replaced;
    for (std::size_t index = 0; index < names.size(); ++index) {
        const QString name = toQString(names[index]);
        const bool hasPersonId = name.contains('@') || isId(name) || std::ranges::any_of(name.split(separators), isId);
        replaced.add((hasPersonId ? pseudonyms.pseudonymize(name) : name).toStdString());
    }
    return replaced;
}

SqlValue toSqlSeconds(Micros time) {
    return time % oneSecond == 0 ? SqlValue(time / oneSecond) : toSeconds(time);
}

class ChunkRows {
public:
    ChunkRows(std::shared_ptr<LogTableState> state, const PseudonymList& people, LogChunk chunk, const Layer& layer,
              std::int64_t precedingEventCount)
        : m_state(std::move(state)), m_people(people), m_chunk(std::move(chunk)), m_shape(layer.kind.shape),
          m_layerName(layer.name.toStdString()) {
        for (Member& member : m_chunk.members) {
            member.person = m_state->personRanks.empty() ? member.person : m_state->personRanks[member.person];
        }
        const bool isContactLog = m_shape == LogShape::Contacts;
        const auto getPersonRank = [&](std::uint32_t member) { return people.ranks[m_chunk.members[member].person]; };
        std::vector<std::uint32_t> entries = makeIndexSequence(m_chunk.entries.size());
        std::erase_if(entries, [&](std::uint32_t index) { return m_chunk.entries[index].kind == EntryKind::Repeat; });
        if (isContactLog || m_shape == LogShape::Positions) {
            std::ranges::stable_sort(entries, {}, [&](std::uint32_t index) {
                const Entry& entry = m_chunk.entries[index];
                return std::tuple(entry.time, getPersonRank(entry.firstMember),
                                  getPersonRank(entry.firstMember + entry.memberCount - 1));
            });
        }
        std::int64_t event = precedingEventCount;
        for (const std::uint32_t index : entries) {
            const Entry& entry = m_chunk.entries[index];
            event += entry.kind == EntryKind::StartsEvent ? 1 : 0;
            const std::uint32_t rowCount = isContactLog ? 1 : entry.memberCount;
            for (std::uint32_t member = 0; member < rowCount; ++member) {
                m_rows.push_back({index, entry.firstMember + member, event});
            }
            std::ranges::sort(std::span(m_rows).last(rowCount), {},
                              [&](const Row& row) { return getPersonRank(row.member); });
        }
    }

    [[nodiscard]] std::size_t size() const { return m_rows.size(); }

    SqlValue getValue(std::size_t index, std::size_t column) {
        const Row row = m_rows[index];
        const Member& member = m_chunk.members[row.member];
        const Entry& entry = m_chunk.entries[row.entry];
        switch (const LogField field = m_state->fields[column]) {
        case LogField::Event:
            return m_shape == LogShape::Groups ? SqlValue(m_chunk.eventIds[row.entry]) : row.event;
        case LogField::Time:
            if (std::exchange(m_lastFormattedTime, entry.time) != entry.time) {
                m_timeText = formatWallTime(m_state->clock.toWallTime(entry.time), m_state->isRelative).toStdString();
            }
            return m_timeText;
        case LogField::Seconds:
            return toSqlSeconds(entry.time);
        case LogField::Person:
            return m_people.names[member.person];
        case LogField::Other:
            return m_shape == LogShape::Contacts ? SqlValue(m_people.names[m_chunk.members[row.member + 1].person])
                                                 : SqlValue();
        case LogField::Duration:
            return m_state->hasDurations && entry.durationState == DurationState::Absent ? SqlValue()
                                                                                         : toSqlSeconds(entry.duration);
        case LogField::Weight:
            return m_shape == LogShape::Contacts ? static_cast<double>(entry.getScaledWeight()) / unitWeight : 1.0;
        case LogField::Latitude:
        case LogField::Longitude: {
            const auto position = std::bit_cast<Position>(entry.payload);
            const double degrees =
                (field == LogField::Latitude ? position.latitude : position.longitude) / Position::unitsPerDegree;
            return m_shape == LogShape::Positions ? SqlValue(degrees) : SqlValue();
        }
        case LogField::Layer:
            return m_layerName;
        case LogField::Team:
            return m_state->teams[member.team];
        case LogField::Place:
            return m_state->places[member.place];
        default:
            return std::int64_t{member.counts[toIndex(field) - toIndex(LogField::Assists)]};
        }
    }

private:
    struct Row {
        std::uint32_t entry;
        std::uint32_t member;
        std::int64_t event; ///< The 1-based event number in the whole log.
    };

    std::shared_ptr<LogTableState> m_state;
    const PseudonymList& m_people;
    LogChunk m_chunk;
    LogShape m_shape;
    std::string m_layerName;
    std::vector<Row> m_rows;

    std::optional<Micros> m_lastFormattedTime;
    std::string m_timeText;
};

void loadTableState(LogTableState& state, const Project& transaction, const LogSummary& log,
                    const Pseudonyms& pseudonyms, const RunContext& context) {
    const std::vector<ChunkInfo> chunks = readChunkInfos(transaction);
    for (const Layer& layer : log.layers) {
        for (const ChunkInfo& info : chunks) {
            if (layer.ownsChunk(info) && !info.holdsMeetings) {
                state.chunks.emplace_back(info, &layer);
            }
        }
    }
    state.personRanks = readPersonRanks(transaction, log);
    state.teams = readNames(transaction, NameTable::Teams, context);
    state.places = readNames(transaction, NameTable::Places, context);
    if (pseudonyms.isEnabled()) {
        const StringList ids = readPersonNames(transaction, log, context);
        std::unordered_set<std::string> foldedIds;
        for (std::size_t person = 0; person < ids.size(); ++person) {
            foldedIds.insert(foldCase(ids[person]));
        }
        state.teams = replaceIdsInNames(state.teams, foldedIds, pseudonyms);
        state.places = replaceIdsInNames(state.places, foldedIds, pseudonyms);
    }
}

} // namespace

QueryTable makeLogQueryTable(const LogView& logView, const std::function<const PseudonymList&()>& getPseudonymList,
                             const Pseudonyms& pseudonyms, const RunContext& context) {
    const LogSummary& log = logView.summary();
    const auto state = std::make_shared<LogTableState>(
        LogTableState{{}, log.isRelative, log.hasContent(LogContent::Durations), log.makeClock(logView.settings())});
    QueryTable table{
        "log",
        Text::tr(
            "The rows that were kept, by layer and in the order of time. The column time is on the project's clock.")};
    const auto hasShape = [&](LogShape shape) {
        return std::ranges::any_of(log.layers, [&](const Layer& layer) { return layer.kind.shape == shape; });
    };
    const bool isContactLog = hasShape(LogShape::Contacts);
    const std::array<std::tuple<const char*, Format, bool>, 15> candidateColumns{
        {{"event", hasShape(LogShape::Groups) ? Format::Text : Format::Count, true},
         {"time", Format::Text, true},
         {"seconds", Format::Number, true},
         {"person", Format::Id, true},
         {"other", Format::Id, isContactLog},
         {"duration", Format::Number, isContactLog || state->hasDurations},
         {"team", Format::Text, log.hasRole(Role::Team)},
         {"place", Format::Text, log.hasRole(Role::Place)},
         {"assists", Format::Count, log.hasRole(Role::Assists)},
         {"indirect_assists", Format::Count, log.hasRole(Role::IndirectAssists)},
         {"betrayals", Format::Count, log.hasRole(Role::Betrayals)},
         {"weight", Format::Number, log.hasContent(LogContent::Weights)},
         {"latitude", Format::Number, hasShape(LogShape::Positions) && !pseudonyms.isEnabled()},
         {"longitude", Format::Number, hasShape(LogShape::Positions) && !pseudonyms.isEnabled()},
         {"layer", Format::Text, true}}};
    for (std::size_t field = 0; field < candidateColumns.size(); ++field) {
        if (const auto& [key, format, isPresent] = candidateColumns[field]; isPresent) {
            state->fields.push_back(fromIndex<LogField>(field));
            table.columns.push_back({key, {}, format});
        }
    }

    table.isLarge = true;
    table.readBlock = [&, state, getPseudonymList](std::size_t chunkIndex,
                                                   std::bitset<64> requestedColumns) -> std::optional<RowBlock> {
        const PseudonymList& names = getPseudonymList();

        std::optional<LogChunk> chunk;
        logView.readInTransaction(context, [&](const Project& transaction) {
            if (state->chunks.empty()) {
                loadTableState(*state, transaction, log, pseudonyms, context);
            }
            if (chunkIndex < state->chunks.size()) {
                const auto& [info, layer] = state->chunks[chunkIndex];
                chunk = unpackStoredChunk(readChunk(transaction, info.id), layer->kind.shape,
                                          {names.ranks.size(), state->teams.size(), state->places.size()});
            }
        });
        if (!chunk) {
            return std::nullopt;
        }
        // An event id can contain its members' ids, or identify them through another data source.
        if (pseudonyms.isEnabled() && requestedColumns[toIndex(LogField::Event)]) {
            chunk->eventIds = pseudonyms.pseudonymize(chunk->eventIds, context).names;
        }
        std::size_t precedingEventCount = 0;
        for (const auto& [info, layer] : std::span(state->chunks).first(chunkIndex)) {
            precedingEventCount += info.eventCount;
        }
        const auto rows =
            std::make_shared<ChunkRows>(state, names, std::move(*chunk), *state->chunks[chunkIndex].second,
                                        static_cast<std::int64_t>(precedingEventCount));
        return RowBlock{rows->size(), std::bind_front(&ChunkRows::getValue, rows)};
    };
    return table;
}

} // namespace tiescope
