#pragma once

#include "core/export/csv_writer.h"
#include "core/io/output_file.h"

namespace tiescope {

class WorkbookWriter;

/// Whether an export to `path` is a workbook, because it ends in ".xlsx".
bool isWorkbookPath(const QString& path);

/// Rows for a TableFile, built field by field. Several threads may each build a block.
class ExportBlock {
public:
    ExportBlock() = default;

    ExportBlock& addText(std::string_view utf8);
    ExportBlock& addNumber(double value) {
        if (m_isForWorkbook) [[unlikely]] {
            return addCell(value);
        }
        m_csv.addNumber(value);
        return *this;
    }
    ExportBlock& addCell(const Cell& value);
    /// Precondition: the row has at least one field.
    void endRow();

private:
    friend class TableFile;
    explicit ExportBlock(bool isForWorkbook) : m_isForWorkbook(isForWorkbook) {}

    bool m_isForWorkbook = false;
    CsvBuilder m_csv;
    std::vector<Cell> m_cells;
    std::vector<std::size_t> m_rowEnds; ///< Indexes into `m_cells`.
};

/// An exported table: a workbook if isWorkbookPath(), and otherwise CSV. It replaces its file on commit(). Every
/// failure throws Error.
class TableFile {
public:
    /// Throws Error if `path` is a project or one of `inputPaths`.
    explicit TableFile(const QString& path, const QStringList& inputPaths = {});
    ~TableFile();

    /// Returns an empty block in this file's format. Thread-safe.
    [[nodiscard]] ExportBlock makeBlock() const { return ExportBlock(m_workbook != nullptr); }
    void writeBlock(const ExportBlock& block);
    void writeRow(std::span<const Cell> cells);
    /// Writes the keys of `columns` as a row.
    void writeHeader(std::span<const Column> columns);

    void commit();

private:
    OutputFile m_file;
    std::unique_ptr<WorkbookWriter> m_workbook;
};

/// Writes `table` to a TableFile at `path`, with the column keys as the header.
void writeTable(const Table& table, const QString& path, const QStringList& inputPaths = {});

} // namespace tiescope
