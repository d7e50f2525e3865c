#pragma once

#include "core/base/random.h"

#include <array>
#include <span>
#include <vector>

namespace tiescope {

using RowList = std::vector<std::uint32_t>;

/// The row indices of one cross-validation fold.
struct Fold {
    RowList training;
    RowList test;
};

/// Splits `rows` into at most `maxFoldCount` folds of about equal size without splitting a group.
std::vector<Fold> makeGroupFolds(std::span<const std::uint32_t> rows, std::span<const std::uint32_t> groupByRow,
                                 std::size_t maxFoldCount, Random& random);

/// The two people of each row, numbered from 0.
using RowPeople = std::vector<std::array<std::uint32_t, 2>>;

/// Returns folds in which no person of a test row occurs in a training row, in either role. Test sets are unions
/// of connected components of the person graph. With fewer than five components, people are assigned to five
/// blocks, and each block and each pair of blocks is tested after training on the rows that involve neither. Every
/// row is tested once; a fold may have no training rows.
std::vector<Fold> makePersonFolds(const RowPeople& people, Random& random);

/// Returns one fold for each pair of groups, with that pair as the test set. Groups are numbered from 0.
std::vector<Fold> makeLeaveTwoGroupsOutFolds(std::span<const std::uint32_t> groupByRow);

} // namespace tiescope
