#include "core/project/project_query.h"

#include "core/base/text.h"
#include "core/export/table_file.h"
#include "core/project/query_tables.h"

#include <algorithm>

namespace tiescope {

Report queryProject(const TiesData& data, const QueryOptions& options, const RunContext& context) {
    Report report{.tables = {{"rows", Text::tr("Result")}}, .provenance = data.makeProvenance()};
    // Clear the titles, so that the terminal does not print the settings after every result.
    for (ReportField& fact : report.provenance) {
        fact.column.title.clear();
    }
    Table& table = report.tables.front();
    const auto consumeColumns = [&](const QStringList& names) {
        for (const QString& name : names) {
            table.columns.push_back({name, name.isEmpty() ? " " : name, Format::Exact});
        }
        makeKeysDistinct(table.columns);
    };
    std::uint64_t estimatedBytes = 0;
    const auto consumeRow = [&](std::vector<Cell>& row) {
        if (table.rows.size() == options.maxRowCount) {
            report.notices << Text::tr("The first %L1 rows are shown. An export has all.").arg(options.maxRowCount);
            return false;
        }
        for (std::size_t column = 0; column < row.size(); ++column) {
            // Showing a cell takes several copies of it.
            constexpr std::uint64_t cellBytes = 200;
            const auto* text = std::get_if<QString>(&row[column]);
            estimatedBytes += cellBytes + (text != nullptr ? 6 * static_cast<std::uint64_t>(text->size()) : 0);
            table.columns[column].format = text != nullptr ? Format::Text : table.columns[column].format;
        }
        context.requireMemory(estimatedBytes);
        table.rows.push_back(std::move(row));
        return true;
    };
    runQuery(makeQueryTables(data, options.pseudonyms, context), options.sql, context, consumeColumns, consumeRow);
    if (options.pseudonyms.isEnabled() && data.hasLog() && options.sql.contains("people", Qt::CaseInsensitive)) {
        report.notices += describeWithheldAttributes(data.getPersonAttributes(context));
    }
    if (table.rows.empty()) {
        report.notices << Text::tr("The query returns no rows.");
    }
    return report;
}

std::uint64_t exportQuery(const TiesData& data, const QueryOptions& options, const QString& path,
                          const RunContext& context) {
    TableFile file(path, data.inputFiles());
    std::uint64_t lineCount = 0;
    const auto writeRow = [&](const auto& cells) {
        ExportBlock row = file.makeBlock();
        for (const auto& cell : cells) {
            row.addCell(cell);
        }
        row.endRow();
        file.writeBlock(row);
        return ++lineCount > 0;
    };
    runQuery(makeQueryTables(data, options.pseudonyms, context), options.sql, context, writeRow, writeRow);
    file.commit();
    return lineCount - 1;
}

std::vector<Table> describeQueryTables(const TiesData& data, const RunContext& context) {
    const Pseudonyms noPseudonyms;
    std::vector<Table> tables;
    for (const QueryTable& table : makeQueryTables(data, noPseudonyms, context)) {
        tables.insert(tables.begin(), Table{table.name, table.help, table.columns});
    }
    return tables;
}

} // namespace tiescope
