#pragma once

#include "core/dyads/extraction/trace_loader.h"
#include "core/store/study_tables.h"

#include <span>

namespace tiescope {

/// Maps the times in a dyad's files to one clock, on which audio and video start at 0. Transcripts, face scores and
/// game logs keep their times, unless they start after half an hour and after the other files have ended. Those are on
/// a wall clock, and are shifted together so that the earliest starts at 0.
class DyadClock {
public:
    DyadClock(std::span<const StudyRow> rows, TraceLoader& traceLoader);

    /// Returns the seconds to add to the times in the file of `key`, beside the row's own offset.
    [[nodiscard]] double getShift(const TraceKey& key) const;

    [[nodiscard]] bool isWallClock(const TraceKey& key) const { return m_wallClockOrigins.contains(key); }

private:
    double m_earliestOffset = 0; ///< The most negative row offset, or 0. It is the clock's origin.
    std::map<TraceKey, double> m_wallClockOrigins;
};

} // namespace tiescope
