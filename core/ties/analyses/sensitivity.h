#pragma once

#include "core/ties/dataset/scores.h"
#include "core/ties/scoring/threshold_rules.h"

namespace tiescope {

/// The result of analyseSensitivity().
struct SensitivityAnalysis {
    std::vector<TiesSettings> settings; ///< The settings of each row of the table "settings".
    /// Contains the table "settings" and the figures "network-by-bin" and "network-by-lag". With enough labels, it also
    /// contains the figures "auc-by-bin" and "auc-by-lag".
    Report report;
};

/// Repeats the analysis over a range of bin widths and a range of maximum lags, varying one setting at a time. Each
/// network is inferred from `score` (the default score if empty) with `rule` (if absent, the default rule at the
/// project's settings). Throws Error if `score` is "saved_model".
SensitivityAnalysis analyseSensitivity(const TiesData& data, const QString& score, const RunContext& context,
                                       std::optional<ThresholdRule> rule = {});

} // namespace tiescope
