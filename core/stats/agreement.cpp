#include "core/stats/agreement.h"

#include "core/stats/roc.h"
#include "core/stats/summaries.h"

#include <algorithm>
#include <cmath>

namespace tiescope {

std::optional<double> computeKendallTau(std::span<const double> a, std::span<const double> b) {
    const auto getSign = [](double difference) { return (difference > 0 ? 1 : 0) - (difference < 0 ? 1 : 0); };
    std::vector<std::pair<double, double>> previousRows;
    std::int64_t netConcordance = 0;
    std::int64_t untiedCountA = 0;
    std::int64_t untiedCountB = 0;
    for (std::size_t row = 0; row < a.size(); ++row) {
        if (std::isnan(a[row]) || std::isnan(b[row])) {
            continue;
        }
        for (const auto& [previousA, previousB] : previousRows) {
            const std::int64_t signA = getSign(a[row] - previousA);
            const std::int64_t signB = getSign(b[row] - previousB);
            netConcordance += signA * signB;
            untiedCountA += signA * signA;
            untiedCountB += signB * signB;
        }
        previousRows.emplace_back(a[row], b[row]);
    }
    if (untiedCountA == 0 || untiedCountB == 0) {
        return std::nullopt;
    }
    return static_cast<double>(netConcordance) /
           std::sqrt(static_cast<double>(untiedCountA) * static_cast<double>(untiedCountB));
}

std::optional<double> computeCronbachAlpha(std::span<const std::vector<double>> items) {
    if (items.size() < 2) {
        return std::nullopt;
    }
    std::vector<std::vector<double>> completeItems(items.size());
    std::vector<double> rowTotals;
    for (std::size_t row = 0; row < items.front().size(); ++row) {
        if (std::ranges::none_of(items, [&](const std::vector<double>& item) { return std::isnan(item[row]); })) {
            rowTotals.push_back(0);
            for (std::size_t item = 0; item < items.size(); ++item) {
                rowTotals.back() += completeItems[item].emplace_back(items[item][row]);
            }
        }
    }
    double itemVarianceSum = 0;
    for (const std::vector<double>& item : completeItems) {
        itemVarianceSum += std::pow(computeStandardDeviation(item), 2);
    }
    const double totalVariance = std::pow(computeStandardDeviation(rowTotals), 2);
    const auto itemCount = static_cast<double>(items.size());
    return totalVariance > 0 ? std::optional(itemCount / (itemCount - 1) * (1 - itemVarianceSum / totalVariance))
                             : std::nullopt;
}

double computeRSquared(std::span<const double> actual, std::span<const double> predicted) {
    const double actualMean = computeMean(actual);
    double residualSumOfSquares = 0;
    double totalSumOfSquares = 0;
    for (std::size_t row = 0; row < actual.size(); ++row) {
        residualSumOfSquares += std::pow(actual[row] - predicted[row], 2);
        totalSumOfSquares += std::pow(actual[row] - actualMean, 2);
    }
    return totalSumOfSquares > 0 ? 1 - residualSumOfSquares / totalSumOfSquares : 0;
}

double computeMacroF1(std::span<const double> actual, std::span<const double> predicted) {
    std::array<std::array<std::uint64_t, 2>, 2> counts{};
    for (std::size_t row = 0; row < actual.size(); ++row) {
        ++counts[predicted[row] > 0.5 ? 1 : 0][actual[row] > 0.5 ? 1 : 0];
    }
    return ConfusionMatrix{counts[1][1], counts[1][0], counts[0][1], counts[0][0]}.macroF1();
}

} // namespace tiescope
