#include "core/learn/pruning.h"

#include <algorithm>

namespace tiescope {

PruningPath::PruningPath(Tree tree, const std::function<double(const Tree::Node&)>& computeLeafCost)
    : m_tree(std::move(tree)), m_alphas{0} {
    constexpr double infinity = std::numeric_limits<double>::infinity();
    const std::vector<Tree::Node>& nodes = m_tree.nodes;
    std::vector<double> costs;
    for (const Tree::Node& node : nodes) {
        costs.push_back(computeLeafCost(node));
        m_collapseAlphas.push_back(node.isLeaf() ? 0 : infinity);
    }
    std::vector<double> subtreeCosts(nodes.size());
    std::vector<double> leafCounts(nodes.size());
    while (m_collapseAlphas[0] == infinity) {
        // The weakest link is the split that saves least for each leaf that it adds.
        double minSaving = infinity;
        std::size_t weakestNode = 0;
        for (std::size_t node = nodes.size(); node-- > 0;) {
            const bool isSplit = m_collapseAlphas[node] == infinity;
            const std::uint32_t left = nodes[node].left;
            subtreeCosts[node] = isSplit ? subtreeCosts[left] + subtreeCosts[left + 1] : costs[node];
            leafCounts[node] = isSplit ? leafCounts[left] + leafCounts[left + 1] : 1;
            if (const double saving = isSplit ? (costs[node] - subtreeCosts[node]) / (leafCounts[node] - 1) : infinity;
                saving <= minSaving) {
                minSaving = saving;
                weakestNode = node;
            }
        }
        if (minSaving > m_alphas.back() * (1 + 1e-12)) {
            m_alphas.push_back(minSaving);
        }
        m_collapseAlphas[weakestNode] = m_alphas.back();
        for (std::size_t node = weakestNode; node < nodes.size(); ++node) {
            for (std::uint32_t child = nodes[node].left; !nodes[node].isLeaf() && child <= nodes[node].left + 1;
                 ++child) {
                m_collapseAlphas[child] = std::min(m_collapseAlphas[child], m_collapseAlphas[node]);
            }
        }
    }
}

std::vector<std::uint32_t> PruningPath::findLeavesAtAlpha(double alpha) const {
    std::vector<std::uint32_t> leaves;
    for (std::vector<std::uint32_t> pendingNodes{0}; !pendingNodes.empty();) {
        const std::uint32_t node = pendingNodes.back();
        pendingNodes.pop_back();
        if (isSplitAtAlpha(node, alpha)) {
            pendingNodes.insert(pendingNodes.end(), {m_tree.nodes[node].left + 1, m_tree.nodes[node].left});
        } else {
            leaves.push_back(node);
        }
    }
    return leaves;
}

} // namespace tiescope
