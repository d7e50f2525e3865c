#pragma once

#include "core/learn/tree.h"
#include "core/stats/roc.h"

namespace tiescope {

/// The subtrees of cost-complexity pruning (Breiman et al. 1984): for each alpha, the one that minimises its cost plus
/// alpha times its leaf count. Construction takes time quadratic in the node count.
class PruningPath {
public:
    PruningPath() = default;

    /// `computeLeafCost` returns the cost that a node would have as a leaf.
    PruningPath(Tree tree, const std::function<double(const Tree::Node&)>& computeLeafCost);

    [[nodiscard]] const Tree& tree() const { return m_tree; }

    /// The lowest alpha at which each subtree is optimal, ascending from 0 for the full tree to that of the root alone.
    [[nodiscard]] const std::vector<double>& getPruningAlphas() const { return m_alphas; }

    /// Whether `node` is an internal node of the subtree that is optimal at `alpha`.
    [[nodiscard]] bool isSplitAtAlpha(std::uint32_t node, double alpha) const { return m_collapseAlphas[node] > alpha; }

    /// Returns the leaves of the subtree that is optimal at `alpha`, as node indices from left to right.
    [[nodiscard]] std::vector<std::uint32_t> findLeavesAtAlpha(double alpha) const;

private:
    Tree m_tree;
    std::vector<double> m_collapseAlphas; ///< For each node, the alpha from which it is a leaf or pruned away.
    std::vector<double> m_alphas;
};

/// Sets each internal node's entry in `totals` to the sum of the entries of its leaves.
template <typename Total>
void accumulateLeafTotals(const Tree& tree, std::vector<std::array<Total, 2>>& totals) {
    for (std::size_t node = tree.nodes.size(); node-- > 0;) {
        if (const std::uint32_t left = tree.nodes[node].left; !tree.nodes[node].isLeaf()) {
            totals[node] = {totals[left][0] + totals[left + 1][0], totals[left][1] + totals[left + 1][1]};
        }
    }
}

} // namespace tiescope
