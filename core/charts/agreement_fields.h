#pragma once

#include "core/report/report.h"
#include "core/stats/roc.h"

namespace tiescope {

/// Returns the baselines for precision, recall and F1: "f1_keep_all", the F1 of predicting a tie for every labelled
/// pair, and "recall_all_friends", which counts the `unmetFriendCount` friends without a shared event as false
/// negatives.
std::vector<ReportField> makeBaselineFields(const ConfusionMatrix& counts, std::size_t unmetFriendCount);

} // namespace tiescope
