#pragma once

#include "core/dyads/modeling/results.h"
#include "core/dyads/study/study.h"
#include "core/stats/roc.h"

namespace tiescope {

/// The partial or final results of evaluateDyads().
struct DyadEvaluation {
    DyadResults dyadResults;
    std::vector<double> reportedRatings; ///< The outcome of each rated row.
    double highClassThreshold = 0;       ///< Ratings at or above this value form the class "high".
    Report report; ///< The tables "results" (ordered as `dyadResults`) and "chosen_features", and figures per task.
};

/// Cross-validates each feature set, model and task in `options`, as in Figure 2 and Tables 3 and 4 of Frommel et al.
/// `onProgress` is called on a worker thread: first with no results, and then as each set and model finishes.
DyadEvaluation evaluateDyads(const Study& study, const DyadOptions& options, const RunContext& context,
                             const std::function<void(const DyadEvaluation&)>& onProgress = {});

/// Returns the translated display name of `kind`.
QString getModelTitle(ModelKind kind);

/// Returns the confusion counts at every threshold. `result` must be a classification result with scores.
ThresholdCurve computeThresholdCurve(const DyadEvaluation& evaluation, const DyadResult& result);

/// Plots predicted against reported ratings, or the ROC curve for classification. `result` must have scores.
Figure makeRocOrScatterFigure(const DyadEvaluation& evaluation, const DyadResult& result);

} // namespace tiescope
