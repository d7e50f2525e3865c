#pragma once

#include "core/learn/model.h"

namespace tiescope {

inline constexpr std::size_t forestTreeCount = 128;

/// A fitted random forest with its training diagnostics.
struct GrownForest {
    ForestModel model;
    /// The mean squared error when each row is predicted by the trees that did not sample its group. 0 unless
    /// requested.
    double outOfBagError = 0;
    std::vector<double> importance; ///< For each column, the squared error that its splits removed.
};

/// Grows random forests (Breiman 2001) on any rows and columns of one data set, which is ranked once. Not thread-safe:
/// use one instance per thread.
class ForestGrower {
public:
    /// `data` must outlive the grower.
    explicit ForestGrower(const Dataset& data);
    Q_DISABLE_COPY_MOVE(ForestGrower)
    ~ForestGrower() = default;

    /// Each tree's bootstrap samples whole groups, so other rows of a row's group do not leak into its out-of-bag
    /// error.
    GrownForest growForest(const RowList& rows, std::span<const std::uint32_t> columns, const TreeOptions& options,
                           Random& random, bool shouldComputeOutOfBagError, const RunContext& context);

private:
    const Dataset& m_data;
    std::vector<RankedColumn> m_columns;
    TreeGrower m_treeGrower;
};

/// The default number of candidate features per split: a third of `featureCount` for regression, its square root for
/// classification, and at least 1.
std::size_t getDefaultFeaturesPerSplit(Task task, std::size_t featureCount);

/// The number of columns that remain after one elimination step, which drops a fifth of them and at least one.
constexpr std::size_t countColumnsAfterElimination(std::size_t columnCount) {
    return columnCount - std::max<std::size_t>(1, columnCount / 5);
}

/// The columns used at one step of eliminateFeatures(), and the forest's error with them.
struct EliminationStep {
    std::vector<std::uint32_t> columns; ///< Most important first.
    double error = 0;
};

/// Recursive feature elimination with forest regressors, dropping the least important fifth at each step down to one
/// column. Each error is the sum of squared errors on `fold.test`, or the out-of-bag error if that is empty.
std::vector<EliminationStep> eliminateFeatures(const Dataset& data, const Fold& fold, Random random,
                                               const RunContext& context);

} // namespace tiescope
