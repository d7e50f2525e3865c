#pragma once

#include "core/stats/splits.h"
#include "core/ties/labels/pair_table.h"

#include <Eigen/Core>

namespace tiescope {

/// Returns the transformed values of `inputs` for `rows` of `table`, by default all, with one column for each input.
/// An input that `table` lacks must depend on the two people alone.
Eigen::MatrixXd buildLogInputMatrix(const PairTable& table, const FeatureList& inputs,
                                    std::optional<RowRange> rows = {});

struct InputMoments {
    Eigen::VectorXd means;
    Eigen::VectorXd inverseDeviations; ///< 0 for a constant column.
};

/// Returns the moments of the columns of `inputs`, whose rows have `weights` or, if those are empty, equal ones.
InputMoments computeInputMoments(const Eigen::MatrixXd& inputs, const Eigen::VectorXd& weights = {});

/// Returns the threshold with the best F1 if pairs are ties with these `probabilities`, which must not be empty.
double findExpectedF1Threshold(Eigen::ArrayXd probabilities);

} // namespace tiescope
