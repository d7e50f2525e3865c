#pragma once

#include "core/report/table.h"
#include "core/runtime/run_context.h"

#include <QStringList>

#include <bitset>
#include <optional>
#include <span>
#include <string_view>

namespace tiescope {

/// A value in a QueryTable. Text is valid until the next value is requested.
using SqlValue = std::variant<std::monostate, std::int64_t, double, std::string_view>;

/// A batch of rows of a QueryTable. `getValue` takes a row index within the batch.
struct RowBlock {
    std::size_t rowCount = 0;
    std::function<SqlValue(std::size_t row, std::size_t column)> getValue;
};

/// A virtual table, whose rows are computed on demand.
struct QueryTable {
    QString name;
    QString help;
    std::vector<Column> columns;
    /// Called with `block` = 0, 1, 2... until it returns nullopt. Only the columns whose bits are set in `columns` are
    /// read; the last bit stands for all further columns.
    std::function<std::optional<RowBlock>(std::size_t block, std::bitset<64> columns)> readBlock;
    /// If true, the table is copied for a join only if it is in an inner loop.
    bool isLarge = false;
};

/// Returns `name` in double quotes, unless it is a plain identifier that is not a keyword.
QString quoteSqlIdentifier(QString name);

/// Runs one SELECT over `tables` in a separate in-memory database, so no query can access the project or any other
/// file. `onRow` returns false to stop. Tables are copied only where a join needs it. Throws Error if `sql` is invalid
/// or is not read-only.
void runQuery(std::span<const QueryTable> tables, const QString& sql, const RunContext& context,
              const std::function<void(const QStringList& names)>& onColumns,
              const std::function<bool(std::vector<Cell>& row)>& onRow);

} // namespace tiescope
