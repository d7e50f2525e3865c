#include "core/tabular/worksheet_reader.h"

#include "core/base/text.h"

#include <cmath>

namespace tiescope {

namespace {

constexpr std::size_t maxSheetColumnCount = 16'384;
/// Excel stops at 2^20 rows, and LibreOffice at 2^24.
constexpr std::uint64_t maxSheetRowNumber = std::uint64_t{1} << 24;

struct SheetCell {
    enum class Type : std::uint8_t { Number, SharedString, String, Boolean };
    std::size_t column = 0;
    Type type = Type::Number;
    CellFormat format;
    std::string text; ///< As stored; for a shared string, its index.
};

/// Returns the 0-based column of a reference such as "AB12", or a value past the last column if it is invalid.
std::size_t parseColumnIndex(QStringView reference) {
    std::size_t number = 0;
    for (const QChar character : reference.left(4)) {
        if (character < u'A' || character > u'Z') {
            break;
        }
        number = 26 * number + static_cast<std::size_t>(character.unicode() - u'A' + 1);
    }
    return number == 0 ? maxSheetColumnCount : number - 1;
}

/// Iterates over the rows of a sheet that have a value.
class SheetRowCursor {
public:
    SheetRowCursor(const Workbook& workbook, std::size_t sheetIndex)
        : m_workbook(workbook), m_xml(workbook.openPart(workbook.sheets()[sheetIndex].partName)) {}

    bool readNextRow() {
        for (m_cells.clear(); m_cells.empty() && m_xml->readNextElement();) {
            if (m_xml->hasName(u"row") && m_xml->depth() == 3) {
                readRow();
            }
        }
        return !m_cells.empty();
    }

    [[nodiscard]] std::uint64_t rowNumber() const { return m_rowNumber; }
    /// The cells with a value, in the order of their columns.
    [[nodiscard]] std::span<const SheetCell> cells() const { return m_cells; }
    [[nodiscard]] double getReadFraction() const { return m_xml->getReadFraction(); }

private:
    void readRow() {
        const QStringView numberText = m_xml->getAttribute(u"r");
        const std::uint64_t rowNumber = numberText.isEmpty() ? m_rowNumber + 1 : numberText.toULongLong();
        if (rowNumber <= m_rowNumber || rowNumber > maxSheetRowNumber) {
            throw m_xml->makeDamageError(Text::tr("the row after row %1 has an invalid number").arg(m_rowNumber));
        }
        m_rowNumber = rowNumber;
        std::size_t nextColumn = 0;
        std::size_t rowBytes = 0;
        for (const int rowDepth = m_xml->depth(); m_xml->readNextDescendant(rowDepth);) {
            if (!m_xml->hasName(u"c")) {
                continue;
            }
            const QStringView reference = m_xml->getAttribute(u"r");
            const std::size_t column = reference.isEmpty() ? nextColumn : parseColumnIndex(reference);
            if (column < nextColumn || column >= maxSheetColumnCount || rowBytes > maxRowBytes) {
                throw m_xml->makeDamageError(Text::tr("row %1 has an invalid cell").arg(m_rowNumber));
            }
            nextColumn = column + 1;
            if (SheetCell cell = readCell(column); !cell.text.empty()) {
                rowBytes += cell.text.size();
                m_cells.push_back(std::move(cell));
            }
        }
    }

    SheetCell readCell(std::size_t column) {
        SheetCell cell{.column = column, .format = m_workbook.getCellFormat(m_xml->getAttribute(u"s").toUInt())};
        const QStringView typeName = m_xml->getAttribute(u"t");
        const bool isError = typeName == u"e";
        if (typeName == u"s") {
            cell.type = SheetCell::Type::SharedString;
        } else if (typeName == u"b") {
            cell.type = SheetCell::Type::Boolean;
        } else if (!typeName.isEmpty() && typeName != u"n") {
            cell.type = SheetCell::Type::String;
        }
        bool hasFormula = false;
        for (const int cellDepth = m_xml->depth(); m_xml->readNextDescendant(cellDepth);) {
            if (m_xml->hasName(u"v")) {
                cell.text = m_xml->readText();
            } else if (m_xml->hasName(u"is")) {
                cell.text = m_xml->readRichText();
            } else {
                hasFormula = hasFormula || m_xml->hasName(u"f");
            }
        }
        if (hasFormula && cell.text.empty() && cell.type == SheetCell::Type::Number) {
            throw Error({m_workbook.path(), m_rowNumber, QString::number(column + 1)},
                        Text::tr("The formula has no stored result. Open the workbook in a spreadsheet program, and "
                                 "save it again."));
        }
        if (isError) {
            cell = {.column = column, .type = SheetCell::Type::String, .text = "#N/A"};
        }
        return cell;
    }

    const Workbook& m_workbook;
    std::unique_ptr<WorkbookXml> m_xml;
    std::vector<SheetCell> m_cells;
    std::uint64_t m_rowNumber = 0;
};

class WorksheetReader final : public RecordReader {
public:
    WorksheetReader(std::shared_ptr<Workbook> workbook, std::size_t sheetIndex)
        : m_workbook(std::move(workbook)), m_rows(*m_workbook, sheetIndex) {
        // The size that a sheet declares is often wrong.
        SheetRowCursor leadingRows(*m_workbook, sheetIndex);
        for (std::size_t count = 0; count < layoutSampleRecordCount && leadingRows.readNextRow(); ++count) {
            m_firstColumn = std::min(m_firstColumn, leadingRows.cells().front().column);
            m_endColumn = std::max(m_endColumn, leadingRows.cells().back().column + 1);
        }
    }

    [[nodiscard]] std::optional<QStringList> getColumnNames() const override { return std::nullopt; }
    [[nodiscard]] double getReadFraction() const override { return m_rows.getReadFraction(); }
    void applyLimits(const RunContext& context) override { m_workbook->loadSharedStrings(context); }

    bool readRecords(std::size_t byteCount, RecordWriter& records, DeferredWrite& /*deferredWrite*/) override {
        for (const std::size_t endSize = records.bytes().size() + byteCount; records.bytes().size() < endSize;) {
            const std::uint64_t previousRowNumber = m_rows.rowNumber();
            if (!m_rows.readNextRow()) {
                return false;
            }
            for (std::uint64_t number = previousRowNumber + 1; number < m_rows.rowNumber(); ++number) {
                records.endRecord();
            }
            writeRow(records);
        }
        return true;
    }

private:
    void writeRow(RecordWriter& records) {
        std::size_t column = m_firstColumn;
        const auto padToColumn = [&](std::size_t endColumn) {
            for (; column < endColumn; ++column) {
                records.addEmpty();
            }
        };
        for (const SheetCell& cell : m_rows.cells()) {
            if (cell.column >= m_firstColumn) {
                padToColumn(cell.column);
                writeCell(cell, records);
                ++column;
            }
        }
        padToColumn(m_endColumn);
        records.endRecord();
    }

    void writeCell(const SheetCell& cell, RecordWriter& records) {
        if (cell.type == SheetCell::Type::Number) {
            writeNumber(cell, records);
        } else if (cell.type == SheetCell::Type::Boolean) {
            records.addText(cell.text == "1" || cell.text == "true" ? "TRUE" : "FALSE");
        } else {
            const std::string_view text = cell.type == SheetCell::Type::SharedString
                                              ? m_workbook->getSharedString(parseDigits(cell.text).value_or(SIZE_MAX))
                                              : std::string_view(cell.text);
            if (cell.format.kind == CellFormat::Kind::Text) {
                records.addQuotedText(text);
            } else {
                records.addText(text);
            }
        }
    }

    void writeNumber(const SheetCell& cell, RecordWriter& records) const {
        const std::optional<double> number = parseNumber(cell.text, {});
        const bool isTime =
            cell.format.kind == CellFormat::Kind::Date || cell.format.kind == CellFormat::Kind::ClockTime;
        constexpr double lastDay = 2'958'465;
        if (!number) {
            records.addText(cell.text);
        } else if (isTime && std::abs(*number) <= lastDay) {
            writeTime(*number, cell.format.kind, records);
        } else if (isExactInteger(cell.text)) {
            const std::size_t digitCount = std::max<std::size_t>(cell.text.size(), cell.format.minDigitCount);
            records.addText(std::string(digitCount - cell.text.size(), '0') + cell.text);
        } else {
            records.addDouble(*number, 1e15);
        }
    }

    /// A spreadsheet keeps 15 digits and fills up with zeros. Other programs may write longer integers in full.
    static bool isExactInteger(std::string_view text) {
        return parseDigits(text) && (text.size() <= 15 || text.find_last_not_of('0') >= 15);
    }

    void writeTime(double days, CellFormat::Kind kind, RecordWriter& records) const {
        // A double of days is not exact below a millisecond.
        const Micros time = 1000 * std::llround(days * (oneDay / 1000.0));
        // A clock format can also show the time of day of a full date, which no duration is long enough to be.
        if (days < (kind == CellFormat::Kind::ClockTime ? 3660 : 1)) {
            records.addClockTime(time);
            return;
        }
        // The 1900 system counts a 29 February 1900 that never was, as day 60.
        const Micros dayOf1970 = m_workbook->usesDateSystem1904() ? 24'107 : (days < 60 ? 25'568 : 25'569);
        records.addTimestamp(time - dayOf1970 * oneDay, false);
    }

    std::shared_ptr<Workbook> m_workbook;
    SheetRowCursor m_rows;
    std::size_t m_firstColumn = maxSheetColumnCount;
    std::size_t m_endColumn = 0;
};

} // namespace

std::unique_ptr<RecordReader> makeWorksheetReader(std::shared_ptr<Workbook> workbook, std::size_t sheetIndex) {
    return std::make_unique<WorksheetReader>(std::move(workbook), sheetIndex);
}

} // namespace tiescope
