#include "core/learn/model.h"

namespace tiescope {

namespace {

/// Applies the logistic function to `values` if `isLogistic`, and otherwise returns them unchanged.
Eigen::VectorXd applyLinkFunction(bool isLogistic, const Eigen::ArrayXd& values) {
    return isLogistic ? (1 + (-values).min(700.0).exp()).inverse().eval() : values;
}

Eigen::VectorXd predictWithModel(const LinearModel& model, const Eigen::MatrixXd& x) {
    return applyLinkFunction(model.isLogistic,
                             (x * model.slopes + x.cwiseAbs2() * model.quadraticWeights).array() + model.intercept);
}

Eigen::VectorXd predictWithModel(const KernelModel& model, const Eigen::MatrixXd& x) {
    return applyLinkFunction(model.isLogistic,
                             (computeRadialKernel(x, model.supportVectors, model.gamma) * model.weights).array() +
                                 model.bias);
}

Eigen::VectorXd predictWithModel(const ForestModel& model, const Eigen::MatrixXd& x) {
    Eigen::VectorXd sums = Eigen::VectorXd::Zero(x.rows());
    for (const Tree& tree : model.trees) {
        for (Eigen::Index row = 0; row < x.rows(); ++row) {
            sums[row] += tree.nodes[tree.findLeaf([&](std::uint32_t feature) { return x(row, feature); })].mean;
        }
    }
    return sums / static_cast<double>(model.trees.size());
}

} // namespace

Eigen::VectorXd predict(const Model& model, const Eigen::MatrixXd& x) {
    return std::visit([&](const auto& fitted) { return predictWithModel(fitted, x); }, model);
}

Eigen::MatrixXd computeRadialKernel(const Eigen::MatrixXd& a, const Eigen::MatrixXd& b, double gamma) {
    Eigen::MatrixXd kernel = a * b.transpose();
    const Eigen::ArrayXd squaredNorms = a.rowwise().squaredNorm();
    for (Eigen::Index column = 0; column < b.rows(); ++column) {
        // Smaller values would be subnormal, which is slow and changes nothing.
        kernel.col(column) = (-gamma * (squaredNorms + b.row(column).squaredNorm() - 2 * kernel.col(column).array()))
                                 .min(0.0)
                                 .max(-80.0)
                                 .exp();
    }
    return kernel;
}

TargetScale::TargetScale(const Eigen::VectorXd& target)
    : mean(target.mean()), standardDeviation(std::sqrt((target.array() - mean).square().mean())) {}

} // namespace tiescope
