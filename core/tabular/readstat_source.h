#pragma once

#include "core/tabular/table_source.h"

namespace tiescope {

bool hasSpssSignature(std::string_view head);
bool hasStataSignature(std::string_view head);

/// These open a .sav or .zsav file, and a .dta file. Declared missing values become empty cells.
std::unique_ptr<TableSource> openSpss(const QString& path, const ReadOptions& options,
                                      const ColumnNamePredicate& isKnownName);
std::unique_ptr<TableSource> openStata(const QString& path, const ReadOptions& options,
                                       const ColumnNamePredicate& isKnownName);

} // namespace tiescope
