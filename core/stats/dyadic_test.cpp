#include "core/stats/dyadic_test.h"

#include "core/stats/bayes_factor.h"
#include "core/stats/summaries.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace tiescope {

namespace {

/// The sum of values[i] * values[j] over all ordered (i, j) that share a person, including i = j.
double sumSharedProducts(std::span<const double> values, const RowPeople& pairs) {
    std::map<std::uint32_t, double> sumByPerson;
    double total = 0;
    for (std::size_t index = 0; index < values.size(); ++index) {
        const auto [first, second] = pairs[index];
        sumByPerson[first] += values[index];
        if (second != first) {
            sumByPerson[second] += values[index];
            total -= values[index] * values[index];
        }
    }
    for (const auto& [person, sum] : sumByPerson) {
        total += sum * sum;
    }
    return total;
}

} // namespace

DyadicTest computeDyadicTest(std::span<const double> values, const RowPeople& pairs) {
    const auto count = static_cast<double>(values.size());
    const double sharedFraction = sumSharedProducts(std::vector(values.size(), 1.0), pairs) / (count * count);
    const auto effectiveCount = static_cast<std::size_t>(std::lround(1 / sharedFraction));
    const std::optional<double> t = computeTStatistic(values);
    if (!t || effectiveCount < 2) {
        return {.effectiveCount = effectiveCount};
    }
    std::vector<double> residuals(values.begin(), values.end());
    const double sampleMean = computeMean(values);
    for (double& value : residuals) {
        value -= sampleMean;
    }
    // The divisor removes the bias from centring, as n - 1 does for independent values.
    const double robustVariance = sumSharedProducts(residuals, pairs) / (1 - sharedFraction);
    const double independentVariance = count * std::pow(computeStandardDeviation(values), 2);
    return {*t / std::sqrt(std::max(1.0, robustVariance / independentVariance)), effectiveCount};
}

} // namespace tiescope
