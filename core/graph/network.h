#pragma once

#include "core/base/ids.h"
#include "core/runtime/run_context.h"

#include <optional>
#include <span>
#include <vector>

namespace tiescope {

/// An undirected tie with `first` < `second`. Its weight is the higher of the scores of the two directions.
struct Edge {
    PersonId first;
    PersonId second;
    double weight;

    bool operator==(const Edge&) const = default;
};

/// Statistics of a network. The nodes are the people with at least one edge, in ascending order of id.
struct NetworkStatistics {
    std::size_t edgeCount = 0;
    std::vector<std::uint32_t> degrees;
    std::vector<std::uint64_t> triangleCounts; ///< The number of triangles through each node.
    std::vector<double> componentSizes;

    /// Returns the local clustering coefficient of `node`, or nullopt if its degree is below 2.
    [[nodiscard]] std::optional<double> computeClusteringCoefficient(std::size_t node) const;
};

/// Computes degrees, component sizes and triangle counts. All ids in `edges` must be below `personCount`. Triangles are
/// counted along edges oriented towards the higher degree (Chiba and Nishizeki 1985), in O(edges^1.5) at worst. igraph
/// is not used because the count must run in parallel and be cancellable when the threshold changes.
NetworkStatistics computeNetworkStatistics(std::span<const Edge> edges, std::size_t personCount,
                                           const RunContext& context);

} // namespace tiescope
