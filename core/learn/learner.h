#pragma once

#include "core/learn/forest.h"
#include "core/learn/svm_fitter.h"

namespace tiescope {

/// Fits and tunes one kind of model on any rows of one data set. Not thread-safe: use one instance per thread.
class Learner {
public:
    /// `data` and `context` must outlive the learner.
    Learner(ModelKind kind, Task task, const Dataset& data, const RunContext& context);

    /// Fits a model on `rows`. Returns a constant model if the target is constant on them.
    Model fitModel(const RowList& rows, const Hyperparameters& hyperparameters, Random& random);

    /// Appends the targets of each fold's test rows to `actual`, and the predictions for them to `predicted`.
    void crossValidate(std::span<const Fold> folds, const Hyperparameters& hyperparameters, Random& random,
                       std::vector<double>& actual, std::vector<double>& predicted);

    /// Returns the first entry of `grid` with the best score on the pooled test rows, or the first entry if there are
    /// fewer than two `folds`. `grid` must not be empty.
    Hyperparameters searchGrid(std::span<const Hyperparameters> grid, std::span<const Fold> folds, Random& random);

    /// Searches a reduced grid within `rows` and returns the best model. Forests are compared by out-of-bag error, and
    /// other models by three-fold cross-validation over whole groups.
    Model fitTunedModel(const RowList& rows, Random& random);

private:
    [[nodiscard]] std::vector<Hyperparameters> makeReducedGrid(std::size_t rowCount) const;

    ModelKind m_kind;
    Task m_task;
    const Dataset& m_data;
    const RunContext& m_context;
    std::vector<std::uint32_t> m_columns;
    std::unique_ptr<ForestGrower> m_forestGrower;
    std::unique_ptr<SvmFitter> m_svmFitter;
};

/// R² for regression, and macro F1 for classification.
double computeTaskScore(Task task, std::span<const double> actual, std::span<const double> predicted);

/// The hyperparameter grid in Table 2 of Frommel et al., or the reduced grid for models that it does not list.
std::vector<Hyperparameters> makePublishedGrid(ModelKind kind, std::size_t featureCount);

} // namespace tiescope
