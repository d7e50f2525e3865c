#pragma once

#include "core/ties/dataset/ties_data.h"

namespace tiescope {

/// The result of inspectPair().
struct PairInspection {
    QString person;
    QString other;
    Label label = Label::Unknown;
    bool isLabelEdited = false;
    FeatureList features; ///< In the row order of the table "features".
    QString summary;      ///< Their shared events and probability of friendship, as prose.
    Report report;        ///< The table "features", and the figures "timeline", "lags" and "week".
};

/// Reports the label, features and shared events of `pair`, and each feature's contribution to the combined model if
/// the labels allow one. Throws Error if the two people never met.
PairInspection inspectPair(const TiesData& data, DirectedPair pair, const RunContext& context);

} // namespace tiescope
