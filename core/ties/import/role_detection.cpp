#include "core/ties/import/role_detection.h"

#include "core/base/text.h"
#include "core/io/dates.h"
#include "core/tabular/id_cells.h"

#include <ranges>

namespace tiescope {

namespace {

void applyChoices(RoleDetection& detection) {
    for (const auto& [role, choice] : detection.options.columns) {
        if (choice == noColumnKeyword) {
            continue;
        }
        if (role != Role::Members) {
            detection.columns[role] = detection.table.requireColumn(choice);
            continue;
        }
        for (const QString& name : choice.split(',')) {
            detection.columns.members.push_back(detection.table.requireColumn(name.trimmed()));
        }
    }
}

void mapColumnsByHeader(RoleDetection& detection) {
    LogColumns& columns = detection.columns;
    const bool hasPositions = detection.options.radius || columns[Role::Latitude] || columns[Role::Longitude];
    const bool isShapeChosen = columns[Role::Event] || columns[Role::Other] || hasPositions;
    const bool hasMembers = !columns.members.empty();
    for (const RoleInfo& info : getLogRoles()) {
        const Role role = info.role;
        const std::optional<std::size_t> time = columns[role == Role::EndDate ? Role::End : Role::Time];
        const bool shouldSkipRole =
            detection.isChosen(role) || (isShapeChosen && (role == Role::Event || role == Role::Other)) ||
            (hasMembers && (role == Role::Person || role == Role::Other)) || (hasPositions && role == Role::Place) ||
            ((role == Role::Date || role == Role::EndDate) &&
             !(time && detection.profile.holdsForMost(*time, parseClockTime)));
        if (!shouldSkipRole) {
            columns[role] =
                detection.table.layout().findColumnByAliases(info.headerAliases, columns.getMappedColumns());
        }
    }
}

std::optional<TimeUnit> findUnitInHeader(const ColumnProfile& profile, std::size_t column) {
    static const std::array<QStringList, 7> wordsByUnit{{{"ns", "nanos", "nanoseconds"},
                                                         {"us", "µs", "micros", "microseconds"},
                                                         {"ms", "msec", "msecs", "millis", "milliseconds"},
                                                         {"s", "sec", "secs", "second", "seconds", "sek", "sekunden"},
                                                         {"min", "mins", "minute", "minutes", "minuten"},
                                                         {"h", "hr", "hrs", "hour", "hours", "stunden"},
                                                         {"d", "day", "days", "tage"}}};
    for (QString word : profile.getHeaderWords(column) | std::views::reverse) {
        word.remove("duration");
        for (std::size_t unit = 0; unit < wordsByUnit.size(); ++unit) {
            if (wordsByUnit[unit].contains(word)) {
                return fromIndex<TimeUnit>(unit);
            }
        }
    }
    return std::nullopt;
}

/// A duration's header is free text, such as "Call duration (min)", so it is matched by its words.
void detectDuration(RoleDetection& detection) {
    LogColumns& columns = detection.columns;
    const ColumnProfile& profile = detection.profile;
    std::vector<std::size_t> candidates = detection.getUnusedColumns();
    std::erase_if(candidates, [&](std::size_t column) {
        const QString header = profile.getNormalizedHeader(column);
        const bool isLengthOfTime =
            (header.contains("length") || header.startsWith("dur")) && findUnitInHeader(profile, column);
        return !isLengthOfTime && !header.contains("duration") && !header.contains("dauer");
    });
    if (!detection.isChosen(Role::Duration) && !columns[Role::Duration] && !columns[Role::End] && !candidates.empty()) {
        if (candidates.size() == 1) {
            columns[Role::Duration] = candidates.front();
        } else if (columns.shape() != LogShape::Groups) {
            detection.askQuestion(
                Text::tr("Is column %1 the one for %2? Name the column for that role.")
                    .arg(detection.quoteColumnTitle(candidates.front()), quoteValue("duration").toText()));
        }
    }
    if (columns[Role::End] && columns[Role::Duration]) {
        columns[detection.isChosen(Role::Duration) && !detection.isChosen(Role::End) ? Role::End : Role::Duration]
            .reset();
    }
    // A log of groups is complete without durations, so a column that cannot be read as one is left alone.
    const auto isDuration = [](std::string_view text) {
        return parseNumber(text, {}) || (std::ranges::count(text, ':') == 2 && parseClockTime(text));
    };
    const auto isEnd = [](std::string_view text) { return isPlausibleTimestamp(text) || parseClockTime(text); };
    if (columns.shape() == LogShape::Groups) {
        if (const auto duration = detection.findDetectedColumn(Role::Duration);
            duration && profile.computeShare(*duration, isDuration) < 1) {
            columns[Role::Duration].reset();
        }
        if (const auto end = detection.findDetectedColumn(Role::End); end && profile.computeShare(*end, isEnd) < 1) {
            columns[Role::End].reset();
        }
    }
    if (const std::optional<std::size_t> duration = columns[Role::Duration]) {
        columns.durationUnit =
            detection.options.durationUnit ? detection.options.durationUnit : findUnitInHeader(profile, *duration);
    }
}

void detectListedPeople(RoleDetection& detection) {
    LogColumns& columns = detection.columns;
    const std::optional<std::size_t> column = columns[columns.getListRole()];
    if (!column || detection.options.listSeparator) {
        columns.listSeparator = column ? detection.options.listSeparator.value_or(0) : '\0';
        return;
    }
    const auto separator = detectListSeparator(detection.profile, *column, columns[Role::Person].value_or(*column));
    if (!separator) {
        detection.askQuestion(
            Message(Text::tr("Is %1 one person, or several?")).arg(quoteValue(toQString(separator.error()))),
            ErrorHint::ListSeparator);
        return;
    }
    // The first message to several people may come after the rows that were profiled.
    const auto hasSemicolon = [](std::string_view text) { return text.contains(';'); };
    const bool mayListRecipients = columns[Role::Other] && detection.profile.getRowCount() >= 1000 &&
                                   detection.profile.computeShare(*column, hasSemicolon) == 0;
    columns.listSeparator = *separator == 0 && mayListRecipients ? ';' : *separator;
    columns.isListSeparatorAssumed = *separator == 0;
}

void unmapInapplicableRoles(RoleDetection& detection) {
    LogColumns& columns = detection.columns;
    const LogShape shape = columns.shape();
    const auto unmapRolesIf = [&](bool isInapplicable, std::initializer_list<Role> roles) {
        for (const Role role : isInapplicable ? roles : std::initializer_list<Role>()) {
            if (role >= Role::Weight && columns[role] && detection.isChosen(role)) {
                detection.askQuestion(
                    Text::tr("A log of %1 cannot use a column for %2.")
                        .arg(getShapeTitle(shape), quoteValue(getLogRoles()[toIndex(role)].key).toText()));
            }
            columns[role].reset();
        }
    };
    unmapRolesIf(shape != LogShape::Groups,
                 {Role::Event, Role::Team, Role::Assists, Role::IndirectAssists, Role::Betrayals});
    unmapRolesIf(!columns.members.empty(), {Role::Team, Role::Assists, Role::IndirectAssists, Role::Betrayals});
    unmapRolesIf(shape != LogShape::Contacts, {Role::Weight});
    unmapRolesIf(shape != LogShape::Positions, {Role::Latitude, Role::Longitude});
    unmapRolesIf(shape == LogShape::Positions, {Role::Duration, Role::End});
    unmapRolesIf(!columns[Role::End], {Role::EndDate});
}

} // namespace

LogColumns detectLogColumns(const TableReader& table, const LogFileOptions& options, const RunContext& context) {
    RoleDetection detection{.table = table, .options = options};
    applyChoices(detection);
    if (table.layout().hasHeader) {
        mapColumnsByHeader(detection);
        detectMemberColumns(detection);
    } else if (std::ranges::none_of(std::array{Role::Event, Role::Time, Role::Person, Role::Other, Role::Members},
                                    [&](Role role) { return detection.isChosen(role); })) {
        detectHeaderlessContacts(detection);
    }
    detectListedPeople(detection);
    correctRolesByValues(detection, context);
    checkRoles(detection);
    detectDuration(detection);
    if (!detection.columns.question) {
        unmapInapplicableRoles(detection);
    }
    return detection.columns;
}

} // namespace tiescope
