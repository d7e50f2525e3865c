#include "core/ties/scoring/threshold_rules.h"

#include "core/base/text.h"
#include "core/stats/roc.h"

#include <cmath>

namespace tiescope {

namespace {

/// Histograms of the respondents' degrees in the survey and in the inferred network, which grows as the threshold
/// falls. Degrees above the survey's maximum share the last bin.
class DegreeHistograms {
public:
    explicit DegreeHistograms(const GroupedLabels& groupedLabels) : m_degrees(groupedLabels.groupCount()) {
        for (std::size_t group = 0; group < groupedLabels.groupCount(); ++group) {
            const std::size_t friendCount = groupedLabels.countPositivesInGroup(group);
            m_surveyHistogram.resize(std::max(m_surveyHistogram.size(), friendCount + 2));
            ++m_surveyHistogram[friendCount];
        }
        m_inferredHistogram.resize(m_surveyHistogram.size());
        m_inferredHistogram[0] = static_cast<double>(groupedLabels.groupCount());
    }

    void addTie(std::uint32_t group) {
        if (std::size_t& degree = m_degrees[group]; degree + 1 < m_inferredHistogram.size()) {
            --m_inferredHistogram[degree];
            ++m_inferredHistogram[++degree];
            m_isDivergenceStale = true;
        }
    }

    [[nodiscard]] bool isWithinSurveyMaximum() const { return m_inferredHistogram.back() == 0; }

    /// Returns KL(survey ‖ inferred), without the terms that are the same at every threshold.
    double computeDivergence() {
        if (std::exchange(m_isDivergenceStale, false)) {
            double sum = 0;
            for (std::size_t degree = 0; degree < m_surveyHistogram.size(); ++degree) {
                sum -= m_surveyHistogram[degree] == 0
                           ? 0
                           : m_surveyHistogram[degree] * std::log(m_inferredHistogram[degree] + 0.5);
            }
            m_divergence = sum;
        }
        return m_divergence;
    }

private:
    std::vector<std::size_t> m_degrees;
    std::vector<double> m_surveyHistogram;
    std::vector<double> m_inferredHistogram;
    double m_divergence = 0;
    bool m_isDivergenceStale = true;
};

} // namespace

const std::vector<ThresholdRuleInfo>& getThresholdRules() {
    static const std::vector<ThresholdRuleInfo> rules{
        {ThresholdRule::DegreeKl, "degree-kl", Text::tr("Degree match"),
         Text::tr("Respondents' numbers of ties are spread most like their numbers of friends: the paper's "
                  "undersampled tail.")},
        {ThresholdRule::MaxDegree, "max-degree", Text::tr("Max. degree"),
         Text::tr(
             "No respondent gets more ties than the most friends that anyone named: the paper's oversampled tail.")},
        {ThresholdRule::BestF1, "best-f1", Text::tr("Best F1"),
         Text::tr("The best balance of precision and recall on the labelled pairs.")},
        {ThresholdRule::KMeans, "k-means", Text::tr("Two clusters"),
         Text::tr("Cuts the logarithms of all scores into a low and a high cluster. It needs no labels.")},
        {ThresholdRule::Significance, "significance", Text::tr("Beyond chance"),
         Text::tr(
             "Pairs who met again, and far more often than strangers do in this log; on any score but "
             "significance, about as many pairs. It needs no labels, and is a screen, not a proof of friendship.")},
        {ThresholdRule::SavedModel, "model", Text::tr("Model's own"),
         Text::tr("The threshold that the model brings: the best F1 that its own probabilities promise or, for a saved "
                  "model, the best on its training labels.")}};
    return rules;
}

LabelledThresholds computeLabelledThresholds(std::span<const double> scores, const GroupedLabels& groupedLabels) {
    std::vector<std::uint32_t> groupByRow(groupedLabels.size());
    for (std::uint32_t group = 0; group < groupedLabels.groupCount(); ++group) {
        std::fill_n(groupByRow.begin() + groupedLabels.getRowRange(group).first,
                    groupedLabels.getRowRange(group).size(), group);
    }
    const std::vector<std::uint32_t> order = computeSortOrder(scores, Qt::DescendingOrder);
    DegreeHistograms histograms(groupedLabels);
    LabelledThresholds thresholds;
    double minDivergence = std::numeric_limits<double>::infinity();
    for (std::size_t position = 0; position < order.size(); ++position) {
        const double score = scores[order[position]];
        histograms.addTie(groupByRow[order[position]]);
        if (position + 1 < order.size() && scores[order[position + 1]] == score) {
            continue;
        }
        if (histograms.computeDivergence() <= minDivergence + 1e-9) {
            minDivergence = std::min(minDivergence, histograms.computeDivergence());
            thresholds.degreeKl = score;
        }
        if (histograms.isWithinSurveyMaximum()) {
            thresholds.maxDegree = score;
        }
    }
    thresholds.bestF1 = findBestF1Threshold(scores, groupedLabels.isPositive);
    return thresholds;
}

double computeHeldOutBestF1(std::span<const double> scores, const GroupedLabels& groupedLabels,
                            std::span<const Split> splits) {
    const RankedColumn ranked = rankColumn(scores);
    double f1Sum = 0;
    for (const Split& split : splits) {
        const std::vector<double> weights = computeTrainingWeights(groupedLabels, split);
        std::vector<std::array<double, 2>> trainingWeightByLevel(ranked.distinctValues.size());
        double totalFriendWeight = 0;
        for (std::size_t row = 0; row < groupedLabels.size(); ++row) {
            trainingWeightByLevel[ranked.levels[row]][groupedLabels.isPositive[row]] += weights[row];
            totalFriendWeight += weights[row] * groupedLabels.isPositive[row];
        }
        std::size_t bestLevel = 0;
        double bestF1 = 0;
        std::array<double, 2> passingWeights{};
        for (std::size_t level = trainingWeightByLevel.size(); level-- > 0;) {
            passingWeights = {passingWeights[0] + trainingWeightByLevel[level][0],
                              passingWeights[1] + trainingWeightByLevel[level][1]};
            const double f1 = 2 * passingWeights[1] / (passingWeights[0] + passingWeights[1] + totalFriendWeight);
            if (trainingWeightByLevel[level][0] + trainingWeightByLevel[level][1] > 0 && f1 >= bestF1) {
                bestF1 = f1;
                bestLevel = level;
            }
        }
        std::array<std::array<std::uint64_t, 2>, 2> testCounts{};
        for (const std::uint32_t group : split.testGroups) {
            for (std::uint32_t row = groupedLabels.getRowRange(group).first; row < groupedLabels.getRowRange(group).end;
                 ++row) {
                ++testCounts[ranked.levels[row] >= bestLevel ? 1 : 0][groupedLabels.isPositive[row]];
            }
        }
        f1Sum += ConfusionMatrix{testCounts[1][1], testCounts[1][0], testCounts[0][1], testCounts[0][0]}.f1();
    }
    return f1Sum / static_cast<double>(splits.size());
}

} // namespace tiescope
