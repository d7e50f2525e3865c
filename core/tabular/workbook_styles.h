#pragma once

#include "core/tabular/workbook_xml.h"

#include <vector>

namespace tiescope {

/// What a cell's number format says about its value. A workbook stores dates and times as plain numbers of days.
struct CellFormat {
    enum class Kind : std::uint8_t { Number, Text, Date, ClockTime };
    Kind kind = Kind::Number;
    std::uint8_t minDigitCount = 0; ///< For a format such as 0000, which shows leading zeros.

    bool operator==(const CellFormat&) const = default;
};

/// Classifies a format code such as "dd/mm/yyyy" or "[h]:mm".
CellFormat parseFormatCode(const QString& code);

/// Reads the styles part, and returns the format of each style index.
std::vector<CellFormat> readCellFormats(WorkbookXml& styles);

} // namespace tiescope
