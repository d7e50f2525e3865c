#include "core/ties/analyses/tie_rules.h"

#include "core/base/text.h"
#include "core/stats/held_out.h"
#include "core/ties/features/null_model.h"
#include "core/ties/scoring/significance.h"

namespace tiescope {

ThresholdSelector::ThresholdSelector(const TiesData& data, FeatureRef score, std::optional<double> modelThreshold,
                                     const RunContext& context)
    : m_data(data), m_score(std::move(score)), m_labels(findUsableLabelledPairs(data, context)) {
    if (modelThreshold) {
        m_thresholds[m_defaultRule = ThresholdRule::SavedModel] = *modelThreshold;
    }
    if (m_labels != nullptr) {
        m_labelledScores = tiescope::computeLabelledScores(data, m_score, context);
        const LabelledThresholds labelledThresholds =
            computeLabelledThresholds(m_labelledScores, m_labels->groupedLabels);
        m_thresholds.insert({{ThresholdRule::DegreeKl, labelledThresholds.degreeKl},
                             {ThresholdRule::BestF1, labelledThresholds.bestF1}});
        if (labelledThresholds.maxDegree) {
            m_thresholds[ThresholdRule::MaxDegree] = *labelledThresholds.maxDegree;
        }
        m_unmetFriendCount =
            data.getLabelLookup(context).listedFriendCount() - m_labels->groupedLabels.countPositives();
        // For a score at chance level, the best F1 threshold would keep nearly every pair.
        if (hasSufficientLabels(data, context) && !(modelThreshold && data.hasChosenLabels(context)) &&
            isAucAboveChance(m_labelledScores, m_labels->groupedLabels)) {
            m_defaultRule = ThresholdRule::BestF1;
        }
    }
}

ThresholdSelector ThresholdSelector::createForScore(const TiesData& data, const QString& scoreKey,
                                                    const RunContext& context) {
    const FeatureRef score =
        requireScore(data, scoreKey.isEmpty() ? chooseDefaultScoreKey(data, context) : scoreKey, context);
    const TieScorer* scorer = findTieScorer(score->key);
    const bool hasOwnThreshold = scorer != nullptr && scorer->getOwnThreshold != nullptr;
    return {data, score, hasOwnThreshold ? scorer->getOwnThreshold(data, context) : std::nullopt, context};
}

std::vector<PassRef> ThresholdSelector::listRulePasses(ThresholdRule rule, const RunContext& context) const {
    const PairEngine& engine = m_data.getPairEngine(context);
    std::vector<PassRef> passes;
    if (rule == ThresholdRule::KMeans || (rule == ThresholdRule::Significance && m_score != getSignificanceScore())) {
        passes.push_back(ScoreHistogram::makePass(engine, m_score));
    }
    if (rule == ThresholdRule::Significance) {
        passes.push_back(makeNullModelPass(engine));
    }
    return passes;
}

void ThresholdSelector::applyRule(ThresholdRule rule, const RunContext& context) {
    if (rule != ThresholdRule::KMeans && rule != ThresholdRule::Significance) {
        return;
    }
    const PairEngine& engine = m_data.getPairEngine(context);
    if (rule == ThresholdRule::Significance && m_score == getSignificanceScore()) {
        m_thresholds[rule] = getSignificantPairs(engine, context).threshold;
        return;
    }
    const std::shared_ptr<const ScoreHistogram> histogram =
        ScoreHistogram::makePass(engine, m_score)->getResult(context);
    if (const std::optional<double> threshold =
            rule == ThresholdRule::KMeans
                ? histogram->computeTwoMeansThreshold()
                : histogram->computeTopPairsThreshold(2 * getSignificantPairs(engine, context).pairCount)) {
        m_thresholds[rule] = *threshold;
    }
}

double ThresholdSelector::requireThreshold(ThresholdRule rule, const RunContext& context) {
    applyRule(rule, context);
    if (m_thresholds.contains(rule)) {
        return m_thresholds.at(rule);
    }
    if (rule == ThresholdRule::KMeans || rule == ThresholdRule::Significance) {
        throw Error(Text::tr("The scores do not fall into two clusters: nobody met, or every pair has the same score. "
                             "Choose another score, or give a threshold."));
    }
    if (rule == ThresholdRule::SavedModel) {
        throw Error(Text::tr("This score brings no threshold of its own."), ErrorHint::Usage);
    }
    if (m_labels == nullptr) {
        requireBothClasses(m_data.getLabelledPairs(context));
    }
    throw Error(Text::tr("Even the highest score gives a respondent more ties than anyone named friends. Choose "
                         "another rule or score."));
}

ConfusionMatrix ThresholdSelector::computeConfusion(double threshold) const {
    std::array<std::array<std::uint64_t, 2>, 2> counts{};
    for (std::size_t row = 0; row < m_labelledScores.size(); ++row) {
        ++counts[m_labelledScores[row] >= threshold ? 1 : 0][m_labels->groupedLabels.isPositive[row]];
    }
    return {.truePositives = counts[1][1],
            .falsePositives = counts[1][0],
            .falseNegatives = counts[0][1],
            .trueNegatives = counts[0][0]};
}

} // namespace tiescope
