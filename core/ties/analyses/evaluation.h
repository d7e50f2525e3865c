#pragma once

#include "core/stats/held_out.h"
#include "core/ties/dataset/ties_data.h"

namespace tiescope {

/// How labelled pairs are split into training and test halves.
struct SplitOptions {
    std::size_t repeatCount = defaultRepeatCount;
    std::uint64_t seed = defaultSeed;

    /// Returns `repeatCount` random splits of the respondents. Throws Error if the labels allow none.
    [[nodiscard]] std::vector<Split> makeSplits(const LabelledPairs& pairs) const {
        return makeRespondentSplits(pairs, repeatCount, seed);
    }
    /// Returns the provenance of `data`, followed by the repeat count and the seed.
    [[nodiscard]] std::vector<ReportField> makeProvenance(const TiesData& data) const;
};

/// Which predictors to evaluate, and on which splits.
struct EvaluationOptions {
    QStringList features; ///< Keys of features, scores or feature sets. Empty means "all".
    SplitOptions splits;
    QStringList inputs; ///< The combined model's input features, and "answers"; by default the project's.
    QString modelFile;  ///< If not empty, the path at which the combined model is saved.
};

/// The evaluation of one feature, with its univariate logistic model, or of one score.
struct Predictor {
    /// Only `Ordinary` has a coefficient. Otherwise the feature is constant, separates the classes perfectly, or is a
    /// score, to which no model is fitted.
    enum class FitStatus : std::uint8_t { Ordinary, Constant, Separated, Score };

    FeatureRef feature;
    FitStatus fitStatus = FitStatus::Ordinary;
    double coefficient = 0;
    double standardError = 0;
    HeldOutScores heldOut;
    ThresholdCurve curve; ///< Over all labelled pairs, in the direction of the model.
    double bestF1Threshold = 0;
    double curveAuc = 0;              ///< The area under `roc`.
    double curveAveragePrecision = 0; ///< The area under `precisionRecall`.
    Series roc;
    Series precisionRecall;
    Figure distributions;
    std::vector<double> scores; ///< One for each labelled pair if `feature` is a score; otherwise empty.
};

/// The result of evaluatePredictors().
struct Evaluation {
    std::vector<Predictor> predictors;
    std::size_t unmetFriendCount = 0; ///< Friends in the labels who share no event.
    Report report; ///< The table "predictors", the figures "roc" and "precision-recall", and for a probability
                   ///< "calibration".

    /// Returns the predictor whose feature has `key`, or null.
    [[nodiscard]] const Predictor* findPredictor(const QString& key) const;
};

/// Measures how well each feature alone distinguishes friends from non-friends (Table I and Figure 3 of the paper). By
/// default, and with "all", the combined model and its log-only form are the first predictors.
Evaluation evaluatePredictors(const TiesData& data, const EvaluationOptions& options, const RunContext& context);

} // namespace tiescope
