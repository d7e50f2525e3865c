#pragma once

#include <QString>

#include <cstdint>
#include <string>
#include <vector>

namespace tiescope {

/// The maximum number of excluded rows listed per file. Further rows are only counted.
inline constexpr std::size_t maxListedRowCount = 50'000;

/// An input row that was not imported into the project.
struct ExcludedRow {
    std::uint64_t line = 0; ///< 0 for a duplicate, which is detected only after sorting.
    QString column;
    QString reason;
    std::string text;
    bool isMalformed = false; ///< Unparsable: aborts an import unless bad rows are skipped.
};

using ExcludedRows = std::vector<ExcludedRow>;

} // namespace tiescope
