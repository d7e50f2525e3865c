#pragma once

#include "core/stats/folds.h"

#include <optional>

namespace tiescope {

/// The t statistic and the effective sample size from computeDyadicTest().
struct DyadicTest {
    std::optional<double> t;
    std::size_t effectiveCount = 0; ///< Value count divided by the mean number of values that share a person.
};

/// Tests the mean of `values` against 0 with a dyadic cluster-robust variance: values that share a person may
/// correlate. `pairs` has the two people of each value, and no pair twice. If nobody recurs, this is Student's t test.
/// `t` is empty if the values are constant or `effectiveCount` is below 2.
DyadicTest computeDyadicTest(std::span<const double> values, const RowPeople& pairs);

} // namespace tiescope
