#include "core/ties/analyses/tree_analysis.h"

#include "core/base/text.h"
#include "core/stats/summaries.h"
#include "core/ties/analyses/feature_summary.h"
#include "core/ties/analyses/tree_diagram.h"
#include "core/ties/dataset/scores.h"

#include <ranges>

namespace tiescope {

namespace {

TreeDataset buildTreeRows(const LabelledPairs& pairs, std::uint64_t seed, const RunContext& context) {
    WeightedPairSample sample = subsamplePairs(pairs, 25'000, seed);
    TreeDataset rows;
    rows.groupedLabels = std::move(sample.groupedLabels);
    rows.weights = std::move(sample.weights);
    rows.columns.resize(sample.table.columns.size());
    parallelFor(context, rows.columns.size(), [&](std::size_t column, std::size_t /*worker*/) {
        rows.columns[column] = rankColumn(sample.table.columns[column]);
    });
    return rows;
}

struct FeatureSet {
    QString key;
    QString title;
    FeatureList features;
};

std::vector<FeatureSet> makePaperFeatureSets(const LogSummary& log) {
    const auto filterPaperFeatures = [&](auto predicate) {
        FeatureList features = getAvailableFeatures(log);
        std::erase_if(features, [&](const FeatureRef& feature) {
            return feature->family > FeatureFamily::Cooperative || !predicate(*feature);
        });
        return features;
    };
    std::vector<FeatureSet> sets{
        {"all", Text::tr("All of the paper's"), filterPaperFeatures([](const Feature& /*any*/) { return true; })},
        {"without_assists", Text::tr("Without assists"),
         filterPaperFeatures([](const Feature& feature) { return feature.key != "assists"; })},
        {"without_autocorrelation", Text::tr("Without autocorrelation"),
         filterPaperFeatures([](const Feature& feature) { return feature.key != "autocorrelation"; })},
        {"temporal", Text::tr("Temporal"),
         filterPaperFeatures([](const Feature& feature) { return feature.family == FeatureFamily::Temporal; })},
        {"cooperative", Text::tr("Cooperative"),
         filterPaperFeatures([](const Feature& feature) { return feature.family == FeatureFamily::Cooperative; })}};
    std::erase_if(sets, [](const FeatureSet& set) { return set.features.empty(); });
    return sets;
}

struct TestedTree {
    PrunedTree pruned;
    ClassCounts testCounts;
    TreeScores scores;
};

TestedTree growAndTestTree(const LabelledPairs& pairs, const TreeDataset& rows, const FeatureList& features,
                           const Split& split, Random random, const RunContext& context) {
    const PairTable& table = pairs.table;
    std::vector<std::uint32_t> columns;
    for (const FeatureRef& feature : features) {
        columns.push_back(
            static_cast<std::uint32_t>(std::ranges::find(table.features, feature) - table.features.begin()));
    }
    TestedTree result{growPrunedTree(rows, columns, split, random, context)};
    const Tree& tree = result.pruned.path.tree();
    result.testCounts.resize(tree.nodes.size());
    for (const std::uint32_t group : split.testGroups) {
        for (std::uint32_t row = pairs.groupedLabels.getRowRange(group).first;
             row < pairs.groupedLabels.getRowRange(group).end; ++row) {
            ++result.testCounts[tree.findLeaf([&](std::uint32_t column) { return table.columns[column][row]; })]
                               [pairs.groupedLabels.isPositive[row]];
        }
    }
    accumulateLeafTotals(tree, result.testCounts);
    result.scores = scoreTree(result.pruned.path, result.pruned.chosenStep, result.testCounts);
    return result;
}

/// Returns the mean test scores of `trees`, which holds one tree per train/test split.
std::vector<ReportField> computeMeanTreeScores(std::span<const TestedTree> trees) {
    const auto collectScores = [&](auto scoreMember) {
        return trees | std::views::transform([&](const TestedTree& tree) {
                   return static_cast<double>(tree.scores.*scoreMember);
               }) |
               std::ranges::to<std::vector>();
    };
    return {
        {{"auc", Text::tr("AUC"), Format::Score,
          Text::tr("The mean over the test halves of all splits, each with a tree of its own.")},
         computeMean(collectScores(&TreeScores::auc))},
        {{"auc_sd", Text::tr("SD"), Format::Score, Text::tr("The standard deviation of the AUC over the splits.")},
         computeStandardDeviation(collectScores(&TreeScores::auc))},
        {makeErrorRateColumn(), computeMean(collectScores(&TreeScores::errorRate))},
        {makeBaselineErrorRateColumn(), computeMean(collectScores(&TreeScores::baselineErrorRate))},
        {{"mean_leaves", Text::tr("Mean leaves"), Format::Statistic, Text::tr("The mean size of the pruned trees.")},
         computeMean(collectScores(&TreeScores::leafCount))}};
}

} // namespace

bool DisplayedTree::isTestPairInNode(const PairTable& pairs, std::size_t row, std::uint32_t node) const {
    const std::vector<Tree::Node>& nodes = pruned.path.tree().nodes;
    std::uint32_t currentNode = 0;
    while (currentNode != node && !nodes[currentNode].isLeaf()) {
        currentNode = nodes[currentNode].left +
                      (pairs.columns[nodes[currentNode].feature][row] <= nodes[currentNode].threshold ? 0 : 1);
    }
    return currentNode == node && std::ranges::binary_search(testRespondents, pairs.people[row]);
}

TreeAnalysis analyseTrees(const TiesData& data, const TreeAnalysisOptions& options, const RunContext& context) {
    std::vector<FeatureList> distinctSets{data.getNamedFeatures(context)};
    std::erase_if(distinctSets.front(),
                  [selectedFeatures = selectFeatures(data, options.features, context, "paper")](
                      const FeatureRef& feature) { return !findFeature(selectedFeatures, feature->key); });
    const std::vector<FeatureSet> sets =
        options.shouldCompareSets ? makePaperFeatureSets(data.getLogSummary()) : std::vector<FeatureSet>();
    for (const FeatureSet& set : sets) {
        if (!std::ranges::contains(distinctSets, set.features)) {
            distinctSets.push_back(set.features);
        }
    }
    const LabelledPairs& pairs = data.getLabelledPairs(context, distinctSets.front());
    const std::vector<Split> splits = options.splits.makeSplits(pairs);
    const std::vector<double> featureMeanValues =
        computeFeatureMeans(data.getPairEngine(context), pairs.table.features, context);

    std::vector<TestedTree> trees(distinctSets.size() * splits.size());
    Stage stage(context, Text::tr("Growing trees"), trees.size());
    const TreeDataset rows = buildTreeRows(pairs, options.splits.seed, context);
    parallelFor(context, trees.size(), [&](std::size_t taskIndex, std::size_t /*worker*/) {
        const std::size_t splitIndex = taskIndex % splits.size();
        trees[taskIndex] = growAndTestTree(pairs, rows, distinctSets[taskIndex / splits.size()], splits[splitIndex],
                                           Random::createForTask(options.splits.seed, 100 + splitIndex), context);
        stage.advance();
    });
    const auto computeSetScores = [&](const FeatureList& features) {
        const auto setIndex =
            static_cast<std::size_t>(std::ranges::find(distinctSets, features) - distinctSets.begin());
        return computeMeanTreeScores(std::span(trees).subspan(setIndex * splits.size(), splits.size()));
    };

    TreeAnalysis analysis{{pairs.table.features, featureMeanValues, trees.front().pruned, trees.front().testCounts}};
    for (const std::uint32_t group : splits.front().testGroups) {
        analysis.tree.testRespondents.push_back(pairs.respondents[group]);
    }
    analysis.availableFeatures = data.getFeatures(context);
    Report& report = analysis.report;
    report.fields = computeSetScores(distinctSets.front());
    report.provenance = options.splits.makeProvenance(data);
    Table comparison{"feature_sets", Text::tr("Feature sets"), {{"name", Text::tr("Features")}, {"title"}}};
    for (const ReportField& field : report.fields) {
        comparison.columns.push_back(field.column);
    }
    for (const FeatureSet& set : sets) {
        comparison.rows.push_back({set.key, set.title});
        for (const ReportField& field : computeSetScores(set.features)) {
            comparison.rows.back().push_back(field.value);
        }
        analysis.featureSets.push_back(set.features);
    }
    const TreeDrawing drawing = drawTree(analysis.tree, analysis.tree.pruned.chosenStep);
    report.fields.push_back(
        makeCountField("leaves", Text::tr("Leaves of the tree shown"), trees.front().scores.leafCount));
    report.tables = {drawing.table, comparison};
    report.figures = {drawing.figure};
    if (trees.front().scores.leafCount == 1) {
        report.notices << Text::tr("Cross-validation kept no split: these features do not tell the friends from the "
                                   "others, or there are too few labels.");
    }
    return analysis;
}

} // namespace tiescope
