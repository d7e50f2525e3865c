#include "core/stats/bayes_factor.h"

#include "core/stats/summaries.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tiescope {

namespace {

/// log ∫ u^power exp(−u²/2 + slope u) du over u > 0. The integrand has one narrow peak in log u, on which the trapezoid
/// rule is accurate to many digits.
double computeLogChiIntegral(double power, double slope) {
    const double root = std::sqrt(slope * slope + 4 * (power + 1));
    const double peak = slope >= 0 ? (slope + root) / 2 : 2 * (power + 1) / (root - slope);
    const double step = 0.4 / std::sqrt(peak * peak + power + 1);
    const auto computeLogIntegrand = [&](double u) { return (power + 1) * std::log(u) - u * u / 2 + slope * u; };
    double sum = 0;
    for (int point = -45; point <= 22; ++point) {
        sum += std::exp(computeLogIntegrand(peak * std::exp(point * step)) - computeLogIntegrand(peak));
    }
    return computeLogIntegrand(peak) + std::log(sum * step);
}

} // namespace

BayesFactorResult computeOneSidedBayesFactor(double t, std::size_t sampleSize, double priorWidth) {
    const auto n = static_cast<double>(sampleSize);
    const double observedEffect = std::max(t, 0.0) / std::sqrt(n);
    const double maxEffect = observedEffect + 9 * std::sqrt((1 + observedEffect * observedEffect / 2) / n);
    const double nullLogIntegral = computeLogChiIntegral(n - 1, 0);

    // The ratio of the noncentral to the central t density, times the prior, in the middle of each slice.
    constexpr std::size_t sliceCount = 3000;
    const double sliceWidth = maxEffect / sliceCount;
    std::vector<double> mass(sliceCount);
    for (std::size_t slice = 0; slice < sliceCount; ++slice) {
        const double effect = (static_cast<double>(slice) + 0.5) * sliceWidth;
        const double noncentrality = effect * std::sqrt(n);
        const double prior = 2 / (std::numbers::pi * priorWidth * (1 + std::pow(effect / priorWidth, 2)));
        mass[slice] = computeLogChiIntegral(n - 1, noncentrality * t / std::sqrt(n - 1 + t * t)) - nullLogIntegral -
                      noncentrality * noncentrality / 2 + std::log(prior * sliceWidth);
    }
    const double maxLogMass = std::ranges::max(mass);
    std::ranges::transform(mass, mass.begin(), [&](double logMass) { return std::exp(logMass - maxLogMass); });
    std::partial_sum(mass.begin(), mass.end(), mass.begin());

    const auto medianSlice = std::ranges::lower_bound(mass, mass.back() / 2);
    const double massBelow = medianSlice == mass.begin() ? 0 : medianSlice[-1];
    const double median =
        (static_cast<double>(medianSlice - mass.begin()) + (mass.back() / 2 - massBelow) / (*medianSlice - massBelow)) *
        sliceWidth;
    // The cap prevents overflow, and a larger Bayes factor would not change the conclusion.
    constexpr double maxLogBayesFactor = 300 * std::numbers::ln10;
    return {std::exp(std::min(maxLogMass + std::log(mass.back()), maxLogBayesFactor)), median};
}

std::optional<double> computeTStatistic(std::span<const double> values) {
    const double deviation = computeStandardDeviation(values);
    if (values.size() < 2 || deviation <= 1e-10 * std::abs(computeMean(values))) {
        return std::nullopt;
    }
    return computeMean(values) / deviation * std::sqrt(static_cast<double>(values.size()));
}

} // namespace tiescope
