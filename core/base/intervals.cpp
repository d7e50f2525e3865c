#include "core/base/intervals.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace tiescope {

namespace {

/// Shorter lengths are treated as rounding error.
constexpr double intervalToleranceSeconds = 1e-6;

} // namespace

Intervals mergeIntervals(Intervals intervals, double maxGapSeconds) {
    std::ranges::sort(intervals, {}, &Interval::low);
    Intervals result;
    for (const Interval& next : intervals) {
        if (!result.empty() && next.low - result.back().high <= maxGapSeconds + intervalToleranceSeconds) {
            result.back().high = std::max(result.back().high, next.high);
        } else {
            result.push_back(next);
        }
    }
    return result;
}

Intervals clipIntervals(const Intervals& intervals, Interval window) {
    Intervals clippedIntervals;
    for (const Interval& interval : intervals) {
        if (const Interval intersection{std::max(interval.low, window.low), std::min(interval.high, window.high)};
            intersection.high - intersection.low > intervalToleranceSeconds) {
            clippedIntervals.push_back(intersection);
        }
    }
    return clippedIntervals;
}

Intervals findIntervalGaps(const Intervals& intervals, Interval window) {
    Intervals gaps{window};
    for (const Interval& covered : intervals) {
        gaps.back().high = covered.low;
        gaps.push_back({covered.high, window.high});
    }
    return clipIntervals(gaps, window);
}

Intervals shiftIntervals(Intervals intervals, double offsetSeconds) {
    for (Interval& interval : intervals) {
        interval = {interval.low + offsetSeconds, interval.high + offsetSeconds};
    }
    return intervals;
}

std::vector<double> computeIntervalLengths(const Intervals& intervals) {
    return intervals | std::views::transform([](const Interval& interval) { return interval.high - interval.low; }) |
           std::ranges::to<std::vector>();
}

double sumIntervalLengths(const Intervals& intervals) {
    const std::vector<double> lengths = computeIntervalLengths(intervals);
    return std::accumulate(lengths.begin(), lengths.end(), 0.0);
}

} // namespace tiescope
