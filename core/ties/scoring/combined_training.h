#pragma once

#include "core/ties/labels/labelled_pairs.h"
#include "core/ties/scoring/combined_model.h"

namespace tiescope {

/// What a combined model is trained from. The pointers must outlive the training.
struct CombinedRecipe {
    QString key = combinedScoreKey;
    FeatureList inputs; ///< Columns of the labelled pairs.
    /// The model towards whose slopes the fit is shrunk. If null, they are shrunk as Tiescope 0.1.0 did.
    const CombinedModel* start = nullptr;
    /// If set, the features of other people's answers in this survey are further inputs.
    const LabelLookup* survey = nullptr;
    std::size_t personCount = 0; ///< Of the log. Needed with `survey`.
    /// A sample of all pairs with `inputs`. It is set if the labelled pairs were chosen, and so cannot stand for all.
    const PairTable* population = nullptr;
};

/// Means over the test halves, each scored by the model of its training half.
struct SplitMetrics {
    double auc = 0;
    double averagePrecision = 0;
    double meanProbability = 0;
    double friendRate = 0;
};

/// The combined model and its score feature.
struct CombinedTrainingResult {
    std::shared_ptr<const CombinedModel> model;
    FeatureRef score;
    /// One per labelled pair, from models trained without its respondent. Chosen labels are too few to spare any.
    std::vector<double> labelledScores;

    /// The labels support the model: it ranks them better than chance or, if they were chosen, they do not contradict
    /// the model that it started from.
    bool isSupported = false;
};

/// Fits a ridge logistic regression on the logarithms of the inputs, once for each of `splits` and once on all labels.
CombinedTrainingResult trainCombinedModel(const LabelledPairs& pairs, const CombinedRecipe& recipe,
                                          std::span<const Split> splits, std::uint64_t seed, const RunContext& context);

/// Tests `recipe` on each split with nothing of the test half: neither its labels nor its answers.
SplitMetrics measureCombinedModel(const LabelledPairs& pairs, const CombinedRecipe& recipe,
                                  std::span<const Split> splits, std::uint64_t seed, const RunContext& context);

} // namespace tiescope
