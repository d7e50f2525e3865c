#include "core/ties/import/attribute_file.h"

#include "core/base/text.h"
#include "core/export/csv_writer.h"
#include "core/tabular/id_cells.h"
#include "core/ties/features/attributes.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSet>

#include <cmath>
#include <set>

namespace tiescope {

namespace {

QStringList getPersonIdHeaders() {
    return QStringList{"id"} + getLogRoles()[toIndex(Role::Person)].headerAliases;
}

ColumnNamePredicate makeAttributeHeaderPredicate(const AttributeOptions& options) {
    QStringList names = getPersonIdHeaders() + QStringList{"class", "gender", "sex",  "female",  "male",
                                                           "age",   "group",  "clan", "country", "department"};
    for (const QString& requestedColumn : options.attributeColumns + QStringList{options.personColumn}) {
        names += requestedColumn.isEmpty() || requestedColumn.toUInt() > 0
                     ? QStringList()
                     : QStringList{normalizeColumnName(requestedColumn)};
    }
    return [names](const QString& name) { return names.contains(name); };
}

/// Prefers a column with a known id header that matches any id, and otherwise the one whose sampled values match the
/// most `personNames`. Row numbers or ages may match some ids by coincidence, but fewer.
std::size_t findPersonIdColumn(const TableLayout& layout, const StringList& personNames) {
    const auto countMatches = [&](std::size_t column) {
        std::set<std::string_view> matchedIds;
        for (const std::vector<std::string>& row : layout.sampleRows) {
            if (findPersonById(personNames, row[column])) {
                matchedIds.insert(row[column]);
            }
        }
        return matchedIds.size();
    };
    if (const std::optional<std::size_t> namedColumn = layout.findColumnByAliases(getPersonIdHeaders(), {});
        namedColumn && countMatches(*namedColumn) > 0) {
        return *namedColumn;
    }
    std::size_t bestColumn = layout.findColumnByAliases(getPersonIdHeaders(), {}).value_or(0);
    for (std::size_t column = 0; column < std::min<std::size_t>(layout.columnCount(), maxAttributeCount); ++column) {
        const bool shouldWinTie = layout.hasHeader &&
                                  layout.columnNames[static_cast<qsizetype>(bestColumn)].isEmpty() &&
                                  countMatches(column) > 0;
        bestColumn = countMatches(column) + (shouldWinTie ? 1 : 0) > countMatches(bestColumn) ? column : bestColumn;
    }
    return bestColumn;
}

/// A header with unknown names above text columns is parsed as a data row. Promotes the first row to the header if its
/// id is not in `personNames` and none of its values occurs again.
void promoteFirstRowToHeader(Attributes& table, const StringList& personNames) {
    const auto isFirstValueUnique = [](const QStringList& values) {
        return values.count(values.front()) == 1 && !values.front().isEmpty();
    };
    if (table.personIds.size() > 2 && !personNames.findSorted(table.personIds.front().toStdString()) &&
        std::ranges::all_of(table.values, isFirstValueUnique)) {
        table.personIds.removeFirst();
        std::ranges::transform(table.values, table.names.begin(),
                               [](QStringList& values) { return values.takeFirst(); });
    }
}

QStringList removeUnsharedAttributes(Attributes& table) {
    QStringList removed;
    for (std::size_t column = table.values.size(); column-- > 0;) {
        QStringList values;
        for (const QString& value : table.values[column]) {
            values << value.toCaseFolded();
        }
        values.removeAll(QString());
        if (values.removeDuplicates() == 0 &&
            !table.numericNames.contains(table.names[static_cast<qsizetype>(column)])) {
            removed.prepend(table.names.takeAt(static_cast<qsizetype>(column)));
            table.values.erase(table.values.begin() + static_cast<std::ptrdiff_t>(column));
        }
    }
    return removed;
}

/// Empties the codes such as -99 and 999 in each numeric attribute, if they lie far outside its other values.
void clearNoAnswerCodes(Attributes& table) {
    for (const QString& name : table.numericNames) {
        QStringList& values = table.values[static_cast<std::size_t>(table.names.indexOf(name))];
        Interval range{qInf(), -qInf()};
        for (const QString& value : values) {
            if (const std::optional<double> number = parseAttributeNumber(value);
                number && (value == "0" || !isNoAnswerCode(value.toStdString()))) {
                range = {std::min(range.low, *number), std::max(range.high, *number)};
            }
        }
        for (QString& value : values) {
            const double number = parseAttributeNumber(value).value_or(0);
            if (range.low <= range.high && range.low >= 0 &&
                (number <= -9 || (number >= 99 && number > 3 * range.high))) {
                value.clear();
            }
        }
    }
}

} // namespace

QStringList detectNumericAttributes(const Attributes& table) {
    static const QRegularExpression quantityWord(
        R"((?<!\p{L})(age|alter|height|weight|mass|length|size|income|salary|tenure|seniority|years|born|birth|birthyear|score|gpa|bmi|iq)(?!\p{L}))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression categoryWord("group|band|class|categor|bracket|code",
                                                 QRegularExpression::CaseInsensitiveOption);
    QStringList numericNames;
    for (qsizetype index = 0; const QStringList& values : table.values) {
        const QString& name = table.names[index++];
        const auto hasDecimals = [](const QString& value) {
            return std::fmod(parseAttributeNumber(value).value_or(0), 1) != 0;
        };
        if (!findNonNumber(values) && !name.contains(categoryWord) &&
            (name.contains(quantityWord) || std::ranges::any_of(values, hasDecimals))) {
            numericNames << name;
        }
    }
    return numericNames;
}

void AttributeFile::applyGivenNames(Attributes& table) const {
    const QStringList& names = m_options.names;
    const bool namesAllColumns =
        names.size() != table.names.size() && std::cmp_equal(names.size(), layout().columnCount());
    if (!names.isEmpty() && !namesAllColumns && names.size() != table.names.size()) {
        throw Error({m_table.path()},
                    Text::tr("Names given: %1. Attributes in the file: %2. Give one name for each.")
                        .arg(names.size())
                        .arg(table.names.size()),
                    ErrorHint::Usage);
    }
    for (qsizetype index = 0; index < table.names.size() && !names.isEmpty(); ++index) {
        const QString name =
            names[namesAllColumns ? static_cast<qsizetype>(m_attributeColumns[static_cast<std::size_t>(index)]) : index]
                .trimmed();
        table.names[index] = name.isEmpty() ? table.names[index] : name;
    }
    table.numericNames = m_options.numericNames ? QStringList() : detectNumericAttributes(table);
    for (const QString& name : m_options.numericNames.value_or(QStringList())) {
        const auto column = std::ranges::find(m_attributeColumns, layout().findColumn(name));
        const bool isColumn = !table.names.contains(name) && column != m_attributeColumns.end();
        setAttributeNumeric(table, isColumn ? table.names[column - m_attributeColumns.begin()] : name, true);
    }
}

AttributeFile::AttributeFile(const QString& path, const AttributeOptions& options, const StringList& personNames,
                             bool shouldIgnoreCase)
    : m_options(options), m_table(path, options.readOptions, makeAttributeHeaderPredicate(options)),
      m_personNames(personNames), m_shouldIgnoreCase(shouldIgnoreCase),
      m_personColumn(options.personColumn.isEmpty() ? findPersonIdColumn(layout(), personNames)
                                                    : m_table.requireColumn(options.personColumn)) {
    for (const QString& name : options.attributeColumns) {
        m_attributeColumns.push_back(m_table.requireColumn(name));
    }
    for (std::size_t column = 0; options.attributeColumns.isEmpty() && column < layout().columnCount(); ++column) {
        if (column != m_personColumn) {
            m_attributeColumns.push_back(column);
        }
    }
}

Attributes AttributeFile::readAttributes(QStringList& notices, const RunContext& context) {
    const QString& path = m_table.path();
    if (std::ssize(m_attributeColumns) > maxAttributeCount) {
        throw Error({path},
                    Text::tr("The file has more than %1 attributes, which is the limit. Choose those that matter.")
                        .arg(maxAttributeCount));
    }
    Attributes table{.file = path == "-" ? path : QFileInfo(path).absoluteFilePath(),
                     .values = std::vector<QStringList>(m_attributeColumns.size())};
    for (const std::size_t column : m_attributeColumns) {
        table.names << layout().getColumnTitle(column);
    }
    const MissingValueMatcher isMissing(m_options.readOptions.missingValueMarkers);
    QHash<QString, QString> valuesById;
    const std::uint64_t skippedRowCount = m_table.forEachRow(context, m_personColumn + 1, [&](RowCursor& row) {
        std::string buffer;
        const auto readCell = [&](std::size_t column) {
            return column >= row.fieldCount() || isMissing(row[column]) ||
                           (column != m_personColumn && isMissingValue(row[column].text))
                       ? QString()
                       : toQString(normalizeImportedId(row[column].text, buffer));
        };
        QStringList values;
        for (const std::size_t column : m_attributeColumns) {
            values << readCell(column);
        }
        const QString id = readCell(m_personColumn);
        const QString joinedValues = values.join('\n').toCaseFolded();
        if (id.isEmpty()) {
            row.excludeRow(RowCursor::ExclusionReason::MissingPerson);
        } else if (valuesById.value(id, joinedValues) != joinedValues) {
            row.rejectRow(m_personColumn, Text::tr("%1 has an earlier row with other values."));
        } else if (!valuesById.contains(id)) {
            valuesById[id] = joinedValues;
            table.personIds << id;
            for (QStringList& column : table.values) {
                column << values.takeFirst();
            }
        }
    });
    table.excludedRows = m_table.excludedRows();
    if (skippedRowCount > 0) {
        notices << Text::tr("Bad rows that were skipped: %L1.").arg(skippedRowCount);
    }
    if (!layout().hasHeader) {
        promoteFirstRowToHeader(table, m_personNames);
    }
    applyGivenNames(table);
    clearNoAnswerCodes(table);
    if (QSet(table.names.begin(), table.names.end()).size() < table.names.size()) {
        throw Error({path},
                    Text::tr("Two attributes in the file have the same name.") + ' ' + layout().describeColumns());
    }
    const std::size_t matchedCount =
        matchAttributes({.personIds = table.personIds}, m_personNames, m_shouldIgnoreCase).matchedPersonCount;
    if (matchAttributes({.personIds = table.personIds}, m_personNames, true).matchedPersonCount > matchedCount) {
        throw Error({path}, Text::tr("Some ids in the file are in the log only in another letter case. Correct them, "
                                     "or have the project ignore letter case."));
    }
    if (matchedCount == 0) {
        throw Error({path}, Message(Text::tr("No id in column %1 is in the log."))
                                    .arg(quoteValue(layout().getColumnTitle(m_personColumn))) +
                                (' ' + layout().describeColumns()));
    }
    const QStringList unsharedNames = removeUnsharedAttributes(table);
    if (table.names.isEmpty()) {
        throw Error({path}, Text::tr("The file has no attribute that two people share."));
    }
    if (!unsharedNames.isEmpty()) {
        notices << Text::tr("Left out, because no two people share a value: %1.").arg(unsharedNames.join(", "));
    }
    return table;
}

} // namespace tiescope
