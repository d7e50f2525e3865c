#pragma once

#include "core/graph/network_layout.h"
#include "core/ties/analyses/network_analysis.h"

namespace tiescope {

/// The networks of one score over a range of thresholds, for a slider. Each is a prefix of one edge list that is sorted
/// by descending weight, so a binary search finds its size.
class NetworkExplorer {
public:
    /// The range extends down to the threshold that yields about three million edges, and at least to
    /// `requestedThreshold` and the default threshold. An empty `score` selects the default score. Throws Error if the
    /// range has no edges.
    NetworkExplorer(std::shared_ptr<const TiesData> data, const QString& score,
                    std::optional<double> requestedThreshold, const RunContext& context);

    [[nodiscard]] const TiesData& tiesData() const { return *m_data; }
    [[nodiscard]] const StringList& personNames() const { return m_personNames; }
    [[nodiscard]] const FeatureRef& score() const { return m_selector.score(); }
    [[nodiscard]] const std::map<ThresholdRule, double>& ruleThresholds() const { return m_selector.thresholds(); }
    [[nodiscard]] const FeatureList& selectableScores() const { return m_selectableScores; }
    [[nodiscard]] const PersonAttributes& attributes() const { return m_attributes; }
    [[nodiscard]] double defaultThreshold() const { return m_defaultThreshold; }
    /// Whether all edges at or above `threshold` are loaded.
    [[nodiscard]] bool isInRange(double threshold) const { return threshold >= m_minThreshold; }

    /// The distinct edge weights, ascending.
    [[nodiscard]] const std::vector<double>& distinctWeights() const { return m_distinctWeights; }

    /// Returns the loaded edges with a weight of at least `threshold`, by descending weight.
    [[nodiscard]] std::span<const Edge> getEdgesAtThreshold(double threshold) const;
    /// Counts the people with an edge at or above `threshold`.
    [[nodiscard]] std::size_t countPeopleAtThreshold(double threshold) const;

    [[nodiscard]] Report buildReportAtThreshold(double threshold, const RunContext& context) const;

    /// Lays out the network, around the person `centreId` unless that is empty. Throws Error if that person is unknown
    /// or has no edge in the range.
    [[nodiscard]] NetworkLayout computeLayout(const QString& centreId, const RunContext& context) const;

private:
    std::shared_ptr<const TiesData> m_data;
    const StringList& m_personNames;
    const PersonAttributes& m_attributes;
    FeatureList m_selectableScores;
    ThresholdSelector m_selector;
    double m_defaultThreshold = 0;
    double m_minThreshold = 0;
    std::vector<Edge> m_edges;
    std::vector<double> m_maxWeightPerPerson; ///< Sorted in descending order.
    std::vector<double> m_distinctWeights;
};

} // namespace tiescope
