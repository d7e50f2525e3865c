#pragma once

#include "core/base/fingerprint.h"
#include "core/runtime/run_context.h"
#include "core/tabular/rows.h"
#include "core/tabular/table_source.h"

namespace tiescope {

/// Given instead of a column name, this keyword leaves a role unmapped.
inline constexpr QLatin1StringView noColumnKeyword("none");

/// Parses blocks of rows into values. A TableReader creates several parsers and reuses each.
class BlockParser {
public:
    virtual ~BlockParser() = default;

    /// Runs concurrently with other parsers, so it must modify only its own state.
    virtual void parseRows(RowCursor& rows) = 0;

    /// Publishes the results of parseRows(). Calls are serialized, in file order.
    virtual void commitRows() = 0;
};

/// Reads a table of any TableSource format, and parses it in parallel. Every table import uses it.
class TableReader {
public:
    /// Reads enough of `path` to detect the layout. Throws Error if the file is not a table or has no rows.
    TableReader(QString path, ReadOptions options, const ColumnNamePredicate& isKnownName);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const TableLayout& layout() const { return m_layout; }

    /// Estimated from the file size and the length of the first lines. Too low for a compressed file, and 0 for a pipe.
    [[nodiscard]] std::uint64_t estimatedRowCount() const { return m_source->estimateRowCount(); }
    /// The excluded rows and the fingerprint are complete only after all rows have been read.
    [[nodiscard]] const ExcludedRows& excludedRows() const { return m_statistics.excludedRows; }
    [[nodiscard]] QString fingerprint() const { return m_fingerprint.toHex(); }

    void allowExtraFields() { m_layout.allowsExtraFields = true; }

    /// Returns the index of the column with this name or 1-based number. Throws Error if there is none.
    [[nodiscard]] std::size_t requireColumn(const QString& nameOrNumber) const;

    /// Parses all rows in parallel; call it only once. Each row needs at least `minFieldCount` fields. Throws Error at
    /// the first malformed row unless `shouldSkipBadRows` is set.
    const RowStatistics& parseAllRows(const RunContext& context, std::size_t minFieldCount,
                                      const std::function<std::unique_ptr<BlockParser>()>& makeParser);

    /// Like parseAllRows(), but calls `visitRow` for each row on this thread, for small tables. `visitRow` may reject a
    /// row. Returns the number of malformed rows that were skipped.
    std::uint64_t forEachRow(const RunContext& context, std::size_t minFieldCount,
                             const std::function<void(RowCursor&)>& visitRow);

    /// Reopens the file and scans its rows until `isMatch` returns true. Does nothing if the file is a pipe.
    void searchRows(const RunContext& context, std::size_t minFieldCount,
                    const std::function<bool(const RowCursor&)>& isMatch) const;

private:
    struct Block;

    void scanRows(const RunContext& context, std::size_t minFieldCount, bool shouldSkipBadRows,
                  const std::function<bool(RowCursor&)>& shouldStop);
    bool readNextBlock(Block& block);
    void prepareBlock(Block& block, std::size_t minFieldCount, bool shouldSkipBadRows) const;

    void accumulateRowCounts(const Block& block, bool shouldSkipBadRows);

    QString m_path;
    ReadOptions m_options;
    ColumnNamePredicate m_isKnownName;
    std::unique_ptr<TableSource> m_source;
    TableLayout m_layout;

    std::uint64_t m_bodyLineCount = 0; ///< Lines read after the header.
    RowStatistics m_statistics;
    std::atomic<std::size_t> m_listedRowCount = 0;
    Fingerprint m_fingerprint;
};

} // namespace tiescope
