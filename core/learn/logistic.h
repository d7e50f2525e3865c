#pragma once

#include <Eigen/Core>

namespace tiescope {

/// The result of fitLogistic(). Each vector holds the intercept's entry, followed by one entry for each column.
struct LogisticFit {
    Eigen::VectorXd coefficients;
    Eigen::VectorXd standardErrors;
};

/// Adds `strength` / 2 times the slopes' squared distance from `priorMean` to the negative log-likelihood.
struct RidgePenalty {
    double strength = 0;
    Eigen::VectorXd priorMean; ///< An empty vector means all zeros.
};

/// Logistic regression by Newton's method, starting from `initialCoefficients` if given. Row i of `x` represents
/// `positiveWeights[i]` positives and `negativeWeights[i]` negatives. Both classes must be present, and without a ridge
/// they must not be separable.
LogisticFit fitLogistic(const Eigen::Ref<const Eigen::MatrixXd>& x, const Eigen::ArrayXd& positiveWeights,
                        const Eigen::ArrayXd& negativeWeights, const RidgePenalty& ridge = {},
                        const Eigen::VectorXd& initialCoefficients = {});

} // namespace tiescope
