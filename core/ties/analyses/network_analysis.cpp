#include "core/ties/analyses/network_analysis.h"

#include "core/base/text.h"
#include "core/charts/agreement_fields.h"
#include "core/charts/score_figures.h"
#include "core/runtime/parallel_sort.h"
#include "core/ties/analyses/network_export.h"
#include "core/ties/analyses/network_figures.h"
#include "core/ties/scoring/pretrained_model.h"
#include "core/ties/scoring/significance.h"

namespace tiescope {

namespace {

std::vector<ReportField> makeAgreementFields(const ThresholdSelector& selector, double threshold) {
    if (selector.labels() == nullptr) {
        return {};
    }
    const ConfusionMatrix counts = selector.computeConfusion(threshold);
    std::vector<ReportField> fields = makeConfusionFields(counts);
    fields.erase(fields.begin(), fields.end() - 3);
    fields.append_range(makeBaselineFields(counts, selector.getUnmetFriendCount()));
    return fields;
}

Table makeRuleTable(const ThresholdSelector& selector) {
    Table table{"rules",
                Text::tr("Rules"),
                {{"name", Text::tr("Rule")}, {"threshold", Text::tr("Threshold"), Format::RoundTrip}}};
    for (const auto& [rule, threshold] : selector.thresholds()) {
        table.rows.push_back({getThresholdRules()[toIndex(rule)].key, threshold});
        for (const ReportField& field : makeAgreementFields(selector, threshold)) {
            table.rows.back().push_back(field.value);
            table.columns.resize(std::max(table.columns.size(), table.rows.back().size()), field.column);
        }
    }
    return table;
}

ThresholdSelector resolveScore(const TiesData& data, const NetworkOptions& options, const RunContext& context) {
    if (!options.modelPath.isEmpty()) {
        const QJsonObject model = readCombinedModel(options.modelPath);
        return {data, makeSavedModelScore(data, model, context), model["threshold"].toDouble(), context};
    }
    return ThresholdSelector::createForScore(data, resolveScoreKey(data, options, context), context);
}

MessageList makeThresholdNotices(const TiesData& data, const ThresholdSelector& selector, double threshold,
                                 bool hasEdges, bool hasChosenLabels) {
    MessageList notices;
    const std::map<ThresholdRule, double>& ruleThresholds = selector.thresholds();
    if (selector.labels() == nullptr && data.hasLabels()) {
        notices << Text::tr(
            "The labels are not used, since the labelled pairs that met are not both friends and non-friends.");
    } else if (selector.labels() != nullptr && selector.defaultRule() != ThresholdRule::BestF1 &&
               !selector.score()->key.startsWith(combinedScoreKey)) {
        notices << Text::tr("The labels do not choose the default threshold: they are too few, or this score ranks "
                            "their friends no better than chance.");
    }
    if (const auto significanceEntry = ruleThresholds.find(ThresholdRule::Significance);
        significanceEntry != ruleThresholds.end() && significanceEntry->second == threshold) {
        notices << (hasEdges
                        ? Text::tr("Significance is a screen for pairs who met far more often than chance allows. Not "
                                   "all of them are friends: colleagues and neighbours pass it too.")
                        : Text::tr(
                              "No pair met far more often than chance allows. A lower threshold shows who met most."));
    }
    if (selector.labels() != nullptr && hasChosenLabels) {
        notices << Text::tr(
            "The labelled pairs were chosen one by one, so precision, recall and F1 hold for them alone.");
    }
    if (selector.score()->key == pretrainedScoreKey && selector.defaultRule() == ThresholdRule::SavedModel &&
        threshold == ruleThresholds.at(ThresholdRule::SavedModel)) {
        notices << (hasEdges
                        ? Text::tr("Without labels, the number of ties is estimated from how many pairs meet again. A "
                                   "few labels improve it.")
                        : Text::tr(
                              "People meet again no more often than at random. A lower threshold shows who met most."));
    }
    if (threshold > 1 && selector.score()->isProbability) {
        notices << Text::tr("This score is a probability, and never exceeds 1. For a threshold on a feature, "
                            "choose that feature as the score.");
    }
    return notices;
}

/// Whether choosing the score, or scoring the labelled pairs, may need the features that the paper lacks.
bool mayNeedAllLabelledFeatures(const TiesData& data, const NetworkOptions& options, const RunContext& context) {
    const bool namesScore = !options.score.isEmpty() || !options.modelPath.isEmpty() ||
                            std::holds_alternative<ThresholdRule>(options.threshold);
    if (findUsableLabelledPairs(data, context) == nullptr) {
        return false;
    }
    if (!namesScore) {
        return true;
    }
    const QString key = resolveScoreKey(data, options, context);
    const TieScorer* scorer = findTieScorer(key);
    return scorer != nullptr ? scorer->canTrainOnLabels
                             : data.requireFeature(key, context)->family > FeatureFamily::Cooperative;
}

/// Returns nullopt if the options give a number.
std::optional<ThresholdRule> resolveRule(const NetworkOptions& options, const ThresholdSelector& selector) {
    if (const auto* rule = std::get_if<ThresholdRule>(&options.threshold)) {
        return *rule;
    }
    return std::holds_alternative<double>(options.threshold) ? std::nullopt : std::optional(selector.defaultRule());
}

} // namespace

QString resolveScoreKey(const TiesData& data, const NetworkOptions& options, const RunContext& context) {
    if (!options.modelPath.isEmpty()) {
        return savedModelScoreKey;
    }
    if (!options.score.isEmpty()) {
        return options.score;
    }
    const auto* rule = std::get_if<ThresholdRule>(&options.threshold);
    if (rule == nullptr) {
        return chooseDefaultScoreKey(data, context);
    }
    if (*rule == ThresholdRule::BestF1 && canTrainCombinedModel(data, context)) {
        return combinedScoreKey;
    }
    if (*rule == ThresholdRule::SavedModel) {
        return data.hasLabels() && data.hasChosenLabels(context) ? chooseDefaultScoreKey(data, context)
                                                                 : pretrainedScoreKey;
    }
    return *rule == ThresholdRule::Significance ? getSignificanceScore()->key : "autocorrelation";
}

Report buildNetworkReport(const TiesData& data, const ThresholdSelector& selector, double threshold,
                          std::span<const Edge> edges, const RunContext& context) {
    const LabelledPairs* labels = selector.labels();
    const std::map<ThresholdRule, double>& ruleThresholds = selector.thresholds();
    Report report{.fields = {makeTextField("score", Text::tr("Score"), selector.score()->key),
                             {{"threshold", Text::tr("Threshold, inclusive"), Format::RoundTrip}, threshold}},
                  .provenance = data.makeProvenance()};
    if (labels != nullptr && data.hasSurvey() && !edges.empty()) {
        std::vector<Tick> comparedThresholds{{threshold, Text::tr("Inferred")}};
        for (const ThresholdRule rule : {ThresholdRule::DegreeKl, ThresholdRule::MaxDegree}) {
            if (ruleThresholds.contains(rule) && ruleThresholds.at(rule) != threshold) {
                comparedThresholds.push_back({ruleThresholds.at(rule), getThresholdRules()[toIndex(rule)].title});
            }
        }
        report.figures.push_back(makeRespondentDegreeFigure(*labels, selector.labelledScores(), comparedThresholds));
    }
    report.append(describeNetwork(computeNetworkStatistics(edges, data.getLogSummary().personCount, context)));
    report.append({.fields = makeAgreementFields(selector, threshold)});
    report.notices += makeThresholdNotices(data, selector, threshold, !edges.empty(),
                                           labels != nullptr && data.hasChosenLabels(context));
    return report;
}

void sortEdgesByWeight(std::vector<Edge>& edges, const RunContext& context) {
    parallelSort(context, edges, [](const Edge& a, const Edge& b) {
        return std::tie(b.weight, a.first, a.second) < std::tie(a.weight, b.first, b.second);
    });
}

ThresholdedNetwork computeThresholdedNetwork(const TiesData& data, const NetworkOptions& options,
                                             const RunContext& context) {
    ThresholdedNetwork network{resolveScore(data, options, context)};
    network.rule = resolveRule(options, network.selector);
    network.threshold =
        network.rule ? network.selector.requireThreshold(*network.rule, context) : std::get<double>(options.threshold);
    network.edges = inferEdges(data.getPairEngine(context), network.selector.score(), network.threshold, context);
    return network;
}

PassRef findNextPass(const TiesData& data, const NetworkOptions& options,
                     const std::function<bool(const Pass&)>& isFinished, const RunContext& context) {
    const PairEngine& engine = data.getPairEngine(context);
    const auto findFeaturePass = [&](const FeatureList& features) -> PassRef {
        for (const PassRequest& request : collectRequiredPasses(features)) {
            PassRef pass = request.makePass(engine, context);
            if (!isFinished(*pass)) {
                return pass;
            }
            // A merge thereby stores the result for the shards of later rounds.
            std::ignore = pass->pinResult(context);
        }
        return nullptr;
    };
    // Each step reads the results of the passes before it.
    const FeatureList features = data.getFeatures(context);
    if (PassRef pass = findFeaturePass(data.hasLabels() ? selectFeatureSet(features, "paper").value_or(FeatureList())
                                                        : FeatureList())) {
        return pass;
    }
    if (PassRef pass = findFeaturePass(mayNeedAllLabelledFeatures(data, options, context) ? features : FeatureList())) {
        return pass;
    }
    if (mayNeedAllLabelledFeatures(data, options, context) ||
        resolveScoreKey(data, options, context) == pretrainedScoreKey) {
        if (PassRef pass = findFeaturePass(listPretrainedRequirements(data.getLogSummary()))) {
            return pass;
        }
    }
    const FeatureRef score = options.modelPath.isEmpty()
                                 ? requireScore(data, resolveScoreKey(data, options, context), context)
                                 : makeSavedModelScore(data, readCombinedModel(options.modelPath), context);
    if (PassRef pass = findFeaturePass({score})) {
        return pass;
    }

    ThresholdSelector selector = resolveScore(data, options, context);
    const std::optional<ThresholdRule> rule = resolveRule(options, selector);
    for (const PassRef& pass : rule ? selector.listRulePasses(*rule, context) : std::vector<PassRef>()) {
        if (!isFinished(*pass)) {
            return pass;
        }
    }
    const double threshold = rule ? selector.requireThreshold(*rule, context) : std::get<double>(options.threshold);
    const PassRef edgePass = findEdgePass(engine, score, threshold, context);
    return edgePass && !isFinished(*edgePass) ? edgePass : nullptr;
}

Report inferNetwork(const TiesData& data, const NetworkOptions& options, const RunContext& context) {
    auto [selector, rule, threshold, edges] = computeThresholdedNetwork(data, options, context);
    Report report = buildNetworkReport(data, selector, threshold, edges, context);
    report.tables.push_back(makeRuleTable(selector));
    if (rule) {
        report.fields.insert(report.fields.begin() + 1,
                             makeTextField("rule", Text::tr("Rule"), getThresholdRules()[toIndex(*rule)].key));
    }

    // With chosen labels, the scores come from the model of all labels, so nothing is held out.
    if (rule == ThresholdRule::BestF1 &&
        !(selector.score()->key.startsWith(combinedScoreKey) && data.hasChosenLabels(context))) {
        const GroupedLabels& groupedLabels = selector.labels()->groupedLabels;
        if (const std::vector<Split> splits = drawRandomHalfSplits(groupedLabels, defaultRepeatCount, data.seed());
            !splits.empty()) {
            report.fields.push_back({{"held_out_f1", Text::tr("F1, held out"), Format::Score},
                                     computeHeldOutBestF1(selector.labelledScores(), groupedLabels, splits)});
            report.provenance.push_back(makeTextField("seed", Text::tr("Seed"), QString::number(data.seed())));
        }
    }
    if (!options.outputPath.isEmpty()) {
        exportNetwork(data, edges, options.outputPath, context, data.makePseudonyms(options.usesPseudonyms));
        if (options.usesPseudonyms && options.outputPath.endsWith(".graphml", Qt::CaseInsensitive)) {
            report.notices += describeWithheldAttributes(data.getPersonAttributes(context));
        }
    }
    if (options.includesDrawing && !edges.empty()) {
        sortEdgesByWeight(edges, context);
        report.figures.push_back(makeNetworkFigure(
            computeNetworkLayout(edges, data.getLogSummary().personCount, threshold, std::nullopt, context), threshold,
            data.getPersonNames(context)));
    }
    return data.makePseudonyms(options.usesPseudonyms).applyPseudonyms(std::move(report));
}

} // namespace tiescope
