#pragma once

#include "core/base/error.h"

namespace tiescope {

/// Returns the index in `sheetNames` of `nameOrNumber`: a name in any letter case, or a 1-based number. Throws Error,
/// naming `path`, if there is none.
std::size_t requireSheet(const QStringList& sheetNames, const QString& nameOrNumber, const QString& path);

/// For a file that holds a single table. Throws Error unless `sheet` is empty.
void rejectSheetOption(const QString& sheet, const QString& path);

/// Returns the error that asks which of `sheetNames` holds the table.
Error makeSheetQuestion(const QStringList& sheetNames, const QString& path);

} // namespace tiescope
