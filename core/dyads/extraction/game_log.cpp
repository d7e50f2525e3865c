#include "core/dyads/extraction/game_log.h"

#include "core/base/text.h"
#include "core/export/csv_writer.h"
#include "core/io/dates.h"
#include "core/tabular/seconds.h"
#include "core/tabular/table_reader.h"

#include <algorithm>

namespace tiescope {

namespace {

enum GameColumn : std::uint8_t {
    GameTimeColumn,
    GameRoundColumn,
    GameRoleColumn,
    GameActionColumn,
    GamePersonColumn,
    GameDyadColumn
};

const std::array<QStringList, 6>& gameColumnNames() {
    static const std::array<QStringList, 6> names{
        QStringList{"time", "timestamp", "times", "timems", "seconds", "t"},
        {"round", "roundnumber", "roundid"},
        {"role"},
        {"action", "event", "type"},
        {"person", "personid", "player", "playerid", "participant", "participantid"},
        {"dyad", "dyadid", "pair", "pairid"}};
    return names;
}

GameAction parseGameAction(const QString& name) {
    if (QStringList{"gem", "gems", "gemcollected", "gemcollect", "collectgem", "collectedgem"}.contains(name)) {
        return GameAction::Gem;
    }
    if (name == "pushhorizontal" || name == "horizontalpush") {
        return GameAction::HorizontalPush;
    }
    return name == "pushvertical" || name == "verticalpush" ? GameAction::VerticalPush : GameAction::Other;
}

/// Parses "2" or "Round 2". Returns nullopt unless the number is an integer from 0 to 65535.
std::optional<std::uint16_t> parseRoundNumber(std::string_view text, NumberStyle style) {
    const double number =
        parseNumber(text.substr(std::min(text.find_first_of("-0123456789"), text.size())), style).value_or(-1);
    return number >= 0 && number < 65'536 && number == std::floor(number)
               ? std::optional(static_cast<std::uint16_t>(number))
               : std::nullopt;
}

void convertUnixMilliseconds(std::vector<GameEvent>& events) {
    constexpr double minUnixMilliseconds = 1e11;
    for (GameEvent& event : events) {
        event.time /= event.time > minUnixMilliseconds ? 1000 : 1;
    }
}

} // namespace

std::uint32_t PartyIndexer::operator()(const SpeakerIdentity& party) {
    const QStringList key{party.name, party.alias, party.dyad};
    if (!m_indices.contains(key)) {
        m_indices[key] = static_cast<std::uint32_t>(m_parties.size());
        m_parties.push_back(party);
    }
    return m_indices[key];
}

GameTrace readGameLog(const QString& path, const RunContext& context) {
    TableReader table(path, {}, [](const QString& name) {
        return std::ranges::any_of(gameColumnNames(), [&](const QStringList& names) { return names.contains(name); });
    });
    const TableLayout& layout = table.layout();
    std::array<std::size_t, 6> columns{};
    std::ranges::transform(gameColumnNames(), columns.begin(), [&](const QStringList& names) {
        return layout.findColumnByAliases(names, {}).value_or(SIZE_MAX);
    });
    if (std::max({columns[GameRoundColumn], columns[GameRoleColumn], columns[GameActionColumn]}) == SIZE_MAX) {
        throw Error({path},
                    Text::tr("A game log needs the columns round, role and action.") + ' ' + layout.describeColumns());
    }
    const SecondsColumn seconds(layout, columns[GameTimeColumn] == SIZE_MAX ? 0 : columns[GameTimeColumn]);
    GameTrace trace;
    PartyIndexer getPartyIndex(trace.parties);
    QStringList otherActions;
    table.forEachRow(
        context, std::max({columns[GameRoundColumn], columns[GameRoleColumn], columns[GameActionColumn]}) + 1,
        [&](RowCursor& row) {
            const auto getCellText = [&](GameColumn column) {
                return columns[column] < row.fieldCount() ? row[columns[column]].text : std::string_view();
            };
            const std::optional<std::uint16_t> round =
                parseRoundNumber(getCellText(GameRoundColumn), layout.numberStyle);
            const qsizetype role = QStringList{"", "collector", "pusher"}.indexOf(
                normalizeColumnName(toQString(getCellText(GameRoleColumn))));
            if (!round || role < 0) {
                row.rejectRow(columns[round ? GameRoleColumn : GameRoundColumn],
                              round ? Text::tr("%1 is neither collector nor pusher.")
                                    : Text::tr("%1 is not the number of a round."));
                return;
            }
            const std::optional<ParsedTime> date = parseDate(getCellText(GameTimeColumn), DateOrder::DayMonthYear);
            const GameAction action = parseGameAction(normalizeColumnName(toQString(getCellText(GameActionColumn))));
            std::string buffer;
            trace.events.push_back(
                {seconds.parseCell(getCellText(GameTimeColumn))
                     .value_or(date ? static_cast<double>(date->time) / 1e6 : qQNaN()),
                 getPartyIndex(
                     {.name = toQString(normalizeImportedId(stripZeroFraction(getCellText(GamePersonColumn)), buffer)),
                      .dyad = toQString(normalizeImportedId(stripZeroFraction(getCellText(GameDyadColumn)), buffer))}),
                 *round, static_cast<GameRole>(role), action});
            if (const QString name = quoteValue(toQString(getCellText(GameActionColumn))).toText();
                action == GameAction::Other && otherActions.size() < 5 && !otherActions.contains(name)) {
                otherActions << name;
            }
        });
    const auto isActionUnrecognized = [&](const char* word, GameAction first, GameAction last) {
        return !otherActions.filter(word, Qt::CaseInsensitive).isEmpty() &&
               std::ranges::none_of(
                   trace.events, [&](const GameEvent& event) { return event.action >= first && event.action <= last; });
    };
    using enum GameAction;
    if (isActionUnrecognized("gem", Gem, Gem) || isActionUnrecognized("push", HorizontalPush, VerticalPush) ||
        (otherActions.size() > 2 && isActionUnrecognized("", Gem, VerticalPush))) {
        throw Error({path},
                    Text::tr("The actions that count are gem, push_horizontal and push_vertical, but the log has %1.")
                        .arg(otherActions.join(", ")));
    }
    if (!otherActions.isEmpty()) {
        trace.note = Text::tr("Actions that are not counted: %1.").arg(otherActions.join(", "));
    }
    // Two rounds may be numbered 0 and 1, but a round 0 before 1 and 2 is practice.
    if (std::ranges::count(trace.events, 2, &GameEvent::round) > 0 &&
        std::erase_if(trace.events, [](const GameEvent& event) { return event.round == 0; }) > 0) {
        trace.note = (trace.note + ' ' + Text::tr("Round 0 is taken for practice, and left out.")).trimmed();
    }
    convertUnixMilliseconds(trace.events);
    return trace;
}

} // namespace tiescope
