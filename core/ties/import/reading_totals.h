#pragma once

#include "core/ties/import/log_file.h"

namespace tiescope {

/// What one reading of a log file amounts to, by which a user can tell a wrong reading from the right one.
struct ReadingTotals {
    std::uint64_t rowCount = 0;
    std::uint64_t personCount = 0;
    std::uint64_t eventCount = 0;
    std::int64_t dayCount = 0; ///< From the first event to the last, in UTC or as written.
    bool isWholeFile = true;
};

/// Parses up to about 250,000 rows of `file`, which must not be a pipe, and passes over those that are bad.
ReadingTotals countReadingTotals(const LogFile& file, const TimeColumn& times, const RunContext& context);

} // namespace tiescope
