#include "core/ties/import/role_detection.h"

#include <QRegularExpression>

#include <map>
#include <ranges>

namespace tiescope {

namespace {

bool isPresenceColumn(const ColumnProfile& profile, std::size_t column) {
    return !profile.getNormalizedHeader(column).isEmpty() &&
           profile.computeShare(column, [](std::string_view text) { return !parsePresence(text); }) == 0;
}

bool isPersonStem(const QString& stem) {
    static const QRegularExpression personWord(
        "player|member|participant|person|user|attendee|individual|author|account|winner|loser|ind$|^p$|^id$");
    static const QRegularExpression otherWord(
        "hero|champ|kill|death|assist|score|rank|rating|elo|age|level|role|team$|slot|gold|race|civ");
    const QString name = normalizeColumnName(stem);
    return name.contains(personWord) && !name.contains(otherWord);
}

/// Whether `columns` can hold the members of each row's event: nobody stands twice in a row, and people change columns.
bool holdsDistinctMembers(const ColumnProfile& profile, std::span<const std::size_t> columns) {
    const MissingValueMatcher isMissing;
    std::map<std::string_view, std::size_t> firstColumns;
    std::size_t repeatingRowCount = 0;
    bool changesColumns = false;
    for (const std::vector<std::string>& row : profile.layout().sampleRows) {
        std::set<std::string_view> members;
        bool hasRepeat = false;
        for (const std::size_t column : columns) {
            if (!isMissing({row[column]})) {
                hasRepeat |= !members.insert(row[column]).second;
                changesColumns |= firstColumns.try_emplace(row[column], column).first->second != column;
            }
        }
        repeatingRowCount += hasRepeat ? 1 : 0;
    }
    return changesColumns && 5 * repeatingRowCount <= profile.getRowCount();
}

/// Returns the numbered columns among `candidates` whose headers name people, or else the only such set that the
/// values allow.
std::vector<std::size_t> findNumberedMembers(const ColumnProfile& profile, std::span<const std::size_t> candidates) {
    std::map<QString, std::vector<std::size_t>> columnsByStem;
    for (const std::size_t column : candidates) {
        const QString stem = getMemberColumnStem(profile.layout(), column);
        if (stem != profile.layout().columnNames[static_cast<qsizetype>(column)]) {
            columnsByStem[stem].push_back(column);
        }
    }
    std::erase_if(columnsByStem, [](const auto& family) { return family.second.size() < 2; });
    const bool hasPersonStem = std::ranges::any_of(columnsByStem | std::views::keys, isPersonStem);
    const auto isSmallNumber = [](std::string_view text) {
        return std::abs(parseNumber(text, {}).value_or(1e9)) < 1000;
    };
    const bool hasIdStem = std::ranges::any_of(columnsByStem | std::views::keys, [](const QString& stem) {
        return isPersonStem(stem) && normalizeColumnName(stem).endsWith("id");
    });
    std::vector<std::size_t> members;
    for (const auto& [stem, family] : columnsByStem) {
        const bool isCandidate = hasPersonStem
                                     ? isPersonStem(stem) && (!hasIdStem || normalizeColumnName(stem).endsWith("id"))
                                     : !profile.holdsForMost(family.front(), isSmallNumber);
        if (isCandidate) {
            members.append_range(family);
        }
    }
    std::ranges::sort(members);
    return hasPersonStem || holdsDistinctMembers(profile, members) ? members : std::vector<std::size_t>();
}

} // namespace

std::optional<bool> parsePresence(std::string_view text) {
    text = stripZeroFraction(text);
    if (text == "1" || text == "TRUE" || text == "True" || text == "true" || text == "x" || text == "X") {
        return true;
    }
    return text.empty() || text == "0" || text == "FALSE" || text == "False" || text == "false" ? std::optional(false)
                                                                                                : std::nullopt;
}

QString getMemberColumnStem(const TableLayout& layout, std::size_t column) {
    static const QRegularExpression lastNumber(R"([\s._-]*\d+(?=\D*$))");
    return QString(layout.columnNames[static_cast<qsizetype>(column)]).remove(lastNumber);
}

void detectMemberColumns(RoleDetection& detection) {
    LogColumns& columns = detection.columns;
    const ColumnProfile& profile = detection.profile;
    const auto hasPresence = std::bind_front(isPresenceColumn, std::cref(profile));
    if (detection.isChosen(Role::Members) || detection.isChosen(Role::Person) || detection.isChosen(Role::Other)) {
        columns.isPresenceMatrix = !columns.members.empty() && std::ranges::all_of(columns.members, hasPresence);
        return;
    }
    // "player1" and "player2" are a contact only if there is no "player3".
    std::vector<std::size_t> candidates = detection.getUnusedColumns();
    const std::vector<std::size_t> idColumns = columns.getIdColumns();
    candidates.append_range(idColumns);
    std::vector<std::size_t> members = findNumberedMembers(profile, candidates);
    const bool hasOwnPersonColumn = std::ranges::any_of(idColumns, [&](std::size_t column) {
        return !std::ranges::contains(members, column) &&
               !(profile.isUnique(column) && QStringList{"id", "name"}.contains(profile.getNormalizedHeader(column)));
    });
    if (hasOwnPersonColumn) {
        return;
    }
    constexpr std::size_t minMatrixWidth = 3;
    const bool isContact = members.size() == 2 && columns[Role::Other];
    if (members.size() < 2 || std::ranges::all_of(members, hasPresence)) {
        members = detection.getUnusedColumns();
        std::erase_if(members, std::not_fn(hasPresence));
        columns.isPresenceMatrix =
            members.size() >= minMatrixWidth && 2 * members.size() > detection.getUnusedColumns().size();
        if (!columns.isPresenceMatrix) {
            return;
        }
    }
    if (columns.isPresenceMatrix || !isContact) {
        columns.members = members;
        columns[Role::Person].reset();
        columns[Role::Other].reset();
    }
}

} // namespace tiescope
