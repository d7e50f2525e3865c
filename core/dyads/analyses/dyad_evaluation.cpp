#include "core/dyads/analyses/dyad_evaluation.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/charts/score_figures.h"
#include "core/dyads/extraction/feature_sets.h"
#include "core/dyads/modeling/cached_results.h"
#include "core/dyads/modeling/protocols.h"
#include "core/stats/summaries.h"

#include <ranges>

namespace tiescope {

namespace {

/// Returns `options` with the default sets and repeat count for `design` filled in. Throws Error for an invalid set,
/// or if no model supports a requested task.
DyadOptions resolveDyadOptions(DyadOptions options, const Design& design) {
    const bool isPublishedProtocol = options.protocol == Protocol::Published;
    if (options.sets.isEmpty()) {
        options.sets = design.listSetKeys();
        options.sets.removeIf([&](const QString& set) { return isPublishedProtocol && set.endsWith("partner"); });
    }
    options.sets.removeDuplicates();
    for (const QString& set : options.sets) {
        std::ignore = design.getSetInputs(set); // Throws Error for an invalid set.
    }
    options.repeatCount = options.repeatCount.value_or(
        isPublishedProtocol ? 10 : std::clamp<std::size_t>(600 / design.size(), design.size() > 3000 ? 1 : 2, 10));
    if (options.listModelTaskPairs().empty()) {
        throw Error(Text::tr("The lasso only regresses, and naive Bayes only classifies."), ErrorHint::Usage);
    }
    return options;
}

/// Returns the grade of `bayesFactor` on Jeffreys's scale. No grade claims the absence of an effect, because a small
/// study cannot show it.
QString gradeBayesFactor(double bayesFactor) {
    const std::array<std::pair<double, QString>, 4> grades{{{100, Text::tr("extreme")},
                                                            {30, Text::tr("very strong")},
                                                            {10, Text::tr("strong")},
                                                            {3, Text::tr("moderate")}}};
    const auto* grade =
        std::ranges::find_if(grades, [&](const auto& candidate) { return bayesFactor > candidate.first; });
    return grade == grades.end() ? Text::tr("inconclusive") : grade->second;
}

Table makeEmptyDyadResultTable() {
    return {"results",
            Text::tr("Results"),
            {{"set", Text::tr("Set")},
             {"model", Text::tr("Model")},
             {"task", Text::tr("Task")},
             {"rows", Text::tr("Rows"), Format::Count,
              Text::tr("The rated rows that have a value of the set. The result is computed on these alone.")},
             {"score", Text::tr("Score"), Format::Score,
              Text::tr("Of held-out predictions: R² for regression, where 0 is no better than the mean; macro F1 for "
                       "classes, where 0.5 is a coin.")},
             {"score_sd", Text::tr("SD"), Format::Score,
              Text::tr("Over the repeats. It shows how much the choice of folds matters, not how much another study "
                       "would differ.")},
             {"bayes_factor", Text::tr("Bayes factor"), Format::Factor,
              Text::tr("How much likelier the results are if the model beats the baseline than if it does not, "
                       "for this result considered alone.")},
             {"bayes_factor_narrow"},
             {"bayes_factor_wide"},
             {"bayes_factor_adjusted", Text::tr("Adjusted"), Format::Factor,
              Text::tr("The lowest Bayes factor among priors of width 0.5, 0.707 and 1.414, divided by the number of "
                       "results of both tasks, because one of many results can be high by chance.")},
             {"effect_size", Text::tr("Effect d"), Format::Statistic,
              Text::tr("The median effect size, if there is an effect.")},
             {"evidence", Text::tr("Evidence"), Format::Text,
              Text::tr("The grade of the adjusted Bayes factor. A low one says that this model failed, not that there "
                       "is no effect.")}}};
}

std::vector<Cell> makeDyadResultRow(const DyadResult& result, std::size_t resultCount) {
    std::vector<Cell> row{result.set,
                          getModelKeys()[static_cast<qsizetype>(result.model)],
                          getTaskKeys()[static_cast<qsizetype>(result.task)],
                          makeNumberCell(result.rows.size()),
                          result.scores.empty() ? Cell() : makeNumberCell(computeMean(result.scores)),
                          result.scores.size() > 1 ? makeNumberCell(computeStandardDeviation(result.scores)) : Cell()};
    if (!result.tStatistic) {
        row.insert(row.end(), {Cell(), Cell(), Cell(), Cell(), Cell(), Text::tr("not testable")});
        return row;
    }
    const BayesFactorResult evidence = computeOneSidedBayesFactor(*result.tStatistic, result.observationCount);
    const double narrowPriorFactor =
        computeOneSidedBayesFactor(*result.tStatistic, result.observationCount, 0.5).bayesFactor;
    const double widePriorFactor =
        computeOneSidedBayesFactor(*result.tStatistic, result.observationCount, std::numbers::sqrt2).bayesFactor;
    // The Bonferroni correction for Bayes factors: prior odds of 1 : resultCount, valid under any dependence.
    const double adjustedFactor =
        std::min({evidence.bayesFactor, narrowPriorFactor, widePriorFactor}) / static_cast<double>(resultCount);
    row.insert(row.end(), {evidence.bayesFactor, narrowPriorFactor, widePriorFactor, adjustedFactor,
                           evidence.effectSize, gradeBayesFactor(adjustedFactor)});
    return row;
}

std::vector<double> selectRatings(const DyadEvaluation& evaluation, const DyadResult& result) {
    return result.rows | std::views::transform([&](std::uint32_t row) { return evaluation.reportedRatings[row]; }) |
           std::ranges::to<std::vector<double>>();
}

/// Returns the result of `task` with the highest mean score, or null. Scores on few rows vary most and would be
/// highest by chance, so only results with more than half of the maximum row count are considered.
const DyadResult* findBestResult(std::span<const DyadResult> results, Task task) {
    std::vector<const DyadResult*> candidates;
    std::size_t maxRowCount = 0;
    for (const DyadResult& result : results) {
        if (result.task == task && !result.scores.empty()) {
            candidates.push_back(&result);
            maxRowCount = std::max(maxRowCount, result.rows.size());
        }
    }
    std::erase_if(candidates, [&](const DyadResult* result) { return 2 * result->rows.size() <= maxRowCount; });
    return candidates.empty()
               ? nullptr
               : std::ranges::max(candidates, {}, [](const DyadResult* result) { return computeMean(result->scores); });
}

Table makeSelectedFeatureTable(std::span<const SelectedFeature> selectedFeatures) {
    Table table{"chosen_features",
                Text::tr("Features of the best set"),
                {{"name", Text::tr("Chosen feature"), Format::Indicator},
                 {"tau", Text::tr("Tau-b"), Format::Difference,
                  Text::tr("Kendall's rank correlation with the outcome, which shows the direction of the relation.")},
                 {"share_of_folds", Text::tr("In folds"), Format::Percent,
                  Text::tr("The share of training folds that chose it too.")}}};
    for (const SelectedFeature& feature : selectedFeatures) {
        table.rows.push_back({feature.name, feature.tau ? Cell(*feature.tau) : Cell(),
                              feature.foldSelectionRate ? Cell(*feature.foldSelectionRate) : Cell()});
    }
    return table;
}

/// Returns the title of `set`, followed by its row count if it covers only some of the rated rows.
QString formatSetLabel(const DyadEvaluation& evaluation, const QString& set) {
    const std::vector<DyadResult>& results = evaluation.dyadResults.results;
    const auto result = std::ranges::find(results, set, &DyadResult::set);
    return result == results.end() || result->rows.size() == evaluation.reportedRatings.size()
               ? getFeatureSetTitle(set)
               : Text::tr("%1 (%L2 rows)").arg(getFeatureSetTitle(set)).arg(result->rows.size());
}

Figure makeDyadScoreFigure(const DyadEvaluation& evaluation, const DyadOptions& options, Task task) {
    const auto setCount = static_cast<double>(options.sets.size());
    const double baseline = task == Task::Classify ? 0.5 : 0;
    const QString metricName = task == Task::Classify ? Text::tr("Macro F1") : Text::tr("R²");
    Figure figure{
        "scores-" + getTaskKeys()[static_cast<qsizetype>(task)],
        Text::tr("Scores"),
        Text::tr("%1: the mean and standard deviation over the repeats. The line is the baseline.").arg(metricName),
        {(options.protocol == Protocol::Published ? Text::tr("%1 (published protocol: optimistic)")
                                                  : Text::tr("%1, held out"))
             .arg(metricName)},
        {.range = Interval{0.5 - setCount, 0.5}},
        {{Text::tr("Baseline"), Mark::Guide, SeriesStyle::Neutral, {baseline, baseline}, {0.5 - setCount, 0.5}}}};
    for (qsizetype setIndex = 0; setIndex < options.sets.size(); ++setIndex) {
        figure.y.ticks.push_back({-static_cast<double>(setIndex), formatSetLabel(evaluation, options.sets[setIndex])});
    }
    for (std::size_t index = 0; index < options.models.size(); ++index) {
        const ModelKind model = options.models[index];
        const double offset =
            0.6 * (0.5 - (static_cast<double>(index) + 0.5) / static_cast<double>(options.models.size()));
        Series series{getModelTitle(model), Mark::Whiskers, static_cast<SeriesStyle>(model)};
        for (const DyadResult& result : evaluation.dyadResults.results) {
            if (result.model == model && result.task == task && !result.scores.empty()) {
                series.addPoint(computeMean(result.scores),
                                offset - static_cast<double>(options.sets.indexOf(result.set)));
                series.error.push_back(computeStandardDeviation(result.scores));
            }
        }
        if (!series.x.empty()) {
            figure.series.push_back(series);
        }
    }
    return figure;
}

MessageList collectEvaluationNotices(const Design& design, const DyadOptions& options) {
    MessageList notices;
    if (options.protocol == Protocol::Published) {
        notices << Text::tr("The published protocol takes %L1 fits here. Its results are optimistic: it selects and "
                            "tunes on the rows that it tests, and finds effects in pure noise.")
                       .arg(countPublishedFits(design, options));
    } else if (design.groupCount() < 50) {
        notices << Text::tr("With %1 dyads even a strong effect usually stays inconclusive, which does not mean that "
                            "there is none.")
                       .arg(design.groupCount());
    }
    if (design.hasRecurringPeople()) {
        notices
            << (options.protocol == Protocol::Published
                    ? Text::tr("People recur across dyads, and this protocol trains on some of those whom it tests.")
                    : Text::tr(
                          "People recur across dyads. Nobody who is tested is trained on, and the evidence allows for "
                          "dyads that share a person."));
    }
    if (design.variantIdCount() > 0) {
        notices << Text::tr("Ids that differ from another only in spelling, such as letter case, and count as the same "
                            "person: %L1.")
                       .arg(design.variantIdCount());
    }
    if (design.duplicateRowCount() > 0) {
        notices << Text::tr("Rows that repeat the values of a row with another id, and count as the same person: %L1.")
                       .arg(design.duplicateRowCount());
    }
    return notices;
}

} // namespace

QString getModelTitle(ModelKind kind) {
    return std::array{Text::tr("Forest"), Text::tr("SVM"), Text::tr("Linear"), Text::tr("Lasso"),
                      Text::tr("Naive Bayes")}[toIndex(kind)];
}

DyadEvaluation evaluateDyads(const Study& study, const DyadOptions& options, const RunContext& context,
                             const std::function<void(const DyadEvaluation&)>& onProgress) {
    const Design design(study);
    const DyadOptions resolvedOptions = resolveDyadOptions(options, design);
    const bool isPublishedProtocol = resolvedOptions.protocol == Protocol::Published;
    const Eigen::VectorXd& outcome = design.target(Task::Regress);
    DyadEvaluation evaluation{.reportedRatings = {outcome.begin(), outcome.end()},
                              .highClassThreshold = design.highClassThreshold()};
    Report& report = evaluation.report;
    report = {
        .fields = {makeCountField("dyads", Text::tr("Rated dyads"), design.dyadCount()),
                   {{"lowest_high", Text::tr("A rating is high from"), Format::Number}, design.highClassThreshold()}},
        .tables = {makeEmptyDyadResultTable(), {}},
        .notices = collectEvaluationNotices(design, resolvedOptions),
        .provenance = study.makeProvenanceFields()};
    report.provenance.insert(
        report.provenance.end(),
        {makeTextField("protocol", Text::tr("Protocol"), isPublishedProtocol ? "published" : "nested"),
         makeCountField("repeats", Text::tr("Repeats"), resolvedOptions.repeatCount.value_or(1)),
         makeTextField("seed", Text::tr("Seed"), QString::number(resolvedOptions.seed))});
    const std::size_t resultCount =
        static_cast<std::size_t>(resolvedOptions.sets.size()) * resolvedOptions.listModelTaskPairs().size();
    report.fields.push_back(makeCountField("result_count", Text::tr("Results that the grades allow for"), resultCount));
    const auto updateReport = [&](const DyadResults& dyadResults) {
        evaluation.dyadResults = dyadResults;
        for (const DyadResult& result : std::span(dyadResults.results).subspan(report.tables[0].rows.size())) {
            report.tables[0].rows.push_back(makeDyadResultRow(result, resultCount));
        }
        report.tables[1] = makeSelectedFeatureTable(dyadResults.selectedFeatures);
        report.figures.clear();
        for (const Task task : resolvedOptions.tasks) {
            report.figures.push_back(makeDyadScoreFigure(evaluation, resolvedOptions, task));
        }
        if (onProgress) {
            onProgress(evaluation);
        }
    };
    updateReport({});
    if (const std::optional<DyadResults> cachedResults =
            loadCachedDyadResults(study, resolvedOptions, design.size(), context)) {
        updateReport(*cachedResults);
    } else {
        (isPublishedProtocol ? runPublishedProtocol : runNestedProtocol)(design, resolvedOptions, updateReport,
                                                                         context);
        cacheDyadResults(evaluation.dyadResults, study, resolvedOptions, context);
    }

    QStringList unscoredSets;
    for (const DyadResult& result : evaluation.dyadResults.results) {
        if (result.scores.empty() && !unscoredSets.contains(getFeatureSetTitle(result.set))) {
            unscoredSets << getFeatureSetTitle(result.set);
        }
    }
    if (!unscoredSets.isEmpty()) {
        report.notices
            << Text::tr("Sets whose rows cover too few separate dyads, or only one rating or class, for a score: %1.")
                   .arg(unscoredSets.join(", "));
    }
    for (const Task task : resolvedOptions.tasks) {
        if (const DyadResult* best = findBestResult(evaluation.dyadResults.results, task)) {
            report.figures.push_back(makeRocOrScatterFigure(evaluation, *best));
        }
    }
    return evaluation;
}

ThresholdCurve computeThresholdCurve(const DyadEvaluation& evaluation, const DyadResult& result) {
    std::vector<std::uint8_t> isHighRating;
    for (const double rating : selectRatings(evaluation, result)) {
        isHighRating.push_back(rating >= evaluation.highClassThreshold ? 1 : 0);
    }
    const RankedColumn ranked = rankColumn(result.predictions);
    return {ranked.distinctValues, countClasses(ranked, isHighRating)};
}

Figure makeRocOrScatterFigure(const DyadEvaluation& evaluation, const DyadResult& result) {
    const QString name = getModelTitle(result.model) + ", " + formatSetLabel(evaluation, result.set);
    const QString caption = Text::tr("%1. Each row's held-out predictions, averaged over the repeats.").arg(name);
    if (result.task == Task::Classify) {
        Figure figure = makeEmptyRocFigure();
        figure.title = Text::tr("ROC curve");
        figure.caption = caption;
        figure.series.push_back(
            makeRocSeries(computeThresholdCurve(evaluation, result), name, static_cast<SeriesStyle>(result.model)));
        return figure;
    }
    const std::vector<double> ratings = selectRatings(evaluation, result);
    const auto [minRating, maxRating] = std::ranges::minmax(ratings);
    return {"predicted",
            Text::tr("Predicted against reported"),
            caption,
            {Text::tr("Reported affiliation")},
            {Text::tr("Predicted (%1)").arg(name)},
            {{Text::tr("Perfect prediction"),
              Mark::Guide,
              SeriesStyle::Neutral,
              {minRating, maxRating},
              {minRating, maxRating}},
             {name, Mark::Points, static_cast<SeriesStyle>(result.model), ratings, result.predictions}}};
}

} // namespace tiescope
