#pragma once

#include "core/io/output_file.h"
#include "core/report/table.h"

#include <QTemporaryDir>

#include <span>

struct lxw_workbook;
struct lxw_worksheet;
struct lxw_format;

namespace tiescope {

/// Excel's limit, which includes the header.
inline constexpr std::uint32_t maxWorkbookRowCount = 1 << 20;

/// Writes an .xlsx file with one sheet, row by row in constant memory. Every failure throws Error.
class WorkbookWriter {
public:
    /// `path` names the file in errors.
    explicit WorkbookWriter(QString path);
    Q_DISABLE_COPY_MOVE(WorkbookWriter)
    ~WorkbookWriter();

    /// The first row is the header. Text is stored unchanged in cells of the format Text, which never run as formulas.
    void addRow(std::span<const Cell> cells);

    /// Completes the workbook and copies it to `file`. Call it only once.
    void writeTo(OutputFile& file);

private:
    void throwIfFailed(int errorCode) const;

    QString m_path;
    QTemporaryDir m_directory;
    QByteArray m_directoryName;
    lxw_workbook* m_workbook = nullptr;
    lxw_worksheet* m_sheet = nullptr;
    lxw_format* m_headerFormat = nullptr;
    lxw_format* m_textFormat = nullptr;
    std::uint32_t m_rowCount = 0;
};

} // namespace tiescope
