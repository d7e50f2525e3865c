#pragma once

#include "core/dyads/modeling/results.h"
#include "core/dyads/study/study.h"

namespace tiescope {

/// The feature set, model kind, task and random seed for training one model.
struct TrainingOptions {
    QString set = "all";
    ModelKind model = ModelKind::Forest;
    Task task = Task::Regress;
    std::uint64_t seed = defaultSeed;
};

/// Trains on all rated rows that have a value in `options.set`, and saves the model to `modelPath`.
Report trainAndSaveModel(const Study& study, const TrainingOptions& options, const QString& modelPath,
                         const RunContext& context);

/// Returns the table "predictions" with the prediction of the model at `modelPath` for every row of `study`.
/// Throws Error if the model is incompatible with `study`.
Report applySavedModel(const Study& study, const QString& modelPath);

/// Trains on the rated rows, and returns the table "predictions" for the rows without an outcome.
Table predictUnratedRows(const Study& study, const TrainingOptions& options, const RunContext& context);

} // namespace tiescope
