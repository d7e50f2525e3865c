#pragma once

#include "core/graph/network.h"

#include <QPointF>

namespace tiescope {

/// Node positions for a subset of the people. It includes edges below the threshold, so that the threshold can change
/// without moving any node.
struct NetworkLayout {
    std::vector<PersonId> people;
    std::vector<QPointF> positions;
    std::vector<std::uint32_t> communities; ///< The community of each node; 0 is the largest.
    /// The edges among `people`, strongest first. Their endpoints are indexes into `people`.
    std::vector<Edge> edges;
    /// Set if the layout is one person's neighbourhood, not the whole network.
    std::optional<PersonId> centre;
};

/// A network with more people is reduced to a neighbourhood.
inline constexpr std::size_t maxDrawnPersonCount = 700;
inline constexpr std::size_t maxNeighbourhoodSize = 140;

/// Computes positions (Fruchterman-Reingold) and communities (Louvain) from the edges at or above `threshold` and from
/// each person's strongest edge. `edges` must be sorted by descending weight. If `centre` is set or the network exceeds
/// `maxDrawnPersonCount`, only one person's neighbourhood is laid out.
NetworkLayout computeNetworkLayout(std::span<const Edge> edges, std::size_t personCount, double threshold,
                                   std::optional<PersonId> centre, const RunContext& context);

} // namespace tiescope
