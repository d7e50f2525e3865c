#include "core/base/text.h"
#include "core/io/dates.h"
#include "core/tabular/id_cells.h"
#include "core/ties/import/role_detection.h"

#include <map>

namespace tiescope {

namespace {

bool canBeEventId(const ColumnProfile& profile, std::size_t valueColumn, std::size_t personColumn) {
    static const QStringList nonEventHeaders{"note", "notes", "comment", "comments"};
    constexpr std::size_t minRowCountToDecide = 20;
    const QString name = profile.getNormalizedHeader(valueColumn);
    const auto isFraction = [](std::string_view text) {
        return !parseDigits(text) && parseNumber(text, {.isCertain = true});
    };
    const bool isRowName = profile.layout().hasHeader && name.isEmpty();
    const bool describesPerson =
        profile.getRowCount() >= minRowCountToDecide && profile.computeDependence(personColumn, valueColumn) == 1;
    return !isRowName && !describesPerson && !nonEventHeaders.contains(name) && !name.contains("duration") &&
           5 * profile.getValues(valueColumn).size() >= profile.getRowCount() &&
           !profile.holdsForMost(valueColumn, isFraction);
}

QString findMissingRole(const RoleDetection& detection) {
    const LogColumns& columns = detection.columns;
    const std::vector<std::size_t> mappedColumns = columns.getMappedColumns();
    for (std::set<std::size_t> seenColumns; const std::size_t column : mappedColumns) {
        if (!seenColumns.insert(column).second) {
            return Text::tr("Column %1 cannot play two roles.").arg(detection.quoteColumnTitle(column));
        }
    }
    const QString columnList = ' ' + detection.table.layout().describeColumns();
    if (!columns[Role::Time]) {
        return Text::tr("Which column holds the time?") + columnList;
    }
    if (!columns.members.empty()) {
        return columns[Role::Person] || columns[Role::Other]
                   ? Text::tr("Columns of members cannot be combined with a column for a person.")
                   : QString();
    }
    if (!columns[Role::Person]) {
        return Text::tr("Which column holds the person?") + columnList;
    }
    if (const auto event = columns[Role::Event], other = columns[Role::Other]; event && other) {
        return Text::tr("Is this a log of groups, with events in %1, or of contacts, with the other person in %2? It "
                        "cannot be both.")
            .arg(detection.quoteColumnTitle(*event), detection.quoteColumnTitle(*other));
    }
    if (columns.shape() != LogShape::CheckIns) {
        return {};
    }
    if (!columns[Role::Place]) {
        return (detection.options.radius || columns[Role::Latitude] || columns[Role::Longitude]
                    ? Text::tr("Which columns hold the latitude and the longitude?")
                    : Text::tr("Which column holds the event, the other person or the place? One of them must show who "
                               "met.")) +
               columnList;
    }
    for (const std::size_t column : detection.getUnusedColumns()) {
        if (!detection.isChosen(Role::Place) && !detection.isChosen(Role::Event) &&
            canBeEventId(detection.profile, column, columns[Role::Person].value_or(0)) &&
            !getLogRoles()[toIndex(Role::Event)].headerAliases.contains(
                detection.profile.getNormalizedHeader(column))) {
            return Text::tr("Is column %1 an event id, or are these check-ins? Name the event column for the first, or "
                            "the place column for the second.")
                .arg(detection.quoteColumnTitle(column));
        }
    }
    return {};
}

/// Returns a question if an unused column could have a role, or if the person was mapped only by the header "id".
QString findAmbiguousColumn(const RoleDetection& detection) {
    const LogColumns& columns = detection.columns;
    const ColumnProfile& profile = detection.profile;
    const std::vector<std::size_t> unusedColumns = detection.getUnusedColumns();
    const auto formatQuestion = [&](std::size_t column, Role role) {
        return Text::tr("Is column %1 the one for %2? Name the column for that role.")
            .arg(detection.quoteColumnTitle(column), quoteValue(getLogRoles()[toIndex(role)].key).toText());
    };
    if (const auto person = detection.findDetectedColumn(Role::Person);
        person && profile.getNormalizedHeader(*person) == "id" && !unusedColumns.empty() && profile.isUnique(*person)) {
        return formatQuestion(*person, Role::Person);
    }
    const bool isTimeDateOnly = profile.holdsForMost(columns[Role::Time].value_or(0), [](std::string_view text) {
        return text.size() <= 10 && !parseDigits(text) && isPlausibleTimestamp(text);
    });
    const std::optional<std::size_t> event = columns[Role::Event];
    for (const std::size_t column : unusedColumns) {
        const QString name = profile.getNormalizedHeader(column);
        const std::array<std::pair<Role, bool>, 3> candidateRoles{
            {{Role::Time, isTimeDateOnly && !name.contains("duration") && profile.holdsForMost(column, parseClockTime)},
             {Role::Event, event && !profile.getNormalizedHeader(*event).endsWith("id") &&
                               getLogRoles()[toIndex(Role::Event)].headerAliases.contains(name)},
             {Role::End, columns.shape() != LogShape::Groups && name == "enddate"}}};
        for (const auto& [role, isCandidate] : candidateRoles) {
            if (isCandidate && !detection.isChosen(role)) {
                return formatQuestion(column, role);
            }
        }
    }
    return {};
}

/// A layer's name appears in feature names and in exports, where no pseudonym replaces it.
QString findPersonalLayerColumn(const RoleDetection& detection) {
    const std::optional<std::size_t> layer = detection.columns[Role::Layer];
    const ColumnProfile& profile = detection.profile;
    const auto namesPeople = [&](std::size_t idColumn) {
        return profile.computeOverlap(*layer, idColumn) > 0 &&
               (profile.computeAgreement(*layer, idColumn) >= 0.5 || !profile.holdsForMost(*layer, parseDigits));
    };
    if (layer && (std::ranges::any_of(detection.columns.getIdColumns(), namesPeople) ||
                  profile.computeShare(*layer, [](std::string_view text) { return text.contains('@'); }) > 0)) {
        return Text::tr("Column %1 names people, and so cannot name layers: exports do not hide the names of layers.")
            .arg(detection.quoteColumnTitle(*layer));
    }
    return {};
}

/// Returns an id that stands more than once in most of its events, while other ids hardly ever do.
std::optional<std::string_view> findSharedId(const RoleDetection& detection, const IdCellReader& ids) {
    constexpr std::size_t minRepeatCount = 3;
    const LogColumns& columns = detection.columns;
    const std::optional<std::size_t> event = columns[Role::Event];
    if (columns.shape() != LogShape::Groups || (!event && columns.members.empty())) {
        return std::nullopt;
    }
    std::map<std::string_view, std::map<std::string_view, std::size_t>> countsByIdAndEvent;
    for (const std::vector<std::string>& row : detection.table.layout().sampleRows) {
        for (const std::size_t column : columns.getIdColumns()) {
            if (!ids.isNobody({row[column]})) {
                ++countsByIdAndEvent[row[column]][row[event.value_or(columns[Role::Time].value_or(0))]];
            }
        }
    }
    std::optional<std::string_view> sharedId;
    std::size_t repeatedIdCount = 0;
    for (const auto& [id, counts] : countsByIdAndEvent) {
        const auto repeatCount =
            static_cast<std::size_t>(std::ranges::count_if(counts, [](const auto& count) { return count.second > 1; }));
        repeatedIdCount += repeatCount > 0 ? 1 : 0;
        sharedId = repeatCount >= minRepeatCount && 3 * repeatCount >= counts.size() ? id : sharedId;
    }
    return repeatedIdCount <= 1 + countsByIdAndEvent.size() / 50 ? sharedId : std::nullopt;
}

} // namespace

void checkRoles(RoleDetection& detection) {
    for (const auto findQuestion : {findMissingRole, findAmbiguousColumn, findPersonalLayerColumn}) {
        if (const QString question = detection.columns.question ? QString() : findQuestion(detection);
            !question.isEmpty()) {
            detection.askQuestion(question);
        }
    }
    if (detection.columns.question || !detection.options.read.missingValueMarkers.isEmpty()) {
        return;
    }
    const std::vector<std::size_t> idColumns = detection.columns.getIdColumns();
    const std::optional<std::string_view> code =
        findSharedId(detection, {detection.profile, idColumns, {}}).or_else([&] {
            return findOutlyingCode(detection.profile, idColumns);
        });
    if (code) {
        detection.askQuestion(
            Message(Text::tr("Is %1 a person, or a code for nobody?")).arg(quoteValue(toQString(*code))),
            ErrorHint::NobodyCode);
    }
}

} // namespace tiescope
