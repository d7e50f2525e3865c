#pragma once

#include "core/learn/pruning.h"
#include "core/stats/splits.h"

namespace tiescope {

/// Ranked feature columns with binary labels. A row's weight is the number of observations that it represents.
struct TreeDataset {
    std::vector<RankedColumn> columns;
    GroupedLabels groupedLabels;
    std::vector<double> weights;
};

/// A tree's pruning path, and the subtree that cross-validation selected.
struct PrunedTree {
    PruningPath path;
    std::size_t chosenStep = 0; ///< An index into `path.getPruningAlphas()`.
};

/// Size limits that keep a tree small enough to display and interpret.
inline constexpr TreeOptions interpretableTreeOptions{.maxDepth = 6, .minLeafSize = 20};

/// Grows a tree on the training half of a split, and prunes it by five-fold cross-validation over that half's groups.
/// The loss is that of the leaves' probabilities (log loss), because with rare positives the error rate would
/// prune every split.
PrunedTree growPrunedTree(const TreeDataset& dataset, std::span<const std::uint32_t> features, const Split& split,
                          Random random, const RunContext& context);

/// The size and test metrics of one subtree.
struct TreeScores {
    std::size_t leafCount = 0;
    double auc = 0;
    double errorRate = 0;
    double baselineErrorRate = 0; ///< The error rate of predicting every row negative.
};

/// Scores the subtree at index `step` of `path`. `testCounts` holds, for each node, the number of test rows of each
/// class that reach it.
TreeScores scoreTree(const PruningPath& path, std::size_t step, const ClassCounts& testCounts);

} // namespace tiescope
