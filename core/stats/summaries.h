#pragma once

#include "core/report/figure.h"

#include <span>

namespace tiescope {

/// Returns the arithmetic mean, or NaN if `values` is empty.
double computeMean(std::span<const double> values);

/// Returns the sample standard deviation (divisor n − 1), or 0 for fewer than two values.
double computeStandardDeviation(std::span<const double> values);

/// The minimum and the maximum, ignoring NaN; +infinity and -infinity if there is no other value.
Interval findValueRange(std::span<const double> values);

/// Returns `estimate` plus the 2.5% and 97.5% quantiles of the resampled `shifts`, clamped to `bounds`.
Interval computeBootstrapInterval(double estimate, std::vector<double> shifts, Interval bounds);

/// Returns P(|Z| >= |z|) for a standard normal Z.
double computeTwoSidedPValue(double z);

/// Returns the complementary CDF: for each distinct value, the fraction of `values` that are at least as large.
Series makeCcdfSeries(std::span<const double> values, const QString& name, SeriesStyle style);

} // namespace tiescope
