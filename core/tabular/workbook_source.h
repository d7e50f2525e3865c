#pragma once

#include "core/tabular/table_source.h"

namespace tiescope {

inline bool hasZipSignature(std::string_view head) {
    return head.starts_with("PK\x03\x04");
}

/// Opens the sheet of an .xlsx file that `options` names, or else the only visible one that can be the table. Throws
/// Error if several can.
std::unique_ptr<TableSource> openWorkbook(const QString& path, const ReadOptions& options,
                                          const ColumnNamePredicate& isKnownName);

QStringList listWorkbookSheets(const QString& path);

} // namespace tiescope
