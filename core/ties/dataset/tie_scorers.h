#pragma once

#include "core/ties/dataset/ties_data.h"

namespace tiescope {

/// A score that is derived from features, such as a model's probability. Wherever a feature's key is accepted as a
/// score, so is a scorer's. To add one, write its functions and list it in getTieScorers().
struct TieScorer {
    QString key;
    /// Returns the score. Throws Error, with the reason, if the project cannot give it.
    FeatureRef (*createScore)(const TiesData& data, const RunContext& context) = nullptr;
    /// Whether the project has the inputs, judged from its metadata alone.
    bool (*hasInputs)(const TiesData& data) = [](const TiesData& /*data*/) { return true; };
    /// Whether the inputs are good enough to offer the score in a list. It may load data. Unset means that they are.
    bool (*isUsable)(const TiesData& data, const RunContext& context) = nullptr;
    /// Returns the scores of the labelled pairs without a scan, if set.
    std::vector<double> (*getLabelledScores)(const TiesData& data, const RunContext& context) = nullptr;
    /// Returns the threshold of ThresholdRule::SavedModel, if the scorer brings one. That rule is then the default
    /// without an informative survey.
    std::optional<double> (*getOwnThreshold)(const TiesData& data, const RunContext& context) = nullptr;
    bool canTrainOnLabels = false; ///< Creating the score may need all features of the labelled pairs.
    bool isImported = false; ///< It comes from another project, holds only for fixed settings, and has no SQL column.
};

/// Returns all scorers, the best first.
std::span<const TieScorer> getTieScorers();

/// Returns the scorer with `key`, or null if there is none.
const TieScorer* findTieScorer(const QString& key);

/// Returns the keys of the scorers that have their inputs and are not imported, in the order of their SQL columns.
QStringList listBuiltInScoreKeys(const TiesData& data);

} // namespace tiescope
