#include "core/store/statements.h"

#include <sqlite3.h>

namespace tiescope {

std::size_t readCountColumn(const Project& project, const SQLite::Statement& row, int column) {
    const std::int64_t value = row.getColumn(column).getInt64();
    if (value < 0) {
        throw project.makeCorruptionError();
    }
    return static_cast<std::size_t>(value);
}

std::string_view readBytesColumn(const SQLite::Statement& row, int column) {
    const SQLite::Column value = row.getColumn(column);
    const auto* bytes = static_cast<const char*>(value.getBlob());
    return {bytes, static_cast<std::size_t>(value.getBytes())};
}

RowBinder& RowBinder::bindInt64(std::int64_t value) {
    sqlite3_bind_int64(m_statement, ++m_boundCount, value);
    return *this;
}

RowBinder& RowBinder::bindText(std::string_view value) {
    sqlite3_bind_text64(m_statement, ++m_boundCount, value.data(), value.size(), nullptr, SQLITE_UTF8);
    return *this;
}

RowBinder& RowBinder::bindText(const QString& value) {
    const QByteArray bytes = value.toUtf8();
    sqlite3_bind_text(m_statement, ++m_boundCount, qstrdup(bytes.constData()), -1,
                      [](void* copy) { delete[] static_cast<char*>(copy); });
    return *this;
}

RowBinder& RowBinder::bindReal(double value) {
    sqlite3_bind_double(m_statement, ++m_boundCount, value);
    return *this;
}

RowBinder& RowBinder::bindBlob(std::string_view value) {
    sqlite3_bind_blob64(m_statement, ++m_boundCount, value.data(), value.size(), nullptr);
    return *this;
}

RowBinder& RowBinder::bindNull() {
    sqlite3_bind_null(m_statement, ++m_boundCount);
    return *this;
}

void insertRows(Project& project, const std::string& tableName, std::size_t columnCount, std::size_t rowCount,
                const std::function<void(std::size_t, RowBinder&)>& bindRow) {
    sqlite3* connection = project.database().getHandle();
    const QString rowPlaceholders = '(' + QStringList(static_cast<qsizetype>(columnCount), "?").join(',') + ')';
    std::size_t row = 0;
    for (const std::size_t batchSize : {std::size_t{100}, std::size_t{1}}) {
        if (rowCount - row < batchSize) {
            continue;
        }
        const std::string sql = "INSERT OR FAIL INTO " + tableName + " VALUES " +
                                QStringList(static_cast<qsizetype>(batchSize), rowPlaceholders).join(',').toStdString();
        sqlite3_stmt* prepared = nullptr;
        project.database().check(sqlite3_prepare_v2(connection, sql.c_str(), -1, &prepared, nullptr));
        const std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> statement(prepared, sqlite3_finalize);
        while (rowCount - row >= batchSize) {
            RowBinder values(prepared);
            for (const std::size_t end = row + batchSize; row < end; ++row) {
                bindRow(row, values);
            }
            sqlite3_step(prepared);
            project.database().check(sqlite3_reset(prepared));
        }
    }
}

} // namespace tiescope
