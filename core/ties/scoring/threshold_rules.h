#pragma once

#include "core/ties/labels/labelled_pairs.h"

namespace tiescope {

/// A method of choosing the score threshold at which a pair counts as a tie.
enum class ThresholdRule : std::uint8_t { DegreeKl, MaxDegree, BestF1, KMeans, Significance, SavedModel };

/// A rule's stable key, and its translated title and help text.
struct ThresholdRuleInfo {
    ThresholdRule rule;
    QString key;
    QString title;
    QString help;
};

/// Returns all rules, indexed by ThresholdRule.
const std::vector<ThresholdRuleInfo>& getThresholdRules();

/// The thresholds of the three rules that need labels.
struct LabelledThresholds {
    double degreeKl = 0;
    std::optional<double> maxDegree; ///< Empty if even the highest score gives a respondent too many ties.
    double bestF1 = 0;
};
/// Chooses each threshold among the distinct `scores`, which are parallel to the rows of `groupedLabels`. Of equally
/// good candidates, the lowest is chosen. At least one label must be positive.
LabelledThresholds computeLabelledThresholds(std::span<const double> scores, const GroupedLabels& groupedLabels);

/// For each split, applies the threshold with the best F1 on the training half to the test half. Returns the mean test
/// F1.
double computeHeldOutBestF1(std::span<const double> scores, const GroupedLabels& groupedLabels,
                            std::span<const Split> splits);

} // namespace tiescope
