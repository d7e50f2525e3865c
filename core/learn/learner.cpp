#include "core/learn/learner.h"

#include "core/learn/linear_models.h"
#include "core/stats/agreement.h"

namespace tiescope {

namespace {

/// Gamma is the outer loop, since each value requires recomputing the kernel matrix.
std::vector<Hyperparameters> makeSvmGrid(std::initializer_list<double> values, double gammaFactor) {
    std::vector<Hyperparameters> grid;
    for (const double gamma : values) {
        for (const double cost : values) {
            grid.push_back({.cost = cost, .gamma = gamma * gammaFactor});
        }
    }
    return grid;
}

std::vector<Hyperparameters> makeLinearGrid(ModelKind kind) {
    return kind == ModelKind::Lasso
               ? std::vector<Hyperparameters>{{.penalty = 0.3}, {.penalty = 0.1}, {.penalty = 0.03}, {.penalty = 0.01}}
               : std::vector<Hyperparameters>(1);
}

} // namespace

Learner::Learner(ModelKind kind, Task task, const Dataset& data, const RunContext& context)
    : m_kind(kind), m_task(task), m_data(data), m_context(context),
      m_columns(makeIndexSequence(static_cast<std::size_t>(data.x.cols()))),
      m_forestGrower(kind == ModelKind::Forest ? std::make_unique<ForestGrower>(data) : nullptr),
      m_svmFitter(kind == ModelKind::Svm ? std::make_unique<SvmFitter>(data, context) : nullptr) {}

Model Learner::fitModel(const RowList& rows, const Hyperparameters& hyperparameters, Random& random) {
    m_context.throwIfCancelled();
    const Eigen::VectorXd y = m_data.y(rows);
    if (y.minCoeff() == y.maxCoeff()) {
        return makeConstantModel(m_data.x.cols(), y[0]);
    }
    if (m_forestGrower) {
        return m_forestGrower->growForest(rows, m_columns, hyperparameters.tree, random, false, m_context).model;
    }
    if (m_svmFitter) {
        return m_svmFitter->fitModel(m_task, rows, hyperparameters.cost, hyperparameters.gamma);
    }
    const Eigen::MatrixXd x = m_data.x(rows, Eigen::all);
    if (m_kind == ModelKind::Linear) {
        return m_task == Task::Classify ? fitLogisticModel(x, y) : fitLeastSquares(x, y);
    }
    return m_kind == ModelKind::Lasso ? fitLasso(x, y, hyperparameters.penalty * TargetScale(y).standardDeviation)
                                      : fitNaiveBayes(x, y);
}

void Learner::crossValidate(std::span<const Fold> folds, const Hyperparameters& hyperparameters, Random& random,
                            std::vector<double>& actual, std::vector<double>& predicted) {
    for (const Fold& fold : folds) {
        const Eigen::VectorXd values =
            predict(fitModel(fold.training, hyperparameters, random), m_data.x(fold.test, Eigen::all));
        predicted.insert(predicted.end(), values.begin(), values.end());
        for (const std::uint32_t row : fold.test) {
            actual.push_back(m_data.y[row]);
        }
    }
}

Hyperparameters Learner::searchGrid(std::span<const Hyperparameters> grid, std::span<const Fold> folds,
                                    Random& random) {
    Hyperparameters best = grid.front();
    double bestScore = std::numeric_limits<double>::lowest();
    for (std::size_t index = 0; index < grid.size() && grid.size() > 1 && folds.size() > 1; ++index) {
        std::vector<double> actual;
        std::vector<double> predicted;
        crossValidate(folds, grid[index], random, actual, predicted);
        if (const double score = computeTaskScore(m_task, actual, predicted); score > bestScore) {
            bestScore = score;
            best = grid[index];
        }
    }
    return best;
}

std::vector<Hyperparameters> Learner::makeReducedGrid(std::size_t rowCount) const {
    if (m_kind != ModelKind::Forest) {
        return m_kind == ModelKind::Svm ? makeSvmGrid({0.1, 1, 10}, 1 / static_cast<double>(m_columns.size()))
                                        : makeLinearGrid(m_kind);
    }
    std::vector<Hyperparameters> grid;
    for (const std::size_t minLeafSize : {1U, 4U, 16U}) {
        if (minLeafSize == 1 || 8 * minLeafSize <= rowCount) {
            grid.push_back({{.minLeafSize = minLeafSize,
                             .featuresPerSplit = getDefaultFeaturesPerSplit(m_task, m_columns.size())}});
        }
    }
    return grid;
}

Model Learner::fitTunedModel(const RowList& rows, Random& random) {
    const std::vector<Hyperparameters> grid = makeReducedGrid(rows.size());
    if (!m_forestGrower) {
        return fitModel(rows, searchGrid(grid, makeGroupFolds(rows, m_data.groups, 3, random), random), random);
    }
    GrownForest best{.outOfBagError = std::numeric_limits<double>::infinity()};
    for (const Hyperparameters& hyperparameters : grid) {
        GrownForest forest = m_forestGrower->growForest(rows, m_columns, hyperparameters.tree, random, true, m_context);
        if (forest.outOfBagError < best.outOfBagError || best.model.trees.empty()) {
            best = std::move(forest);
        }
    }
    return std::move(best.model);
}

double computeTaskScore(Task task, std::span<const double> actual, std::span<const double> predicted) {
    return task == Task::Classify ? computeMacroF1(actual, predicted) : computeRSquared(actual, predicted);
}

std::vector<Hyperparameters> makePublishedGrid(ModelKind kind, std::size_t featureCount) {
    if (kind != ModelKind::Forest) {
        return kind == ModelKind::Svm ? makeSvmGrid({0.01, 0.1, 1, 10, 100, 1000, 10'000}, 1) : makeLinearGrid(kind);
    }
    std::vector<Hyperparameters> grid;
    const auto allFeatureCount = static_cast<double>(featureCount);
    for (const double candidateCount :
         {allFeatureCount, std::sqrt(allFeatureCount), std::max(1.0, std::log2(allFeatureCount))}) {
        for (const std::size_t minLeafSize : {1U, 2U, 4U, 8U, 16U}) {
            for (const std::size_t minSplitSize : {2U, 4U, 8U, 16U}) {
                grid.push_back({{.minLeafSize = minLeafSize,
                                 .minSplitSize = minSplitSize,
                                 .featuresPerSplit = static_cast<std::size_t>(candidateCount)}});
            }
        }
    }
    return grid;
}

} // namespace tiescope
