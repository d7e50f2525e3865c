#include "core/stats/summaries.h"
#include "core/ties/analyses/history.h"
#include "core/ties/analyses/tree_diagram.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

namespace tiescope {

namespace {

void collectNodesDepthFirst(const Tree& tree, std::uint32_t index, std::vector<Tree::Node>& nodes) {
    nodes.push_back(tree.nodes[index]);
    if (!tree.nodes[index].isLeaf()) {
        collectNodesDepthFirst(tree, tree.nodes[index].left, nodes);
        collectNodesDepthFirst(tree, tree.nodes[index].left + 1, nodes);
    }
}

/// Replaces each label with `relabel(label)`. Pairs mapped to `Label::Unknown` are omitted from the new survey.
void relabelAllPairs(const TemporaryProject& fixture, const std::function<Label(Label)>& relabel) {
    const TiesData data = fixture.loadTiesData();
    const PairTable& pairs = data.getLabelledPairs({}).table;
    const StringList& names = data.getPersonNames({});
    std::string text = "person,other,label\n";
    for (std::size_t row = 0; row < pairs.size(); ++row) {
        if (const Label label = relabel(pairs.labels[row]); label != Label::Unknown) {
            text.append(names[toIndex(pairs.people[row])])
                .append(",")
                .append(names[toIndex(pairs.others[row])])
                .append(label == Label::Friend ? ",1\n" : ",0\n");
        }
    }
    fixture.importLabelText(text);
}

} // namespace

TEST_CASE("Trees and their pruning match scikit-learn's") {
    const QJsonObject file = loadExpectedValues("trees.json");
    const QJsonValue expected = file["trees"][GENERATE(0, 1)];
    std::vector<RankedColumn> columns;
    for (const auto& column : file["columns"].toArray()) {
        columns.push_back(rankColumn(toDoubleVector(column)));
    }
    const std::vector<double> target = toDoubleVector(expected["target"]);
    const TreeOptions options{static_cast<std::size_t>(expected["max_depth"].toInt()),
                              static_cast<std::size_t>(expected["min_leaf"].toInt())};
    Random random(1);
    const Tree tree =
        TreeGrower(columns, target)
            .growTree(toDoubleVector(file["weights"]), makeIndexSequence(columns.size()), options, random, {});

    std::vector<Tree::Node> nodes;
    collectNodesDepthFirst(tree, 0, nodes);
    REQUIRE(std::ssize(nodes) == expected["features"].toArray().size());
    for (qsizetype index = 0; const Tree::Node& node : nodes) {
        CHECK((node.isLeaf() ? -2 : static_cast<int>(node.feature)) == expected["features"][index].toInt());
        CHECK((node.isLeaf() ? -2 : node.threshold) == expected["thresholds"][index].toDouble());
        CHECK(node.mean == Approx(expected["means"][index++].toDouble()).margin(1e-12));
    }
    const PruningPath path(tree, [&](const Tree::Node& node) { return node.squaredError / tree.nodes[0].weight; });
    CHECK_THAT(path.getPruningAlphas(), Catch::Approx(toDoubleVector(expected["prices"])).epsilon(1e-8));
    CHECK(path.findLeavesAtAlpha(path.getPruningAlphas().back()).size() == 1);
}

TEST_CASE("Training weights exclude mirrored pairs and preserve the positive rate") {
    const GroupedLabels cases{{1, 1, 0, 0, 0, 1, 0},
                              {0, 5, 7},
                              {1, GroupedLabels::noGroup, GroupedLabels::noGroup, GroupedLabels::noGroup,
                               GroupedLabels::noGroup, 0, GroupedLabels::noGroup}};
    CHECK(computeTrainingWeights(cases, {{0}, {1}, {false, true}}) == std::vector<double>{0, 2, 1, 1, 1, 0, 0});
}

TEST_CASE("A tree has chance-level AUC on random labels") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(8000, 900, 150);
    Random random(4);
    relabelAllPairs(fixture,
                    [&](Label /*truth*/) { return random.nextBernoulli(0.05) ? Label::Friend : Label::NotFriend; });
    const Report report = analyseTrees(fixture.loadTiesData(), {.shouldCompareSets = false}, {}).report;
    CHECK(getNumericValue(report, "auc") == Approx(0.5).margin(0.015));
    CHECK(getNumericValue(report, "mean_leaves") < 4);
}

TEST_CASE("A tree reaches an AUC above 0.8 at a positive rate of 1 in 500") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(40'000, 5000, 500);
    Random random(4);
    relabelAllPairs(fixture, [&](Label trueLabel) {
        return trueLabel == Label::Friend && random.nextBernoulli(0.76) ? Label::Unknown : trueLabel;
    });
    const TiesData data = fixture.loadTiesData();
    const TreeAnalysis analysis = analyseTrees(data, {.shouldCompareSets = false}, makeContextWithThreads(3));
    CHECK(getNumericValue(analysis.report, "baseline_error_rate") == Approx(0.002).margin(0.0003));
    CHECK(getNumericValue(analysis.report, "auc") > 0.8);
    CHECK(getNumericValue(analysis.report, "leaves") >= 3);
    CHECK(toJson(analysis.report) ==
          toJson(analyseTrees(data, {.shouldCompareSets = false}, makeContextWithThreads(1)).report));

    const PairTable& pairs = data.getLabelledPairs({}).table;
    const std::uint32_t leaf = drawTree(analysis.tree, analysis.tree.pruned.chosenStep).treeNodeIndices.back();
    CHECK(std::ranges::count_if(makeIndexSequence(pairs.size()), [&](std::uint32_t row) {
              return analysis.tree.isTestPairInNode(pairs, row, leaf);
          }) == analysis.tree.testCounts[leaf][0] + analysis.tree.testCounts[leaf][1]);
}

TEST_CASE("History bins have the minimum size and partition the respondents") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(12'000, 1500, 300);
    const TiesData data = fixture.loadTiesData();
    const HistoryAnalysis history = analyseHistory(data, {}, {});
    REQUIRE(history.bins.size() > 3);
    std::size_t respondentCount = 0;
    std::size_t expectedFrom = 0;
    for (const HistoryBin& bin : history.bins) {
        CHECK(bin.minEventCount == std::exchange(expectedFrom, bin.endEventCount));
        CHECK(bin.endEventCount % (bin.endEventCount > 100 ? 100 : 10) == 0);
        CHECK(bin.respondents.size() >= 10);
        respondentCount += bin.respondents.size();
        CHECK(std::ranges::all_of(bin.respondents, [&](PersonId person) {
            const std::size_t eventCount = data.getPairEngine({}).getEventCount(person);
            return eventCount >= bin.minEventCount && eventCount < bin.endEventCount;
        }));
    }
    CHECK(respondentCount == data.getLabelledPairs({}).respondents.size());
    for (const std::vector<Cell>& row : history.report.getTable("by_history").rows) {
        CHECK(std::get<double>(row[2]) >= 20);
        CHECK(std::get<double>(row[3]) > 0.6);
    }
}

} // namespace tiescope
