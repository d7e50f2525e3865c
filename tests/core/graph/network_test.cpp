#include "core/ties/analyses/network_explorer.h"
#include "core/ties/analyses/network_export.h"
#include "core/ties/analyses/pair_list.h"
#include "core/ties/scoring/score_histogram.h"
#include "tests/support/reference_features.h"

#include <igraph/igraph.h>

#include <set>

namespace tiescope {

namespace {

using NamedEdges = std::map<std::pair<std::string, std::string>, double>;

NamedEdges toNamedEdges(const TiesData& data, std::span<const Edge> edges) {
    NamedEdges named;
    for (const Edge& edge : edges) {
        named[{std::string(data.getPersonNames({})[toIndex(edge.first)]),
               std::string(data.getPersonNames({})[toIndex(edge.second)])}] = edge.weight;
    }
    REQUIRE(named.size() == edges.size());
    return named;
}

NamedEdges readGraphml(const QString& path) {
    igraph_set_attribute_table(&igraph_cattribute_table);
    const std::unique_ptr<FILE, int (*)(FILE*)> file(std::fopen(path.toStdString().c_str(), "r"), std::fclose);
    igraph_t graph;
    REQUIRE(igraph_read_graph_graphml(&graph, file.get(), 0) == IGRAPH_SUCCESS);
    CHECK(!igraph_is_directed(&graph));
    NamedEdges edges;
    std::set<std::string> personNames;
    for (igraph_integer_t edge = 0; edge < igraph_ecount(&graph); ++edge) {
        const std::string from = igraph_cattribute_VAS(&graph, "name", IGRAPH_FROM(&graph, edge));
        const std::string to = igraph_cattribute_VAS(&graph, "name", IGRAPH_TO(&graph, edge));
        edges[std::minmax(from, to)] = igraph_cattribute_EAN(&graph, "weight", edge);
        personNames.insert({from, to});
    }
    CHECK(std::ssize(personNames) == igraph_vcount(&graph));
    igraph_destroy(&graph);
    igraph_set_attribute_table(nullptr);
    return edges;
}

} // namespace

TEST_CASE("Edges are the pairs that reach the threshold in either direction") {
    Random random(GENERATE(1U, 2U, 3U));
    const std::vector<ReferenceRow> rows = generateRandomLog(LogShape::Groups, random);
    const TemporaryProject fixture;
    fixture.importLogText(formatLogAsCsv(LogShape::Groups, rows));
    const TiesData data = fixture.loadTiesData();
    const PairValues pairs = fixture.computePairValues({}, "all");
    for (const FeatureRef& score : data.getFeatures({})) {
        const double threshold = std::next(pairs.begin(), std::ssize(pairs) / 2)->second.at(score->key);
        NamedEdges expected;
        for (const auto& [pair, values] : pairs) {
            if (const double value = values.at(score->key); value >= threshold) {
                double& weight = expected[std::minmax(pair.first, pair.second)];
                weight = std::max(weight, value);
            }
        }
        CHECK(toNamedEdges(data, inferEdges(data.getPairEngine({}), score, threshold, makeContextWithThreads(3))) ==
              expected);
    }
}

TEST_CASE("Network statistics match a brute-force computation") {
    Random random(GENERATE(range(0U, 6U)));
    constexpr std::size_t personCount = 40;
    const double density = 0.3 * random.nextUniform() * random.nextUniform();
    std::array<std::array<bool, personCount>, personCount> adjacency{};
    std::vector<std::uint32_t> component = makeIndexSequence(personCount);
    std::vector<Edge> edges;
    for (std::uint32_t a = 0; a < personCount; ++a) {
        for (std::uint32_t b = a + 1; b < personCount; ++b) {
            if (random.nextBernoulli(density)) {
                adjacency[a][b] = adjacency[b][a] = true;
                edges.push_back({PersonId{a}, PersonId{b}, 1});
                std::ranges::replace(component, std::uint32_t{component[b]}, std::uint32_t{component[a]});
            }
        }
    }
    NetworkStatistics expected;
    std::map<std::uint32_t, double> sizes;
    for (std::size_t a = 0; a < personCount; ++a) {
        if (const auto degree = std::ranges::count(adjacency[a], true); degree > 0) {
            expected.degrees.push_back(static_cast<std::uint32_t>(degree));
            expected.triangleCounts.push_back(
                static_cast<std::uint64_t>(std::ranges::count_if(edges, [&](const Edge& edge) {
                    return adjacency[a][toIndex(edge.first)] && adjacency[a][toIndex(edge.second)];
                })));
            ++sizes[component[a]];
        }
    }
    for (const auto& size : sizes) {
        expected.componentSizes.push_back(size.second);
    }
    const NetworkStatistics statistics = computeNetworkStatistics(edges, personCount, makeContextWithThreads(3));
    CHECK(statistics.degrees == expected.degrees);
    CHECK(statistics.triangleCounts == expected.triangleCounts);
    CHECK_THAT(statistics.componentSizes, Catch::UnorderedEquals(expected.componentSizes));
}

TEST_CASE("Label-based threshold rules match an exhaustive search") {
    Random random(GENERATE(range(0U, 10U)));
    GroupedLabels groupedLabels;
    std::vector<double> scores;
    std::map<std::size_t, double> surveyDegreeDistribution;
    for (std::size_t group = 0; group < 25; ++group) {
        for (std::size_t row = 2 + random.nextIntegerBelow(12); row > 0; --row) {
            groupedLabels.isPositive.push_back(random.nextBernoulli(0.25) ? 1 : 0);
            scores.push_back(random.nextPoisson(groupedLabels.isPositive.back() != 0 ? 9 : 5));
        }
        groupedLabels.groupStarts.push_back(static_cast<std::uint32_t>(scores.size()));
        surveyDegreeDistribution[groupedLabels.countPositivesInGroup(group)] += 1.0 / 25;
    }
    const std::size_t maxSurveyDegree = surveyDegreeDistribution.rbegin()->first;
    std::map<double, double> byDivergence;
    std::map<double, double, std::greater<>> byF1;
    std::optional<double> maxDegree;
    for (const double threshold : std::set(scores.begin(), scores.end())) {
        std::vector<double> degreeHistogram(maxSurveyDegree + 2, 0.5);
        double truePositiveCount = 0;
        for (std::size_t group = 0; group < 25; ++group) {
            std::size_t degree = 0;
            for (std::uint32_t row = groupedLabels.groupStarts[group]; row < groupedLabels.groupStarts[group + 1];
                 ++row) {
                degree += scores[row] >= threshold ? 1 : 0;
                truePositiveCount += scores[row] >= threshold ? groupedLabels.isPositive[row] : 0;
            }
            ++degreeHistogram[std::min(degree, maxSurveyDegree + 1)];
        }
        double divergence = 0;
        for (const auto& [degree, fraction] : surveyDegreeDistribution) {
            divergence += fraction * std::log(fraction / degreeHistogram[degree] *
                                              (25 + 0.5 * static_cast<double>(degreeHistogram.size())));
        }
        byDivergence.emplace(divergence, threshold);
        const auto selectedCount =
            static_cast<std::size_t>(std::ranges::count_if(scores, [&](double score) { return score >= threshold; }));
        byF1.emplace(2 * truePositiveCount / static_cast<double>(selectedCount + groupedLabels.countPositives()),
                     threshold);
        maxDegree = !maxDegree && degreeHistogram.back() < 1 ? threshold : maxDegree;
    }
    const LabelledThresholds thresholds = computeLabelledThresholds(scores, groupedLabels);
    CHECK(thresholds.degreeKl == byDivergence.begin()->second);
    CHECK(thresholds.maxDegree == maxDegree);
    CHECK(thresholds.bestF1 == byF1.begin()->second);
}

TEST_CASE("The two-means threshold minimizes the squared error") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(1500, 250, 20);
    const TiesData data = fixture.loadTiesData();
    const std::vector<double> scores = listPairs(data, {.features = {"pair_frequency"}}, {}).columns[0];
    std::map<double, double> byError;
    for (const double threshold : std::set(scores.begin(), scores.end())) {
        std::array<std::array<double, 3>, 2> moments{};
        for (const double score : scores) {
            auto& [count, sum, squareSum] = moments[score >= threshold ? 1 : 0];
            ++count;
            sum += std::log1p(score);
            squareSum += std::log1p(score) * std::log1p(score);
        }
        const auto computeSquaredError = [](const std::array<double, 3>& clusterMoments) {
            return clusterMoments[2] - clusterMoments[1] * clusterMoments[1] / std::max(clusterMoments[0], 1.0);
        };
        byError.emplace(computeSquaredError(moments[0]) + computeSquaredError(moments[1]), threshold);
    }
    CHECK(ScoreHistogram::makePass(data.getPairEngine({}), requireFeature(getLogFeatures(), "pair_frequency"))
              ->getResult({})
              ->computeTwoMeansThreshold() == byError.begin()->second);
}

TEST_CASE("A GraphML export round-trips through igraph") {
    const TemporaryProject fixture;
    importLog(fixture.projectPath(), {getTestDataPath(GENERATE("clean.csv", "awkward-names.csv"))}, {}, {});
    const TiesData data = fixture.loadTiesData();
    const std::vector<Edge> edges =
        inferEdges(data.getPairEngine({}), requireFeature(getLogFeatures(), "normalized_frequency"), 0.4, {});
    REQUIRE(edges.size() > 5);
    exportNetwork(data, edges, fixture.filePath("ties.graphml"), {});
    CHECK(readGraphml(fixture.filePath("ties.graphml")) == toNamedEdges(data, edges));
}

TEST_CASE("The network explorer's edge and node counts match the full analysis") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(4000, 900, 60);
    const NetworkExplorer explorer(std::make_shared<TiesData>(fixture.projectPath(), RunContext()),
                                   "normalized_frequency", std::nullopt, {});
    for (const double threshold : {0.05, 0.3, 2.0}) {
        const Report report =
            inferNetwork(explorer.tiesData(), {.score = "normalized_frequency", .threshold = threshold}, {});
        CHECK(static_cast<double>(explorer.getEdgesAtThreshold(threshold).size()) == getNumericValue(report, "edges"));
        CHECK(static_cast<double>(explorer.countPeopleAtThreshold(threshold)) == getNumericValue(report, "nodes"));
    }
    CHECK(explorer.computeLayout({}, {}).positions == explorer.computeLayout({}, {}).positions);
}

} // namespace tiescope
