#include "core/stats/held_out.h"

#include <algorithm>
#include <cmath>

namespace tiescope {

namespace {

constexpr std::size_t bootstrapResampleCount = 1000;

struct ClassSums {
    std::array<double, 2> sums{};
    std::array<double, 2> counts{};

    /// The sign of the positives' mean minus the negatives'; 0 if a class is absent.
    [[nodiscard]] int computeMeanDifferenceSign() const {
        const double difference = sums[1] * counts[0] - sums[0] * counts[1];
        return (difference > 0 ? 1 : 0) - (difference < 0 ? 1 : 0);
    }
};

int computeTrainingSlopeSign(std::span<const double> values, const GroupedLabels& groupedLabels, const Split& split) {
    ClassSums classSums;
    for (const std::uint32_t group : split.trainingGroups) {
        const RowRange rows = groupedLabels.getRowRange(group);
        double negativeSum = 0;
        std::uint32_t negativeCount = 0;
        for (std::uint32_t row = rows.first; row < rows.end; ++row) {
            if (!split.canTrainOn(groupedLabels, row)) {
                continue;
            }
            if (groupedLabels.isPositive[row] != 0) {
                classSums.sums[1] += values[row];
                ++classSums.counts[1];
            } else {
                negativeSum += values[row];
                ++negativeCount;
            }
        }
        classSums.sums[0] += negativeSum;
        classSums.counts[0] += negativeCount;
    }
    return classSums.computeMeanDifferenceSign();
}

/// Score levels in which each run without positives is merged into one segment. That changes neither AUC nor average
/// precision, and keeps the counts in the CPU cache when positives are rare.
struct ScoreSegments {
    std::vector<std::uint32_t> cells; ///< For each row: 2 × its segment + its class.
    ClassCounts counts;
};

ScoreSegments buildScoreSegments(const RankedColumn& ranked, const ClassCounts& counts,
                                 const GroupedLabels& groupedLabels) {
    ScoreSegments segments{.cells = std::vector<std::uint32_t>(groupedLabels.size())};
    std::vector<std::uint32_t> segmentOfLevel(counts.size());
    for (std::size_t level = 0; level < counts.size(); ++level) {
        if (level == 0 || counts[level][1] > 0 || counts[level - 1][1] > 0) {
            segments.counts.emplace_back();
        }
        segmentOfLevel[level] = static_cast<std::uint32_t>(segments.counts.size() - 1);
        segments.counts.back()[0] += counts[level][0];
        segments.counts.back()[1] += counts[level][1];
    }
    for (std::size_t row = 0; row < groupedLabels.size(); ++row) {
        segments.cells[row] = 2 * segmentOfLevel[ranked.levels[row]] + groupedLabels.isPositive[row];
    }
    return segments;
}

ClassCounts countTestClasses(const ScoreSegments& segments, const GroupedLabels& groupedLabels, const Split& split) {
    ClassCounts counts(segments.counts.size());
    for (const std::uint32_t group : split.testGroups) {
        const RowRange rows = groupedLabels.getRowRange(group);
        for (const std::uint32_t cell : std::span(segments.cells).subspan(rows.first, rows.size())) {
            ++counts[cell / 2][cell % 2];
        }
    }
    return counts;
}

/// Sums each group's placements (DeLong et al. 1988), less the AUC: for a positive the share of negatives below it,
/// for a negative the share of positives above it.
std::vector<ClassSums> sumPlacementsByGroup(const ScoreSegments& segments, const GroupedLabels& groupedLabels) {
    const double auc = computeAuc(segments.counts);
    const auto positiveCount = static_cast<double>(groupedLabels.countPositives());
    const double negativeCount = static_cast<double>(groupedLabels.size()) - positiveCount;
    std::vector<double> placements;
    std::array<double, 2> countsBelow{};
    for (const auto& count : segments.counts) {
        placements.push_back(1 - (countsBelow[1] + count[1] / 2.0) / positiveCount - auc);
        placements.push_back((countsBelow[0] + count[0] / 2.0) / negativeCount - auc);
        countsBelow = {countsBelow[0] + count[0], countsBelow[1] + count[1]};
    }

    std::vector<ClassSums> groups(groupedLabels.groupCount());
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const RowRange rows = groupedLabels.getRowRange(group);
        for (const std::uint32_t cell : std::span(segments.cells).subspan(rows.first, rows.size())) {
            groups[group].sums[cell % 2] += placements[cell];
            ++groups[group].counts[cell % 2];
        }
    }
    return groups;
}

/// Bootstraps the groups' placement sums, which gives the change in AUC of each resample to first order.
std::vector<double> bootstrapAucShifts(const ScoreSegments& segments, const GroupedLabels& groupedLabels,
                                       std::uint64_t seed) {
    const std::vector<ClassSums> groups = sumPlacementsByGroup(segments, groupedLabels);
    std::vector<double> shifts;
    Random random = Random::createForTask(seed, 1);
    while (shifts.size() < bootstrapResampleCount) {
        ClassSums resampleSums;
        for (std::size_t draw = 0; draw < groups.size(); ++draw) {
            const ClassSums& group = groups[random.nextIntegerBelow(groups.size())];
            resampleSums = {{resampleSums.sums[0] + group.sums[0], resampleSums.sums[1] + group.sums[1]},
                            {resampleSums.counts[0] + group.counts[0], resampleSums.counts[1] + group.counts[1]}};
        }
        if (resampleSums.counts[0] > 0 && resampleSums.counts[1] > 0) {
            shifts.push_back(resampleSums.sums[0] / resampleSums.counts[0] +
                             resampleSums.sums[1] / resampleSums.counts[1]);
        }
    }
    return shifts;
}

} // namespace

bool isRankingReversed(const RankedColumn& ranked, const ClassCounts& counts) {
    ClassSums classSums;
    for (std::size_t level = 0; level < counts.size(); ++level) {
        for (const std::size_t classIndex : {0U, 1U}) {
            classSums.sums[classIndex] +=
                (ranked.distinctValues[level] - ranked.distinctValues[0]) * counts[level][classIndex];
            classSums.counts[classIndex] += counts[level][classIndex];
        }
    }
    return classSums.computeMeanDifferenceSign() < 0;
}

bool isAucAboveChance(std::span<const double> scores, const GroupedLabels& groupedLabels) {
    ScoreSegments segments{.cells = findCellsAroundPositives(scores, groupedLabels.isPositive)};
    segments.counts.resize(std::ranges::max(segments.cells) / 2 + 1);
    std::array<double, 2> rowCounts{};
    std::array<double, 2> independentCounts{};
    for (std::size_t row = 0; row < groupedLabels.size(); ++row) {
        ++segments.counts[segments.cells[row] / 2][groupedLabels.isPositive[row]];
        ++rowCounts[groupedLabels.isPositive[row]];
        // A row and its mirror row (the reverse pair) count as one observation, since they are strongly correlated.
        independentCounts[groupedLabels.isPositive[row]] +=
            groupedLabels.mirrorGroup[row] == GroupedLabels::noGroup ? 1 : 0.5;
    }
    // The Mann-Whitney variance is valid for few positives, and the clustered variance for heterogeneous groups.
    const double nullVariance = (1 / independentCounts[0] + 1 / independentCounts[1]) / 12;
    double clusteredVariance = 0;
    for (const ClassSums& group : sumPlacementsByGroup(segments, groupedLabels)) {
        clusteredVariance += std::pow(group.sums[0] / rowCounts[0] + group.sums[1] / rowCounts[1], 2);
    }
    constexpr double criticalZ = 2.576;
    return computeAuc(segments.counts) - 0.5 > criticalZ * std::sqrt(std::max(nullVariance, clusteredVariance));
}

HeldOutScores computeHeldOutScores(std::span<const double> values, const RankedColumn& ranked,
                                   const ClassCounts& counts, const GroupedLabels& groupedLabels,
                                   std::span<const Split> splits, std::uint64_t seed) {
    const ScoreSegments segments = buildScoreSegments(ranked, counts, groupedLabels);
    HeldOutScores scores{.aucShifts = bootstrapAucShifts(segments, groupedLabels, seed)};
    if (isRankingReversed(ranked, counts)) {
        std::ranges::transform(scores.aucShifts, scores.aucShifts.begin(), std::negate());
    }
    for (const Split& split : splits) {
        ClassCounts testClassCounts = countTestClasses(segments, groupedLabels, split);
        const int slopeSign = computeTrainingSlopeSign(values, groupedLabels, split);
        if (slopeSign < 0) {
            std::ranges::reverse(testClassCounts);
        }
        // A model with slope 0 gives all rows the same score, so all levels are merged.
        for (; slopeSign == 0 && testClassCounts.size() > 1; testClassCounts.pop_back()) {
            testClassCounts.front() = {testClassCounts.front()[0] + testClassCounts.back()[0],
                                       testClassCounts.front()[1] + testClassCounts.back()[1]};
        }
        scores.auc += computeAuc(testClassCounts);
        scores.averagePrecision += computeAveragePrecision(testClassCounts);
    }
    scores.auc /= static_cast<double>(splits.size());
    scores.averagePrecision /= static_cast<double>(splits.size());
    return scores;
}

} // namespace tiescope
