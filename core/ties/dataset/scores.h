#pragma once

#include "core/ties/dataset/tie_scorers.h"
#include "core/ties/dataset/ties_data.h"
#include "core/ties/features/features.h"

namespace tiescope {

/// Returns the feature, or the score of the TieScorer, with `key`. Throws Error if the project cannot give it.
FeatureRef requireScore(const TiesData& data, const QString& key, const RunContext& context);

/// Resolves `names`, which are score keys or names of feature sets, to a list without duplicates. Empty `names` select
/// `defaultSetName`. Throws Error if a name is unknown or the result is empty.
FeatureList selectScores(const TiesData& data, const QStringList& names, const RunContext& context,
                         const QString& defaultSetName = "all");

/// Like selectScores(), but throws Error for a name that is neither a feature nor a feature set.
FeatureList selectFeatures(const TiesData& data, const QStringList& names, const RunContext& context,
                           const QString& defaultSetName = "all");

/// Returns `features` and those of the pretrained model, which the labelled pairs need in order to train a model.
FeatureList addPretrainedInputs(const TiesData& data, FeatureList features);

/// Returns the scores that the project supports, in order of preference: the scorers, and then the features.
FeatureList getAvailableScores(const TiesData& data, const RunContext& context);

/// Returns `key` if getAvailableScores() contains it, and otherwise an empty string.
QString getScoreKeyIfAvailable(const TiesData& data, const QString& key, const RunContext& context);

/// Returns the labelled pairs, or null unless they include both friends and non-friends. The table has at least the
/// paper's features.
const LabelledPairs* findUsableLabelledPairs(const TiesData& data, const RunContext& context);

/// Whether the labels are sufficient to choose a threshold: a survey with both classes, or at least 3 friends and 3
/// non-friends among chosen pairs.
bool hasSufficientLabels(const TiesData& data, const RunContext& context);
/// Whether hasSufficientLabels() holds and the respondents can be split into halves that each have both classes.
bool canTrainCombinedModel(const TiesData& data, const RunContext& context);

/// Returns "combined" if the labels support that model, and otherwise "pretrained".
QString chooseDefaultScoreKey(const TiesData& data, const RunContext& context);

/// Returns the value of `score` for each row of the labelled pairs.
std::vector<double> computeLabelledScores(const TiesData& data, const FeatureRef& score, const RunContext& context);

/// Trains `recipe` on `splits` without other people's answers, which another log lacks, and writes the model to the
/// JSON file `path` with the project's settings and the fingerprint and length of its log.
void saveCombinedModel(const TiesData& data, CombinedRecipe recipe, std::span<const Split> splits, std::uint64_t seed,
                       const QString& path, const RunContext& context);

/// Returns the score of the saved model `modelJson`. On the log that the model was trained on, respondents are scored
/// out of sample. Throws Error if the model is incompatible with the project's features or settings.
FeatureRef makeSavedModelScore(const TiesData& data, const QJsonObject& modelJson, const RunContext& context);

/// Copies the model file `path` into the project. Throws Error if the model is incompatible with the project.
void importSavedModel(const TiesData& data, const QString& path, const RunContext& context);

} // namespace tiescope
