#pragma once

#include "core/stats/ranking.h"

#include <array>
#include <optional>

namespace tiescope {

/// For each distinct score from lowest to highest, how many negatives ([0]) and positives ([1]) have it.
using ClassCounts = std::vector<std::array<std::uint32_t, 2>>;

/// Counts the negatives and positives at each level of `scores`. `isPositive` holds 0 or 1 for each row.
ClassCounts countClasses(const RankedColumn& scores, std::span<const std::uint8_t> isPositive);

/// Like countClasses(), but the negatives between two consecutive positive scores form one level. This changes neither
/// AUC nor average precision, and avoids sorting the negatives.
ClassCounts countClassesAroundPositives(std::span<const double> scores, std::span<const std::uint8_t> isPositive);

/// For each row, 2 × its level in countClassesAroundPositives() + its class (0 or 1).
std::vector<std::uint32_t> findCellsAroundPositives(std::span<const double> scores,
                                                    std::span<const std::uint8_t> isPositive);

/// Returns the lowest threshold that maximises F1 when scores at or above it are predicted positive. Requires at least
/// one positive.
double findBestF1Threshold(std::span<const double> scores, std::span<const std::uint8_t> isPositive);

/// The area under the ROC curve: the probability that a positive scores above a negative, with equal scores counting
/// one half. Both classes must be present.
double computeAuc(const ClassCounts& counts);

/// The mean, over positives, of the precision at their score.
double computeAveragePrecision(const ClassCounts& counts);

/// The confusion matrix of a binary classifier. Except for precision(), a rate with a denominator of 0 is 0.
struct ConfusionMatrix {
    std::uint64_t truePositives = 0;
    std::uint64_t falsePositives = 0;
    std::uint64_t falseNegatives = 0;
    std::uint64_t trueNegatives = 0;

    /// Returns nullopt if no row is predicted positive.
    [[nodiscard]] std::optional<double> precision() const;
    [[nodiscard]] double recall() const;
    [[nodiscard]] double falsePositiveRate() const;
    [[nodiscard]] double f1() const;
    /// The F1 of predicting every row positive.
    [[nodiscard]] double computeKeepAllF1() const {
        return ConfusionMatrix{truePositives + falseNegatives, falsePositives + trueNegatives, 0, 0}.f1();
    }
    /// The mean of both classes' F1.
    [[nodiscard]] double macroF1() const {
        return (f1() + ConfusionMatrix{trueNegatives, falseNegatives, falsePositives, truePositives}.f1()) / 2;
    }

    bool operator==(const ConfusionMatrix&) const = default;
};

/// The confusion matrix at every threshold, each found by one binary search. A cut is a distinct score used as the
/// threshold. Cut 0 predicts every row positive, and each later cut predicts fewer.
class ThresholdCurve {
public:
    ThresholdCurve() = default;

    /// `scores` are distinct and ascending, with one entry of `counts` each. Scores at or above a threshold are
    /// predicted positive, or with `isReversed`, those at or below it.
    ThresholdCurve(std::vector<double> scores, ClassCounts counts, bool isReversed = false);

    [[nodiscard]] bool isReversed() const { return m_isReversed; }
    [[nodiscard]] std::size_t cutCount() const { return m_scores.size(); }
    [[nodiscard]] double getCutScore(std::size_t cutIndex) const { return m_scores[cutIndex]; }
    [[nodiscard]] bool isPredictedPositive(double score, double threshold) const {
        return m_isReversed ? score <= threshold : score >= threshold;
    }

    /// Returns the cut that makes the same predictions as `threshold`, or cutCount() if no row is predicted positive.
    [[nodiscard]] std::size_t findCutIndex(double threshold) const;

    /// `cutIndex` ranges from 0 to cutCount() inclusive.
    [[nodiscard]] ConfusionMatrix getConfusionMatrix(std::size_t cutIndex) const;

    /// Returns the lowest cut index with the highest F1.
    [[nodiscard]] std::size_t findBestF1CutIndex() const;

private:
    std::vector<double> m_scores;
    ClassCounts m_cumulativeCounts; ///< The rows predicted positive at each cut, and a final zero entry.
    bool m_isReversed = false;
};

} // namespace tiescope
