#pragma once

#include "core/store/project.h"

#include <SQLiteCpp/SQLiteCpp.h>

#include <string_view>

struct sqlite3_stmt;

namespace tiescope {

/// Returns the integer in `column`. Throws Error if it is negative, which means that the project is corrupt.
std::size_t readCountColumn(const Project& project, const SQLite::Statement& row, int column);

/// Returns the text or blob in `column`. The view is valid until the statement is stepped or reset.
std::string_view readBytesColumn(const SQLite::Statement& row, int column);

/// Binds the values of new rows in column order. String views and blobs are not copied, and must outlive insertRows().
class RowBinder {
public:
    explicit RowBinder(sqlite3_stmt* statement) : m_statement(statement) {}

    template <std::integral Number>
    RowBinder& bindInteger(Number value) {
        return bindInt64(static_cast<std::int64_t>(value));
    }
    RowBinder& bindText(std::string_view value);
    /// Copies the text.
    RowBinder& bindText(const QString& value);
    /// NaN is stored as NULL.
    RowBinder& bindReal(double value);
    RowBinder& bindBlob(std::string_view value);
    RowBinder& bindNull();

private:
    RowBinder& bindInt64(std::int64_t value);

    sqlite3_stmt* m_statement;
    int m_boundCount = 0;
};

/// Inserts `rowCount` rows, calling `bindRow` to bind the `columnCount` values of each. It inserts 100 rows per
/// statement, which is several times as fast as one by one.
void insertRows(Project& project, const std::string& tableName, std::size_t columnCount, std::size_t rowCount,
                const std::function<void(std::size_t row, RowBinder& values)>& bindRow);

} // namespace tiescope
