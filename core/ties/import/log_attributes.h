#pragma once

#include "core/store/person_tables.h"
#include "core/ties/import/log_file.h"

namespace tiescope {

/// Returns the names of the unused columns of `file` that are constant for each person in its first rows, and that some
/// people share. In contacts, a column about the person and one about the other are one attribute.
QStringList listLogAttributeNames(const LogFile& file);

/// Reads those columns from the whole file. Throws Error if there are none, or if one is not constant after all.
Attributes readLogAttributes(const LogFile& file, const RunContext& context);

} // namespace tiescope
