#include "core/stats/roc.h"

#include <algorithm>

namespace tiescope {

namespace {

double divideOrZero(std::uint64_t numerator, std::uint64_t denominator) {
    return denominator == 0 ? 0 : static_cast<double>(numerator) / static_cast<double>(denominator);
}

} // namespace

ClassCounts countClasses(const RankedColumn& scores, std::span<const std::uint8_t> isPositive) {
    ClassCounts counts(scores.distinctValues.size());
    for (std::size_t row = 0; row < isPositive.size(); ++row) {
        ++counts[scores.levels[row]][isPositive[row]];
    }
    return counts;
}

namespace {

/// Returns the distinct scores of the positive rows in ascending order.
std::vector<double> collectPositiveScores(std::span<const double> scores, std::span<const std::uint8_t> isPositive) {
    std::vector<double> positiveScores;
    for (std::size_t row = 0; row < scores.size(); ++row) {
        if (isPositive[row] != 0) {
            positiveScores.push_back(scores[row]);
        }
    }
    std::ranges::sort(positiveScores);
    positiveScores.erase(std::ranges::unique(positiveScores).begin(), positiveScores.end());
    return positiveScores;
}

} // namespace

namespace {

/// Returns an odd level if `score` is in `positiveScores`, and an even level if it lies between or outside them.
std::size_t findLevelAroundPositives(const std::vector<double>& positiveScores, double score) {
    const auto next = std::ranges::lower_bound(positiveScores, score);
    return 2 * static_cast<std::size_t>(next - positiveScores.begin()) +
           (next != positiveScores.end() && *next == score ? 1 : 0);
}

} // namespace

ClassCounts countClassesAroundPositives(std::span<const double> scores, std::span<const std::uint8_t> isPositive) {
    const std::vector<double> positiveScores = collectPositiveScores(scores, isPositive);
    ClassCounts counts(2 * positiveScores.size() + 1);
    for (std::size_t row = 0; row < scores.size(); ++row) {
        ++counts[findLevelAroundPositives(positiveScores, scores[row])][isPositive[row]];
    }
    return counts;
}

std::vector<std::uint32_t> findCellsAroundPositives(std::span<const double> scores,
                                                    std::span<const std::uint8_t> isPositive) {
    const std::vector<double> positiveScores = collectPositiveScores(scores, isPositive);
    std::vector<std::uint32_t> cells(scores.size());
    for (std::size_t row = 0; row < scores.size(); ++row) {
        cells[row] =
            static_cast<std::uint32_t>(2 * findLevelAroundPositives(positiveScores, scores[row]) + isPositive[row]);
    }
    return cells;
}

double findBestF1Threshold(std::span<const double> scores, std::span<const std::uint8_t> isPositive) {
    // Only a positive's score can maximise F1, so each level of negatives is merged into the positive level below it.
    const ClassCounts levelCounts = countClassesAroundPositives(scores, isPositive);
    ClassCounts counts;
    for (std::size_t level = 1; level < levelCounts.size(); level += 2) {
        counts.push_back({levelCounts[level][0] + levelCounts[level + 1][0], levelCounts[level][1]});
    }
    const ThresholdCurve curve(collectPositiveScores(scores, isPositive), counts);
    return curve.getCutScore(curve.findBestF1CutIndex());
}

double computeAuc(const ClassCounts& counts) {
    std::uint64_t negativesBelow = 0;
    std::uint64_t totalPositiveCount = 0;
    std::uint64_t twiceUStatistic = 0;
    for (const auto& [negativeCount, positiveCount] : counts) {
        twiceUStatistic += positiveCount * (2 * negativesBelow + negativeCount);
        negativesBelow += negativeCount;
        totalPositiveCount += positiveCount;
    }
    return divideOrZero(twiceUStatistic, 2 * totalPositiveCount * negativesBelow);
}

double computeAveragePrecision(const ClassCounts& counts) {
    std::uint64_t truePositiveCount = 0;
    std::uint64_t predictedCount = 0;
    double sum = 0;
    for (std::size_t level = counts.size(); level-- > 0;) {
        const auto [negativeCount, positiveCount] = counts[level];
        truePositiveCount += positiveCount;
        predictedCount += std::uint64_t{negativeCount} + positiveCount;
        sum += positiveCount == 0 ? 0 : positiveCount * divideOrZero(truePositiveCount, predictedCount);
    }
    return sum / static_cast<double>(truePositiveCount);
}

std::optional<double> ConfusionMatrix::precision() const {
    return truePositives + falsePositives == 0
               ? std::nullopt
               : std::optional(divideOrZero(truePositives, truePositives + falsePositives));
}

double ConfusionMatrix::recall() const {
    return divideOrZero(truePositives, truePositives + falseNegatives);
}

double ConfusionMatrix::falsePositiveRate() const {
    return divideOrZero(falsePositives, falsePositives + trueNegatives);
}

double ConfusionMatrix::f1() const {
    return divideOrZero(2 * truePositives, 2 * truePositives + falsePositives + falseNegatives);
}

ThresholdCurve::ThresholdCurve(std::vector<double> scores, ClassCounts counts, bool isReversed)
    : m_scores(std::move(scores)), m_cumulativeCounts(std::move(counts)), m_isReversed(isReversed) {
    if (isReversed) {
        std::ranges::reverse(m_scores);
        std::ranges::reverse(m_cumulativeCounts);
    }
    m_cumulativeCounts.emplace_back();
    for (std::size_t cutIndex = cutCount(); cutIndex-- > 0;) {
        m_cumulativeCounts[cutIndex][0] += m_cumulativeCounts[cutIndex + 1][0];
        m_cumulativeCounts[cutIndex][1] += m_cumulativeCounts[cutIndex + 1][1];
    }
}

std::size_t ThresholdCurve::findCutIndex(double threshold) const {
    return static_cast<std::size_t>(
        std::ranges::partition_point(m_scores, [&](double score) { return !isPredictedPositive(score, threshold); }) -
        m_scores.begin());
}

ConfusionMatrix ThresholdCurve::getConfusionMatrix(std::size_t cutIndex) const {
    const auto [negativeCount, positiveCount] = m_cumulativeCounts[cutIndex];
    return {.truePositives = positiveCount,
            .falsePositives = negativeCount,
            .falseNegatives = m_cumulativeCounts[0][1] - positiveCount,
            .trueNegatives = m_cumulativeCounts[0][0] - negativeCount};
}

std::size_t ThresholdCurve::findBestF1CutIndex() const {
    std::size_t bestCutIndex = 0;
    double bestF1 = 0;
    for (std::size_t cutIndex = 0; cutIndex < cutCount(); ++cutIndex) {
        if (const double f1 = getConfusionMatrix(cutIndex).f1(); f1 > bestF1) {
            bestCutIndex = cutIndex;
            bestF1 = f1;
        }
    }
    return bestCutIndex;
}

} // namespace tiescope
