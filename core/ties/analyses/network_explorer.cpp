#include "core/ties/analyses/network_explorer.h"

#include "core/base/text.h"
#include "core/ties/labels/pair_queries.h"

#include <set>

namespace tiescope {

namespace {

constexpr double targetExplorerEdgeCount = 3e6;

/// Estimates, from a sample of people, the lowest threshold that yields about `targetExplorerEdgeCount` edges.
double estimateMinThreshold(const TiesData& data, const FeatureRef& score, const RunContext& context) {
    const PairTable& sampledPairs = data.getSampledPairs(context);
    const std::set<PersonId> sampledPeople(sampledPairs.people.begin(), sampledPairs.people.end());
    const auto maxSampledPairCount =
        static_cast<std::size_t>(2 * targetExplorerEdgeCount * static_cast<double>(sampledPeople.size()) /
                                 static_cast<double>(data.getLogSummary().personCount));
    if (maxSampledPairCount >= sampledPairs.size()) {
        return std::numeric_limits<double>::lowest();
    }
    std::vector<double> scores =
        score->family == FeatureFamily::Score
            ? collectPairs(data.getPairEngine(context), {{sampledPeople.begin(), sampledPeople.end()}, {score}}, {},
                           context)
                  .columns.front()
            : sampledPairs.getColumn(score);
    const auto firstExcluded = scores.begin() + static_cast<std::ptrdiff_t>(maxSampledPairCount);
    std::ranges::nth_element(scores, firstExcluded, std::greater());
    return std::nextafter(*firstExcluded, std::numeric_limits<double>::infinity());
}

} // namespace

NetworkExplorer::NetworkExplorer(std::shared_ptr<const TiesData> data, const QString& score,
                                 std::optional<double> requestedThreshold, const RunContext& context)
    : m_data(std::move(data)), m_personNames(m_data->getPersonNames(context)),
      m_attributes(m_data->getPersonAttributes(context)), m_selectableScores(getAvailableScores(*m_data, context)),
      m_selector(ThresholdSelector::createForScore(*m_data, score, context)) {
    // Avoid costly passes: on a large log, apply only the default rule, since the others merely mark the slider. If the
    // log exceeds memory, reuse the cached edges instead of widening their range.
    const PairEngine& engine = m_data->getPairEngine(context);
    const bool exceedsMemory = !engine.canIndexWholeLog(context);
    for (const ThresholdRule rule : {ThresholdRule::KMeans, ThresholdRule::Significance}) {
        if (!engine.isLarge() || rule == m_selector.defaultRule()) {
            m_selector.applyRule(rule, context);
        }
    }
    m_defaultThreshold =
        ruleThresholds().contains(m_selector.defaultRule()) ? ruleThresholds().at(m_selector.defaultRule()) : 0;
    const double requiredThreshold = std::min(m_defaultThreshold, requestedThreshold.value_or(m_defaultThreshold));
    const std::optional<double> cachedThreshold =
        exceedsMemory ? findCachedEdgeThreshold(engine, *m_selector.score(), context) : std::nullopt;
    m_minThreshold = cachedThreshold && *cachedThreshold <= requiredThreshold
                         ? *cachedThreshold
                         : std::min(estimateMinThreshold(*m_data, m_selector.score(), context), requiredThreshold);
    m_edges = inferEdges(engine, m_selector.score(), m_minThreshold, context);
    if (m_edges.empty() && m_minThreshold > 0) {
        throw Error(Text::tr("Millions of pairs have the same score, and none a higher one. Choose another score."));
    }
    if (m_edges.empty()) {
        throw Error(Text::tr("Nobody met anybody: no event has two people."), ErrorHint::Log);
    }
    sortEdgesByWeight(m_edges, context);
    std::vector<bool> isSeen(m_data->getLogSummary().personCount);
    for (const Edge& edge : m_edges) {
        for (const PersonId person : {edge.first, edge.second}) {
            if (!isSeen[toIndex(person)]) {
                isSeen[toIndex(person)] = true;
                m_maxWeightPerPerson.push_back(edge.weight);
            }
        }
        if (m_distinctWeights.empty() || m_distinctWeights.back() != edge.weight) {
            m_distinctWeights.push_back(edge.weight);
        }
    }
    std::ranges::reverse(m_distinctWeights);
}

std::span<const Edge> NetworkExplorer::getEdgesAtThreshold(double threshold) const {
    return {m_edges.begin(), std::ranges::upper_bound(m_edges, threshold, std::greater(), &Edge::weight)};
}

std::size_t NetworkExplorer::countPeopleAtThreshold(double threshold) const {
    return static_cast<std::size_t>(std::ranges::upper_bound(m_maxWeightPerPerson, threshold, std::greater()) -
                                    m_maxWeightPerPerson.begin());
}

Report NetworkExplorer::buildReportAtThreshold(double threshold, const RunContext& context) const {
    return buildNetworkReport(*m_data, m_selector, threshold, getEdgesAtThreshold(threshold), context);
}

NetworkLayout NetworkExplorer::computeLayout(const QString& centreId, const RunContext& context) const {
    const std::optional<PersonId> person =
        centreId.isEmpty() ? std::nullopt : std::optional(m_data->requirePerson(centreId, context));
    NetworkLayout layout =
        computeNetworkLayout(m_edges, m_data->getLogSummary().personCount, m_defaultThreshold, person, context);
    if (layout.people.empty()) {
        throw Error(Message(Text::tr("%1 has no tie within the range of the slider.")).arg(quoteId(centreId)));
    }
    return layout;
}

} // namespace tiescope
