#include "core/learn/linear_models.h"

#include "core/learn/logistic.h"

#include <Eigen/Cholesky>
#include <Eigen/QR>

namespace tiescope {

namespace {

/// `solve` finds the slopes from centred data, which leaves the intercept free of any penalty.
template <typename Solve>
LinearModel fitOnCentredData(const Eigen::MatrixXd& x, const Eigen::VectorXd& y, Solve solve) {
    const Eigen::RowVectorXd columnMeans = x.colwise().mean();
    LinearModel model = makeConstantModel(x.cols(), y.mean());
    model.slopes = solve(Eigen::MatrixXd(x.rowwise() - columnMeans), Eigen::VectorXd(y.array() - y.mean()));
    model.intercept -= columnMeans.dot(model.slopes);
    return model;
}

} // namespace

LinearModel makeConstantModel(Eigen::Index columnCount, double value) {
    return {Eigen::VectorXd::Zero(columnCount), Eigen::VectorXd::Zero(columnCount), value};
}

LinearModel fitLeastSquares(const Eigen::MatrixXd& x, const Eigen::VectorXd& y) {
    return fitOnCentredData(x, y, [](const Eigen::MatrixXd& a, const Eigen::VectorXd& b) -> Eigen::VectorXd {
        Eigen::CompleteOrthogonalDecomposition<Eigen::MatrixXd> decomposition;
        return decomposition.setThreshold(1e-10).compute(a).solve(b);
    });
}

LinearModel fitRidge(const Eigen::MatrixXd& x, const Eigen::VectorXd& y, double penalty) {
    return fitOnCentredData(x, y, [penalty](const Eigen::MatrixXd& a, const Eigen::VectorXd& b) {
        // Solves the primal or the dual system, whichever is smaller.
        const bool isWide = a.cols() > a.rows();
        Eigen::MatrixXd gram = isWide ? Eigen::MatrixXd(a * a.transpose()) : Eigen::MatrixXd(a.transpose() * a);
        gram.diagonal().array() += penalty;
        const Eigen::VectorXd solution = gram.ldlt().solve(isWide ? b : Eigen::VectorXd(a.transpose() * b));
        return isWide ? Eigen::VectorXd(a.transpose() * solution) : solution;
    });
}

LinearModel fitLasso(const Eigen::MatrixXd& x, const Eigen::VectorXd& y, double penalty) {
    return fitOnCentredData(x, y, [penalty](const Eigen::MatrixXd& a, Eigen::VectorXd residual) {
        const Eigen::VectorXd squaredNorms = a.colwise().squaredNorm();
        const double shrinkageThreshold = penalty * static_cast<double>(a.rows());
        const double tolerance = 1e-13 * residual.squaredNorm();
        Eigen::VectorXd slopes = Eigen::VectorXd::Zero(a.cols());
        double maxChange = std::numeric_limits<double>::max();
        for (int sweep = 0; sweep < 2000 && maxChange > tolerance; ++sweep) {
            maxChange = 0;
            for (Eigen::Index column = 0; column < a.cols(); ++column) {
                const double partialCorrelation = a.col(column).dot(residual) + squaredNorms[column] * slopes[column];
                const double slope =
                    std::abs(partialCorrelation) > shrinkageThreshold
                        ? (partialCorrelation - std::copysign(shrinkageThreshold, partialCorrelation)) /
                              squaredNorms[column]
                        : 0;
                const double change = slope - std::exchange(slopes[column], slope);
                residual -= change * a.col(column);
                maxChange = std::max(maxChange, change * change * squaredNorms[column]);
            }
        }
        return slopes;
    });
}

LinearModel fitLogisticModel(const Eigen::MatrixXd& x, const Eigen::VectorXd& classes) {
    const Eigen::VectorXd coefficients = fitLogistic(x, classes.array(), 1 - classes.array(), {1}).coefficients;
    return {coefficients.tail(x.cols()), Eigen::VectorXd::Zero(x.cols()), coefficients[0], true};
}

LinearModel fitNaiveBayes(const Eigen::MatrixXd& x, const Eigen::VectorXd& classes) {
    // A feature that is constant within a class must not have a variance of 0.
    const double maxVariance = (x.rowwise() - x.colwise().mean()).cwiseAbs2().colwise().mean().maxCoeff();
    const double varianceSmoothing = 1e-9 * (maxVariance > 0 ? maxVariance : 1);
    LinearModel model = makeConstantModel(x.cols(), 0);
    model.isLogistic = true;
    for (const double sign : {-1.0, 1.0}) {
        const Eigen::VectorXd classIndicator = 0.5 + sign * (classes.array() - 0.5);
        const Eigen::VectorXd means = x.transpose() * classIndicator / classIndicator.sum();
        const Eigen::MatrixXd squares = (x.rowwise() - means.transpose()).cwiseAbs2();
        const Eigen::ArrayXd variances =
            (squares.transpose() * classIndicator).array() / classIndicator.sum() + varianceSmoothing;
        model.quadraticWeights.array() -= sign / (2 * variances);
        model.slopes.array() += sign * means.array() / variances;
        model.intercept +=
            sign * (std::log(classIndicator.sum()) - (variances.log() + means.array().square() / variances).sum() / 2);
    }
    return model;
}

} // namespace tiescope
