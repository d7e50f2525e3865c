#pragma once

#include <optional>
#include <span>
#include <vector>

namespace tiescope {

/// Kendall's tau-b over the rows in which neither value is NaN. Returns nullopt if `a` or `b` is constant on those
/// rows. Takes time quadratic in the row count.
std::optional<double> computeKendallTau(std::span<const double> a, std::span<const double> b);

/// Cronbach's alpha over the rows in which no item is NaN. `items` holds one column per item. Returns nullopt for fewer
/// than two items, or if the row totals are constant.
std::optional<double> computeCronbachAlpha(std::span<const std::vector<double>> items);

/// The coefficient of determination. Returns 0 if `actual` is constant.
double computeRSquared(std::span<const double> actual, std::span<const double> predicted);

/// The mean of both classes' F1 scores. A value above 0.5 denotes the positive class.
double computeMacroF1(std::span<const double> actual, std::span<const double> predicted);

} // namespace tiescope
