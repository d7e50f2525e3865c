#pragma once

#include <Eigen/Core>

namespace tiescope {

/// Logistic regression on standardised columns, with slopes shrunk towards `priorMean`. The ridge strength (1 to 1000)
/// maximises the marginal likelihood (MacKay 1992), so no validation rows are needed. Returns the intercept followed by
/// the slopes, on the original scale of `x`. Both classes must have a positive total weight.
Eigen::VectorXd fitEvidenceRidge(Eigen::MatrixXd x, const Eigen::ArrayXd& positiveWeights,
                                 const Eigen::ArrayXd& negativeWeights, const Eigen::VectorXd& priorMean);

} // namespace tiescope
