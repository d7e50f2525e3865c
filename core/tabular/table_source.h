#pragma once

#include "core/base/error.h"
#include "core/runtime/run_context.h"
#include "core/tabular/rows.h"

#include <memory>

namespace tiescope {

inline constexpr std::size_t maxRowBytes = std::size_t{16} << 20;

/// Options for reading a table. An empty `encoding` means UTF-8, or the encoding of a byte-order mark.
struct ReadOptions {
    QString encoding;
    bool shouldSkipBadRows = false;
    QStringList missingValueMarkers;               ///< Additional markers of a missing value.
    std::size_t blockBytes = std::size_t{1} << 20; ///< The size of the block that one thread parses.
    bool isRagged = false;                         ///< Rows may have different field counts.
    QString sheet; ///< The name or number of a workbook's sheet or of a nested list. Empty to detect it.
};

/// Consecutive rows of a table, as a TableSource has read them.
class RowBatch {
public:
    virtual ~RowBatch() = default;

    /// Returns the rows as UTF-8 records with the layout's separator. They end with a line break, which is followed by
    /// `splitterPaddingBytes` zero bytes. Called once, on a worker thread, concurrently with other batches.
    virtual std::span<char> decodeRecords() = 0;

    /// Throws Error if the batch is malformed as a whole. `firstLine` is its 1-based line in the file, and `splitter`
    /// has been through its records.
    virtual void validateRecords(std::uint64_t firstLine, const RecordSplitter& splitter) const = 0;

    /// Whether the records are cut off, so that no row may be used.
    [[nodiscard]] virtual bool isTruncated() const { return false; }
};

/// One file format under TableReader. It is called once per batch, and never per row. To add a format, implement this
/// or RecordReader, and list it in table_formats.cpp.
class TableSource {
public:
    virtual ~TableSource() = default;

    /// Returns the header, the number style and the first rows.
    [[nodiscard]] virtual const TableLayout& getLayout() const = 0;

    /// Called once before the first batch is read. Throws Error if the format needs more memory than `context` allows.
    virtual void applyLimits(const RunContext& /*context*/) {}

    /// Returns the next rows, or null at the end. `recycledBatch` is null, or an earlier batch of this source whose
    /// buffer may be reused. Calls are serialized.
    virtual std::unique_ptr<RowBatch> readBatch(std::unique_ptr<RowBatch> recycledBatch) = 0;

    /// Returns the bytes of the file and the bytes read so far, for progress. The size of a pipe is 0.
    [[nodiscard]] virtual std::uint64_t getFileSize() const = 0;
    [[nodiscard]] virtual std::uint64_t getFilePosition() const = 0;

    /// Returns a lower estimate, or 0 if there is none.
    [[nodiscard]] virtual std::uint64_t estimateRowCount() const = 0;
};

/// Opens `path`, or standard input for "-", in the first format that recognises it. Throws Error if it is no table.
std::unique_ptr<TableSource> openTableSource(const QString& path, const ReadOptions& options,
                                             const ColumnNamePredicate& isKnownName);

/// Returns the values that ReadOptions::sheet can have for `path`: none if it holds a single table or is a pipe.
QStringList listTableSheets(const QString& path);

/// Returns the error for a table with more than `maxColumnCount` columns.
Error makeColumnLimitError(const QString& path);

} // namespace tiescope
