#pragma once

#include "core/learn/model_kinds.h"
#include "core/learn/tree.h"
#include "core/stats/folds.h"

#include <Eigen/Core>

#include <variant>

namespace tiescope {

/// Standardised features `x` without missing values, and a target `y` that is numeric or holds the classes 0 and 1.
struct Dataset {
    Eigen::MatrixXd x;
    Eigen::VectorXd y;
    /// Each row's group. The rows of a group are sampled and held out together.
    std::vector<std::uint32_t> groups;
};

/// Forests use `tree`, SVMs use `cost` and `gamma`, and the lasso uses `penalty`.
struct Hyperparameters {
    TreeOptions tree;
    double cost = 1;
    double gamma = 1;
    double penalty = 0; ///< The lasso penalty for a target with a standard deviation of 1.
};

/// Predicts the mean of its trees' predictions.
struct ForestModel {
    std::vector<Tree> trees;
};

/// Predicts `bias` plus the weighted sum of the radial kernel between a row and each support vector.
struct KernelModel {
    Eigen::MatrixXd supportVectors;
    Eigen::VectorXd weights;
    double gamma = 0;
    double bias = 0;
    bool isLogistic = false; ///< Whether the logistic function maps the decision value into 0 to 1.
};

/// Predicts `intercept` plus a weighted sum of the features and of their squares.
struct LinearModel {
    Eigen::VectorXd slopes;
    Eigen::VectorXd quadraticWeights; ///< Weights of the squared features; nonzero only for naive Bayes.
    double intercept = 0;
    bool isLogistic = false;
};

using Model = std::variant<LinearModel, ForestModel, KernelModel>;

/// Returns one prediction per row of `x`. For classification, it is a score from 0 to 1 that is above 0.5 for the
/// positive class.
Eigen::VectorXd predict(const Model& model, const Eigen::MatrixXd& x);

/// exp(−gamma |a − b|²) for each row of `a` and each of `b`.
Eigen::MatrixXd computeRadialKernel(const Eigen::MatrixXd& a, const Eigen::MatrixXd& b, double gamma);

inline std::span<const double> toSpan(const Eigen::VectorXd& values) {
    return {values.data(), static_cast<std::size_t>(values.size())};
}

/// A target's mean and population standard deviation. Standardising with them lets one hyperparameter grid serve any
/// rating scale.
struct TargetScale {
    explicit TargetScale(const Eigen::VectorXd& target);

    double mean;
    double standardDeviation;
};

} // namespace tiescope
