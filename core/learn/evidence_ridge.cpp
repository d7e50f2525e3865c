#include "core/learn/evidence_ridge.h"

#include "core/learn/logistic.h"

#include <algorithm>
#include <utility>

namespace tiescope {

Eigen::VectorXd fitEvidenceRidge(Eigen::MatrixXd x, const Eigen::ArrayXd& positiveWeights,
                                 const Eigen::ArrayXd& negativeWeights, const Eigen::VectorXd& priorMean) {
    const Eigen::Index slopeCount = x.cols();
    const Eigen::VectorXd normalizedWeights =
        (positiveWeights + negativeWeights) / (positiveWeights + negativeWeights).sum();
    const Eigen::VectorXd means = x.transpose() * normalizedWeights;
    Eigen::VectorXd scales(slopeCount);
    for (Eigen::Index column = 0; column < slopeCount; ++column) {
        x.col(column).array() -= means[column];
        const double deviation = std::sqrt(x.col(column).cwiseAbs2().dot(normalizedWeights));
        scales[column] = deviation > 1e-6 ? 1 / deviation : 0;
        x.col(column) *= scales[column];
    }
    RidgePenalty ridge{10, (scales.array() > 0).select(priorMean, 0)};
    LogisticFit fit;
    for (int iteration = 0; iteration < 30; ++iteration) {
        fit = fitLogistic(x, positiveWeights, negativeWeights, ridge, fit.coefficients);
        const double effectiveParameterCount =
            static_cast<double>(slopeCount) - ridge.strength * fit.standardErrors.tail(slopeCount).squaredNorm();
        const double squaredDistance = (fit.coefficients.tail(slopeCount) - ridge.priorMean).squaredNorm();
        const double nextStrength = std::clamp(effectiveParameterCount / std::max(squaredDistance, 1e-12), 1.0, 1000.0);
        if (std::abs(std::log(nextStrength / std::exchange(ridge.strength, nextStrength))) < 0.02) {
            break;
        }
    }
    Eigen::VectorXd coefficients = fit.coefficients;
    coefficients.tail(slopeCount).array() *= scales.array();
    coefficients[0] -= coefficients.tail(slopeCount).dot(means);
    return coefficients;
}

} // namespace tiescope
