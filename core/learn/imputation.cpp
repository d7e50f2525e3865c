#include "core/learn/imputation.h"

#include "core/learn/linear_models.h"
#include "core/stats/summaries.h"

#include <algorithm>

namespace tiescope {

namespace {

void imputeColumn(const Imputer::Step& step, const Eigen::MatrixXd& raw, Eigen::MatrixXd& imputed) {
    for (Eigen::Index row = 0; row < raw.rows(); ++row) {
        if (std::isnan(raw(row, step.column))) {
            imputed(row, step.column) = imputed.row(row).dot(step.model.slopes) + step.model.intercept;
        }
    }
}

/// A score test of the point-biserial correlation between `values` being NaN and `target`.
bool hasInformativeMissingness(const Eigen::VectorXd& values, const Eigen::VectorXd& target) {
    const Eigen::ArrayXd isMissing = values.array().isNaN().cast<double>();
    const TargetScale scale(target);
    const double variance = static_cast<double>(values.size()) * isMissing.mean() * (1 - isMissing.mean());
    return variance > 0 && scale.standardDeviation > 0 &&
           computeTwoSidedPValue((isMissing * (target.array() - scale.mean)).sum() /
                                 (scale.standardDeviation * std::sqrt(variance))) < 0.05;
}

} // namespace

Eigen::MatrixXd Imputer::standardizeAndImpute(const Eigen::MatrixXd& raw) const {
    Eigen::MatrixXd imputed =
        Eigen::MatrixXd::NullaryExpr(raw.rows(), raw.cols(), [&](Eigen::Index row, Eigen::Index column) {
            return std::isnan(raw(row, column)) || standardDeviations[column] == 0
                       ? 0
                       : (raw(row, column) - means[column]) / standardDeviations[column];
        });
    for (const Step& step : steps) {
        imputeColumn(step, raw, imputed);
    }
    return imputed;
}

Imputer fitImputer(const Eigen::MatrixXd& raw, const RowList& training, bool shouldFitAllColumns,
                   const RunContext& context) {
    const Eigen::MatrixXd trainingValues = raw(training, Eigen::all);
    Imputer imputer{Eigen::VectorXd::Zero(raw.cols()), Eigen::VectorXd::Zero(raw.cols())};
    std::vector<RowList> observedRows(static_cast<std::size_t>(raw.cols()));
    std::vector<std::uint32_t> columnsToImpute;
    for (std::uint32_t column = 0; column < raw.cols(); ++column) {
        observedRows[column] = makeIndexSequence(training.size());
        std::erase_if(observedRows[column], [&](std::uint32_t row) { return std::isnan(trainingValues(row, column)); });
        const Eigen::VectorXd values = trainingValues(observedRows[column], column);
        if (values.size() > 1 && values.minCoeff() < values.maxCoeff()) {
            const TargetScale scale(values);
            imputer.means[column] = scale.mean;
            imputer.standardDeviations[column] = scale.standardDeviation;
            if (shouldFitAllColumns || raw.col(column).hasNaN()) {
                columnsToImpute.push_back(column);
            }
        }
    }
    std::ranges::stable_sort(columnsToImpute, std::greater(),
                             [&](std::uint32_t column) { return observedRows[column].size(); });

    Eigen::MatrixXd imputed = imputer.standardizeAndImpute(trainingValues);
    for (int round = 0; round < imputationRoundCount; ++round) {
        for (const std::uint32_t column : columnsToImpute) {
            context.throwIfCancelled();
            Eigen::MatrixXd predictors = imputed(observedRows[column], Eigen::all);
            const Eigen::VectorXd target = predictors.col(column);
            predictors.col(column).setZero();
            imputeColumn(
                imputer.steps.emplace_back(Imputer::Step{column, fitRidge(predictors, target, imputationPenalty)}),
                trainingValues, imputed);
        }
    }
    return imputer;
}

Eigen::MatrixXd imputeInformativeMissingValues(Eigen::MatrixXd raw, const Eigen::VectorXd& target,
                                               const RowList& training, Random random) {
    const Eigen::VectorXd trainingTarget = target(training);
    // A row keeps its donor from column to column, which preserves the correlations within a stream.
    std::vector<std::optional<std::uint32_t>> donorByRow(static_cast<std::size_t>(raw.rows()));
    for (Eigen::Index column = 0; column < raw.cols(); ++column) {
        const Eigen::VectorXd values = raw.col(column);
        if (!hasInformativeMissingness(values(training), trainingTarget)) {
            continue;
        }
        RowList donors = training;
        std::erase_if(donors, [&](std::uint32_t row) { return std::isnan(values[row]); });
        for (std::uint32_t row = 0; row < raw.rows(); ++row) {
            if (std::isnan(values[row])) {
                std::optional<std::uint32_t>& donor = donorByRow[row];
                if (!donor || std::isnan(values[*donor])) {
                    donor = donors[random.nextIntegerBelow(donors.size())];
                }
                raw(row, column) = values[*donor];
            }
        }
    }
    return raw;
}

} // namespace tiescope
