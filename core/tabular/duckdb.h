#pragma once

#include "core/base/error.h"

#include <QFile>

#include <memory>
#include <string_view>

namespace tiescope {

/// One column of a DuckDbChunk, which must outlive it.
struct DuckDbColumn {
    const void* values = nullptr;
    const std::uint64_t* validityBits = nullptr; ///< Null if no value is NULL.

    [[nodiscard]] bool isNull(std::size_t row) const {
        return validityBits != nullptr && (validityBits[row / 64] >> (row % 64) & 1) == 0;
    }
    /// `Value` must be the column's type: std::int64_t for BIGINT and TIMESTAMP, float or double.
    template <typename Value>
    [[nodiscard]] Value getValue(std::size_t row) const {
        return static_cast<const Value*>(values)[row];
    }
    /// For a VARCHAR, which has 16 bytes: its length, and then up to 12 characters or else a prefix and a pointer.
    [[nodiscard]] std::string_view getText(std::size_t row) const {
        struct Varchar {
            std::uint32_t length;
            std::uint32_t prefix;
            const char* pointer;
        };
        const Varchar& text = static_cast<const Varchar*>(values)[row];
        return {text.length <= 12 ? reinterpret_cast<const char*>(&text) + sizeof text.length : text.pointer,
                text.length};
    }
};

/// Up to 2,048 rows of a result. Any thread may read it.
struct DuckDbChunk {
    std::shared_ptr<void> handle;
    std::size_t rowCount = 0;
    std::vector<DuckDbColumn> columns;
};

/// An in-memory DuckDB that can read one Parquet file and nothing else. The library is loaded on first use, because it
/// is optional and would slow the start of the program. Every failure throws Error.
class DuckDb {
public:
    explicit DuckDb(const QString& path);
    Q_DISABLE_COPY_MOVE(DuckDb)
    ~DuckDb();

    /// The SQL literal by which queries name the file. Unlike its path, it holds no wildcards.
    [[nodiscard]] QString getFileLiteral() const;

    /// Starts to stream the result of `sql`, and ends the previous query.
    void startQuery(const QString& sql);
    /// Returns a chunk without rows at the end of the result.
    DuckDbChunk fetchChunk();

    /// Does not end the current query.
    void setMemoryLimit(std::uint64_t bytes);

private:
    struct Connection;

    [[nodiscard]] std::unique_ptr<Connection> connect() const;
    void execute(Connection& connection, const QString& sql) const;
    [[nodiscard]] Error convertError(const char* message) const;

    QFile m_file;
    std::shared_ptr<void> m_database;
    std::unique_ptr<Connection> m_connection;
};

/// Whether the DuckDB library is installed, and so Parquet can be read.
bool isDuckDbAvailable();

} // namespace tiescope
