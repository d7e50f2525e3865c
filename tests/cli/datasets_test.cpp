#include "run_cli.h"

namespace tiescope {

TEST_CASE("High school features and predictors match independent reference values", "[datasets]") {
    const QJsonObject expected = loadExpectedValues("highschool2013.json");
    const TemporaryProject fixture;
    const QJsonObject log =
        runCliJson({"import", fixture.projectPath(), getDatasetPath("highschool2013/High-School_data_2013.csv.gz")});
    const QJsonObject labels = runCliJson(
        {"labels", fixture.projectPath(), getDatasetPath("highschool2013/Friendship-network_data_2013.csv")});
    const QJsonObject features = runCliJson({"features", fixture.projectPath(), "--features", "paper"});
    const QJsonObject evaluation = runCliJson({"evaluate", fixture.projectPath()});
    for (const auto& [result, key] : {std::pair{log, "people"},
                                      {log, "events"},
                                      {features, "pairs"},
                                      {labels, "respondents"},
                                      {labels, "labelled_pairs"},
                                      {labels, "friends"},
                                      {labels, "friends_never_met"}}) {
        CHECK(result[key].toInt() == expected[key].toInt());
    }
    REQUIRE(features["features"].toArray().size() == expected["features"].toObject().size());
    for (const QString& name : expected["features"].toObject().keys()) {
        CAPTURE(name);
        const QJsonValue values = expected["features"][name];
        const QJsonObject predictor = findObjectByName(evaluation["predictors"], name);
        for (const char* key : {"mean", "max"}) {
            CHECK(findObjectByName(features["features"], name).value(key).toDouble() ==
                  Approx(values[key].toDouble()).epsilon(1e-10));
        }
        for (const char* key : {"coefficient", "standard_error", "z"}) {
            CHECK(predictor[key].toDouble() == Approx(values[key].toDouble()).epsilon(1e-6));
        }
        CHECK(predictor["auc"].toDouble() == Approx(values["auc_all_labelled"].toDouble()).margin(0.015));
        CHECK(predictor["average_precision"].toDouble() ==
              Approx(values["average_precision_all_labelled"].toDouble()).margin(0.02));
    }
}

TEST_CASE("High school thresholds and network statistics match independent reference values", "[datasets]") {
    const QJsonObject expected = loadExpectedValues("highschool2013.json");
    const TemporaryProject fixture;
    runCliJson({"import", fixture.projectPath(), getDatasetPath("highschool2013/High-School_data_2013.csv.gz")});
    runCliJson({"labels", fixture.projectPath(), getDatasetPath("highschool2013/Friendship-network_data_2013.csv")});
    for (const char* rule : {"degree-kl", "max-degree", "best-f1"}) {
        CHECK(runCliJson(
                  {"network", fixture.projectPath(), "--score", "autocorrelation", "--threshold", rule})["threshold"]
                  .toInt() == expected["thresholds_on_autocorrelation"][rule].toInt());
    }
    for (const auto& entry : expected["networks"].toArray()) {
        const QJsonObject values = entry.toObject();
        const QJsonObject network = runCliJson({"network", fixture.projectPath(), "--score", values["score"].toString(),
                                                "--threshold", QString::number(values["threshold"].toInt())});
        for (const char* key : {"nodes", "edges", "max_degree", "components", "largest_component", "mean_clustering"}) {
            CHECK(network[key].toDouble() == Approx(values[key].toDouble()).epsilon(1e-12));
        }
    }
}

TEST_CASE("High school friendship inference reaches the expected accuracy with and without labels", "[datasets]") {
    const TemporaryProject fixture;
    runCliJson({"import", fixture.projectPath(), getDatasetPath("highschool2013/High-School_data_2013.csv.gz")});
    const QJsonObject unlabelled = runCliJson({"network", fixture.projectPath(), "--threshold", "significance"});
    // Expected values come from an independent NumPy implementation.
    CHECK(unlabelled["threshold"].toDouble() == 8.21875);
    CHECK(unlabelled["edges"].toInt() == 1452);
    runCliJson({"labels", fixture.projectPath(), getDatasetPath("highschool2013/Friendship-network_data_2013.csv")});
    CHECK(runCliJson({"network", fixture.projectPath(), "--threshold", "significance"})["f1"].toDouble() >= 0.6);
    for (const double minAuc : {0.865, 0.87}) {
        const QJsonObject evaluation = runCliJson({"evaluate", fixture.projectPath()});
        CHECK(findObjectByName(evaluation["predictors"], "combined")["auc"].toDouble() >= minAuc);
        CHECK(evaluation["mean_probability"].toDouble() == Approx(evaluation["friend_rate"].toDouble()).epsilon(0.1));
        runCliJson({"people", fixture.projectPath(), getDatasetPath("highschool2013/metadata_2013.txt")});
    }
}

TEST_CASE("Copenhagen import requires --time-unit and --undirected", "[datasets]") {
    const TemporaryProject fixture;
    const QStringList importCommand{"import", fixture.projectPath(), getDatasetPath("copenhagen/calls.csv"),
                                    getDatasetPath("copenhagen/sms.csv")};
    CHECK_THAT(runCli(importCommand).standardError, Catch::Contains("--time-unit"));
    const QJsonObject log = runCliJson(importCommand + QStringList{"--time-unit", "s"});
    CHECK(log["people"].toInt() == 608);
    CHECK(log["days"].toInt() == 28);

    const QStringList labelCommand{"labels", fixture.projectPath(), getDatasetPath("copenhagen/fb_friends.csv")};
    CHECK_THAT(runCli(labelCommand).standardError, Catch::Contains("--undirected"));
    const QJsonObject labels = runCliJson(labelCommand + QStringList{"--undirected"});
    CHECK(labels["self_pairs"].toInt() == 11);
    CHECK(labels["friends"].toDouble() / labels["labelled_pairs"].toDouble() == Approx(0.88).margin(0.005));
    const QJsonArray predictors = runCliJson({"evaluate", fixture.projectPath()})["predictors"].toArray();
    for (const QJsonValue predictor : predictors) {
        CHECK(findObjectByName(predictors, "combined")["auc"].toDouble() > predictor["auc"].toDouble() - 0.035);
    }
}

} // namespace tiescope
