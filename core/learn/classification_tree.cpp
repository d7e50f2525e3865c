#include "core/learn/classification_tree.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace tiescope {

namespace {

constexpr std::size_t maxPruningFoldCount = 5;

/// The smallest tree is selected whose loss exceeds the minimum by at most this fraction of the best tree's improvement
/// over the root alone.
constexpr double pruningLossTolerance = 0.02;

using NodeClassWeights = std::vector<std::array<double, 2>>;

double computeLogLoss(const std::array<double, 2>& classWeights, double probability) {
    const auto computeTerm = [](double classWeight, double classProbability) {
        return classWeight > 0 && classProbability > 0 ? -classWeight * std::log(classProbability) : 0;
    };
    return computeTerm(classWeights[0], 1 - probability) + computeTerm(classWeights[1], probability);
}

std::optional<PruningPath> growPruningPath(TreeGrower& grower, const TreeDataset& dataset,
                                           std::span<const std::uint32_t> features, const Split& split, Random& random,
                                           const RunContext& context) {
    const std::vector<double> weights = computeTrainingWeights(dataset.groupedLabels, split, dataset.weights);
    if (std::ranges::max(weights) == 0) {
        return std::nullopt;
    }
    Tree tree = grower.growTree(weights, features, interpretableTreeOptions, random, context);
    const double totalWeight = tree.nodes[0].weight;
    return PruningPath(std::move(tree), [totalWeight](const Tree::Node& node) {
        return computeLogLoss({node.weight * (1 - node.mean), node.weight * node.mean}, node.mean) / totalWeight;
    });
}

/// Returns the log loss on `foldGroups` of the subtree for each of `alphas`.
std::vector<double> computeFoldLosses(const PruningPath& path, std::span<const double> alphas,
                                      const TreeDataset& dataset, const Split& outerSplit,
                                      std::span<const std::uint32_t> foldGroups) {
    const Tree& tree = path.tree();
    NodeClassWeights nodeWeights(tree.nodes.size());
    for (const std::uint32_t group : foldGroups) {
        for (std::uint32_t row = dataset.groupedLabels.getRowRange(group).first;
             row < dataset.groupedLabels.getRowRange(group).end; ++row) {
            const std::uint32_t leaf = tree.findLeaf([&](std::uint32_t feature) {
                return dataset.columns[feature].distinctValues[dataset.columns[feature].levels[row]];
            });
            nodeWeights[leaf][dataset.groupedLabels.isPositive[row]] +=
                outerSplit.canTrainOn(dataset.groupedLabels, row) ? dataset.weights[row] : 0;
        }
    }
    accumulateLeafTotals(tree, nodeWeights);
    // Shrinking towards the parent's probability keeps a small or pure node from predicting exactly 0 or 1.
    constexpr double priorWeight = 10;
    std::vector<double> smoothedProbabilities(tree.nodes.size(), tree.nodes[0].mean);
    for (std::size_t parent = 0; parent < tree.nodes.size(); ++parent) {
        for (std::uint32_t child = tree.nodes[parent].left;
             !tree.nodes[parent].isLeaf() && child <= tree.nodes[parent].left + 1; ++child) {
            const Tree::Node& node = tree.nodes[child];
            smoothedProbabilities[child] =
                (node.weight * node.mean + priorWeight * smoothedProbabilities[parent]) / (node.weight + priorWeight);
        }
    }
    std::vector<double> losses;
    for (const double alpha : alphas) {
        double& loss = losses.emplace_back();
        for (const std::uint32_t leaf : path.findLeavesAtAlpha(alpha)) {
            loss += computeLogLoss(nodeWeights[leaf], smoothedProbabilities[leaf]);
        }
    }
    return losses;
}

std::size_t selectPruningStep(std::span<const double> losses) {
    const double minLoss = std::ranges::min(losses);
    std::size_t step = losses.size() - 1;
    while (losses[step] - minLoss > pruningLossTolerance * (losses.back() - minLoss)) {
        --step;
    }
    return step;
}

} // namespace

PrunedTree growPrunedTree(const TreeDataset& dataset, std::span<const std::uint32_t> features, const Split& split,
                          Random random, const RunContext& context) {
    const std::vector<double> target(dataset.groupedLabels.isPositive.begin(), dataset.groupedLabels.isPositive.end());
    TreeGrower grower(dataset.columns, target);
    const auto makeRootOnlyPath = [] {
        return PruningPath({{Tree::Node()}}, [](const Tree::Node& /*node*/) { return 0.0; });
    };
    PrunedTree pruned{growPruningPath(grower, dataset, features, split, random, context).value_or(makeRootOnlyPath())};

    // Each subtree is evaluated at the geometric mean of its range of alphas.
    std::vector<double> alphas = pruned.path.getPruningAlphas();
    for (std::size_t step = 0; step < alphas.size(); ++step) {
        alphas[step] =
            step + 1 < alphas.size() ? std::sqrt(alphas[step] * alphas[step + 1]) : std::numeric_limits<double>::max();
    }
    std::vector<std::uint32_t> groups = split.trainingGroups;
    random.shuffle(groups);
    const std::size_t foldCount = std::min(maxPruningFoldCount, groups.size());
    std::vector<double> losses(alphas.size());
    for (std::size_t fold = 0; fold < foldCount; ++fold) {
        Split innerSplit{.isTested = split.isTested};
        for (std::size_t groupIndex = 0; groupIndex < groups.size(); ++groupIndex) {
            (groupIndex % foldCount == fold ? innerSplit.testGroups : innerSplit.trainingGroups)
                .push_back(groups[groupIndex]);
            innerSplit.isTested[groups[groupIndex]] = groupIndex % foldCount == fold;
        }
        if (const std::optional<PruningPath> path =
                growPruningPath(grower, dataset, features, innerSplit, random, context)) {
            std::ranges::transform(losses, computeFoldLosses(*path, alphas, dataset, split, innerSplit.testGroups),
                                   losses.begin(), std::plus());
        }
    }
    pruned.chosenStep = selectPruningStep(losses);
    return pruned;
}

TreeScores scoreTree(const PruningPath& path, std::size_t step, const ClassCounts& testCounts) {
    const std::vector<std::uint32_t> leaves = path.findLeavesAtAlpha(path.getPruningAlphas()[step]);
    const auto leafProbabilities =
        leaves | std::views::transform([&](std::uint32_t leaf) { return path.tree().nodes[leaf].mean; }) |
        std::ranges::to<std::vector>();
    const RankedColumn ranked = rankColumn(leafProbabilities);
    ClassCounts counts(ranked.distinctValues.size());
    double errorCount = 0;
    for (std::size_t leaf = 0; leaf < leaves.size(); ++leaf) {
        counts[ranked.levels[leaf]][0] += testCounts[leaves[leaf]][0];
        counts[ranked.levels[leaf]][1] += testCounts[leaves[leaf]][1];
        errorCount += testCounts[leaves[leaf]][leafProbabilities[leaf] > 0.5 ? 0 : 1];
    }
    const double rowCount = static_cast<double>(testCounts[0][0]) + testCounts[0][1];
    return {.leafCount = leaves.size(),
            .auc = computeAuc(counts),
            .errorRate = errorCount / rowCount,
            .baselineErrorRate = testCounts[0][1] / rowCount};
}

} // namespace tiescope
