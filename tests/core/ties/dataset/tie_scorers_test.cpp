#include "core/project/project_query.h"
#include "core/ties/analyses/evaluation.h"
#include "core/ties/analyses/network_analysis.h"
#include "core/ties/labels/pair_queries.h"
#include "tests/support/fixtures.h"

namespace tiescope {

TEST_CASE("Every scorer gives the same scores to a scan, the labelled pairs, the network and SQL") {
    const TemporaryProject scratch;
    scratch.importSimulatedLog(1500, 150, 80);
    evaluatePredictors(scratch.loadTiesData(), {.features = {"combined"}, .modelFile = scratch.filePath("model.json")},
                       {});
    importSavedModel(scratch.loadTiesData(), scratch.filePath("model.json"), {});
    const TiesData data = scratch.loadTiesData();

    for (const TieScorer& scorer : getTieScorers()) {
        CAPTURE(scorer.key);
        REQUIRE(getScoreKeyIfAvailable(data, scorer.key, {}) == scorer.key);
        const FeatureRef score = requireScore(data, scorer.key, {});
        const PairTable labelled =
            collectPairs(data.getPairEngine({}), {data.getLabelLookup({}).respondents(), {score}, true},
                         data.getLabelLookup({}), {});
        CHECK(computeLabelledScores(data, score, {}) == labelled.getColumn(score));

        const std::size_t edgeCount =
            computeThresholdedNetwork(data, {.score = scorer.key, .threshold = 0.25}, {}).edges.size();
        CHECK(edgeCount > 0);
        if (!scorer.isImported) {
            const QString sql =
                "SELECT DISTINCT min(person, other), max(person, other) FROM pairs WHERE " + scorer.key + " >= 0.25";
            CHECK(queryProject(data, {sql}, {}).getTable("rows").rows.size() == edgeCount);
        }
    }
}

TEST_CASE("A saved model records each feature's transform, and one with another transform is refused") {
    const TemporaryProject scratch;
    scratch.importSimulatedLog(1500, 150, 80);
    evaluatePredictors(scratch.loadTiesData(), {.features = {"combined"}, .modelFile = scratch.filePath("model.json")},
                       {});
    const QByteArray model = readFileBytes(scratch.filePath("model.json"));
    const auto applyEdited = [&](const char* before, const char* after) {
        return computeThresholdedNetwork(scratch.loadTiesData(),
                                         {.modelPath = scratch.writeFile(
                                              "edited.json", QByteArray(model).replace(before, after).toStdString())},
                                         {})
            .edges;
    };
    // Version 0.1.0 wrote no transform.
    CHECK(applyEdited("\"transform\"", "\"unknown\"") ==
          computeThresholdedNetwork(scratch.loadTiesData(), {.modelPath = scratch.filePath("model.json")}, {}).edges);
    CHECK_THAT(captureErrorMessage([&] { applyEdited("\"log1p\"", "\"log\""); }), Catch::Contains("Train it again"));
}

} // namespace tiescope
