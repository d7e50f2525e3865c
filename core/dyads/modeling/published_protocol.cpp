#include "core/base/text.h"
#include "core/dyads/modeling/protocols.h"
#include "core/learn/imputation.h"
#include "core/learn/learner.h"
#include "core/runtime/parallel.h"

namespace tiescope {

namespace {

constexpr std::size_t gridSearchFoldCount = 10;

/// Cross-validation determines the number of features; elimination on all rows determines which are selected.
std::vector<std::uint32_t> selectFeaturesOnAllRows(const Dataset& data, std::span<const Fold> folds, std::uint64_t seed,
                                                   Stage& stage, const RunContext& context) {
    std::vector<EliminationStep> steps =
        eliminateFeatures(data, {makeIndexSequence(data.groups.size())}, Random(seed), context);
    for (EliminationStep& step : steps) {
        step.error = 0;
    }
    const auto eliminateInFold = [&](std::size_t fold, std::size_t /*worker*/) {
        return eliminateFeatures(data, folds[fold], Random::createForTask(seed, 1000 + fold), context);
    };
    mapInOrder(context, folds.size(), eliminateInFold, [&](const std::vector<EliminationStep>& foldSteps) {
        for (std::size_t step = 0; step < steps.size(); ++step) {
            steps[step].error += foldSteps[step].error;
        }
        stage.advance(steps.size());
    });
    return std::ranges::min(steps, {}, &EliminationStep::error).columns;
}

void runPublishedRepeats(DyadResult& result, const Dataset& data, std::span<const Fold> folds,
                         const DyadOptions& options, Stage& stage, const RunContext& context) {
    const std::vector<Hyperparameters> grid = makePublishedGrid(result.model, static_cast<std::size_t>(data.x.cols()));
    const RowList rows = makeIndexSequence(data.groups.size());
    const auto runRepeat = [&](std::size_t repeat, std::size_t /*worker*/) {
        Random random = Random::createForTask(options.seed, repeat);
        Learner learner(result.model, result.task, data, context);
        const Hyperparameters hyperparameters =
            learner.searchGrid(grid, makeGroupFolds(rows, rows, gridSearchFoldCount, random), random);
        std::pair<std::vector<double>, std::vector<double>> pooled;
        learner.crossValidate(folds, hyperparameters, random, pooled.first, pooled.second);
        stage.advance(grid.size() * gridSearchFoldCount + folds.size());
        return pooled;
    };
    std::vector<double> gains;
    result.observationCount = options.repeatCount.value_or(1);
    result.predictions.resize(rows.size());
    mapInOrder(context, result.observationCount, runRepeat, [&](const auto& pooled) {
        const auto& [actual, predicted] = pooled;
        gains.push_back(result.scores.emplace_back(computeTaskScore(result.task, actual, predicted)) -
                        (result.task == Task::Classify ? 0.5 : 0));
        const std::size_t testCountPerRow = result.observationCount * predicted.size() / rows.size();
        auto nextPrediction = predicted.begin();
        for (const Fold& fold : folds) {
            for (const std::uint32_t row : fold.test) {
                result.predictions[row] += *nextPrediction++ / static_cast<double>(testCountPerRow);
            }
        }
    });
    result.tStatistic = computeTStatistic(gains);
}

} // namespace

std::uint64_t countPublishedFits(const Design& design, const DyadOptions& options) {
    std::uint64_t fitCount = 0;
    for (const QString& set : options.sets) {
        const Design subset = design.restrictToSet(set);
        const std::uint64_t foldCount = subset.groupCount() * (subset.groupCount() - 1) / 2;
        for (const auto& [model, task] : options.listModelTaskPairs()) {
            if (subset.supportsTask(task)) {
                fitCount += options.repeatCount.value_or(1) *
                            (makePublishedGrid(model, 1).size() * gridSearchFoldCount + foldCount);
            }
        }
        const bool usesSelection = set == "best" && subset.supportsTask(Task::Regress);
        for (std::size_t columnCount = usesSelection ? design.getSetInputs(set).size() : 0; columnCount > 0;
             columnCount = countColumnsAfterElimination(columnCount)) {
            fitCount += foldCount;
        }
    }
    return fitCount;
}

DyadResults runPublishedProtocol(const Design& design, const DyadOptions& options, const DyadResultsCallback& onResults,
                                 const RunContext& context) {
    constexpr std::uint64_t maxFitCount = 10'000'000;
    const std::uint64_t fitCount = countPublishedFits(design, options);
    if (fitCount > maxFitCount) {
        throw Error(Text::tr("The published protocol leaves out every two of the %L1 dyads, which would take %L2 fits; "
                             "the limit is %L3. Use the nested protocol.")
                        .arg(design.groupCount())
                        .arg(fitCount)
                        .arg(maxFitCount));
    }
    Stage stage(context, Text::tr("Making %L1 fits, as the paper does").arg(fitCount), fitCount);
    DyadResults dyadResults;
    for (const QString& set : options.sets) {
        const Design subset = design.restrictToSet(set);
        const std::vector<Fold> folds = makeLeaveTwoGroupsOutFolds(subset.groups());
        const RowList rows = makeIndexSequence(subset.size());
        const Eigen::MatrixXd raw = imputeInformativeMissingValues(
            subset.buildMatrix(design.getSetInputs(set)), subset.target(Task::Regress), rows, Random(options.seed));
        // The paper's forests draw single rows, not dyads.
        Dataset data{fitImputer(raw, rows, false, context).standardizeAndImpute(raw), subset.target(Task::Regress),
                     rows};
        if (set == "best" && subset.supportsTask(Task::Regress)) {
            const std::vector<std::uint32_t> columns =
                selectFeaturesOnAllRows(data, folds, options.seed, stage, context);
            dyadResults.selectedFeatures = describeSelectedFeatures(subset, columns);
            data.x = data.x(Eigen::all, columns).eval();
        }
        for (const auto& [model, task] : options.listModelTaskPairs()) {
            data.y = subset.target(task);
            DyadResult result{set, model, task, subset.ratedIndices()};
            if (subset.supportsTask(task)) {
                runPublishedRepeats(result, data, folds, options, stage, context);
            }
            dyadResults.results.push_back(std::move(result));
            onResults(dyadResults);
        }
    }
    return dyadResults;
}

} // namespace tiescope
