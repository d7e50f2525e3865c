#pragma once

#include <Qt>

#include <cstdint>
#include <span>
#include <vector>

namespace tiescope {

/// Returns the indices that sort `values` in the given `order`. The sort is stable.
std::vector<std::uint32_t> computeSortOrder(std::span<const double> values, Qt::SortOrder order = Qt::AscendingOrder);

/// Returns the indices 0 to `count` − 1.
std::vector<std::uint32_t> makeIndexSequence(std::size_t count);

/// A column encoded as indices (levels) into its sorted distinct values, so that later passes can count instead of
/// sorting.
struct RankedColumn {
    std::vector<double> distinctValues; ///< In ascending order.
    std::vector<std::uint32_t> levels;  ///< For each row, the index of its value in `distinctValues`.
};

/// Computes the dense, zero-based rank of each value in `column`.
RankedColumn rankColumn(std::span<const double> column);

/// The quantile at `probability` (0 to 1), with linear interpolation as R and NumPy use by default. `sorted` must be
/// ascending and not empty.
double computeQuantile(std::span<const double> sorted, double probability);

} // namespace tiescope
