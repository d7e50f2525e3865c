#pragma once

#include "core/tabular/record_source.h"
#include "core/tabular/workbook.h"

namespace tiescope {

/// Returns a reader with one record for each row of a sheet, so that line numbers are the sheet's row numbers. The
/// columns are those from the first to the last that the leading rows use.
std::unique_ptr<RecordReader> makeWorksheetReader(std::shared_ptr<Workbook> workbook, std::size_t sheetIndex);

} // namespace tiescope
