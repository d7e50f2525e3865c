#pragma once

#include "core/ties/analyses/tie_rules.h"
#include "core/ties/scoring/tie_inference.h"

#include <variant>

namespace tiescope {

/// Reports the statistics of the network of `edges`, its agreement with the labels, and Figures 5 and 6 of the paper.
Report buildNetworkReport(const TiesData& data, const ThresholdSelector& selector, double threshold,
                          std::span<const Edge> edges, const RunContext& context);

/// Sorts `edges` by descending weight, and then by person ids.
void sortEdgesByWeight(std::vector<Edge>& edges, const RunContext& context);

/// The score, threshold and outputs of inferNetwork().
struct NetworkOptions {
    /// A score key. If empty, resolveScoreKey() chooses one.
    QString score;
    QString modelPath;                                             ///< A saved model, which overrides `score`.
    std::variant<std::monostate, ThresholdRule, double> threshold; ///< monostate selects the default rule.
    QString outputPath;                                            ///< If not empty, the edges are exported there.
    bool includesDrawing = false;
    bool usesPseudonyms = false;
};

/// Returns the key of the score that `options` select. If they name none, it is "significance" for that rule,
/// "combined" for best F1 if the labels allow it, "autocorrelation" for any other rule, and the default score if they
/// name no rule.
QString resolveScoreKey(const TiesData& data, const NetworkOptions& options, const RunContext& context);

/// The edges at a threshold, with the score and the rule, if any, that determined it.
struct ThresholdedNetwork {
    ThresholdSelector selector;
    std::optional<ThresholdRule> rule;
    double threshold = 0;
    std::vector<Edge> edges;
};
/// Resolves the score and threshold and infers the edges: the part of inferNetwork() that needs passes over the log.
ThresholdedNetwork computeThresholdedNetwork(const TiesData& data, const NetworkOptions& options,
                                             const RunContext& context);

/// Infers the network, exports its edges if `options.outputPath` is set, and returns its report.
Report inferNetwork(const TiesData& data, const NetworkOptions& options, const RunContext& context);

/// Returns the first pass over the log that inferNetwork() needs and that is not finished, or null if there is none.
/// Later passes depend on the results of earlier ones, so a cluster run asks again after each round.
PassRef findNextPass(const TiesData& data, const NetworkOptions& options,
                     const std::function<bool(const Pass&)>& isFinished, const RunContext& context);

} // namespace tiescope
