#pragma once

#include "core/ties/analyses/evaluation.h"

namespace tiescope {

/// The respondents whose event count is in [`minEventCount`, `endEventCount`).
struct HistoryBin {
    std::size_t minEventCount = 0;
    std::size_t endEventCount = 0;
    double medianEventCount = 0;
    std::vector<PersonId> respondents; ///< In ascending order.
};

/// The result of analyseHistory().
struct HistoryAnalysis {
    std::vector<HistoryBin> bins;
    Report report; ///< The tables "bins" and "by_history", and the figures "history" and "history-lengths".
};

/// Computes each feature's held-out AUC among respondents binned by event count (Figure 4 of the paper). Throws Error
/// if the labels are too few for one bin.
HistoryAnalysis analyseHistory(const TiesData& data, const EvaluationOptions& options, const RunContext& context);

/// Returns the figure "history-lengths", the CCDF of event counts, for all people. Needs no labels.
Figure makeHistoryLengthFigure(const TiesData& data, const RunContext& context);

} // namespace tiescope
