#pragma once

#include "core/tabular/record_writer.h"
#include "core/tabular/table_source.h"

namespace tiescope {

/// Reads the rows of a format whose cells have types. makeRecordSource() turns it into a TableSource.
class RecordReader {
public:
    /// Writes records that were read earlier. It runs on a worker thread, concurrently with the reader.
    using DeferredWrite = std::move_only_function<void(RecordWriter&)>;

    virtual ~RecordReader() = default;

    /// Returns the column names, or nullopt if the header, if any, is among the records.
    [[nodiscard]] virtual std::optional<QStringList> getColumnNames() const = 0;

    /// Appends about `byteCount` bytes of records to `records`, or sets `deferredWrite` to a function that does.
    /// Returns false if they are the last, and is then not called again.
    virtual bool readRecords(std::size_t byteCount, RecordWriter& records, DeferredWrite& deferredWrite) = 0;

    /// The part of the file that has been read, from 0 to 1.
    [[nodiscard]] virtual double getReadFraction() const = 0;
    /// As in TableSource.
    [[nodiscard]] virtual std::uint64_t estimateRowCount() const { return 0; }
    virtual void applyLimits(const RunContext& /*context*/) {}
};

/// Reads the first records of `reader`, and detects the layout from them.
std::unique_ptr<TableSource> makeRecordSource(std::unique_ptr<RecordReader> reader, const QString& path,
                                              const ReadOptions& options, const ColumnNamePredicate& isKnownName);

/// Returns the error for a file of `formatName` that a library or a check has found to be corrupt.
Error makeDamagedFileError(const QString& path, const QString& formatName, const QString& cause);

} // namespace tiescope
