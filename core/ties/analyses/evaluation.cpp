#include "core/ties/analyses/evaluation.h"

#include "core/base/text.h"
#include "core/charts/score_figures.h"
#include "core/learn/logistic.h"
#include "core/stats/summaries.h"
#include "core/ties/analyses/population_auc.h"
#include "core/ties/dataset/scores.h"
#include "core/ties/scoring/survey_answers.h"

#include <ranges>

namespace tiescope {

namespace {

/// Whether the classes' value ranges overlap in at most one value, in which case the likelihood has no maximum.
bool areClassesSeparated(const ClassCounts& counts) {
    std::array<std::size_t, 2> firstLevel{counts.size(), counts.size()};
    std::array<std::size_t, 2> lastLevel{};
    for (std::size_t level = 0; level < counts.size(); ++level) {
        for (const std::size_t classIndex : {0U, 1U}) {
            if (counts[level][classIndex] > 0) {
                firstLevel[classIndex] = std::min(firstLevel[classIndex], level);
                lastLevel[classIndex] = level;
            }
        }
    }
    return lastLevel[0] <= firstLevel[1] || lastLevel[1] <= firstLevel[0];
}

void fitUnivariateLogistic(Predictor& predictor, const RankedColumn& ranked, const ClassCounts& counts) {
    if (counts.size() == 1 || areClassesSeparated(counts)) {
        predictor.fitStatus = counts.size() == 1 ? Predictor::FitStatus::Constant : Predictor::FitStatus::Separated;
        return;
    }
    const auto levelCount = static_cast<Eigen::Index>(counts.size());
    const auto getClassCounts = [&](std::size_t classIndex) -> Eigen::ArrayXd {
        return Eigen::ArrayXd::NullaryExpr(
            levelCount, [&](Eigen::Index level) { return counts[static_cast<std::size_t>(level)][classIndex]; });
    };
    const LogisticFit fit = fitLogistic(Eigen::Map<const Eigen::VectorXd>(ranked.distinctValues.data(), levelCount),
                                        getClassCounts(1), getClassCounts(0));
    predictor.coefficient = fit.coefficients[1];
    predictor.standardError = fit.standardErrors[1];
}

/// `scores` is empty unless `feature` is a score. `metrics` is non-null only for a combined model, whose held-out
/// metrics come from the model trained on each split.
Predictor evaluateFeature(const FeatureRef& feature, std::vector<double> scores, const SplitMetrics* metrics,
                          const LabelledPairs& pairs, std::span<const Split> splits, std::uint64_t seed, Stage& stage) {
    const std::vector<double>& values = scores.empty() ? pairs.table.getColumn(feature) : scores;
    RankedColumn ranked = rankColumn(values);
    ClassCounts counts = countClasses(ranked, pairs.groupedLabels.isPositive);
    stage.advance();
    Predictor predictor{.feature = feature,
                        .heldOut = computeHeldOutScores(values, ranked, counts, pairs.groupedLabels, splits, seed)};
    stage.advance();
    if (metrics != nullptr) {
        predictor.heldOut.auc = metrics->auc;
        predictor.heldOut.averagePrecision = metrics->averagePrecision;
    }
    if (scores.empty()) {
        fitUnivariateLogistic(predictor, ranked, counts);
    } else {
        predictor.fitStatus = Predictor::FitStatus::Score;
    }
    predictor.distributions =
        makeDistributionFigure({.label = feature->title,
                                .scale = feature->scale,
                                .format = feature->format == Format::Count ? Format::Count : Format::Number},
                               ranked.distinctValues, counts);
    const bool isReversed = scores.empty() && isRankingReversed(ranked, counts);
    predictor.scores = std::move(scores);
    const ClassCounts ascending = isReversed ? ClassCounts(counts.rbegin(), counts.rend()) : counts;
    predictor.curveAuc = computeAuc(ascending);
    predictor.curveAveragePrecision = computeAveragePrecision(ascending);
    predictor.curve = ThresholdCurve(std::move(ranked.distinctValues), std::move(counts), isReversed);
    predictor.bestF1Threshold = predictor.curve.getCutScore(predictor.curve.findBestF1CutIndex());
    const auto formatSeriesName = [&](double score) {
        return QString("%1 (%2)").arg(feature->title, formatNumber(score, Format::Score));
    };
    predictor.roc = makeRocSeries(predictor.curve, formatSeriesName(predictor.curveAuc), feature->style);
    predictor.precisionRecall =
        makePrecisionRecallSeries(predictor.curve, formatSeriesName(predictor.curveAveragePrecision), feature->style);
    stage.advance();
    return predictor;
}

std::vector<Column> makePredictorColumns() {
    const QString intervalHelp = Text::tr("An end of the 95% interval, from resampling respondents.");
    return {
        {"name", Text::tr("Predictor")},
        {"auc", Text::tr("AUC"), Format::Score,
         Text::tr("The chance that a friend is ranked above a non-friend, among respondents whom the model has not "
                  "seen, as a mean over the test halves. Guessing gives 0.5.")},
        {"auc_low", Text::tr("95% from"), Format::Score, intervalHelp},
        {"auc_high", Text::tr("to"), Format::Score, intervalHelp},
        {"auc_difference", Text::tr("Against count"), Format::Difference,
         Text::tr("The predictor's AUC minus that of pair frequency, the plain count of shared events.")},
        {"auc_difference_low", Text::tr("95% from"), Format::Difference, intervalHelp},
        {"auc_difference_high", Text::tr("to"), Format::Difference, intervalHelp},
        {"average_precision", Text::tr("Avg. precision"), Format::Score,
         Text::tr("The area under the precision–recall curve, among unseen respondents. Guessing gives the share of "
                  "friends.")},
        {"curve_auc", Text::tr("Curve area"), Format::Score,
         Text::tr("The area under the ROC curve that is drawn, which pools all labelled pairs.")},
        {"curve_average_precision", {}, Format::Score},
        {"coefficient", Text::tr("Coefficient"), Format::Number,
         Text::tr("The change in the log-odds of friendship for each unit of the feature, from all labelled pairs.")},
        {"standard_error", Text::tr("Std. error"), Format::Number,
         Text::tr("Of the coefficient. As in the paper, it takes pairs to be independent.")},
        {"z", Text::tr("Z"), Format::Statistic, Text::tr("The coefficient divided by its standard error.")},
        {"p", Text::tr("p"), Format::Probability,
         Text::tr("The chance of a Z this far from 0 if the feature had no effect.")},
        {"fit"}};
}

std::vector<Cell> makePredictorRow(const Predictor& predictor, const HeldOutScores& baselineScores) {
    const HeldOutScores& scores = predictor.heldOut;
    const Interval auc = computeBootstrapInterval(scores.auc, scores.aucShifts, {0, 1});
    std::vector<double> shifts(scores.aucShifts.size());
    std::ranges::transform(scores.aucShifts, baselineScores.aucShifts, shifts.begin(), std::minus());
    const Interval difference = computeBootstrapInterval(scores.auc - baselineScores.auc, shifts, {-1, 1});
    const auto makeFittedCell = [&](double value) {
        return predictor.fitStatus == Predictor::FitStatus::Ordinary ? makeNumberCell(value) : Cell();
    };
    const double z = predictor.coefficient / predictor.standardError;
    return {predictor.feature->key,
            scores.auc,
            auc.low,
            auc.high,
            scores.auc - baselineScores.auc,
            difference.low,
            difference.high,
            scores.averagePrecision,
            predictor.curveAuc,
            predictor.curveAveragePrecision,
            makeFittedCell(predictor.coefficient),
            makeFittedCell(predictor.standardError),
            makeFittedCell(z),
            makeFittedCell(computeTwoSidedPValue(z)),
            std::array{"ordinary", "constant", "separates", "score"}[toIndex(predictor.fitStatus)]};
}

/// Adds the first predictors' curves to the two figures: the combined models and the paper's features come first.
void addPredictorCurves(Evaluation& evaluation) {
    // A longer legend leaves no room for the plot.
    constexpr std::size_t maxCurveCount = 11;
    for (const Predictor& predictor : evaluation.predictors | std::views::take(maxCurveCount)) {
        evaluation.report.figures[0].series.push_back(predictor.roc);
        evaluation.report.figures[1].series.push_back(predictor.precisionRecall);
    }
}

/// A combined model as `EvaluationOptions` ask for it, with its test on their splits.
struct TestedCombination {
    CombinedRecipe recipe;
    CombinedTrainingResult trained;
    SplitMetrics metrics;
};

TestedCombination testCombination(const TiesData& data, const QString& key, const EvaluationOptions& options,
                                  const RunContext& context) {
    QStringList names = options.inputs;
    const bool allowsAnswers = names.removeAll(answersInputKey) > 0 || options.inputs.isEmpty();
    std::optional<FeatureList> inputs;
    if (!options.inputs.isEmpty()) {
        inputs = names.isEmpty() ? FeatureList() : selectFeatures(data, names, context);
    }
    const LabelledPairs& pairs =
        data.getLabelledPairs(context, addPretrainedInputs(data, inputs.value_or(FeatureList())));
    const std::vector<Split> splits = options.splits.makeSplits(pairs);
    const CombinedRecipe recipe = data.makeRecipe(key, context, inputs, allowsAnswers);
    const std::uint64_t seed = options.splits.seed;
    const bool isProjectModel = !inputs && seed == data.seed() && options.splits.repeatCount == defaultRepeatCount;
    return {recipe,
            isProjectModel ? data.getTrainedCombination(context, key)
                           : trainCombinedModel(pairs, recipe, splits, seed, context),
            measureCombinedModel(pairs, recipe, splits, seed, context)};
}

/// Chosen pairs are the hard ones, so their own AUC is too low. This puts in its place the AUC over all pairs that the
/// combined model's probabilities imply.
void correctForChosenLabels(Evaluation& evaluation, HeldOutScores& baselineScores, const TiesData& data,
                            const RunContext& context) {
    FeatureList features{requireFeature(getLogFeatures(), "pair_frequency")};
    for (const Predictor& predictor : evaluation.predictors) {
        features.push_back(predictor.feature);
    }
    const std::vector<ExpectedRanking> rankings = estimatePopulationRankings(data, features, context);
    baselineScores.auc = rankings.front().auc;
    for (std::size_t index = 1; Predictor& predictor : evaluation.predictors) {
        predictor.heldOut.auc = rankings[index].auc;
        predictor.heldOut.averagePrecision = rankings[index++].averagePrecision;
    }
    evaluation.report.notices << Text::tr(
        "The labelled pairs were chosen one by one, and are no random sample. AUC and average precision are "
        "therefore estimated for all pairs from the combined model's probabilities. The curves show the labelled pairs "
        "alone.");
}

void addCalibrationResults(Evaluation& evaluation, const GroupedLabels& groupedLabels, const SplitMetrics* metrics) {
    Figure figure = makeEmptyCalibrationFigure();
    for (const Predictor& predictor : evaluation.predictors) {
        if (predictor.feature->isProbability) {
            figure.series.push_back(makeCalibrationSeries(predictor.scores, groupedLabels.isPositive,
                                                          predictor.feature->title, predictor.feature->style));
        }
    }
    if (figure.series.size() > 1) {
        evaluation.report.figures.push_back(figure);
    }
    if (metrics != nullptr) {
        evaluation.report.append(
            {.fields = {{{"mean_probability", Text::tr("Mean probability, held out"), Format::Percent},
                         metrics->meanProbability},
                        {{"friend_rate", Text::tr("Share of friends there"), Format::Percent}, metrics->friendRate}}});
    }
}

} // namespace

std::vector<ReportField> SplitOptions::makeProvenance(const TiesData& data) const {
    std::vector<ReportField> fields = data.makeProvenance();
    fields.push_back(makeCountField("splits", Text::tr("Splits"), repeatCount));
    fields.push_back(makeTextField("seed", Text::tr("Seed"), QString::number(seed)));
    return fields;
}

const Predictor* Evaluation::findPredictor(const QString& key) const {
    const auto found =
        std::ranges::find(predictors, key, [](const Predictor& predictor) { return predictor.feature->key; });
    return found == predictors.end() ? nullptr : &*found;
}

Evaluation evaluatePredictors(const TiesData& data, const EvaluationOptions& options, const RunContext& context) {
    QStringList names = options.features.isEmpty() ? QStringList{"all"} : options.features;
    std::vector<TestedCombination> combinations;
    for (const QString key : {combinedScoreKey, logOnlyScoreKey}) {
        if (names.removeAll(key) > 0 || names.contains("all") ||
            (key == combinedScoreKey && !options.modelFile.isEmpty())) {
            combinations.push_back(testCombination(data, key, options, context));
        }
    }
    FeatureList features = names.isEmpty() ? FeatureList() : selectScores(data, names, context);
    features.insert_range(features.begin(),
                          combinations | std::views::transform([](const TestedCombination& combination) {
                              return combination.trained.score;
                          }));
    const std::size_t requestedCount = features.size();
    const FeatureRef baselineFeature = requireFeature(getLogFeatures(), "pair_frequency");
    const auto baselineIndex =
        static_cast<std::size_t>(std::ranges::find(features, baselineFeature) - features.begin());
    if (baselineIndex == requestedCount) {
        features.push_back(baselineFeature);
    }
    const LabelledPairs& pairs = data.getLabelledPairs(context, features);
    const std::vector<Split> splits = options.splits.makeSplits(pairs);
    std::vector<std::vector<double>> scores(features.size());
    for (std::size_t index = 0; index < features.size(); ++index) {
        if (features[index]->family == FeatureFamily::Score) {
            scores[index] = index < combinations.size() ? combinations[index].trained.labelledScores
                                                        : computeLabelledScores(data, features[index], context);
        }
    }

    Evaluation evaluation{std::vector<Predictor>(features.size())};
    Stage stage(context, Text::tr("Evaluating predictors"), 3 * features.size());
    parallelFor(context, features.size(), [&](std::size_t index, std::size_t /*worker*/) {
        evaluation.predictors[index] =
            evaluateFeature(features[index], std::move(scores[index]),
                            index < combinations.size() ? &combinations[index].metrics : nullptr, pairs, splits,
                            options.splits.seed, stage);
    });
    HeldOutScores baselineScores = evaluation.predictors[baselineIndex].heldOut;
    evaluation.predictors.resize(requestedCount);
    if (data.hasChosenLabels(context) && chooseDefaultScoreKey(data, context) == combinedScoreKey) {
        correctForChosenLabels(evaluation, baselineScores, data, context);
    }
    evaluation.unmetFriendCount =
        data.getLabelLookup(context).listedFriendCount() - pairs.groupedLabels.countPositives();

    Report& report = evaluation.report;
    report.fields = {makeCountField("labelled_pairs", Text::tr("Labelled pairs"), pairs.groupedLabels.size()),
                     makeCountField("friends", Text::tr("Friends"), pairs.groupedLabels.countPositives())};
    report.tables = {{"predictors", Text::tr("Predictors"), makePredictorColumns()}};
    report.figures = {makeEmptyRocFigure(),
                      makeEmptyPrecisionRecallFigure(static_cast<double>(pairs.groupedLabels.countPositives()) /
                                                     static_cast<double>(pairs.groupedLabels.size()))};
    report.provenance = options.splits.makeProvenance(data);
    addPredictorCurves(evaluation);
    for (const Predictor& predictor : evaluation.predictors) {
        report.tables[0].rows.push_back(makePredictorRow(predictor, baselineScores));

        if (predictor.fitStatus == Predictor::FitStatus::Constant ||
            predictor.fitStatus == Predictor::FitStatus::Separated) {
            report.notices << (predictor.fitStatus == Predictor::FitStatus::Constant
                                   ? Text::tr("%1 is the same for every labelled pair, so it has no coefficient.")
                                   : Text::tr("%1 separates friends from non-friends perfectly, but for at most one "
                                              "shared value, so its coefficient is not finite."))
                                  .arg(predictor.feature->title);
        }
    }
    if (!combinations.empty() && !combinations.front().trained.isSupported) {
        report.notices << Text::tr("The combined model ranks the labelled friends no better than chance, so the "
                                   "default network does not use it.");
    }
    addCalibrationResults(evaluation, pairs.groupedLabels,
                          combinations.empty() ? nullptr : &combinations.front().metrics);
    if (!options.modelFile.isEmpty()) {
        saveCombinedModel(data, combinations.front().recipe, splits, options.splits.seed, options.modelFile, context);
    }
    return evaluation;
}

} // namespace tiescope
