#include "core/learn/logistic.h"

#include <Eigen/Cholesky>

#include <cmath>

namespace tiescope {

namespace {

/// The loss, its gradient and the lower triangle of its Hessian at given coefficients.
struct LogisticObjective {
    double loss = 0;
    Eigen::VectorXd gradient;
    Eigen::MatrixXd hessian;
};

LogisticObjective evaluateLogisticObjective(const Eigen::VectorXd& coefficients,
                                            const Eigen::Ref<const Eigen::MatrixXd>& x,
                                            const Eigen::ArrayXd& positiveWeights,
                                            const Eigen::ArrayXd& negativeWeights, const RidgePenalty& ridge) {
    const Eigen::Index slopeCount = x.cols();
    Eigen::VectorXd priorOffset = coefficients;
    priorOffset[0] = 0;
    priorOffset.tail(ridge.priorMean.size()) -= ridge.priorMean;
    LogisticObjective objective{ridge.strength / 2 * priorOffset.squaredNorm(), ridge.strength * priorOffset,
                                ridge.strength * Eigen::MatrixXd::Identity(slopeCount + 1, slopeCount + 1)};
    objective.hessian(0, 0) = 0;

    // Processing rows in blocks keeps the temporaries in the CPU cache.
    constexpr Eigen::Index blockRowCount = 1024;
    Eigen::ArrayXd logOdds;
    Eigen::ArrayXd minorityOdds;
    Eigen::ArrayXd majorityProbability;
    Eigen::ArrayXd totalWeights;
    Eigen::VectorXd residual;
    Eigen::VectorXd weight;
    Eigen::VectorXd weighted;
    for (Eigen::Index firstRow = 0; firstRow < x.rows(); firstRow += blockRowCount) {
        const Eigen::Index rowCount = std::min(blockRowCount, x.rows() - firstRow);
        const auto rows = x.middleRows(firstRow, rowCount);
        const auto blockPositiveWeights = positiveWeights.segment(firstRow, rowCount);
        totalWeights = blockPositiveWeights + negativeWeights.segment(firstRow, rowCount);
        logOdds = (rows * coefficients.tail(slopeCount)).array() + coefficients[0];
        minorityOdds = (-logOdds.abs().min(600.0)).exp();
        majorityProbability = (1 + minorityOdds).inverse();
        objective.loss +=
            (totalWeights * (logOdds.max(0.0) - majorityProbability.log()) - blockPositiveWeights * logOdds).sum();
        residual = totalWeights * (logOdds > 0).select(majorityProbability, minorityOdds * majorityProbability) -
                   blockPositiveWeights;
        weight = totalWeights * minorityOdds * majorityProbability.square();

        objective.gradient[0] += residual.sum();
        objective.hessian(0, 0) += weight.sum();
        for (Eigen::Index column = 0; column < slopeCount; ++column) {
            weighted = weight.cwiseProduct(rows.col(column));
            objective.gradient[column + 1] += residual.dot(rows.col(column));
            objective.hessian(column + 1, 0) += weighted.sum();
            for (Eigen::Index otherColumn = 0; otherColumn <= column; ++otherColumn) {
                objective.hessian(column + 1, otherColumn + 1) += weighted.dot(rows.col(otherColumn));
            }
        }
    }
    return objective;
}

} // namespace

LogisticFit fitLogistic(const Eigen::Ref<const Eigen::MatrixXd>& x, const Eigen::ArrayXd& positiveWeights,
                        const Eigen::ArrayXd& negativeWeights, const RidgePenalty& ridge,
                        const Eigen::VectorXd& initialCoefficients) {
    Eigen::VectorXd coefficients = Eigen::VectorXd::Zero(x.cols() + 1);
    coefficients[0] = std::log(positiveWeights.sum() / negativeWeights.sum());
    coefficients.head(initialCoefficients.size()) = initialCoefficients;
    LogisticObjective objective = evaluateLogisticObjective(coefficients, x, positiveWeights, negativeWeights, ridge);
    for (int iteration = 0; iteration < 200; ++iteration) {
        Eigen::VectorXd step = objective.hessian.ldlt().solve(objective.gradient);
        // This is the squared distance from the optimum, in standard errors.
        if (step.dot(objective.gradient) < 1e-13) {
            coefficients -= step;
            break;
        }
        // On a heavy-tailed feature, a full step can overshoot by orders of magnitude.
        LogisticObjective nextObjective =
            evaluateLogisticObjective(coefficients - step, x, positiveWeights, negativeWeights, ridge);
        for (int backtrackCount = 0; backtrackCount < 60 && !(nextObjective.loss <= objective.loss * (1 + 1e-11));
             ++backtrackCount) {
            step /= 3;
            nextObjective = evaluateLogisticObjective(coefficients - step, x, positiveWeights, negativeWeights, ridge);
        }
        coefficients -= step;
        objective = std::move(nextObjective);
    }
    const Eigen::MatrixXd covariance =
        objective.hessian.ldlt().solve(Eigen::MatrixXd::Identity(coefficients.size(), coefficients.size()));
    return {coefficients, covariance.diagonal().cwiseSqrt()};
}

} // namespace tiescope
