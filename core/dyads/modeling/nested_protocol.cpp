#include "core/base/text.h"
#include "core/dyads/modeling/protocols.h"
#include "core/learn/imputation.h"
#include "core/learn/learner.h"
#include "core/runtime/parallel.h"
#include "core/stats/agreement.h"
#include "core/stats/dyadic_test.h"

namespace tiescope {

namespace {

struct OuterFold : Fold {
    std::size_t repeatIndex = 0;
};

/// One fold's features, prepared with its training rows alone.
struct PreparedFold {
    Eigen::MatrixXd training;
    Eigen::MatrixXd test;
    std::vector<std::uint32_t> selectedColumns;
};

/// Returns the folds of all repeats, or an empty vector if any fold has fewer than 3 training rows.
std::vector<OuterFold> makeOuterFolds(const Design& design, const DyadOptions& options) {
    std::vector<OuterFold> folds;
    for (std::size_t repeatIndex = 0; repeatIndex < options.repeatCount; ++repeatIndex) {
        Random random = Random::createForTask(options.seed, repeatIndex);
        for (Fold& fold : makePersonFolds(design.people(), random)) {
            if (fold.training.size() < 3) {
                return {};
            }
            folds.push_back({std::move(fold), repeatIndex});
        }
    }
    return folds;
}

Dataset makeTrainingDataset(const Design& design, const Fold& fold, Eigen::MatrixXd x, Task task) {
    Dataset data{std::move(x), design.target(task)(fold.training)};
    for (const std::uint32_t row : fold.training) {
        data.groups.push_back(design.groups()[row]);
    }
    return data;
}

PreparedFold prepareFold(const Design& design, const Eigen::MatrixXd& raw, const Fold& fold, bool shouldSelectFeatures,
                         Random random, const RunContext& context) {
    const Eigen::MatrixXd masked =
        imputeInformativeMissingValues(raw, design.target(Task::Regress), fold.training, random);
    const Imputer imputer = fitImputer(masked, fold.training, false, context);
    PreparedFold prepared{imputer.standardizeAndImpute(masked(fold.training, Eigen::all)),
                          imputer.standardizeAndImpute(masked(fold.test, Eigen::all))};
    if (shouldSelectFeatures) {
        prepared.selectedColumns = selectFeatures(makeTrainingDataset(design, fold, prepared.training, Task::Regress),
                                                  makeIndexSequence(fold.training.size()), random, context);
        prepared.training = prepared.training(Eigen::all, prepared.selectedColumns).eval();
        prepared.test = prepared.test(Eigen::all, prepared.selectedColumns).eval();
    }
    return prepared;
}

/// Returns the gain of `predicted` over the baseline: `targetMean` for regression, or a random guess with both
/// classes weighted equally for classification.
double computePredictionGain(Task task, double actual, double predicted, double targetMean) {
    if (task == Task::Regress) {
        return std::pow(actual - targetMean, 2) - std::pow(actual - predicted, 2);
    }
    return ((predicted > 0.5) == (actual > 0.5) ? 0.5 : -0.5) / (2 * (actual > 0.5 ? targetMean : 1 - targetMean));
}

void summarizeRepeats(DyadResult& result, const Design& design,
                      const std::vector<Eigen::VectorXd>& predictionsByRepeat) {
    const Eigen::VectorXd& target = design.target(result.task);
    const double targetMean = target.mean();
    const auto repeatCount = static_cast<double>(predictionsByRepeat.size());
    // Gains are summed per group, not averaged, so that a dyad with one rated row does not bias the class balance.
    std::vector<double> gains(design.groupCount());
    result.predictions.resize(design.size());
    for (const Eigen::VectorXd& predicted : predictionsByRepeat) {
        result.scores.push_back(computeTaskScore(result.task, toSpan(target), toSpan(predicted)));
        for (std::uint32_t row = 0; row < design.size(); ++row) {
            gains[design.groups()[row]] +=
                computePredictionGain(result.task, target[row], predicted[row], targetMean) / repeatCount;
            result.predictions[row] += predicted[row] / repeatCount;
        }
    }
    const DyadicTest test = computeDyadicTest(gains, design.groupPeople());
    result.tStatistic = test.t;
    result.observationCount = test.effectiveCount;
}

std::vector<SelectedFeature> selectFeaturesWithFoldShares(const Design& design, const Eigen::MatrixXd& raw,
                                                          std::span<const PreparedFold> folds, Random random,
                                                          const RunContext& context) {
    const std::vector<std::uint32_t> columns =
        prepareFold(design, raw, {makeIndexSequence(design.size())}, true, random, context).selectedColumns;
    std::vector<SelectedFeature> selectedFeatures = describeSelectedFeatures(design, columns);
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const auto agreeingFoldCount = std::ranges::count_if(folds, [&](const PreparedFold& fold) {
            return std::ranges::count(fold.selectedColumns, columns[index]) > 0;
        });
        selectedFeatures[index].foldSelectionRate =
            static_cast<double>(agreeingFoldCount) / static_cast<double>(folds.size());
    }
    return selectedFeatures;
}

/// The rows that have data for `set`, and their folds. `folds` is empty if there are too few rows.
struct SetPlan {
    QString set;
    Design design;
    std::vector<OuterFold> folds;
};

std::vector<SetPlan> planSetEvaluations(const Design& design, const DyadOptions& options) {
    if (makeOuterFolds(design, options).empty()) {
        throw Error(Text::tr("There are too few separate people: once those who are tested are set aside, "
                             "almost no dyad is left to train on."),
                    ErrorHint::Study);
    }
    std::vector<SetPlan> plans;
    for (const QString& set : options.sets) {
        const Design subset = design.restrictToSet(set);
        plans.push_back(
            {set, subset,
             subset.supportsTask(Task::Regress) ? makeOuterFolds(subset, options) : std::vector<OuterFold>()});
    }
    return plans;
}

Random makeFoldRandom(const DyadOptions& options, std::size_t index) {
    return Random::createForTask(options.seed, 1000 + index);
}

void evaluateModel(DyadResult& result, const SetPlan& plan, std::span<const PreparedFold> prepared,
                   const DyadOptions& options, Stage& stage, const RunContext& context) {
    if (plan.folds.empty() || !plan.design.supportsTask(result.task)) {
        stage.advance(plan.folds.size());
        return;
    }
    std::vector<Eigen::VectorXd> predictionsByRepeat(plan.folds.back().repeatIndex + 1,
                                                     Eigen::VectorXd(plan.design.size()));
    parallelFor(context, plan.folds.size(), [&](std::size_t index, std::size_t /*worker*/) {
        const OuterFold& fold = plan.folds[index];
        const Dataset data = makeTrainingDataset(plan.design, fold, prepared[index].training, result.task);
        Random random = makeFoldRandom(options, plan.folds.size() + index);
        const Model fitted = Learner(result.model, result.task, data, context)
                                 .fitTunedModel(makeIndexSequence(fold.training.size()), random);
        predictionsByRepeat[fold.repeatIndex](fold.test) = predict(fitted, prepared[index].test);
        stage.advance();
    });
    summarizeRepeats(result, plan.design, predictionsByRepeat);
}

} // namespace

std::vector<std::uint32_t> selectFeatures(const Dataset& data, const RowList& training, Random random,
                                          const RunContext& context) {
    return std::ranges::min(eliminateFeatures(data, {training}, random, context), {}, &EliminationStep::error).columns;
}

std::vector<SelectedFeature> describeSelectedFeatures(const Design& design, std::span<const std::uint32_t> columns) {
    const std::vector<ModelInput> inputs = design.getSetInputs("best");
    const Eigen::MatrixXd raw = design.buildMatrix(inputs);
    std::vector<SelectedFeature> selectedFeatures;
    for (const std::uint32_t column : columns) {
        selectedFeatures.push_back(
            {inputs[column].formatName(),
             computeKendallTau({raw.col(column).data(), design.size()}, toSpan(design.target(Task::Regress)))});
    }
    return selectedFeatures;
}

DyadResults runNestedProtocol(const Design& design, const DyadOptions& options, const DyadResultsCallback& onResults,
                              const RunContext& context) {
    const std::vector<SetPlan> plans = planSetEvaluations(design, options);
    std::size_t foldCount = 0;
    for (const SetPlan& plan : plans) {
        foldCount += plan.folds.size();
    }
    Stage stage(context, Text::tr("Evaluating models"), foldCount * (options.listModelTaskPairs().size() + 1));
    DyadResults dyadResults;
    for (const SetPlan& plan : plans) {
        const Eigen::MatrixXd raw = plan.design.buildMatrix(design.getSetInputs(plan.set));
        context.requireMemory(plan.folds.size() * static_cast<std::size_t>(raw.size()) * sizeof(double));
        std::vector<PreparedFold> prepared(plan.folds.size());
        parallelFor(context, plan.folds.size(), [&](std::size_t fold, std::size_t /*worker*/) {
            prepared[fold] = prepareFold(plan.design, raw, plan.folds[fold], plan.set == "best",
                                         makeFoldRandom(options, fold), context);
            stage.advance();
        });
        if (plan.set == "best" && !plan.folds.empty()) {
            dyadResults.selectedFeatures =
                selectFeaturesWithFoldShares(plan.design, raw, prepared, Random(options.seed), context);
        }
        for (const auto& [model, task] : options.listModelTaskPairs()) {
            DyadResult result{plan.set, model, task, plan.design.ratedIndices()};
            evaluateModel(result, plan, prepared, options, stage, context);
            dyadResults.results.push_back(std::move(result));
            onResults(dyadResults);
        }
    }
    return dyadResults;
}

} // namespace tiescope
