#include "core/graph/network_layout.h"

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/stats/ranking.h"

#include <igraph/igraph.h>

#include <mutex>
#include <numeric>

namespace tiescope {

namespace {

constexpr std::uint32_t notInLayout = UINT32_MAX;

/// Collects people breadth-first from `centre`, up to depth 5, with the strongest edges first at each depth.
std::vector<PersonId> collectNeighbourhood(PersonId centre, std::span<const Edge> edges, std::size_t personCount,
                                           double threshold) {
    std::vector<PersonId> found{centre};
    std::vector<std::uint32_t> depthByPerson(personCount, notInLayout);
    depthByPerson[toIndex(centre)] = 0;
    for (std::uint32_t depth = 0; depth < 5 && depthByPerson[toIndex(found.back())] == depth; ++depth) {
        // If the centre has few edges at the threshold, add its strongest edges below it.
        constexpr std::size_t minNeighbourCount = 6;
        for (const Edge& edge : edges) {
            if (found.size() == maxNeighbourhoodSize ||
                (edge.weight < threshold && (depth > 0 || found.size() > minNeighbourCount))) {
                break;
            }
            for (const auto& [from, to] : {std::pair(edge.first, edge.second), std::pair(edge.second, edge.first)}) {
                if (depthByPerson[toIndex(from)] == depth && depthByPerson[toIndex(to)] == notInLayout) {
                    depthByPerson[toIndex(to)] = depth + 1;
                    found.push_back(to);
                }
            }
        }
    }
    return found;
}

std::vector<PersonId> collectConnectedPeople(std::span<const Edge> edges, std::size_t personCount) {
    std::vector<bool> isSeen(personCount);
    std::vector<PersonId> found;
    for (std::size_t index = 0; index < edges.size() && found.size() <= maxDrawnPersonCount; ++index) {
        for (const PersonId person : {edges[index].first, edges[index].second}) {
            if (!isSeen[toIndex(person)]) {
                isSeen[toIndex(person)] = true;
                found.push_back(person);
            }
        }
    }
    return found;
}

/// Returns the endpoints, two per edge, of a maximum spanning forest and of the edges at or above `threshold`. The
/// latter are limited to 10 per person so that igraph stays fast.
std::vector<igraph_integer_t> selectLayoutEdges(const NetworkLayout& layout, double threshold) {
    std::vector<std::uint32_t> component = makeIndexSequence(layout.people.size());
    std::vector<igraph_integer_t> endpoints;
    for (const Edge& edge : layout.edges) {
        const std::uint32_t firstComponent = component[toIndex(edge.first)];
        const std::uint32_t secondComponent = component[toIndex(edge.second)];
        if (firstComponent != secondComponent ||
            (edge.weight >= threshold && endpoints.size() < 20 * layout.people.size())) {
            endpoints.insert(endpoints.end(),
                             {static_cast<igraph_integer_t>(edge.first), static_cast<igraph_integer_t>(edge.second)});
            std::ranges::replace(component, secondComponent, firstComponent);
        }
    }
    return endpoints;
}

void checkIgraphStatus(igraph_error_t status) {
    if (status != IGRAPH_SUCCESS) {
        throw std::runtime_error(igraph_strerror(status));
    }
}

template <typename Object>
using IgraphGuard = std::unique_ptr<Object, void (*)(Object*)>;

void computePositionsAndCommunities(NetworkLayout& layout, const std::vector<igraph_integer_t>& endpoints) {
    // igraph's random number generator and error handler are global.
    static std::mutex igraphMutex;
    const std::scoped_lock lock(igraphMutex);
    igraph_set_error_handler(igraph_error_handler_ignore);
    igraph_rng_seed(igraph_rng_default(), defaultSeed);
    const auto nodeCount = static_cast<igraph_integer_t>(layout.people.size());

    // NOLINTNEXTLINE(misc-const-correctness): igraph writes to it through a pointer to const.
    igraph_vector_int_t endpointsView;
    igraph_t graph;
    checkIgraphStatus(igraph_create(
        &graph, igraph_vector_int_view(&endpointsView, endpoints.data(), std::ssize(endpoints)), nodeCount, false));
    const IgraphGuard<igraph_t> graphGuard(&graph, igraph_destroy);
    igraph_matrix_t positions;
    checkIgraphStatus(igraph_matrix_init(&positions, nodeCount, 2));
    const IgraphGuard<igraph_matrix_t> positionsGuard(&positions, igraph_matrix_destroy);
    igraph_vector_int_t membership;
    checkIgraphStatus(igraph_vector_int_init(&membership, nodeCount));
    const IgraphGuard<igraph_vector_int_t> membershipGuard(&membership, igraph_vector_int_destroy);

    checkIgraphStatus(igraph_layout_fruchterman_reingold(&graph, &positions, false, 500, std::sqrt(nodeCount),
                                                         IGRAPH_LAYOUT_NOGRID, nullptr, nullptr, nullptr, nullptr,
                                                         nullptr));
    checkIgraphStatus(igraph_community_multilevel(&graph, nullptr, 1, &membership, nullptr, nullptr));
    for (igraph_integer_t node = 0; node < nodeCount; ++node) {
        layout.positions.emplace_back(igraph_matrix_get(&positions, node, 0), igraph_matrix_get(&positions, node, 1));
        layout.communities.push_back(static_cast<std::uint32_t>(igraph_vector_int_get(&membership, node)));
    }
}

void numberCommunitiesBySize(std::vector<std::uint32_t>& communities) {
    std::vector<double> sizes(communities.size());
    for (const std::uint32_t community : communities) {
        ++sizes[community];
    }
    const std::vector<std::uint32_t> order = computeSortOrder(sizes, Qt::DescendingOrder);
    for (std::uint32_t& community : communities) {
        community = static_cast<std::uint32_t>(std::ranges::find(order, community) - order.begin());
    }
}

/// Centres `positions` and rotates their principal axis to the horizontal, to suit wide screens and pages.
void alignPrincipalAxis(std::vector<QPointF>& positions) {
    const QPointF centroid =
        std::accumulate(positions.begin(), positions.end(), QPointF()) / static_cast<double>(positions.size());
    double varianceDifference = 0;
    double doubledCovariance = 0;
    for (QPointF& position : positions) {
        position -= centroid;
        varianceDifference += position.x() * position.x() - position.y() * position.y();
        doubledCovariance += 2 * position.x() * position.y();
    }
    const double angle = std::atan2(doubledCovariance, varianceDifference) / 2;
    for (QPointF& position : positions) {
        position = {position.x() * std::cos(angle) + position.y() * std::sin(angle),
                    position.y() * std::cos(angle) - position.x() * std::sin(angle)};
    }
}

} // namespace

NetworkLayout computeNetworkLayout(std::span<const Edge> edges, std::size_t personCount, double threshold,
                                   std::optional<PersonId> centre, const RunContext& context) {
    const Stage stage(context, Text::tr("Laying out the network"), 0);
    NetworkLayout layout{.people = collectConnectedPeople(edges, personCount), .centre = centre};
    if (layout.people.empty()) {
        return layout;
    }
    if (centre || layout.people.size() > maxDrawnPersonCount) {
        layout.centre = centre.value_or(edges.front().first);
        layout.people = collectNeighbourhood(*layout.centre, edges, personCount, threshold);
    }
    std::vector<std::uint32_t> nodeByPerson(personCount, notInLayout);
    for (std::uint32_t node = 0; node < layout.people.size(); ++node) {
        nodeByPerson[toIndex(layout.people[node])] = node;
    }
    for (const Edge& edge : edges) {
        if (nodeByPerson[toIndex(edge.first)] != notInLayout && nodeByPerson[toIndex(edge.second)] != notInLayout) {
            layout.edges.push_back({PersonId{nodeByPerson[toIndex(edge.first)]},
                                    PersonId{nodeByPerson[toIndex(edge.second)]}, edge.weight});
        }
    }
    context.throwIfCancelled();
    if (layout.edges.empty()) {
        layout.people.clear();
        return layout;
    }
    computePositionsAndCommunities(layout, selectLayoutEdges(layout, threshold));
    numberCommunitiesBySize(layout.communities);
    alignPrincipalAxis(layout.positions);
    return layout;
}

} // namespace tiescope
