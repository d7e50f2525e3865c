#include "core/ties/scoring/log_inputs.h"

#include "core/ties/scoring/combined_model.h"

#include <algorithm>

namespace tiescope {

Eigen::MatrixXd buildLogInputMatrix(const PairTable& table, const FeatureList& inputs, std::optional<RowRange> rows) {
    const RowRange range = rows.value_or(RowRange{0, static_cast<std::uint32_t>(table.size())});
    Eigen::MatrixXd logarithms(range.size(), inputs.size());
    for (Eigen::Index column = 0; const FeatureRef& input : inputs) {
        const std::span values(logarithms.col(column++).data(), range.size());
        if (input->computeFromPeople) {
            for (std::size_t row = range.first; double& value : values) {
                value = input->computeFromPeople({table.people[row], table.others[row]});
                ++row;
            }
        } else {
            std::copy_n(table.getColumn(input).begin() + range.first, range.size(), values.begin());
        }
        applyLogTransform(*input, values);
    }
    return logarithms;
}

InputMoments computeInputMoments(const Eigen::MatrixXd& inputs, const Eigen::VectorXd& weights) {
    Eigen::VectorXd shares = weights.size() == 0 ? Eigen::VectorXd::Ones(inputs.rows()) : weights;
    shares /= shares.sum();
    InputMoments moments{inputs.transpose() * shares, Eigen::VectorXd(inputs.cols())};
    for (Eigen::Index column = 0; column < inputs.cols(); ++column) {
        const double deviation =
            std::sqrt((inputs.col(column).array() - moments.means[column]).square().matrix().dot(shares));
        moments.inverseDeviations[column] = deviation > 1e-6 ? 1 / deviation : 0;
    }
    return moments;
}

double findExpectedF1Threshold(Eigen::ArrayXd probabilities) {
    std::ranges::sort(probabilities, std::greater());
    const double expectedTieCount = probabilities.sum();
    double keptTieCount = 0;
    Eigen::Index keptCount = 0;
    // The expected F1 rises for as long as the next probability is at least half of it.
    while (keptCount < probabilities.size() &&
           probabilities[keptCount] >= keptTieCount / (static_cast<double>(keptCount) + expectedTieCount)) {
        keptTieCount += probabilities[keptCount++];
    }
    // A scan rounds a probability differently, which must not drop the pairs at the threshold.
    return probabilities[std::max<Eigen::Index>(keptCount, 1) - 1] * (1 - 1e-9);
}

} // namespace tiescope
