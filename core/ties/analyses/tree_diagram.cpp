#include "core/ties/analyses/tree_diagram.h"

#include "core/base/text.h"

#include <cmath>

namespace tiescope {

namespace {

constexpr double treeLevelHeight = 68;
constexpr double treeNodeGap = 10;
constexpr double splitNodeWidth = 150;
constexpr double leafNodeWidth = 112;

/// The horizontal extent of a subtree at each depth, relative to its root.
using SubtreeContour = std::vector<Interval>;

class TreeDiagramBuilder {
public:
    TreeDiagramBuilder(const DisplayedTree& tree, double alpha, TreeDrawing& drawing)
        : m_tree(tree), m_alpha(alpha), m_drawing(drawing), m_diagram(drawing.figure.diagram.emplace()) {}

    /// Adds the subtree at `nodeIndex` with its root at x = 0 and its two children as close as their contours allow
    /// (Reingold and Tilford 1981). Returns its contour.
    SubtreeContour addSubtree(std::uint32_t nodeIndex, std::size_t depth, const QString& branchLabel) {
        const Tree::Node& node = m_tree.pruned.path.tree().nodes[nodeIndex];
        const bool isSplit = m_tree.pruned.path.isSplitAtAlpha(nodeIndex, m_alpha);
        const auto rootIndex = static_cast<std::uint32_t>(m_diagram.nodes.size());
        m_diagram.nodes.push_back(isSplit ? makeSplitNode(node) : makeLeafNode(nodeIndex));
        m_diagram.nodes[rootIndex].y = -treeLevelHeight * static_cast<double>(depth);
        m_drawing.treeNodeIndices.push_back(nodeIndex);
        addTableRow(nodeIndex, isSplit, depth, branchLabel);
        SubtreeContour contour{{-m_diagram.nodes[rootIndex].size / 2, m_diagram.nodes[rootIndex].size / 2}};
        if (!isSplit) {
            return contour;
        }
        const SubtreeContour leftContour = addSubtree(node.left, depth + 1, Text::tr("no"));
        const auto rightRootIndex = static_cast<std::uint32_t>(m_diagram.nodes.size());
        const SubtreeContour rightContour = addSubtree(node.left + 1, depth + 1, Text::tr("yes"));
        m_diagram.links.push_back({rootIndex, rootIndex + 1, Text::tr("no")});
        m_diagram.links.push_back({rootIndex, rightRootIndex, Text::tr("yes")});

        double childOffset = 0;
        for (std::size_t level = 0; level < std::min(leftContour.size(), rightContour.size()); ++level) {
            childOffset = std::max(childOffset, (leftContour[level].high - rightContour[level].low + treeNodeGap) / 2);
        }
        for (std::size_t descendantIndex = rootIndex + 1; descendantIndex < m_diagram.nodes.size(); ++descendantIndex) {
            m_diagram.nodes[descendantIndex].x += descendantIndex < rightRootIndex ? -childOffset : childOffset;
        }
        for (std::size_t level = 0; level < std::max(leftContour.size(), rightContour.size()); ++level) {
            contour.push_back({level < leftContour.size() ? leftContour[level].low - childOffset
                                                          : rightContour[level].low + childOffset,
                               level < rightContour.size() ? rightContour[level].high + childOffset
                                                           : leftContour[level].high - childOffset});
        }
        return contour;
    }

private:
    [[nodiscard]] QString formatSplitCondition(const Tree::Node& node) const {
        const bool isInteger = m_tree.features[node.feature]->format == Format::Count;
        return isInteger ? "≥ " + formatCount(std::floor(node.threshold) + 1)
                         : "> " + formatNumber(node.threshold, Format::Number);
    }

    [[nodiscard]] Diagram::Node makeSplitNode(const Tree::Node& node) const {
        const Feature& feature = *m_tree.features[node.feature];
        const double thresholdOverMean = node.threshold / m_tree.featureMeanValues[node.feature];
        return {.size = splitNodeWidth,
                .style = m_tree.features[node.feature]->style,
                .label = feature.title,
                .detail =
                    Text::tr("%1  (%2 × mean)")
                        .arg(formatSplitCondition(node),
                             formatNumber(thresholdOverMean < 100 ? thresholdOverMean : std::round(thresholdOverMean),
                                          thresholdOverMean < 100 ? Format::Statistic : Format::Count)),
                .help = feature.help};
    }

    [[nodiscard]] Diagram::Node makeLeafNode(std::uint32_t nodeIndex) const {
        const auto [nonFriendCount, friendCount] = m_tree.testCounts[nodeIndex];
        const double pairCount = static_cast<double>(nonFriendCount) + friendCount;
        const double friendFraction = pairCount == 0 ? 0 : friendCount / pairCount;
        return {.size = leafNodeWidth,
                .label = pairCount == 0 ? Text::tr("No test pairs")
                                        : Text::tr("%1 friends").arg(formatNumber(friendFraction, Format::Percent)),
                .detail = Text::tr("%1 of %2").arg(formatCount(friendCount), formatCount(pairCount)),
                .help = Text::tr("In the training half, %1 were friends.")
                            .arg(formatNumber(m_tree.pruned.path.tree().nodes[nodeIndex].mean, Format::Percent)),
                .fillIntensity = friendFraction};
    }

    void addTableRow(std::uint32_t nodeIndex, bool isSplit, std::size_t depth, const QString& branchLabel) {
        const Tree::Node& node = m_tree.pruned.path.tree().nodes[nodeIndex];
        const auto [nonFriendCount, friendCount] = m_tree.testCounts[nodeIndex];
        const double pairCount = static_cast<double>(nonFriendCount) + friendCount;
        const QString key = isSplit ? m_tree.features[node.feature]->key : QString();
        const QString text = QString(2 * static_cast<qsizetype>(depth), ' ') +
                             (depth > 0 ? branchLabel + ": " : QString()) +
                             (isSplit ? key + ' ' + formatSplitCondition(node) + '?' : Text::tr("leaf"));
        m_drawing.table.rows.push_back(
            {text, makeNumberCell(depth), isSplit ? key : Cell(), isSplit ? node.threshold : Cell(),
             isSplit ? makeNumberCell(node.threshold / m_tree.featureMeanValues[node.feature]) : Cell(), pairCount,
             makeNumberCell(friendCount), makeNumberCell(friendCount / pairCount), node.mean});
    }

    const DisplayedTree& m_tree;
    double m_alpha;
    TreeDrawing& m_drawing;
    Diagram& m_diagram;
};

} // namespace

Column makeErrorRateColumn() {
    return {"error_rate", Text::tr("Error rate"), Format::Percent,
            Text::tr("The share of test pairs on the wrong side, if a leaf with mostly friends means “friend”.")};
}

Column makeBaselineErrorRateColumn() {
    return {"baseline_error_rate", Text::tr("Always “no”"), Format::Percent,
            Text::tr("The error rate of calling nobody a friend.")};
}

TreeDrawing drawTree(const DisplayedTree& tree, std::size_t pruningStep) {
    TreeDrawing drawing{
        .figure = {"tree", Text::tr("Classification tree"),
                   Text::tr("Grown on one half of the respondents. The leaves count the pairs of the other half.")},
        .table = {"nodes",
                  Text::tr("Nodes"),
                  {{"node", Text::tr("Tree")},
                   {"depth"},
                   {"feature"},
                   {"threshold"},
                   {"threshold_over_mean"},
                   {"pairs", Text::tr("Test pairs"), Format::Count},
                   {"friends", Text::tr("Friends"), Format::Count},
                   {"share", Text::tr("Share"), Format::Percent},
                   {"training_share"}}}};
    TreeDiagramBuilder(tree, tree.pruned.path.getPruningAlphas()[pruningStep], drawing).addSubtree(0, 0, {});
    const TreeScores scores = scoreTree(tree.pruned.path, pruningStep, tree.testCounts);
    drawing.scores = {makeCountField("leaves", Text::tr("Leaves"), scores.leafCount),
                      {{"auc", Text::tr("AUC"), Format::Score,
                        Text::tr("Of this tree, on the half of the respondents that it has not seen.")},
                       scores.auc},
                      {makeErrorRateColumn(), scores.errorRate},
                      {makeBaselineErrorRateColumn(), scores.baselineErrorRate}};
    return drawing;
}

} // namespace tiescope
