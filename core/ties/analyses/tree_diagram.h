#pragma once

#include "core/ties/analyses/tree_analysis.h"

namespace tiescope {

/// The diagram, node table and test scores of a tree at one pruning step.
struct TreeDrawing {
    Figure figure;
    std::vector<std::uint32_t> treeNodeIndices; ///< Maps each diagram node index to its tree node index.
    Table table;
    std::vector<ReportField> scores; ///< Leaves, AUC and error rates on the test half.
};

/// Lays out and scores `tree` at `pruningStep`, an index into its pruning alphas; 0 is the whole tree.
TreeDrawing drawTree(const DisplayedTree& tree, std::size_t pruningStep);

Column makeErrorRateColumn();
Column makeBaselineErrorRateColumn();

} // namespace tiescope
