#pragma once

#include "core/ties/features/feature.h"
#include "core/ties/log/settings.h"

#include <Eigen/Core>

namespace tiescope {

inline constexpr QLatin1StringView combinedScoreKey("combined");
inline constexpr QLatin1StringView logOnlyScoreKey("combined_log_only");
inline constexpr QLatin1StringView pretrainedScoreKey("pretrained");
inline constexpr QLatin1StringView savedModelScoreKey("saved_model");

/// The log-odds of friendship as a weighted sum of the logarithms of features.
struct CombinedModel {
    FeatureList inputs;
    Eigen::VectorXd weights; ///< The intercept, and then one for each input.
    /// Each input's mean logarithm over the labelled pairs: the baseline of its contribution.
    Eigen::VectorXd meanLogInputs;
    double threshold = 0.5; ///< The probability threshold with the best F1.

    QString trainingLogFingerprint; ///< The fingerprint of the log that it was trained on.

    /// For a respondent, the weights that were learned without their labels.
    std::map<PersonId, Eigen::VectorXd> heldOutWeights;

    /// Unless it is empty: whether the survey could name each person. Answers say nothing about the others, so their
    /// pairs get `weightsWithoutAnswers`.
    std::vector<bool> isNameable;
    Eigen::VectorXd weightsWithoutAnswers;

    bool startsFromPretrained = true; ///< False for a model of Tiescope 0.1.0.
    double eventsPerPerson = 0;       ///< In the training log, or 0 if that is unknown.
    /// The factor for the inputs that grow with the length of a log, which scales a longer log down to the training
    /// log.
    double lengthFactor = 1;

    /// Returns the held-out weights of `person` if there are any, and otherwise `weights`.
    [[nodiscard]] const Eigen::VectorXd& getWeights(PersonId person) const;
    [[nodiscard]] bool isBeyondSurvey(DirectedPair pair) const {
        return !isNameable.empty() && !(isNameable[toIndex(pair.person)] && isNameable[toIndex(pair.other)]);
    }
};

/// Applies `feature.transform` to `values` in place.
void applyLogTransform(const Feature& feature, std::span<double> values);

inline double logOddsToProbability(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

/// Wraps `model` as a feature whose value is the probability of friendship. `key` is that of one of the
/// four scores that are such models.
FeatureRef makeCombinedScoreFeature(const std::shared_ptr<const CombinedModel>& model, const QString& key);

QJsonObject toJson(const CombinedModel& model, const TiesSettings& settings);
/// Writes `model` to `path`, which must not be one of `inputPaths`.
void writeCombinedModel(const QJsonObject& model, const QString& path, const QStringList& inputPaths);

/// Throws Error if the file at `path` is not a tie model, or was written by a newer version.
QJsonObject readCombinedModel(const QString& path);

/// Throws Error if `json` is corrupt, requires a feature that is not in `offeredFeatures`, or was trained with another
/// bin width or maximum lag than `settings` has.
CombinedModel parseCombinedModel(const QJsonObject& json, const FeatureList& offeredFeatures,
                                 const TiesSettings& settings);

} // namespace tiescope
