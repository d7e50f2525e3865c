#include "core/base/text.h"
#include "core/io/dates.h"
#include "core/ties/import/role_detection.h"

#include <QRegularExpression>

#include <map>
#include <unordered_set>

namespace tiescope {

namespace {

std::vector<std::size_t> findUnusedColumnsFor(const RoleDetection& detection, Role role) {
    const QStringList& aliases = getLogRoles()[toIndex(role)].headerAliases;
    std::vector<std::size_t> columns = detection.getUnusedColumns();
    const auto getAliasRank = [&](std::size_t column) {
        return aliases.indexOf(detection.profile.getNormalizedHeader(column));
    };
    std::erase_if(columns, [&](std::size_t column) { return getAliasRank(column) < 0; });
    std::ranges::stable_sort(columns, {}, getAliasRank);
    return columns;
}

bool isFullDate(std::string_view text) {
    return !parseNumber(text, {}) && isPlausibleTimestamp(text);
}

/// Prefers a full timestamp to elapsed time, and reads "from" and "to" as times if they hold dates.
void correctTime(RoleDetection& detection) {
    LogColumns& columns = detection.columns;
    const ColumnProfile& profile = detection.profile;
    const auto isElapsedTime = [](std::string_view text) {
        return parseNumber(text, {}) && !isPlausibleTimestamp(text);
    };
    const auto isTimestamp = [](std::string_view text) {
        return text.size() >= 10 && (text.contains(':') || parseDigits(text)) && isPlausibleTimestamp(text);
    };
    if (const auto time = detection.findDetectedColumn(Role::Time); time && !detection.options.time.unit &&
                                                                    !detection.options.time.usesSpreadsheetDays &&
                                                                    profile.holdsForMost(*time, isElapsedTime)) {
        const std::vector<std::size_t> candidates = findUnusedColumnsFor(detection, Role::Time);
        const auto timestamp = std::ranges::find_if(
            candidates, [&](std::size_t column) { return profile.holdsForMost(column, isTimestamp); });
        columns[Role::Time] = timestamp != candidates.end() ? *timestamp : *time;
    }
    const std::optional<std::size_t> from = detection.table.layout().findColumnByAliases({"from"}, {});
    const std::optional<std::size_t> to = detection.findDetectedColumn(Role::Other);
    if (from && to && !columns[Role::Time] && !detection.isChosen(Role::Time) &&
        profile.holdsForMost(*from, isFullDate) && profile.holdsForMost(*to, isFullDate)) {
        columns[Role::Time] = from;
        columns[Role::End] = std::exchange(columns[Role::Other], {});
        columns.listSeparator = 0;
        if (columns[Role::Person] == from) {
            columns[Role::Person] = detection.table.layout().findColumnByAliases(
                getLogRoles()[toIndex(Role::Person)].headerAliases, columns.getMappedColumns());
        }
    }
}

/// Whether `column` numbers the members of each event from 0 or 1, as a slot or a seat does.
bool numbersMembers(const ColumnProfile& profile, std::size_t column, std::size_t eventColumn) {
    std::map<std::string_view, std::set<std::uint64_t>> numbersByEvent;
    for (const std::vector<std::string>& row : profile.layout().sampleRows) {
        numbersByEvent[row[eventColumn]].insert(parseDigits(row[column]).value_or(UINT32_MAX));
    }
    const auto numberedCount = std::ranges::count_if(
        numbersByEvent, [](const auto& event) { return *event.second.rbegin() <= event.second.size(); });
    return numbersByEvent.size() > 1 && 10 * numberedCount >= 8 * std::ssize(numbersByEvent);
}

/// Prefers an id to a slot number, and to a display name that changes or that two people share.
void correctPerson(RoleDetection& detection) {
    const std::optional<std::size_t> person = detection.findDetectedColumn(Role::Person);
    if (!person || detection.columns[Role::Other] || detection.columns.listSeparator != 0) {
        return;
    }
    const ColumnProfile& profile = detection.profile;
    const std::optional<std::size_t> event = detection.columns[Role::Event];
    const auto isSlot = [&](std::size_t column) { return event && numbersMembers(profile, column, *event); };
    const auto isIdHeader = [&](std::size_t column) { return profile.getNormalizedHeader(column).endsWith("id"); };
    for (const std::size_t candidate : findUnusedColumnsFor(detection, Role::Person)) {
        const double forward = profile.computeDependence(candidate, *person).value_or(0);
        const double backward = profile.computeDependence(*person, candidate).value_or(0);
        const bool isStableId = isIdHeader(candidate) && !isIdHeader(*person) && std::min(forward, backward) >= 0.5 &&
                                profile.getValues(candidate).size() >= profile.getValues(*person).size();
        if (std::min(forward, backward) < 1 && !isSlot(candidate) &&
            (isSlot(*person) ? !profile.isUnique(candidate) : isStableId)) {
            detection.columns[Role::Person] = candidate;
            return;
        }
    }
}

/// Whether no value of `column` repeats in the first rows. A shuffled log needs more rows than the profile has.
bool numbersRows(const RoleDetection& detection, std::size_t column, const RunContext& context) {
    constexpr std::size_t maxSearchedRowCount = 200'000;
    bool isUnique = detection.profile.isUnique(column);
    if (std::unordered_set<std::string> values; isUnique) {
        detection.table.searchRows(context, column + 1, [&](const RowCursor& row) {
            isUnique = values.emplace(row[column].text).second;
            return !isUnique || values.size() == maxSearchedRowCount;
        });
    }
    return isUnique;
}

/// Drops an event id that only numbers the rows, or the messages of one sender each.
void correctEvent(RoleDetection& detection, const RunContext& context) {
    LogColumns& columns = detection.columns;
    const ColumnProfile& profile = detection.profile;
    const std::optional<std::size_t> event = detection.findDetectedColumn(Role::Event);
    const std::optional<std::size_t> person = columns[Role::Person];
    if (!event || !person) {
        return;
    }
    if (columns[Role::Other]) {
        if (!columns[Role::Team] && profile.computeDependence(*event, *person).value_or(1) == 1) {
            columns[Role::Event].reset();
        }
        return;
    }
    constexpr std::size_t minRowCountToDecide = 3;
    constexpr std::size_t minRowCountToAsk = 20;
    const bool hasLocation = columns[Role::Place] || (columns[Role::Latitude] && columns[Role::Longitude]);
    if (columns.listSeparator == 0 && profile.getRowCount() >= (hasLocation ? minRowCountToDecide : minRowCountToAsk) &&
        numbersRows(detection, *event, context)) {
        columns[Role::Event].reset();
        if (!hasLocation) {
            detection.askQuestion(
                Text::tr("No two rows share a value in column %1, so it cannot show who met. Which column holds the "
                         "event, the other person or the place?")
                    .arg(detection.quoteColumnTitle(*event)) +
                ' ' + detection.table.layout().describeColumns());
        }
    }
}

/// A "receiver" can be a device that detects people, and not a person.
void correctOther(RoleDetection& detection) {
    LogColumns& columns = detection.columns;
    const ColumnProfile& profile = detection.profile;
    const std::optional<std::size_t> other = detection.findDetectedColumn(Role::Other);
    const std::optional<std::size_t> person = columns[Role::Person];
    if (!other || !person || !profile.getNormalizedHeader(*other).startsWith("receiver") ||
        profile.computeOverlap(*person, *other) > 0 ||
        profile.getNormalizedHeader(*person).contains(QRegularExpression("sender|caller|source|from"))) {
        return;
    }
    if (detection.isChosen(Role::Place) && columns[Role::Place]) {
        columns[Role::Other].reset();
        columns.listSeparator = 0;
    } else {
        detection.askQuestion(
            Text::tr("No value of column %1 is among the people of column %2. Is it the other person, or a place?")
                .arg(detection.quoteColumnTitle(*other), detection.quoteColumnTitle(*person)));
    }
}

/// Drops a weight that is signed, or that belongs to the person, as a body weight does.
void correctWeight(RoleDetection& detection) {
    const ColumnProfile& profile = detection.profile;
    const std::optional<std::size_t> weight = detection.findDetectedColumn(Role::Weight);
    const std::optional<std::size_t> person = detection.columns[Role::Person];
    constexpr std::size_t minRowsPerPerson = 3;
    const auto isNumber = [](std::string_view text) { return parseNumber(text, {}); };
    const auto isNegative = [](std::string_view text) { return parseNumber(text, {}).value_or(0) < 0; };
    if (weight && person &&
        (profile.computeShare(*weight, isNumber) < 0.5 || profile.computeShare(*weight, isNegative) > 0 ||
         (profile.computeDependence(*person, *weight) == 1 && profile.getDistinctValues(*weight).size() > 2 &&
          profile.getRowCount() >= minRowsPerPerson * profile.getDistinctValues(*person).size()))) {
        detection.columns[Role::Weight].reset();
    }
}

/// A log of one party's calls says in a further column who called. Headers such as "caller" have said so already.
void detectDirectionColumn(RoleDetection& detection) {
    static const QRegularExpression senderHeader("sender|caller|source|from|src|author");
    const ColumnProfile& profile = detection.profile;
    const std::optional<std::size_t> person = detection.columns[Role::Person];
    if (!person || !detection.columns[Role::Other] || profile.getNormalizedHeader(*person).contains(senderHeader)) {
        return;
    }
    const std::vector<std::size_t> candidates = detection.getUnusedColumns();
    const auto found = std::ranges::find_if(
        candidates, [&](std::size_t column) { return profile.holdsForMost(column, parseIncoming); });
    if (found != candidates.end()) {
        detection.columns.directionColumn = *found;
    }
}

void detectUtcHeader(RoleDetection& detection) {
    static const QRegularExpression utcWord(R"((?<![a-z])(utc|gmt)(?![a-z]|\s*[+-]))",
                                            QRegularExpression::CaseInsensitiveOption);
    const std::optional<std::size_t> time = detection.columns[Role::Time];
    detection.columns.isTimeUtc = time && detection.table.layout().getColumnTitle(*time).contains(utcWord);
}

} // namespace

void correctRolesByValues(RoleDetection& detection, const RunContext& context) {
    correctTime(detection);
    correctOther(detection);
    correctEvent(detection, context);
    correctPerson(detection);
    correctWeight(detection);
    detectDirectionColumn(detection);
    detectUtcHeader(detection);
}

} // namespace tiescope
