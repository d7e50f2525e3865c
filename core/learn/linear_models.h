#pragma once

#include "core/learn/model.h"

namespace tiescope {

/// Ordinary least squares. If the system is underdetermined, returns the minimum-norm solution.
LinearModel fitLeastSquares(const Eigen::MatrixXd& x, const Eigen::VectorXd& y);

/// Minimises the sum of squared errors plus `penalty` times the sum of the squared slopes.
LinearModel fitRidge(const Eigen::MatrixXd& x, const Eigen::VectorXd& y, double penalty);

/// Minimises half the mean squared error plus `penalty` times the sum of the absolute slopes, by coordinate descent.
LinearModel fitLasso(const Eigen::MatrixXd& x, const Eigen::VectorXd& y, double penalty);

/// Logistic regression with a ridge strength of 1, which is scikit-learn's default. Both classes must be present.
LinearModel fitLogisticModel(const Eigen::MatrixXd& x, const Eigen::VectorXd& classes);

/// Gaussian naive Bayes. Both classes must be present.
LinearModel fitNaiveBayes(const Eigen::MatrixXd& x, const Eigen::VectorXd& classes);

/// Returns a model of `columnCount` features that always predicts `value`.
LinearModel makeConstantModel(Eigen::Index columnCount, double value);

} // namespace tiescope
