#pragma once

#include <numbers>
#include <optional>
#include <span>

namespace tiescope {

/// The default scale of the half-Cauchy prior on Cohen's d.
inline constexpr double defaultPriorWidth = 1 / std::numbers::sqrt2;

/// The result of a one-sided Bayesian t test.
struct BayesFactorResult {
    double bayesFactor = 1; ///< For a positive effect against the null hypothesis.
    double effectSize = 0;  ///< The posterior median of Cohen's d, given a positive effect.
};

/// The one-sided JZS t test (Rouder et al. 2009), with a half-Cauchy prior of scale `priorWidth` on the effect size.
/// `sampleSize` must be at least 2. The Bayes factor is capped at 1e300.
BayesFactorResult computeOneSidedBayesFactor(double t, std::size_t sampleSize, double priorWidth = defaultPriorWidth);

/// The one-sample t statistic of the mean against 0. Returns nullopt for constant or fewer than two `values`.
std::optional<double> computeTStatistic(std::span<const double> values);

} // namespace tiescope
