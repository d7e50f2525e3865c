#pragma once

#include "core/dyads/study/study.h"

namespace tiescope {

/// Selects the dyad, feature and window for computeDyadTimeline().
struct TimelineOptions {
    QString dyad;
    QString feature;           ///< The feature to plot. If empty or unavailable, the first one is plotted.
    double windowSeconds = 60; ///< Limited to a third of the conversation's duration.
    QString modelPath;         ///< An optional saved model to apply to each window.
};

/// Analyses one dyad over time. Returns the table "windows" with each person's features in a sliding window, the table
/// "notes", and those of the figures "timeline", "over-time" and "prediction" that have data. Throws Error if
/// `options.dyad` is unknown or the features have not been extracted.
Report computeDyadTimeline(const QString& projectPath, const Study& study, const TimelineOptions& options,
                           const RunContext& context);

/// Returns the feature names in the table "windows" of `timeline`, a result of computeDyadTimeline().
QStringList listWindowFeatures(const Report& timeline);

} // namespace tiescope
