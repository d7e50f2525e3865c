#pragma once

#include "core/ties/scoring/combined_training.h"
#include "core/ties/scoring/log_inputs.h"

namespace tiescope {

/// Fits the weights of one CombinedRecipe on the training half of any split. Thread-safe.
class CombinedModelFitter {
public:
    /// `recipe` must outlive the fitter.
    CombinedModelFitter(const LabelledPairs& pairs, const CombinedRecipe& recipe, std::uint64_t seed);

    /// Returns the transformed inputs of the recipe, followed by `answerFeatures`, for the rows that are trained on.
    [[nodiscard]] Eigen::MatrixXd buildInputs(const FeatureList& answerFeatures) const;
    /// Returns the mean of each column of buildInputs() over the labelled pairs.
    [[nodiscard]] Eigen::VectorXd computeMeans(const Eigen::MatrixXd& inputs) const;

    /// Returns the intercept, and the slope of each of `inputs`, which is buildInputs() of `answerFeatures`.
    [[nodiscard]] Eigen::VectorXd fitWeights(const Split& split, const Eigen::MatrixXd& inputs,
                                             const FeatureList& answerFeatures) const;

private:
    [[nodiscard]] Eigen::VectorXd fitShrunkWeights(Eigen::MatrixXd inputs, const Eigen::ArrayXd& positiveWeights,
                                                   const Eigen::ArrayXd& negativeWeights,
                                                   const FeatureList& answerFeatures) const;

    const CombinedRecipe& m_recipe;
    WeightedPairSample m_sample;
    Eigen::MatrixXd m_logarithms;
    std::optional<InputMoments> m_populationMoments;
};

} // namespace tiescope
