#include "core/stats/splits.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace tiescope {

std::size_t GroupedLabels::countPositivesInGroup(std::size_t group) const {
    return std::accumulate(isPositive.begin() + groupStarts[group], isPositive.begin() + groupStarts[group + 1],
                           std::size_t{0});
}

std::size_t GroupedLabels::countPositives() const {
    return std::accumulate(isPositive.begin(), isPositive.end(), std::size_t{0});
}

std::vector<double> computeTrainingWeights(const GroupedLabels& groupedLabels, const Split& split,
                                           std::span<const double> weights) {
    std::vector<double> rowWeights(groupedLabels.size());
    std::array<double, 2> originalTotals{};
    std::array<double, 2> retainedTotals{};
    for (const std::uint32_t group : split.trainingGroups) {
        for (std::uint32_t row = groupedLabels.getRowRange(group).first; row < groupedLabels.getRowRange(group).end;
             ++row) {
            const double weight = weights.empty() ? 1 : weights[row];
            rowWeights[row] = split.canTrainOn(groupedLabels, row) ? weight : 0;
            originalTotals[groupedLabels.isPositive[row]] += weight;
            retainedTotals[groupedLabels.isPositive[row]] += rowWeights[row];
        }
    }
    if (retainedTotals[0] > 0 && retainedTotals[1] > 0) {
        const double factor = (originalTotals[1] / retainedTotals[1]) / (originalTotals[0] / retainedTotals[0]);
        for (std::size_t row = 0; row < groupedLabels.size(); ++row) {
            rowWeights[row] *= groupedLabels.isPositive[row] != 0 ? factor : 1;
        }
    }
    return rowWeights;
}

std::vector<Split> drawRandomHalfSplits(const GroupedLabels& groupedLabels, std::size_t repeatCount,
                                        std::uint64_t seed) {
    std::vector<std::size_t> positiveCounts(groupedLabels.groupCount());
    for (std::size_t group = 0; group < groupedLabels.groupCount(); ++group) {
        positiveCounts[group] = groupedLabels.countPositivesInGroup(group);
    }
    const auto hasBothClasses = [&](const std::vector<std::uint32_t>& half) {
        return std::ranges::any_of(half, [&](std::uint32_t group) { return positiveCounts[group] > 0; }) &&
               std::ranges::any_of(half, [&](std::uint32_t group) {
                   return positiveCounts[group] < groupedLabels.getRowRange(group).size();
               });
    };

    std::vector<Split> splits;
    std::vector<std::uint32_t> groups(groupedLabels.groupCount());
    std::ranges::iota(groups, 0U);
    Random random = Random::createForTask(seed, 0);
    for (std::size_t attempt = 0; attempt < 50 * repeatCount && splits.size() < repeatCount; ++attempt) {
        random.shuffle(groups);
        Split split{.isTested = std::vector<bool>(groups.size())};
        for (const std::uint32_t group : std::span(groups).first(groups.size() / 2)) {
            split.isTested[group] = true;
        }
        for (std::uint32_t group = 0; group < groups.size(); ++group) {
            (split.isTested[group] ? split.testGroups : split.trainingGroups).push_back(group);
        }
        if (hasBothClasses(split.testGroups) && hasBothClasses(split.trainingGroups)) {
            splits.push_back(std::move(split));
        }
    }
    return splits;
}

} // namespace tiescope
