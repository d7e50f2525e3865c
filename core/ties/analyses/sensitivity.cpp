#include "core/ties/analyses/sensitivity.h"

#include "core/base/text.h"
#include "core/ties/analyses/evaluation.h"
#include "core/ties/analyses/network_analysis.h"
#include "core/ties/import/log_import.h"

#include <QTemporaryDir>

#include <set>

namespace tiescope {

namespace {

/// The network and its metrics for one combination of settings. A metric that cannot be computed is empty.
struct SensitivityOutcome {
    std::vector<Edge> edges;
    std::vector<Cell> aucs;
    Cell threshold;
    Cell f1;
    Cell keepAllF1;
    ThresholdRule rule{};
};

/// The parameters that stay constant while the settings vary.
struct SensitivityParameters {
    QString score;
    std::optional<ThresholdRule> rule;
    QStringList comparedScores; ///< The keys of the scores whose AUC is measured.
};

SensitivityOutcome computeSensitivityOutcome(const TiesData& data, const SensitivityParameters& parameters,
                                             const RunContext& context) {
    const QStringList& comparedScores = parameters.comparedScores;
    SensitivityOutcome outcome{.aucs = std::vector<Cell>(static_cast<std::size_t>(comparedScores.size()))};
    // In a check-in log, narrow bins can leave too few labelled pairs that co-occur.
    if (!comparedScores.isEmpty() && !canTrainCombinedModel(data, context)) {
        return outcome;
    }
    if (!comparedScores.isEmpty()) {
        const Evaluation evaluation = evaluatePredictors(data, {comparedScores, {.seed = data.seed()}}, context);
        std::ranges::transform(comparedScores, outcome.aucs.begin(),
                               [&](const QString& key) { return evaluation.findPredictor(key)->heldOut.auc; });
    }
    ThresholdSelector selector = ThresholdSelector::createForScore(data, parameters.score, context);
    outcome.rule = parameters.rule.value_or(selector.defaultRule());
    selector.applyRule(outcome.rule, context);
    if (!selector.thresholds().contains(outcome.rule)) {
        return outcome;
    }
    const double threshold = selector.thresholds().at(outcome.rule);
    outcome.edges = inferEdges(data.getPairEngine(context), selector.score(), threshold, context);
    outcome.threshold = threshold;
    if (selector.labels() != nullptr) {
        const ConfusionMatrix confusion = selector.computeConfusion(threshold);
        outcome.f1 = confusion.f1();
        outcome.keepAllF1 = confusion.computeKeepAllF1();
    }
    return outcome;
}

SensitivityOutcome computeOutcomeWithSettings(const TiesData& data, const TiesSettings& settings,
                                              const SensitivityParameters& parameters, const RunContext& context) {
    if (!data.getLogSummary().derivesMeetings() || settings.binWidth == data.settings().binWidth) {
        return computeSensitivityOutcome(data.copyWithSettings(settings), parameters, context);
    }
    // Derived meetings depend on the bin width, so they are rebuilt in a temporary copy of the project.
    const QTemporaryDir directory;
    const QString copyPath = directory.filePath("copy.tiescope");
    copyProject(data.projectPath(), copyPath, false, context);
    changeSettings(copyPath, settings, context);
    return computeSensitivityOutcome(TiesData(copyPath, context, nullptr, data.seed()), parameters, context);
}

/// Returns the Jaccard index of two edge lists, which must be sorted by their endpoints.
Cell computeEdgeJaccardIndex(const std::vector<Edge>& firstEdges, const std::vector<Edge>& secondEdges) {
    std::vector<Edge> commonEdges;
    const auto getEndpoints = [](const Edge& edge) { return std::pair(edge.first, edge.second); };
    std::ranges::set_intersection(firstEdges, secondEdges, std::back_inserter(commonEdges), {}, getEndpoints,
                                  getEndpoints);
    return makeNumberCell(static_cast<double>(commonEdges.size()) /
                          static_cast<double>(firstEdges.size() + secondEdges.size() - commonEdges.size()));
}

/// Returns copies of `projectSettings` that differ in bin width if `isBinWidthSweep`, and otherwise in maximum lag.
/// Omits those whose maximum lag is zero bins.
std::vector<TiesSettings> makeSettingsVariants(const TiesSettings& projectSettings, bool isBinWidthSweep) {
    constexpr Micros unlimitedLag = latestTime;
    const std::set<Micros> binWidths{oneMinute, 5 * oneMinute, 10 * oneMinute,          30 * oneMinute,
                                     oneHour,   3 * oneHour,   projectSettings.binWidth};
    const std::set<Micros> maxLags{oneHour,
                                   6 * oneHour,
                                   oneDay,
                                   oneWeek,
                                   30 * oneDay,
                                   unlimitedLag,
                                   projectSettings.maxLag.value_or(unlimitedLag)};
    std::vector<TiesSettings> variants;
    for (const Micros duration : isBinWidthSweep ? binWidths : maxLags) {
        TiesSettings variant = projectSettings;
        if (isBinWidthSweep) {
            variant.binWidth = duration;
        } else {
            variant.maxLag = duration == unlimitedLag ? std::nullopt : std::optional(duration);
        }
        if (variant.maxLagInBins() > 0) {
            variants.push_back(variant);
        }
    }
    return variants;
}

Table makeEmptySettingsTable(const FeatureList& comparedScores) {
    Table table{
        "settings",
        Text::tr("Settings compared"),
        {{"varied"},
         {"bin", Text::tr("Bin width")},
         {"max_lag", Text::tr("Maximum lag")},
         {"threshold", Text::tr("Threshold"), Format::Number},
         {"edges", Text::tr("Ties"), Format::Count},
         {"overlap", Text::tr("Overlap"), Format::Percent,
          Text::tr("Of the ties in this network or in that of the project's settings, the share that is in both.")},
         {"f1", comparedScores.empty() ? QString() : Text::tr("F1"), Format::Score, Text::tr("On the labelled pairs.")},
         {"f1_keep_all", comparedScores.empty() ? QString() : Text::tr("F1 keeping all"), Format::Score}}};
    for (const FeatureRef& score : comparedScores) {
        table.columns.push_back(Column{"auc_" + score->key, Text::tr("AUC: %1").arg(score->title), Format::Score});
    }
    return table;
}

/// Appends the figures of one sweep, built from the last `variantCount` rows of the settings table.
void addSensitivityFigures(SensitivityAnalysis& result, std::size_t variantCount, bool isBinWidthSweep,
                           const TiesSettings& projectSettings, const FeatureList& comparedScores) {
    const std::span rows = std::span(result.report.tables.front().rows).last(variantCount);
    const std::span settings = std::span(result.settings).last(variantCount);
    Axis axis{.label = isBinWidthSweep ? Text::tr("Bin width") : Text::tr("Maximum lag"),
              .range = Interval{-0.3, static_cast<double>(variantCount) - 0.7}};
    for (const std::vector<Cell>& row : rows) {
        axis.ticks.push_back({static_cast<double>(axis.ticks.size()), std::get<QString>(row[isBinWidthSweep ? 1 : 2])});
    }
    const auto makeSeries = [&](const QString& name, SeriesStyle style, std::size_t column, double divisor) {
        Series series{name, Mark::LinePoints, style};
        for (std::size_t row = 0; row < variantCount; ++row) {
            if (const auto* value = std::get_if<double>(&rows[row][column]); value != nullptr && divisor > 0) {
                series.addPoint(static_cast<double>(row), *value / divisor);
            }
        }
        return series;
    };
    const auto currentIndex = static_cast<std::size_t>(std::ranges::find(settings, projectSettings) - settings.begin());
    const QString suffix = isBinWidthSweep ? "-by-bin" : "-by-lag";
    const QString caption = Text::tr("The line marks the project's setting.");
    const Marker marker{static_cast<double>(currentIndex)};
    Figure aucFigure{.key = "auc" + suffix,
                     .title = isBinWidthSweep ? Text::tr("AUC by bin width") : Text::tr("AUC by maximum lag"),
                     .caption = caption,
                     .x = axis,
                     .y = {Text::tr("Held-out AUC")},
                     .marker = marker};
    for (std::size_t column = 8; const FeatureRef& score : comparedScores) {
        aucFigure.series.push_back(makeSeries(score->title, score->style, column++, 1));
    }
    if (!comparedScores.empty()) {
        result.report.figures.push_back(aucFigure);
    }
    result.report.figures.push_back(
        {.key = "network" + suffix,
         .title = isBinWidthSweep ? Text::tr("Network by bin width") : Text::tr("Network by maximum lag"),
         .caption = caption,
         .x = axis,
         .y = {Text::tr("Against the current network")},
         .series = {makeSeries(Text::tr("Number of ties"), SeriesStyle::Primary, 4,
                               rows[currentIndex][4] == Cell() ? 0 : std::get<double>(rows[currentIndex][4])),
                    makeSeries(Text::tr("Overlap"), SeriesStyle::Secondary, 5, 1)},
         .marker = marker});
}

} // namespace

SensitivityAnalysis analyseSensitivity(const TiesData& data, const QString& score, const RunContext& context,
                                       std::optional<ThresholdRule> rule) {
    if (const TieScorer* scorer = findTieScorer(score); scorer != nullptr && scorer->isImported) {
        throw Error(Text::tr("A saved model applies only to the bin width and maximum lag that it was trained with, so "
                             "these cannot be varied."));
    }
    const QString scoreKey = score.isEmpty() ? chooseDefaultScoreKey(data, context) : score;
    const FeatureList comparedScores =
        canTrainCombinedModel(data, context)
            ? selectScores(data, {combinedScoreKey, "autocorrelation", scoreKey}, context)
            : FeatureList();
    SensitivityParameters parameters{
        .score = scoreKey, .rule = rule, .comparedScores = collectFeatureKeys(comparedScores)};
    const SensitivityOutcome baseline = computeSensitivityOutcome(data, parameters, context);
    parameters.rule = baseline.rule;
    SensitivityAnalysis result{
        .report = {.fields = {makeTextField("score", Text::tr("Score of the network"), scoreKey),
                              makeTextField("rule", Text::tr("Rule"), getThresholdRules()[toIndex(baseline.rule)].key)},
                   .tables = {makeEmptySettingsTable(comparedScores)},
                   .provenance = data.makeProvenance()}};
    RunContext silentContext = context;
    silentContext.onProgress = nullptr;
    Stage stage(context, Text::tr("Trying other settings"),
                makeSettingsVariants(data.settings(), true).size() +
                    makeSettingsVariants(data.settings(), false).size());
    for (const bool isBinWidthSweep : {true, false}) {
        const std::vector<TiesSettings> variants = makeSettingsVariants(data.settings(), isBinWidthSweep);
        for (const TiesSettings& settings : variants) {
            const bool canReuseBaseline = settings == data.settings() ||
                                          (!isBinWidthSweep && comparedScores.empty() && scoreKey != "autocorrelation");
            const SensitivityOutcome outcome =
                canReuseBaseline ? baseline : computeOutcomeWithSettings(data, settings, parameters, silentContext);
            std::vector<Cell> row{isBinWidthSweep ? "bin" : "max_lag",
                                  formatDuration(settings.binWidth),
                                  settings.formatMaxLag(),
                                  outcome.threshold,
                                  makeNumberCell(outcome.edges.size()),
                                  computeEdgeJaccardIndex(outcome.edges, baseline.edges),
                                  outcome.f1,
                                  outcome.keepAllF1};
            if (outcome.threshold == Cell()) {
                std::fill(row.begin() + 3, row.end(), Cell());
            }
            row.insert(row.end(), outcome.aucs.begin(), outcome.aucs.end());
            result.report.tables.front().rows.push_back(row);
            result.settings.push_back(settings);
            stage.advance();
        }
        addSensitivityFigures(result, variants.size(), isBinWidthSweep, data.settings(), comparedScores);
    }
    if (comparedScores.empty()) {
        result.report.notices << Text::tr(
            "AUC needs labels from enough respondents. The maximum lag affects only autocorrelation.");
    }
    return result;
}

} // namespace tiescope
