#pragma once

#include "core/stats/roc.h"
#include "core/ties/dataset/scores.h"
#include "core/ties/scoring/score_histogram.h"
#include "core/ties/scoring/threshold_rules.h"

namespace tiescope {

/// Computes the threshold that each Rule selects for one score of a project.
class ThresholdSelector {
public:
    /// `modelThreshold` is the threshold stored in a saved model, if `score` is one. `data` must outlive the selector.
    ThresholdSelector(const TiesData& data, FeatureRef score, std::optional<double> modelThreshold,
                      const RunContext& context);
    /// Creates a selector for the score named `scoreKey`, or for the default score if it is empty. Throws Error if the
    /// score is not available.
    static ThresholdSelector createForScore(const TiesData& data, const QString& scoreKey, const RunContext& context);

    [[nodiscard]] const FeatureRef& score() const { return m_score; }
    /// Returns null unless the labels contain both classes. labelledScores() is then empty too.
    [[nodiscard]] const LabelledPairs* labels() const { return m_labels; }
    [[nodiscard]] const std::vector<double>& labelledScores() const { return m_labelledScores; }

    /// Returns Rule::BestF1 if there are enough labels and the score ranks the labelled friends better than chance.
    /// Otherwise, or if the labels were chosen, returns Rule::SavedModel for a score with its own threshold, and
    /// Rule::Significance for any other score.
    [[nodiscard]] ThresholdRule defaultRule() const { return m_defaultRule; }

    /// Returns the thresholds of the label-based rules, of a saved model, and of the rules passed to applyRule(). A
    /// rule that yields no threshold is absent.
    [[nodiscard]] const std::map<ThresholdRule, double>& thresholds() const { return m_thresholds; }

    /// Computes the threshold of Rule::KMeans or Rule::Significance, which is deferred because it takes a pass over all
    /// pairs. Does nothing for other rules.
    void applyRule(ThresholdRule rule, const RunContext& context);

    /// Applies `rule` and returns its threshold. Throws Error with the reason if the rule yields none.
    double requireThreshold(ThresholdRule rule, const RunContext& context);

    /// Returns the confusion matrix of the labelled pairs, predicting a tie for each score at or above `threshold`.
    [[nodiscard]] ConfusionMatrix computeConfusion(double threshold) const;
    /// Returns the number of labelled friend pairs that share no event, and so have no score.
    [[nodiscard]] std::size_t getUnmetFriendCount() const { return m_unmetFriendCount; }

    /// Returns the passes over the log that applying `rule` needs, in order, besides those of the score.
    [[nodiscard]] std::vector<PassRef> listRulePasses(ThresholdRule rule, const RunContext& context) const;

private:
    const TiesData& m_data;
    FeatureRef m_score;
    const LabelledPairs* m_labels;
    std::vector<double> m_labelledScores;
    std::size_t m_unmetFriendCount = 0;
    ThresholdRule m_defaultRule = ThresholdRule::Significance;
    std::map<ThresholdRule, double> m_thresholds;
};

} // namespace tiescope
