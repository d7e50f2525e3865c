#include "core/dyads/import/survey_exports.h"

#include "core/base/text.h"
#include "core/dyads/import/study_cells.h"

#include <QSet>

#include <algorithm>
#include <map>

namespace tiescope {

namespace {

std::string readFoldedCell(const RowCursor& row, std::optional<std::size_t> column) {
    return column && *column < row.fieldCount() ? foldCase(row[*column].text) : std::string();
}

/// Returns the ids of `row` in the columns that have one of `idRoles`.
QStringList getRowIds(const StudyCells& cells, const StudyRoles& roles, std::size_t row,
                      std::initializer_list<StudyRole> idRoles) {
    QStringList ids;
    for (const StudyRole role : idRoles) {
        for (const std::size_t column : findColumnsWithRole(roles, role)) {
            ids << cells.columns[column].categories[static_cast<qsizetype>(row)];
        }
    }
    return ids;
}

/// Copies the cell of `sourceRow` to `targetRow` if that has none. Returns false if they have different values.
bool mergeCell(StudyCells& cells, std::size_t column, std::size_t sourceRow, std::size_t targetRow) {
    const auto mergeText = [&](QStringList& texts) {
        const QString source = texts.value(static_cast<qsizetype>(sourceRow));
        if (source.isEmpty()) {
            return true;
        }
        QString& target = texts[static_cast<qsizetype>(targetRow)];
        target = target.isEmpty() ? source : target;
        return target == source;
    };
    if (std::vector<double>& numbers = cells.columns[column].numbers; !numbers.empty() && !qIsNaN(numbers[sourceRow])) {
        if (!qIsNaN(numbers[targetRow]) && numbers[targetRow] != numbers[sourceRow]) {
            return false;
        }
        numbers[targetRow] = numbers[sourceRow];
    }
    return mergeText(cells.columns[column].categories) && mergeText(cells.answerLabels[column]);
}

} // namespace

SurveyColumns::SurveyColumns(const TableLayout& layout)
    : m_isQualtrics(layout.findColumnByAliases({"responseid", "recordeddate", "distributionchannel"}, {}) ||
                    (layout.findColumnByAliases({"startdate"}, {}) && layout.findColumnByAliases({"finished"}, {}))),
      m_hasRecordRows(
          layout.findColumnByAliases(
              {"redcapeventname", "redcaprepeatinstrument", "redcaprepeatinstance", "repeatinstrument"}, {}) ||
          (layout.findColumnByAliases({"recordid"}, {}) && layout.findColumnByAliases({"eventname"}, {}))),
      m_statusColumn(m_isQualtrics ? layout.findColumnByAliases({"status"}, {}) : std::nullopt),
      m_finishedColumn(m_isQualtrics ? layout.findColumnByAliases({"finished"}, {}) : std::nullopt) {}

bool SurveyColumns::isTestResponse(const RowCursor& row) const {
    // The numeric export has the same statuses as codes.
    static constexpr auto testCodes = std::to_array<std::string_view>({"1", "2", "8", "9", "12", "17"});
    const std::string status = readFoldedCell(row, m_statusColumn);
    return std::ranges::contains(testCodes, stripZeroFraction(status)) || status.contains("preview") ||
           status.contains("spam") || status == "survey test";
}

SurveyResponse SurveyColumns::readResponse(const RowCursor& row) const {
    const std::string finished = readFoldedCell(row, m_finishedColumn);
    // REDCap's first field is the record id, whatever its name.
    return {m_hasRecordRows ? toQString(row[0].text) : QString(),
            finished == "false" || stripZeroFraction(finished) == "0"};
}

void mergeRecordRows(StudyCells& cells, const StudyRoles& roles, const TableReader& table) {
    const bool hasDyadColumn = !findColumnsWithRole(roles, StudyRole::Dyad).empty();
    std::map<QString, std::map<QString, std::vector<std::size_t>>> rowsByRecordAndDyad;
    for (std::size_t row = 0; row < cells.rowCount; ++row) {
        const QString dyad =
            getRowIds(cells, roles, row, {hasDyadColumn ? StudyRole::Dyad : StudyRole::Partner}).value(0);
        rowsByRecordAndDyad[cells.responses[row].record][dyad].push_back(row);
    }
    std::vector<bool> keptRows(cells.rowCount);
    for (auto& [record, rowsByDyad] : rowsByRecordAndDyad) {
        // A row without a dyad, such as that of the baseline, applies to each dyad of its record.
        std::vector<std::size_t> commonRows;
        if (rowsByDyad.size() > 1 && rowsByDyad.contains({})) {
            commonRows = std::move(rowsByDyad.extract(QString()).mapped());
        }
        for (auto& [dyad, rows] : rowsByDyad) {
            rows.append_range(commonRows);
            keptRows[rows.front()] = true;
            for (std::size_t column = 0; column < roles.size() && !dyad.isEmpty(); ++column) {
                if (!std::ranges::all_of(
                        rows, [&](std::size_t row) { return mergeCell(cells, column, row, rows.front()); })) {
                    throw Error({table.path(), 0, table.layout().getColumnTitle(column)},
                                Message(Text::tr("The rows of record %1 have different values. Export one event, or "
                                                 "give each event its own dyad id."))
                                    .arg(quoteId(record)));
                }
            }
        }
    }
    cells.retainRows(keptRows);
}

void removeSupersededResponses(StudyCells& cells, const StudyRoles& roles) {
    const auto getKey = [&](std::size_t row) {
        return getRowIds(cells, roles, row, {StudyRole::Dyad, StudyRole::Person, StudyRole::Partner});
    };
    QSet<QStringList> finishedKeys;
    for (std::size_t row = 0; row < cells.rowCount; ++row) {
        if (!cells.responses[row].isUnfinished) {
            finishedKeys << getKey(row);
        }
    }
    std::vector<bool> keptRows(cells.rowCount);
    for (std::size_t row = 0; row < cells.rowCount; ++row) {
        keptRows[row] = !cells.responses[row].isUnfinished || !finishedKeys.contains(getKey(row));
    }
    cells.discardedResponseCount += static_cast<std::uint64_t>(std::ranges::count(keptRows, false));
    cells.retainRows(keptRows);
}

} // namespace tiescope
