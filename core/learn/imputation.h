#pragma once

#include "core/learn/model.h"

namespace tiescope {

/// Standardises features and imputes missing values (NaN) by chained ridge regressions fitted on the training
/// rows, as MICE does (van Buuren and Groothuis-Oudshoorn 2011).
struct Imputer {
    /// Predicts `column` from the other columns. The slope for `column` itself is 0.
    struct Step {
        std::uint32_t column = 0;
        LinearModel model;
    };

    Eigen::VectorXd means;
    Eigen::VectorXd standardDeviations; ///< 0 for a constant column, whose output is 0.
    std::vector<Step> steps;

    [[nodiscard]] Eigen::MatrixXd standardizeAndImpute(const Eigen::MatrixXd& raw) const;
};

inline constexpr int imputationRoundCount = 10;
inline constexpr double imputationPenalty = 10;

/// Fits an Imputer on the `training` rows of `raw`. It has steps for the non-constant columns that have a NaN in
/// any row, or for all non-constant columns if `shouldFitAllColumns`.
Imputer fitImputer(const Eigen::MatrixXd& raw, const RowList& training, bool shouldFitAllColumns,
                   const RunContext& context);

/// Replaces the NaNs of each column whose missingness correlates with `target` on the `training` rows (p < 0.05)
/// with the values of random training rows. Regression imputation yields values near the mean, which a model can
/// recognise and so predict from missingness. Sampled values have the observed distribution, which prevents that.
Eigen::MatrixXd imputeInformativeMissingValues(Eigen::MatrixXd raw, const Eigen::VectorXd& target,
                                               const RowList& training, Random random);

} // namespace tiescope
