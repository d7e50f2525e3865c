#pragma once

#include <vector>

namespace tiescope {

/// The range from `low` to `high`.
struct Interval {
    double low = 0;
    double high = 0;
};

/// Time intervals in seconds. Unless a function says otherwise, they are sorted and disjoint.
using Intervals = std::vector<Interval>;

/// Longer recordings and transcripts are rejected.
inline constexpr double maxRecordingSeconds = 48 * 3600;

/// Sorts `intervals`, which may overlap, and merges those that are at most `maxGapSeconds` apart.
Intervals mergeIntervals(Intervals intervals, double maxGapSeconds = 0);

/// Returns the non-empty intersections of `intervals` with `window`.
Intervals clipIntervals(const Intervals& intervals, Interval window);

/// Returns the parts of `window` that `intervals` does not cover.
Intervals findIntervalGaps(const Intervals& intervals, Interval window);

Intervals shiftIntervals(Intervals intervals, double offsetSeconds);
std::vector<double> computeIntervalLengths(const Intervals& intervals);
double sumIntervalLengths(const Intervals& intervals);

} // namespace tiescope
