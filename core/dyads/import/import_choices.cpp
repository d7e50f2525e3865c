#include "core/dyads/import/import_choices.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/store/project.h"

#include <QFileInfo>
#include <QJsonArray>

#include <algorithm>
#include <ranges>
#include <set>

namespace tiescope {

namespace {

/// The stored names, in the order of getStudyRoleIndex().
const QStringList& getRoleKeys() {
    static const QStringList keys =
        (getStudyColumns() | std::views::transform(&StudyColumn::key) | std::ranges::to<QStringList>()) +
        QStringList{"items", "reversed", "features"};
    return keys;
}

constexpr QLatin1StringView unusedRoleKey("unused");

QString getRoleKey(StudyRole role) {
    return getRoleKeys()[static_cast<qsizetype>(getStudyRoleIndex(role))];
}

bool isOutcomeRole(std::optional<StudyRole> role) {
    return role == StudyRole::Outcome || role == StudyRole::Item || role == StudyRole::ReversedItem;
}

/// Unlike TableLayout::findColumn, this does not take a stored number for a position in a table that has a header.
std::optional<std::size_t> findStoredColumn(const TableLayout& layout, const QString& title) {
    const std::optional<std::size_t> column = layout.findColumn(title);
    return column && normalizeColumnName(layout.getColumnTitle(*column)) == normalizeColumnName(title) ? column
                                                                                                       : std::nullopt;
}

std::set<std::size_t> findNamedColumns(const TableLayout& layout, const QStringList& names) {
    std::set<std::size_t> columns;
    for (const QString& name : names) {
        if (const std::optional<std::size_t> column =
                name == noColumnKeyword ? std::nullopt : layout.findColumn(name)) {
            columns.insert(*column);
        }
    }
    return columns;
}

class ChoiceRestorer {
public:
    ChoiceRestorer(const StudyOptions& explicitOptions, const TableLayout& layout)
        : m_explicitOptions(explicitOptions), m_layout(layout), m_result{explicitOptions},
          m_explicitColumns(findNamedColumns(
              layout, QStringList(explicitOptions.columns.begin(), explicitOptions.columns.end()) +
                          explicitOptions.items + explicitOptions.reversedItems + explicitOptions.features)) {}

    RestoredOptions restoreOptions() {
        StudyOptions& options = m_result.options;
        if (!m_explicitOptions.usesOnlyNamedFeatures) {
            restoreItems();
            restoreSingleRoles();
            if (m_explicitOptions.features.isEmpty()) {
                options.features = restoreColumns(getRoleKey(StudyRole::Feature));
            }
            options.unusedColumns = restoreColumns(unusedRoleKey);
        }
        restoreScale();
        restoreList("answers", options.answers);
        restoreList("missing-codes", options.missingCodes);
        restoreList("missing", options.read.missingValueMarkers);
        for (QStringList* names : {&options.items, &options.reversedItems, &options.features}) {
            if (*names == QStringList{noColumnKeyword} && !m_layout.findColumn(noColumnKeyword)) {
                names->clear();
            }
        }
        if (!m_restoredChoices.isEmpty()) {
            m_result.notices << Text::tr("Kept from the previous import: %1.").arg(m_restoredChoices.join("; "));
        }
        if (!m_absentHeaders.isEmpty()) {
            m_result.notices << Text::tr(
                                    "Columns that were chosen in the previous import, and that this table lacks: %1.")
                                    .arg(m_absentHeaders.join(", "));
        }
        return m_result;
    }

private:
    [[nodiscard]] QStringList getStoredHeaders(const QString& roleKey) const {
        return m_explicitOptions.storedChoices["roles"][roleKey].toVariant().toStringList();
    }

    void recordRestored(const QString& key, const QStringList& values) {
        if (!values.isEmpty()) {
            m_restoredChoices << key + ' ' + values.join(", ");
        }
    }

    /// A blank value drops the stored list.
    void restoreList(const QString& key, QStringList& values) {
        if (values.isEmpty()) {
            values = m_explicitOptions.storedChoices[key].toVariant().toStringList();
            recordRestored(key, values);
        }
        values.removeIf([](const QString& value) { return value.trimmed().isEmpty(); });
    }

    /// The stored columns of a role that the table has, and that the given options do not name.
    QStringList restoreColumns(const QString& roleKey) {
        QStringList titles;
        for (const QString& header : getStoredHeaders(roleKey)) {
            const std::optional<std::size_t> column = findStoredColumn(m_layout, header);
            if (!column && roleKey != unusedRoleKey) {
                m_absentHeaders << header;
            } else if (column && !m_explicitColumns.contains(*column)) {
                titles << m_layout.getColumnTitle(*column);
            }
        }
        recordRestored(roleKey, titles);
        return titles;
    }

    void restoreItems() {
        StudyOptions& options = m_result.options;
        const QString reversedKey = getRoleKey(StudyRole::ReversedItem);
        if (!m_explicitOptions.columns[toIndex(StudyRole::Outcome)].isEmpty()) {
            return;
        }
        if (m_explicitOptions.items.isEmpty()) {
            options.items = restoreColumns(getRoleKey(StudyRole::Item));
            // A new list of reversed items leaves the scale's set of items as it was.
            (m_explicitOptions.reversedItems.isEmpty() ? options.reversedItems : options.items) +=
                restoreColumns(reversedKey);
            m_result.absentItems =
                options.items.isEmpty() && options.reversedItems.isEmpty() ? QStringList() : m_absentHeaders;
        } else if (m_explicitOptions.reversedItems.isEmpty()) {
            const std::set<std::size_t> items = findNamedColumns(m_layout, m_explicitOptions.items);
            for (const QString& header : getStoredHeaders(reversedKey)) {
                if (const auto column = findStoredColumn(m_layout, header); column && items.contains(*column)) {
                    options.reversedItems << m_layout.getColumnTitle(*column);
                }
            }
            recordRestored(reversedKey, options.reversedItems);
        }
    }

    void restoreSingleRoles() {
        const bool hasItems =
            !findNamedColumns(m_layout, m_explicitOptions.items + m_explicitOptions.reversedItems).empty();
        for (std::size_t index = 0; index < getStudyColumns().size(); ++index) {
            const auto role = fromIndex<StudyRole>(index);
            if (m_explicitOptions.columns[index].isEmpty() && (role != StudyRole::Outcome || !hasItems)) {
                m_result.options.columns[index] = restoreColumns(getRoleKey(role)).value(0);
            }
        }
    }

    /// The stored scale applies if the outcome still uses one of the columns that it was stored for.
    void restoreScale() {
        StudyOptions& options = m_result.options;
        const QStringList outcomeHeaders =
            options.items + options.reversedItems + QStringList{options.columns[toIndex(StudyRole::Outcome)]};
        const std::set<std::size_t> columns = findNamedColumns(m_layout, outcomeHeaders);
        const auto isUsed = [&](const QString& header) {
            const std::optional<std::size_t> column = findStoredColumn(m_layout, header);
            return column && (columns.contains(*column) || outcomeHeaders.join("").isEmpty());
        };
        if (options.scale == noColumnKeyword) {
            options.scale.clear();
        } else if (options.scale.isEmpty() &&
                   std::ranges::any_of(m_explicitOptions.storedChoices["scale_columns"].toVariant().toStringList(),
                                       isUsed)) {
            options.scale = m_explicitOptions.storedChoices["scale"].toString();
            recordRestored("scale", {options.scale});
        }
    }

    const StudyOptions& m_explicitOptions;
    const TableLayout& m_layout;
    RestoredOptions m_result;
    std::set<std::size_t> m_explicitColumns;
    QStringList m_restoredChoices;
    QStringList m_absentHeaders;
};

} // namespace

QJsonObject encodeImportChoices(const TableReader& table, const StudyRoles& roles, const QString& scale,
                                const StudyOptions& options) {
    const StudyRoles detectedRoles = assignStudyRoles(table, {});
    // A column that only lost its role to another one is recognised again if that other column goes.
    const auto isReplaced = [&](std::optional<StudyRole> role) {
        return role == StudyRole::Outcome ? std::ranges::any_of(roles, isOutcomeRole)
                                          : role != StudyRole::Feature && std::ranges::contains(roles, role);
    };
    QJsonObject headersByRole;
    QJsonArray scaleColumns;
    for (std::size_t column = 0; column < roles.size(); ++column) {
        const QString title = table.layout().getColumnTitle(column);
        const std::optional<StudyRole> role = roles[column];
        if (role != detectedRoles[column] && (role || !isReplaced(detectedRoles[column]))) {
            const QString key = role ? getRoleKey(*role) : unusedRoleKey;
            headersByRole[key] = headersByRole[key].toArray() + title;
        }
        if (isOutcomeRole(role) && !scale.isEmpty()) {
            scaleColumns << title;
        }
    }
    return {{"roles", headersByRole},
            {"scale", scale},
            {"scale_columns", scaleColumns},
            {"answers", QJsonArray::fromStringList(options.answers)},
            {"missing-codes", QJsonArray::fromStringList(options.missingCodes)},
            {"missing", QJsonArray::fromStringList(options.read.missingValueMarkers)}};
}

QJsonObject readImportChoices(const QString& projectPath, const RunContext& context) {
    QJsonObject choices;
    if (QFileInfo::exists(projectPath)) {
        readProject(projectPath, context, [&](const Project& transaction) {
            choices = transaction.getProperty("dyads.study")["import_choices"].toObject();
        });
    }
    return choices;
}

QStringList listChosenHeaders(const QJsonObject& choices) {
    QStringList headers;
    for (const QString& key : getRoleKeys()) {
        headers += choices["roles"][key].toVariant().toStringList();
    }
    return headers;
}

RestoredOptions restoreImportChoices(const StudyOptions& options, const TableLayout& layout) {
    return ChoiceRestorer(options, layout).restoreOptions();
}

} // namespace tiescope
