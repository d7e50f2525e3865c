#include "core/ties/scoring/combined_training.h"

#include "core/base/text.h"
#include "core/learn/logistic.h"
#include "core/stats/held_out.h"
#include "core/stats/roc.h"
#include "core/ties/scoring/combined_fitter.h"
#include "core/ties/scoring/survey_answers.h"

#include <numeric>
#include <ranges>

namespace tiescope {

namespace {

/// Sums the terms in the same order as computeProbabilities(), so that both results are bit-identical.
Eigen::ArrayXd predictProbabilities(const Eigen::MatrixXd& logarithms, const Eigen::VectorXd& weights) {
    Eigen::ArrayXd sums = Eigen::ArrayXd::Constant(logarithms.rows(), weights[0]);
    for (Eigen::Index column = 0; column < logarithms.cols(); ++column) {
        sums += weights[column + 1] * logarithms.col(column).array();
    }
    return sums.unaryExpr(&logOddsToProbability);
}

/// Returns `splits`, then a split that tests the groups which none of them tests (if any), and last a split that trains
/// on all groups.
std::vector<Split> buildTrainingSplits(std::span<const Split> splits, std::size_t groupCount) {
    std::vector<Split> allSplits(splits.begin(), splits.end());
    Split remainderSplit{.isTested = std::vector<bool>(groupCount)};
    Split fullSplit = remainderSplit;
    for (std::uint32_t group = 0; group < groupCount; ++group) {
        remainderSplit.isTested[group] =
            std::ranges::none_of(splits, [&](const Split& split) { return split.isTested[group]; });
        (remainderSplit.isTested[group] ? remainderSplit.testGroups : remainderSplit.trainingGroups).push_back(group);
        fullSplit.trainingGroups.push_back(group);
    }
    if (!remainderSplit.testGroups.empty()) {
        allSplits.push_back(remainderSplit);
    }
    allSplits.push_back(fullSplit);
    return allSplits;
}

FeatureList concatenateFeatures(FeatureList features, const FeatureList& moreFeatures) {
    features.append_range(moreFeatures);
    return features;
}

/// Returns the features of the recipe's survey, without the answers of the test half of `split` unless that is null.
FeatureList makeSplitAnswerFeatures(const LabelledPairs& pairs, const CombinedRecipe& recipe, const Split* split) {
    if (recipe.survey == nullptr) {
        return {};
    }
    std::vector<bool> isTested(recipe.personCount);
    for (const std::uint32_t group : split != nullptr ? split->testGroups : std::vector<std::uint32_t>()) {
        isTested[toIndex(pairs.respondents[group])] = true;
    }
    std::vector<DirectedPair> friends = recipe.survey->listSurveyFriends();
    std::erase_if(friends, [&](const DirectedPair& pair) { return isTested[toIndex(pair.person)]; });
    return makeAnswerFeatures(friends, recipe.personCount);
}

SplitMetrics measureTestHalf(const LabelledPairs& pairs, const Split& split, const FeatureList& inputs,
                             const Eigen::VectorXd& weights) {
    std::vector<double> scores;
    std::vector<std::uint8_t> isPositive;
    for (const std::uint32_t group : split.testGroups) {
        const RowRange rows = pairs.groupedLabels.getRowRange(group);
        scores.append_range(predictProbabilities(buildLogInputMatrix(pairs.table, inputs, rows), weights));
        isPositive.append_range(std::span(pairs.groupedLabels.isPositive).subspan(rows.first, rows.size()));
    }
    const ClassCounts counts = countClassesAroundPositives(scores, isPositive);
    const auto computeMean = [](const auto& values) {
        return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    };
    return {computeAuc(counts), computeAveragePrecision(counts), computeMean(scores), computeMean(isPositive)};
}

SplitMetrics averageOverSplits(std::size_t splitCount, const RunContext& context,
                               const std::function<SplitMetrics(std::size_t)>& measureSplit) {
    SplitMetrics means;
    mapInOrder(
        context, splitCount, [&](std::size_t split, std::size_t /*worker*/) { return measureSplit(split); },
        [&](const SplitMetrics& metrics) {
            for (const auto metric : {&SplitMetrics::auc, &SplitMetrics::averagePrecision,
                                      &SplitMetrics::meanProbability, &SplitMetrics::friendRate}) {
                means.*metric += metrics.*metric / static_cast<double>(splitCount);
            }
        });
    return means;
}

std::map<PersonId, Eigen::VectorXd> averageHeldOutWeights(const LabelledPairs& pairs, std::span<const Split> splits,
                                                          std::span<const Eigen::VectorXd> weights) {
    std::map<PersonId, Eigen::VectorXd> weightsByPerson;
    for (std::size_t group = 0; group < pairs.respondents.size(); ++group) {
        Eigen::VectorXd sum = Eigen::VectorXd::Zero(weights.back().size());
        double modelCount = 0;
        for (std::size_t split = 0; split < splits.size(); ++split) {
            sum += (splits[split].isTested[group] ? 1 : 0) * weights[split];
            modelCount += splits[split].isTested[group] ? 1 : 0;
        }
        weightsByPerson[pairs.respondents[group]] = sum / modelCount;
    }
    return weightsByPerson;
}

std::vector<double> scoreLabelledPairs(const LabelledPairs& pairs, const CombinedModel& model,
                                       const RunContext& context) {
    std::vector<double> scores(pairs.table.size());
    parallelFor(context, pairs.respondents.size(), [&](std::size_t group, std::size_t /*worker*/) {
        const RowRange rows = pairs.groupedLabels.getRowRange(group);
        const Eigen::MatrixXd logarithms = buildLogInputMatrix(pairs.table, model.inputs, rows);
        std::ranges::copy(predictProbabilities(logarithms, model.getWeights(pairs.respondents[group])),
                          scores.begin() + rows.first);
        for (std::uint32_t row = rows.first; row < rows.end; ++row) {
            if (model.isBeyondSurvey({pairs.table.people[row], pairs.table.others[row]})) {
                scores[row] = predictProbabilities(logarithms.row(row - rows.first), model.weightsWithoutAnswers)[0];
            }
        }
    });
    return scores;
}

/// Whether the slope of the labels on the log-odds of `start` is far nearer to 0 than to 1. Pairs that were chosen near
/// one threshold cannot show that, so their log-odds must spread nearly as widely as those of `population`.
bool contradictsModel(const LabelledPairs& pairs, const CombinedModel& start, const PairTable& population) {
    const auto computeLogOdds = [&](const PairTable& table) -> Eigen::VectorXd {
        return buildLogInputMatrix(table, start.inputs) * start.weights.tail(start.weights.size() - 1);
    };
    const Eigen::VectorXd logOdds = computeLogOdds(pairs.table);
    constexpr double minSpreadRatio = 0.75;
    if (computeInputMoments(computeLogOdds(population)).inverseDeviations[0] <
        minSpreadRatio * computeInputMoments(logOdds).inverseDeviations[0]) {
        return false;
    }
    const Eigen::ArrayXd labels =
        Eigen::Map<const Eigen::ArrayX<std::uint8_t>>(pairs.groupedLabels.isPositive.data(), logOdds.size())
            .cast<double>();
    const LogisticFit fit =
        fitLogistic(logOdds.array() - logOdds.mean(), labels, 1 - labels, {1e-3, Eigen::VectorXd::Ones(1)});
    constexpr double criticalZ = 2;
    return fit.coefficients[1] + criticalZ * fit.standardErrors[1] < 1 &&
           fit.coefficients[1] < criticalZ * fit.standardErrors[1];
}

} // namespace

CombinedTrainingResult trainCombinedModel(const LabelledPairs& pairs, const CombinedRecipe& recipe,
                                          std::span<const Split> splits, std::uint64_t seed,
                                          const RunContext& context) {
    const GroupedLabels& groupedLabels = pairs.groupedLabels;
    const std::vector<Split> trainingSplits = buildTrainingSplits(splits, groupedLabels.groupCount());
    Stage stage(context, Text::tr("Training the combined model"), trainingSplits.size() + 1);
    const CombinedModelFitter fitter(pairs, recipe, seed);
    const FeatureList answerFeatures = makeSplitAnswerFeatures(pairs, recipe, nullptr);
    const Eigen::MatrixXd inputs = fitter.buildInputs(answerFeatures);
    std::vector<Eigen::VectorXd> weights(trainingSplits.size());
    parallelFor(context, trainingSplits.size(), [&](std::size_t task, std::size_t /*worker*/) {
        // The last splits have the most training rows, so they are scheduled first.
        const std::size_t split = trainingSplits.size() - 1 - task;
        weights[split] = fitter.fitWeights(trainingSplits[split], inputs, answerFeatures);
        stage.advance();
    });

    const auto model =
        std::make_shared<CombinedModel>(CombinedModel{.inputs = concatenateFeatures(recipe.inputs, answerFeatures),
                                                      .weights = weights.back(),
                                                      .meanLogInputs = fitter.computeMeans(inputs)});
    if (recipe.population == nullptr) {
        model->heldOutWeights = averageHeldOutWeights(pairs, trainingSplits, weights);
    }
    model->isNameable = recipe.survey != nullptr ? recipe.survey->findNameablePeople() : std::vector<bool>();
    if (!model->isNameable.empty()) {
        model->weightsWithoutAnswers = Eigen::VectorXd::Zero(weights.back().size());
        model->weightsWithoutAnswers.head(std::ssize(recipe.inputs) + 1) =
            fitter.fitWeights(trainingSplits.back(), fitter.buildInputs({}), {});
    }
    CombinedTrainingResult trained{model, makeCombinedScoreFeature(model, recipe.key),
                                   scoreLabelledPairs(pairs, *model, context)};
    if (recipe.population != nullptr && recipe.start != nullptr) {
        model->threshold = findExpectedF1Threshold(
            predictProbabilities(buildLogInputMatrix(*recipe.population, model->inputs), model->weights));
        trained.isSupported = !contradictsModel(pairs, *recipe.start, *recipe.population);
    } else {
        model->threshold = findBestF1Threshold(trained.labelledScores, groupedLabels.isPositive);
        trained.isSupported = isAucAboveChance(trained.labelledScores, groupedLabels);
    }
    return trained;
}

SplitMetrics measureCombinedModel(const LabelledPairs& pairs, const CombinedRecipe& recipe,
                                  std::span<const Split> splits, std::uint64_t seed, const RunContext& context) {
    Stage stage(context, Text::tr("Testing the combined model"), splits.size());
    const CombinedModelFitter fitter(pairs, recipe, seed);
    return averageOverSplits(splits.size(), context, [&](std::size_t index) {
        const FeatureList answerFeatures = makeSplitAnswerFeatures(pairs, recipe, &splits[index]);
        const Eigen::VectorXd weights =
            fitter.fitWeights(splits[index], fitter.buildInputs(answerFeatures), answerFeatures);
        stage.advance();
        return measureTestHalf(pairs, splits[index], concatenateFeatures(recipe.inputs, answerFeatures), weights);
    });
}

} // namespace tiescope
