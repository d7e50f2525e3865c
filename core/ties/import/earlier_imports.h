#pragma once

#include "core/ties/import/log_file.h"

namespace tiescope {

/// An earlier import of the same content as a file.
struct EarlierImport {
    std::optional<std::int64_t> importId; ///< Unset if there is none.
    bool isSameReading = false;           ///< Importing the file again would change nothing.
    QString layerName;                    ///< The name that the user gave its layer, if the file still fits it.
};

/// Returns the import that `file` repeats or corrects. The same file with other columns and another given layer is
/// neither. `imports` must have their details. Reads the whole file if its size matches one of them.
EarlierImport findEarlierImport(const LogFile& file, const TimeColumn& times, std::span<const ImportRecord> imports,
                                const RunContext& context);

} // namespace tiescope
