#include "core/stats/summaries.h"

#include "core/stats/ranking.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace tiescope {

double computeMean(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double computeStandardDeviation(std::span<const double> values) {
    if (values.size() < 2) {
        return 0;
    }
    const double sampleMean = computeMean(values);
    const double sumOfSquares = std::accumulate(values.begin(), values.end(), 0.0, [&](double sum, double value) {
        return sum + (value - sampleMean) * (value - sampleMean);
    });
    return std::sqrt(sumOfSquares / static_cast<double>(values.size() - 1));
}

Interval findValueRange(std::span<const double> values) {
    Interval range{qInf(), -qInf()};
    for (const double value : values) {
        range = {std::fmin(range.low, value), std::fmax(range.high, value)};
    }
    return range;
}

Interval computeBootstrapInterval(double estimate, std::vector<double> shifts, Interval bounds) {
    std::ranges::sort(shifts);
    const auto computeEndpoint = [&](double probability) {
        return std::clamp(estimate + computeQuantile(shifts, probability), bounds.low, bounds.high);
    };
    return {computeEndpoint(0.025), computeEndpoint(0.975)};
}

double computeTwoSidedPValue(double z) {
    return std::erfc(std::abs(z) / std::numbers::sqrt2);
}

Series makeCcdfSeries(std::span<const double> values, const QString& name, SeriesStyle style) {
    const RankedColumn ranked = rankColumn(values);
    std::vector<std::size_t> counts(ranked.distinctValues.size());
    for (const std::uint32_t level : ranked.levels) {
        ++counts[level];
    }
    Series series{name, Mark::Steps, style};
    std::size_t remainingCount = values.size();
    for (std::size_t level = 0; level < counts.size(); remainingCount -= counts[level++]) {
        series.addPoint(ranked.distinctValues[level],
                        static_cast<double>(remainingCount) / static_cast<double>(values.size()));
    }
    return series;
}

} // namespace tiescope
