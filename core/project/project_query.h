#pragma once

#include "core/report/pseudonyms.h"
#include "core/ties/dataset/ties_data.h"

namespace tiescope {

/// An SQL query over the tables of makeQueryTables().
struct QueryOptions {
    QString sql;
    Pseudonyms pseudonyms; ///< Applied to the tables before the query reads them.
    std::size_t maxRowCount = SIZE_MAX;
};

/// Runs `options.sql`, and reports up to `options.maxRowCount` result rows as the table "rows".
Report queryProject(const TiesData& data, const QueryOptions& options, const RunContext& context);

/// Runs `options.sql`, streams all result rows to `path` as CSV or a workbook, and returns their count.
std::uint64_t exportQuery(const TiesData& data, const QueryOptions& options, const QString& path,
                          const RunContext& context);

/// Returns the tables that a query can read, without rows. Each table's title describes its contents.
std::vector<Table> describeQueryTables(const TiesData& data, const RunContext& context);

} // namespace tiescope
