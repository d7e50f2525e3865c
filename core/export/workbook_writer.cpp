#include "core/export/workbook_writer.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <xlsxwriter.h>

#include <clocale>
#include <cmath>

namespace tiescope {

namespace {

/// Selects the C locale on this thread. The library formats numbers with printf, which would write a decimal comma.
class ScopedCLocale {
public:
    ScopedCLocale() : m_previousLocale(uselocale(getCLocale())) {}
    Q_DISABLE_COPY_MOVE(ScopedCLocale)
    ~ScopedCLocale() { uselocale(m_previousLocale); }

private:
    static locale_t getCLocale() {
        static auto* const locale = newlocale(LC_ALL_MASK, "C", nullptr);
        return locale;
    }

    locale_t m_previousLocale;
};

/// Escapes as _xHHHH_ what would not be read back unchanged: text that looks like an escape, characters that XML cannot
/// hold, and "<r>", which the library takes for the start of markup.
QByteArray encodeWorkbookEscapes(QString text) {
    static const QRegularExpression pattern(R"(_(?=x[0-9A-Fa-f]{4})|^<(?=r>)|[\x00-\x08\x0b-\x1f\x{fffe}\x{ffff}])");
    for (qsizetype index = text.indexOf(pattern); index >= 0; index = text.indexOf(pattern, index + 7)) {
        text.replace(index, 1, QString::asprintf("_x%04X_", text[index].unicode()));
    }
    return text.toUtf8();
}

} // namespace

WorkbookWriter::WorkbookWriter(QString path)
    : m_path(std::move(path)), m_directoryName(QFile::encodeName(m_directory.path())) {
    lxw_workbook_options options{.constant_memory = LXW_TRUE, .tmpdir = m_directoryName.data()};
    m_workbook =
        m_directory.isValid() ? workbook_new_opt((m_directoryName + "/table.xlsx").constData(), &options) : nullptr;
    m_sheet = m_workbook != nullptr ? workbook_add_worksheet(m_workbook, nullptr) : nullptr;
    if (m_sheet == nullptr) {
        lxw_workbook_free(m_workbook);
        throwIfFailed(LXW_ERROR_CREATING_TMPFILE);
    }
    m_headerFormat = workbook_add_format(m_workbook);
    format_set_bold(m_headerFormat);
    m_textFormat = workbook_add_format(m_workbook);
    format_set_num_format_index(m_textFormat, 49);
    worksheet_freeze_panes(m_sheet, 1, 0);
}

WorkbookWriter::~WorkbookWriter() {
    if (m_workbook != nullptr) {
        // The library closes this file only when it completes a workbook.
        std::ignore = std::fclose(m_sheet->optimize_tmpfile);
        lxw_workbook_free(m_workbook);
    }
}

void WorkbookWriter::throwIfFailed(int errorCode) const {
    if (errorCode == LXW_ERROR_MAX_STRING_LENGTH_EXCEEDED) {
        throw Error(
            {m_path, m_rowCount + 1},
            Text::tr("A cell of a workbook holds at most %L1 characters. Export the table as CSV.").arg(32'767));
    }
    if (errorCode != LXW_NO_ERROR) {
        const QString cause = lxw_strerror(static_cast<lxw_error>(errorCode));
        throw Error(Text::tr("%1 cannot be written: %2.").arg(m_path, cause.chopped(cause.endsWith('.') ? 1 : 0)));
    }
}

void WorkbookWriter::addRow(std::span<const Cell> cells) {
    if (m_rowCount == maxWorkbookRowCount || cells.size() > LXW_COL_MAX) {
        throw Error({m_path},
                    Text::tr("A workbook holds at most %L1 rows and %L2 columns, and the table has more. Export "
                             "it as CSV, or export a part of it.")
                        .arg(maxWorkbookRowCount - 1)
                        .arg(LXW_COL_MAX));
    }
    const ScopedCLocale locale;
    for (lxw_col_t column = 0; const Cell& cell : cells) {
        if (const auto* number = std::get_if<double>(&cell); number != nullptr && std::isfinite(*number)) {
            throwIfFailed(worksheet_write_number(m_sheet, m_rowCount, column, *number, nullptr));
        } else if (const auto* text = std::get_if<QString>(&cell); text != nullptr && !text->isEmpty()) {
            throwIfFailed(worksheet_write_string(m_sheet, m_rowCount, column, encodeWorkbookEscapes(*text).constData(),
                                                 m_rowCount == 0 ? m_headerFormat : m_textFormat));
            if (m_rowCount == 0) {
                worksheet_set_column(m_sheet, column, column,
                                     std::clamp(static_cast<double>(text->size()) + 2, 18.0, 50.0), nullptr);
            }
        }
        ++column;
    }
    ++m_rowCount;
}

void WorkbookWriter::writeTo(OutputFile& file) {
    const ScopedCLocale locale;
    // The library ignores failed writes to its temporary file, as on a full disk.
    const bool isSheetComplete =
        std::fflush(m_sheet->optimize_tmpfile) == 0 && std::ferror(m_sheet->optimize_tmpfile) == 0;
    throwIfFailed(isSheetComplete ? workbook_close(std::exchange(m_workbook, nullptr)) : LXW_ERROR_CREATING_TMPFILE);
    QFile workbook(m_directory.filePath("table.xlsx"));
    for (workbook.open(QIODevice::ReadOnly); workbook.error() == QFile::NoError && !workbook.atEnd();) {
        const QByteArray block = workbook.read(qint64{1} << 20);
        file.write({block.begin(), block.end()});
    }
    throwIfFailed(workbook.error() == QFile::NoError ? LXW_NO_ERROR : LXW_ERROR_READING_TMPFILE);
}

} // namespace tiescope
