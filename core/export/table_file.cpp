#include "core/export/table_file.h"

#include "core/base/text.h"
#include "core/export/workbook_writer.h"

namespace tiescope {

bool isWorkbookPath(const QString& path) {
    return path.endsWith(".xlsx", Qt::CaseInsensitive);
}

ExportBlock& ExportBlock::addText(std::string_view utf8) {
    if (m_isForWorkbook) {
        return addCell(toQString(utf8));
    }
    m_csv.addText(utf8);
    return *this;
}

ExportBlock& ExportBlock::addCell(const Cell& value) {
    if (m_isForWorkbook) {
        m_cells.push_back(value);
    } else {
        m_csv.addCell(value);
    }
    return *this;
}

void ExportBlock::endRow() {
    if (m_isForWorkbook) {
        m_rowEnds.push_back(m_cells.size());
    } else {
        m_csv.endRow();
    }
}

TableFile::TableFile(const QString& path, const QStringList& inputPaths)
    : m_file(path, inputPaths), m_workbook(isWorkbookPath(path) ? std::make_unique<WorkbookWriter>(path) : nullptr) {}

TableFile::~TableFile() = default;

void TableFile::writeBlock(const ExportBlock& block) {
    if (!m_workbook) {
        m_file.write(block.m_csv.bytes());
        return;
    }
    for (std::size_t rowStart = 0; const std::size_t rowEnd : block.m_rowEnds) {
        m_workbook->addRow(std::span(block.m_cells).subspan(rowStart, rowEnd - rowStart));
        rowStart = rowEnd;
    }
}

void TableFile::writeRow(std::span<const Cell> cells) {
    ExportBlock block = makeBlock();
    for (const Cell& cell : cells) {
        block.addCell(cell);
    }
    block.endRow();
    writeBlock(block);
}

void TableFile::writeHeader(std::span<const Column> columns) {
    std::vector<Cell> keys;
    for (const Column& column : columns) {
        keys.emplace_back(column.key);
    }
    writeRow(keys);
}

void TableFile::commit() {
    if (m_workbook) {
        m_workbook->writeTo(m_file);
    }
    m_file.commit();
}

void writeTable(const Table& table, const QString& path, const QStringList& inputPaths) {
    TableFile file(path, inputPaths);
    file.writeHeader(table.columns);
    for (const std::vector<Cell>& row : table.rows) {
        file.writeRow(row);
    }
    file.commit();
}

} // namespace tiescope
