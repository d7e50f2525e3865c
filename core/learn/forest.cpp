#include "core/learn/forest.h"

#include <algorithm>
#include <ranges>

namespace tiescope {

namespace {

std::vector<RankedColumn> rankColumns(const Eigen::MatrixXd& x) {
    std::vector<RankedColumn> columns;
    columns.reserve(static_cast<std::size_t>(x.cols()));
    for (Eigen::Index column = 0; column < x.cols(); ++column) {
        columns.push_back(rankColumn({x.col(column).data(), static_cast<std::size_t>(x.rows())}));
    }
    return columns;
}

void accumulateImportance(const Tree& tree, std::vector<double>& importance) {
    for (const Tree::Node& node : tree.nodes) {
        if (!node.isLeaf()) {
            importance[node.feature] +=
                node.squaredError - tree.nodes[node.left].squaredError - tree.nodes[node.left + 1].squaredError;
        }
    }
}

} // namespace

ForestGrower::ForestGrower(const Dataset& data)
    : m_data(data), m_columns(rankColumns(data.x)), m_treeGrower(m_columns, toSpan(data.y)) {}

GrownForest ForestGrower::growForest(const RowList& rows, std::span<const std::uint32_t> columns,
                                     const TreeOptions& options, Random& random, bool shouldComputeOutOfBagError,
                                     const RunContext& context) {
    const auto rowGroups =
        rows | std::views::transform([&](std::uint32_t row) { return static_cast<double>(m_data.groups[row]); }) |
        std::ranges::to<std::vector>();
    const RankedColumn groups = rankColumn(rowGroups);
    std::vector<double> drawCounts(groups.distinctValues.size());
    std::vector<double> weights(m_data.groups.size());
    std::vector<std::pair<double, double>> outOfBagTotals(rows.size());

    GrownForest forest{.importance = std::vector<double>(m_columns.size())};
    while (forest.model.trees.size() < forestTreeCount) {
        std::ranges::fill(drawCounts, 0);
        for (std::size_t draw = 0; draw < drawCounts.size(); ++draw) {
            ++drawCounts[random.nextIntegerBelow(drawCounts.size())];
        }
        for (std::size_t sampleIndex = 0; sampleIndex < rows.size(); ++sampleIndex) {
            weights[rows[sampleIndex]] = drawCounts[groups.levels[sampleIndex]];
        }
        const Tree& tree =
            forest.model.trees.emplace_back(m_treeGrower.growTree(weights, columns, options, random, context));
        accumulateImportance(tree, forest.importance);
        for (std::size_t sampleIndex = 0; shouldComputeOutOfBagError && sampleIndex < rows.size(); ++sampleIndex) {
            if (const std::uint32_t row = rows[sampleIndex]; weights[row] == 0) {
                outOfBagTotals[sampleIndex].first +=
                    tree.nodes[tree.findLeaf([&](std::uint32_t feature) { return m_data.x(row, feature); })].mean;
                ++outOfBagTotals[sampleIndex].second;
            }
        }
    }
    for (std::size_t sampleIndex = 0; sampleIndex < rows.size(); ++sampleIndex) {
        if (const auto [sum, count] = outOfBagTotals[sampleIndex]; count > 0) {
            forest.outOfBagError +=
                std::pow(sum / count - m_data.y[rows[sampleIndex]], 2) / static_cast<double>(rows.size());
        }
    }
    context.throwIfCancelled();
    return forest;
}

std::size_t getDefaultFeaturesPerSplit(Task task, std::size_t featureCount) {
    return std::max<std::size_t>(1, task == Task::Regress
                                        ? featureCount / 3
                                        : static_cast<std::size_t>(std::sqrt(static_cast<double>(featureCount))));
}

std::vector<EliminationStep> eliminateFeatures(const Dataset& data, const Fold& fold, Random random,
                                               const RunContext& context) {
    ForestGrower grower(data);
    const Eigen::MatrixXd testFeatures = data.x(fold.test, Eigen::all);
    // In a large study, very small leaves only cost time and assign importance to noise.
    const std::size_t minLeafSize = std::clamp<std::size_t>(fold.training.size() / 50, 1, 5);
    std::vector<EliminationStep> steps;
    for (std::vector<std::uint32_t> columns = makeIndexSequence(static_cast<std::size_t>(data.x.cols()));
         !columns.empty();) {
        const TreeOptions options{.minLeafSize = minLeafSize,
                                  .featuresPerSplit = getDefaultFeaturesPerSplit(Task::Regress, columns.size())};
        GrownForest forest = grower.growForest(fold.training, columns, options, random, fold.test.empty(), context);
        std::ranges::stable_sort(columns, std::greater(),
                                 [&](std::uint32_t column) { return forest.importance[column]; });
        steps.push_back(
            {columns, fold.test.empty()
                          ? forest.outOfBagError
                          : (predict(std::move(forest.model), testFeatures) - data.y(fold.test)).squaredNorm()});
        columns.resize(countColumnsAfterElimination(columns.size()));
    }
    return steps;
}

} // namespace tiescope
