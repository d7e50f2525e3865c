#include "core/graph/network.h"

#include "core/base/large_vector.h"
#include "core/base/text.h"
#include "core/runtime/parallel.h"
#include "core/stats/disjoint_sets.h"

#include <numeric>

namespace tiescope {

namespace {

std::vector<double> computeComponentSizes(std::span<const Edge> edges, std::span<const std::uint32_t> degrees,
                                          Stage& stage) {
    DisjointSets components(degrees.size());
    constexpr std::size_t blockSize = 1 << 16;
    for (std::size_t index = 0; index < edges.size(); ++index) {
        components.mergeSets(static_cast<std::uint32_t>(edges[index].first),
                             static_cast<std::uint32_t>(edges[index].second));
        if (index % blockSize == 0) {
            stage.advance(blockSize);
        }
    }
    std::vector<double> sizes(degrees.size());
    for (std::uint32_t node = 0; node < degrees.size(); ++node) {
        sizes[components.findRoot(node)] += degrees[node] > 0 ? 1 : 0;
    }
    std::erase(sizes, 0);
    return sizes;
}

/// Adjacency lists that store each edge once, at its endpoint of lower degree.
class OrientedAdjacency {
public:
    OrientedAdjacency(std::span<const Edge> edges, std::span<const std::uint32_t> degrees, const RunContext& context)
        : m_targets(edges.size()) {
        const auto orientEdge = [&](const Edge& edge) {
            return degrees[toIndex(edge.first)] <= degrees[toIndex(edge.second)] ? std::pair(edge.first, edge.second)
                                                                                 : std::pair(edge.second, edge.first);
        };
        m_offsets.assign(degrees.size() + 1, 0);
        for (const Edge& edge : edges) {
            ++m_offsets[toIndex(orientEdge(edge).first)];
        }
        context.throwIfCancelled();
        std::partial_sum(m_offsets.begin(), m_offsets.end(), m_offsets.begin());
        for (const Edge& edge : edges) {
            const auto [lower, higher] = orientEdge(edge);
            m_targets[--m_offsets[toIndex(lower)]] = static_cast<std::uint32_t>(higher);
        }
    }

    std::span<const std::uint32_t> operator[](std::size_t node) const {
        return {m_targets.data() + m_offsets[node], m_targets.data() + m_offsets[node + 1]};
    }

private:
    LargeVector<std::size_t> m_offsets;
    LargeVector<std::uint32_t> m_targets;
};

std::vector<std::uint64_t> countTriangles(std::span<const Edge> edges, std::span<const std::uint32_t> degrees,
                                          Stage& stage, const RunContext& context) {
    const OrientedAdjacency adjacency(edges, degrees, context);
    std::vector<std::uint64_t> triangleCounts(degrees.size());
    const auto addTriangles = [&](std::size_t node, std::uint64_t count) {
        if (count > 0) {
            std::atomic_ref(triangleCounts[node]).fetch_add(count, std::memory_order_relaxed);
        }
    };
    constexpr std::size_t blockSize = 256;
    // For each neighbour of the current node: 1 plus the number of triangles found through both. 0 for other nodes.
    PerWorker<std::vector<std::uint32_t>> scratch(context);
    parallelFor(context, (degrees.size() + blockSize - 1) / blockSize, [&](std::size_t task, std::size_t worker) {
        std::vector<std::uint32_t>& marks = scratch.getOrCreate(worker, degrees.size());
        std::size_t processedEdgeCount = 0;
        for (std::size_t node = task * blockSize; node < std::min((task + 1) * blockSize, degrees.size()); ++node) {
            for (const std::uint32_t neighbour : adjacency[node]) {
                marks[neighbour] = 1;
            }
            std::uint64_t nodeTriangleCount = 0;
            for (const std::uint32_t second : adjacency[node]) {
                std::uint32_t edgeTriangleCount = 0;
                for (const std::uint32_t third : adjacency[second]) {
                    const std::uint32_t closesTriangle = marks[third] != 0 ? 1 : 0;
                    marks[third] += closesTriangle;
                    edgeTriangleCount += closesTriangle;
                }
                marks[second] += edgeTriangleCount;
                nodeTriangleCount += edgeTriangleCount;
            }
            addTriangles(node, nodeTriangleCount);
            for (const std::uint32_t neighbour : adjacency[node]) {
                addTriangles(neighbour, std::exchange(marks[neighbour], 0) - 1);
            }
            processedEdgeCount += adjacency[node].size();
        }
        stage.advance(2 * processedEdgeCount);
    });
    return triangleCounts;
}

} // namespace

std::optional<double> NetworkStatistics::computeClusteringCoefficient(std::size_t node) const {
    const double degree = degrees[node];
    return degree < 2 ? std::nullopt
                      : std::optional(2 * static_cast<double>(triangleCounts[node]) / (degree * (degree - 1)));
}

NetworkStatistics computeNetworkStatistics(std::span<const Edge> edges, std::size_t personCount,
                                           const RunContext& context) {
    Stage stage(context, Text::tr("Measuring the network"), 3 * edges.size());
    std::vector<std::uint32_t> degrees(personCount);
    for (const Edge& edge : edges) {
        ++degrees[toIndex(edge.first)];
        ++degrees[toIndex(edge.second)];
    }
    NetworkStatistics statistics{.edgeCount = edges.size(),
                                 .componentSizes = computeComponentSizes(edges, degrees, stage)};
    const std::vector<std::uint64_t> triangleCounts = countTriangles(edges, degrees, stage, context);
    for (std::size_t person = 0; person < personCount; ++person) {
        if (degrees[person] > 0) {
            statistics.degrees.push_back(degrees[person]);
            statistics.triangleCounts.push_back(triangleCounts[person]);
        }
    }
    return statistics;
}

} // namespace tiescope
