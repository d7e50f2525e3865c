#include "core/dyads/import/study_columns.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/dyads/extraction/feature_sets.h"
#include "core/dyads/import/import_choices.h"

namespace tiescope {

namespace {

QStringList makeIdColumnAliases(const QStringList& stems) {
    QStringList aliases;
    for (const QString& stem : stems) {
        aliases << stem << stem + "id";
    }
    for (const QString& stem : stems) {
        aliases << stem + "code" << stem + "number" << stem + "num" << stem + "no" << stem + "nr" << "id" + stem;
    }
    return aliases;
}

} // namespace

std::span<const StudyColumn> getStudyColumns() {
    static const std::vector<StudyColumn> studyColumns = [] {
        std::vector<StudyColumn> columns{
            {"dyad", Text::tr("Dyad"), Text::tr("The id of the dyad"), makeIdColumnAliases({"dyad", "pair", "couple"})},
            {"person", Text::tr("Person"), Text::tr("The id of the person"),
             makeIdColumnAliases({"person", "participant", "player", "subject", "respondent"}) +
                 QStringList{"iid", "prolificpid", "recordid"}},
            {"partner", Text::tr("Partner"), Text::tr("The id of the partner, which can stand in for the dyad"),
             makeIdColumnAliases({"partner", "coplayer"})},
            {"outcome", Text::tr("Outcome"), Text::tr("The reported affiliation"), {"affiliation", "outcome"}}};
        for (const Extractor& extractor : getExtractors()) {
            columns.push_back(extractor.fileColumn);
            columns.append_range(extractor.parameterColumns);
        }
        return columns;
    }();
    return studyColumns;
}

std::size_t getStudyRoleIndex(StudyRole role) {
    return role < StudyRole::Item ? toIndex(role) : getStudyColumns().size() + toIndex(role) - toIndex(StudyRole::Item);
}

ColumnNamePredicate makeStudyColumnPredicate(const StudyOptions& options) {
    QStringList names;
    for (const QString& choice : QStringList(options.columns.begin(), options.columns.end()) + options.items +
                                     options.reversedItems + options.features +
                                     listChosenHeaders(options.storedChoices)) {
        if (!choice.isEmpty() && choice.toUInt() == 0 && choice != noColumnKeyword) {
            names << normalizeColumnName(choice);
        }
    }
    for (const StudyColumn& column : getStudyColumns()) {
        names += column.aliases;
    }
    return [names](const QString& name) { return names.contains(name) || parseFeatureHeader(name); };
}

std::vector<std::size_t> findColumnsWithRole(const StudyRoles& roles, StudyRole role) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < roles.size(); ++column) {
        if (roles[column] == role) {
            columns.push_back(column);
        }
    }
    return columns;
}

std::vector<std::size_t> listOutcomeColumns(const StudyRoles& roles) {
    std::vector<std::size_t> columns;
    for (const StudyRole role : {StudyRole::Outcome, StudyRole::Item, StudyRole::ReversedItem}) {
        columns.append_range(findColumnsWithRole(roles, role));
    }
    return columns;
}

StudyRoles assignStudyRoles(const TableReader& table, const StudyOptions& options) {
    const TableLayout& layout = table.layout();
    StudyRoles roles(layout.columnCount());
    std::vector<std::size_t> usedColumns;
    for (const QString& name : options.unusedColumns) {
        usedColumns.push_back(table.requireColumn(name));
    }
    const auto assignRole = [&](std::size_t column, StudyRole role) {
        if (roles[column] && roles[column] != role &&
            (roles[column] != StudyRole::Item || role != StudyRole::ReversedItem)) {
            throw Error({table.path()},
                        Message(role == StudyRole::Feature
                                    ? Text::tr("Column %1 is an id or part of the outcome, so it cannot be a feature.")
                                    : Text::tr("Column %1 cannot play two roles."))
                            .arg(quoteValue(layout.getColumnTitle(column))));
        }
        roles[column] = role;
        usedColumns.push_back(column);
    };
    const auto& columnByRole = options.columns;
    for (std::size_t role = 0; role < columnByRole.size(); ++role) {
        if (!columnByRole[role].isEmpty() && columnByRole[role] != noColumnKeyword) {
            assignRole(table.requireColumn(columnByRole[role]), fromIndex<StudyRole>(role));
        }
    }
    for (const QString& name : options.items) {
        assignRole(table.requireColumn(name), StudyRole::Item);
    }
    for (const QString& name : options.reversedItems) {
        assignRole(table.requireColumn(name), StudyRole::ReversedItem);
    }
    const bool hasScale = !options.items.isEmpty() || !options.reversedItems.isEmpty();
    const auto detectRoles = [&](std::size_t first, std::size_t end) {
        for (std::size_t role = first; role < end; ++role) {
            const bool isSpecified = !columnByRole[role].isEmpty() || (hasScale && role == toIndex(StudyRole::Outcome));
            if (const std::optional<std::size_t> column =
                    isSpecified ? std::nullopt
                                : layout.findColumnByAliases(getStudyColumns()[role].aliases, usedColumns)) {
                assignRole(*column, fromIndex<StudyRole>(role));
            }
        }
    };
    detectRoles(0, toIndex(StudyRole::FirstRecordingColumn));
    // Beside a dyad column, a generic id is the person. It would not match the ids of a partner column.
    if (const std::optional<std::size_t> column = layout.findColumnByAliases({"pid", "id", "responseid"}, usedColumns);
        column && columnByRole[toIndex(StudyRole::Person)].isEmpty() && std::ranges::contains(roles, StudyRole::Dyad) &&
        !std::ranges::contains(roles, StudyRole::Person) && !std::ranges::contains(roles, StudyRole::Partner)) {
        assignRole(*column, StudyRole::Person);
    }
    // Explicit features precede recording roles: a column "channel" or "video" may be an experimental condition.
    for (const QString& name : options.features) {
        assignRole(table.requireColumn(name), StudyRole::Feature);
    }
    detectRoles(toIndex(StudyRole::FirstRecordingColumn), columnByRole.size());
    for (std::size_t column = 0; column < roles.size() && !options.usesOnlyNamedFeatures; ++column) {
        if (!std::ranges::contains(usedColumns, column) && parseFeatureHeader(layout.getColumnTitle(column))) {
            roles[column] = StudyRole::Feature;
        }
    }
    return roles;
}

void checkStudyRoles(const TableReader& table, const StudyRoles& roles) {
    const auto hasRole = [&](StudyRole role) { return !findColumnsWithRole(roles, role).empty(); };
    if (!hasRole(StudyRole::Person) || !(hasRole(StudyRole::Dyad) || hasRole(StudyRole::Partner))) {
        throw Error({table.path()},
                    Text::tr("Which columns hold the person, and the dyad or the partner?") + ' ' +
                        table.layout().describeColumns(),
                    ErrorHint::StudyColumns);
    }
    if (hasRole(StudyRole::Outcome) && (hasRole(StudyRole::Item) || hasRole(StudyRole::ReversedItem))) {
        throw Error({table.path()},
                    Text::tr("The outcome is either one column or the mean of a scale's items, not both."),
                    ErrorHint::StudyColumns);
    }
}

} // namespace tiescope
