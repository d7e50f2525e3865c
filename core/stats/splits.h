#pragma once

#include "core/base/random.h"

#include <cstdint>
#include <span>
#include <vector>

namespace tiescope {

/// The half-open range of row indices from `first` to `end`.
struct RowRange {
    std::uint32_t first = 0;
    std::uint32_t end = 0;

    [[nodiscard]] std::size_t size() const { return end - first; }
};

/// Binary labels of rows, in groups that a split never divides. The rows of a group are contiguous.
struct GroupedLabels {
    static constexpr std::uint32_t noGroup = UINT32_MAX;

    std::vector<std::uint8_t> isPositive;
    std::vector<std::uint32_t> groupStarts{0}; ///< The first row of each group, followed by the row count.
    /// For each row, the group that holds its mirror row (the reverse pair), or `noGroup`.
    std::vector<std::uint32_t> mirrorGroup;

    [[nodiscard]] std::size_t size() const { return isPositive.size(); }
    [[nodiscard]] std::size_t groupCount() const { return groupStarts.size() - 1; }
    [[nodiscard]] RowRange getRowRange(std::size_t group) const { return {groupStarts[group], groupStarts[group + 1]}; }
    [[nodiscard]] std::size_t countPositivesInGroup(std::size_t group) const;
    [[nodiscard]] std::size_t countPositives() const;
};

/// Groups to train on and groups to test on.
struct Split {
    std::vector<std::uint32_t> trainingGroups;
    std::vector<std::uint32_t> testGroups;
    std::vector<bool> isTested; ///< For each group.

    /// False if the mirror row of `row` is in a test group, since training on `row` would leak the test label.
    [[nodiscard]] bool canTrainOn(const GroupedLabels& groupedLabels, std::uint32_t row) const {
        return groupedLabels.mirrorGroup[row] == GroupedLabels::noGroup || !isTested[groupedLabels.mirrorGroup[row]];
    }
};

/// Returns each row's training weight: its entry in `weights`, or 1 if `weights` is empty, and 0 outside the training
/// groups or where canTrainOn() is false. Excluding mirror rows removes positives more often than negatives, so the
/// positives are reweighted to restore the original class ratio.
std::vector<double> computeTrainingWeights(const GroupedLabels& groupedLabels, const Split& split,
                                           std::span<const double> weights = {});

/// The default number of random splits.
inline constexpr std::size_t defaultRepeatCount = 10;

/// Draws up to `repeatCount` random splits of the groups into halves, rejecting those in which a half lacks a class.
/// Stops after 50 × `repeatCount` attempts, so the result may be shorter or empty.
std::vector<Split> drawRandomHalfSplits(const GroupedLabels& groupedLabels, std::size_t repeatCount,
                                        std::uint64_t seed);

} // namespace tiescope
