#pragma once

#include "core/dyads/modeling/design.h"
#include "core/dyads/modeling/feature_record.h"
#include "core/learn/imputation.h"

namespace tiescope {

/// A fitted model with the preprocessing that is required to predict the affiliation of new dyads.
struct TrainedModel {
    QString set;
    ModelKind kind{};
    Task task{};
    double highClassThreshold = 0; ///< The minimum rating of the class "high".
    std::vector<ModelInput> inputs;
    Imputer imputer;
    Model model;
    // `records` and `ratingRange` are empty in a file saved by version 0.1.0.
    std::vector<FeatureRecord> records;
    std::optional<Interval> ratingRange; ///< The declared scale, or else the range of the training ratings.

    /// Returns the accepted range of the input at `index`. Values outside are too far from the training values.
    [[nodiscard]] Interval computeInputBounds(std::size_t index) const;

    /// Returns a prediction for each row of `study`: NaN if all inputs are missing or one is outside its bounds. A
    /// category that did not occur in training is treated as missing.
    [[nodiscard]] Eigen::VectorXd predictStudy(const Study& study) const;
};

/// Selects features, imputes and tunes as a fold of the nested protocol does, on all rated rows with values for `set`.
/// Throws Error if `kind` does not support `task` or the data are insufficient.
TrainedModel trainDyadModel(const Design& design, const QString& set, ModelKind kind, Task task, std::uint64_t seed,
                            const RunContext& context);

/// Writes `model` as JSON to `path`, which must not be one of `protectedFiles`.
void saveDyadModel(const TrainedModel& model, const QString& path, const QStringList& protectedFiles);

/// Throws Error if the file at `path` is not a dyad model, is corrupt, or was saved by a newer version.
TrainedModel loadDyadModel(const QString& path);

} // namespace tiescope
