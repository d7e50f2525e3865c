#include "core/ties/scoring/combined_fitter.h"

#include "core/learn/evidence_ridge.h"
#include "core/learn/logistic.h"

namespace tiescope {

CombinedModelFitter::CombinedModelFitter(const LabelledPairs& pairs, const CombinedRecipe& recipe, std::uint64_t seed)
    : m_recipe(recipe), m_sample(subsamplePairs(pairs, 3000, seed)),
      m_logarithms(buildLogInputMatrix(m_sample.table, recipe.inputs)) {
    if (recipe.population != nullptr) {
        m_populationMoments = computeInputMoments(buildLogInputMatrix(*recipe.population, recipe.inputs));
    }
}

Eigen::MatrixXd CombinedModelFitter::buildInputs(const FeatureList& answerFeatures) const {
    Eigen::MatrixXd inputs(m_logarithms.rows(), m_logarithms.cols() + std::ssize(answerFeatures));
    inputs.leftCols(m_logarithms.cols()) = m_logarithms;
    inputs.rightCols(std::ssize(answerFeatures)) = buildLogInputMatrix(m_sample.table, answerFeatures);
    return inputs;
}

Eigen::VectorXd CombinedModelFitter::computeMeans(const Eigen::MatrixXd& inputs) const {
    return computeInputMoments(inputs, Eigen::Map<const Eigen::VectorXd>(m_sample.weights.data(), inputs.rows())).means;
}

Eigen::VectorXd CombinedModelFitter::fitShrunkWeights(Eigen::MatrixXd inputs, const Eigen::ArrayXd& positiveWeights,
                                                      const Eigen::ArrayXd& negativeWeights,
                                                      const FeatureList& answerFeatures) const {
    RidgePenalty ridge{.priorMean = Eigen::VectorXd::Zero(inputs.cols())};
    if (m_recipe.start == nullptr) {
        std::ranges::transform(m_recipe.inputs, ridge.priorMean.data(),
                               [](const FeatureRef& input) { return input->measuresContact ? 1 : 0; });
        return fitEvidenceRidge(std::move(inputs), positiveWeights, negativeWeights,
                                ridge.priorMean / std::max(1.0, ridge.priorMean.sum()));
    }
    const InputMoments moments =
        m_populationMoments ? *m_populationMoments : computeInputMoments(inputs, positiveWeights + negativeWeights);
    inputs = (inputs.rowwise() - moments.means.transpose()) * moments.inverseDeviations.asDiagonal();
    for (Eigen::Index startIndex = 0; const FeatureRef& startInput : m_recipe.start->inputs) {
        const auto column =
            std::ranges::find(m_recipe.inputs, startInput->key, &Feature::key) - m_recipe.inputs.begin();
        const double slope = m_recipe.start->weights[++startIndex];
        if (column < std::ssize(m_recipe.inputs) && moments.inverseDeviations[column] > 0) {
            ridge.priorMean[column] = slope / moments.inverseDeviations[column];
        }
    }
    std::ranges::transform(answerFeatures, ridge.priorMean.data() + m_recipe.inputs.size(),
                           [](const FeatureRef& input) { return input->measuresContact ? 0.3 : 0.1; });

    // A few labels cannot tell how much shrinkage they need, so the fits of several strengths are averaged. Chosen
    // labels say little about the slopes, and get one strong penalty.
    const std::vector<double> strengths = m_populationMoments ? std::vector{40.0} : std::vector{300.0, 30.0, 3.0};
    Eigen::VectorXd weights = Eigen::VectorXd::Zero(inputs.cols() + 1);
    LogisticFit fit;
    for (const double strength : strengths) {
        ridge.strength = strength;
        fit = fitLogistic(inputs, positiveWeights, negativeWeights, ridge, fit.coefficients);
        weights += fit.coefficients / static_cast<double>(strengths.size());
    }
    weights.tail(inputs.cols()).array() *= moments.inverseDeviations.array();
    weights[0] -= weights.tail(inputs.cols()).dot(moments.means);
    return weights;
}

Eigen::VectorXd CombinedModelFitter::fitWeights(const Split& split, const Eigen::MatrixXd& inputs,
                                                const FeatureList& answerFeatures) const {
    const GroupedLabels& groupedLabels = m_sample.groupedLabels;
    std::vector<Eigen::Index> rows;
    std::array<std::vector<double>, 2> weights;
    std::array<double, 2> originalTotals{};
    for (const std::uint32_t group : split.trainingGroups) {
        for (std::uint32_t row = groupedLabels.getRowRange(group).first; row < groupedLabels.getRowRange(group).end;
             ++row) {
            originalTotals[groupedLabels.isPositive[row]] += m_sample.weights[row];
            if (split.canTrainOn(groupedLabels, row)) {
                rows.push_back(row);
                // The two directions of a pair are nearly one observation.
                weights[groupedLabels.isPositive[row]].push_back(
                    m_sample.weights[row] * (groupedLabels.mirrorGroup[row] == GroupedLabels::noGroup ? 1 : 0.5));
                weights[1 - groupedLabels.isPositive[row]].push_back(0);
            }
        }
    }
    const Eigen::Map<const Eigen::ArrayXd> negativeWeights(weights[0].data(), std::ssize(rows));
    const Eigen::Map<const Eigen::ArrayXd> positiveWeights(weights[1].data(), std::ssize(rows));
    if (negativeWeights.sum() == 0 || positiveWeights.sum() == 0) {
        Eigen::VectorXd interceptOnly = Eigen::VectorXd::Zero(inputs.cols() + 1);
        interceptOnly[0] = std::log((originalTotals[1] + 0.5) / (originalTotals[0] + 0.5));
        return interceptOnly;
    }
    // Reweights the classes to the friend rate before reverse pairs were excluded or halved.
    const double retainedShare =
        (negativeWeights.sum() + positiveWeights.sum()) / (originalTotals[0] + originalTotals[1]);
    Eigen::MatrixXd trainingInputs = inputs(rows, Eigen::all);
    const auto fitTrainingInputs = [&] {
        return fitShrunkWeights(
            trainingInputs, positiveWeights * (retainedShare * originalTotals[1] / positiveWeights.sum()),
            negativeWeights * (retainedShare * originalTotals[0] / negativeWeights.sum()), answerFeatures);
    };
    // A count of nominations leaves out the pair's own answer, so it is lower by one for a friend. A negative slope
    // would read the label from that difference, and so the input is dropped.
    Eigen::VectorXd fitted = fitTrainingInputs();
    for (Eigen::Index index = std::ssize(answerFeatures) - 1; index >= 0; --index) {
        const Eigen::Index column = m_logarithms.cols() + index;
        if (!answerFeatures[static_cast<std::size_t>(index)]->measuresContact && fitted[column + 1] < 0) {
            trainingInputs.col(column).setZero();
            fitted = fitTrainingInputs();
            index = std::ssize(answerFeatures);
        }
    }
    return fitted;
}

} // namespace tiescope
