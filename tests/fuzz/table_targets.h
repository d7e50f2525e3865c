#pragma once

#include <QString>

#include <string_view>

namespace tiescope {

/// Writes an .xlsx file and returns its path. `parts` is the XML of its sheet, shared strings, styles and workbook,
/// separated by form feeds. Those after the sheet are optional.
QString writeWorkbookFromXml(std::string_view parts);

/// Reads all rows of a table file in any format.
void fuzzTableFile(std::string_view bytes);
/// Reads the workbook of writeWorkbookFromXml(). Mutations of a whole archive would only fail its checksums.
void fuzzWorkbookXml(std::string_view bytes);

} // namespace tiescope
