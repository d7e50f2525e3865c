#include "run_cli.h"

namespace tiescope {

TEST_CASE("A model trained on a simulated study predicts ratings of new dyads") {
    const TemporaryProject fixture;
    runCliJson({"dyads", "simulate", "--out", fixture.filePath("old"), "--ready-features", "--dyads", "60", "--effect",
                "0.9"});
    CHECK(runCliJson({"dyads", "import", fixture.projectPath(), fixture.filePath("old/study.csv")})["feature_count"]
              .toInt() == 75);
    const QJsonObject result = runCliJson({"dyads", "evaluate", fixture.projectPath(), "--sets", "content", "--models",
                                           "lasso", "--figures", fixture.filePath("figures")})["results"]
                                   .toArray()[0]
                                   .toObject();
    for (const char* key : {"score", "score_sd", "bayes_factor", "effect_size"}) {
        CHECK(result[key].toDouble() > 0);
    }
    CHECK(readFileBytes(fixture.filePath("figures/scores-regress.pdf")).startsWith("%PDF"));

    // The exported features are a study without ratings.
    const QString newProject = fixture.filePath("new.tiescope");
    runCliJson(
        {"dyads", "simulate", "--out", fixture.filePath("new"), "--ready-features", "--effect", "0.9", "--seed", "2"});
    runCliJson({"dyads", "import", newProject, fixture.filePath("new/study.csv")});
    runCliJson({"dyads", "features", newProject, "--out", fixture.filePath("features.csv")});
    CHECK(runCliJson({"dyads", "import", newProject, fixture.filePath("features.csv")})["unrated_rows"].toInt() == 46);
    const PairValues expected = readPairCsv(fixture.filePath("new/study.csv"));
    for (const char* model : {"forest", "svm", "linear"}) {
        runCliJson({"dyads", "train", fixture.projectPath(), "--out", fixture.filePath("model.json"), "--set", "best",
                    "--model", model});
        runCliJson({"dyads", "predict", newProject, "--model", fixture.filePath("model.json"), "--out",
                    fixture.filePath("predicted.csv")});
        const PairValues predicted = readPairCsv(fixture.filePath("predicted.csv"));
        REQUIRE(predicted.size() == 46);
        double meanSquaredError = 0;
        for (const auto& [row, values] : predicted) {
            meanSquaredError += std::pow(values.at("prediction") - expected.at(row).at("affiliation"), 2) / 46;
        }
        // The ratings have a variance of 1.
        CHECK(meanSquaredError < 0.5);
    }

    runCliJson({"dyads", "import", newProject, fixture.writeFile("thin.csv", "dyad,person,Age\n1,a,20\n1,b,30\n")});
    CHECK_THAT(runCli({"dyads", "predict", newProject, "--model", fixture.filePath("model.json")}).standardError,
               Catch::Contains("lacks") && Catch::Contains("PropensityToTrust"));
    CHECK_THAT(runCli({"dyads", "predict", newProject, "--model", fixture.filePath("thin.csv")}).standardError,
               Catch::Contains("not a Tiescope model"));
    CHECK(runCli({"dyads", "evaluate", fixture.projectPath(), "--models", "bayes", "--task", "regress"}).exitCode == 2);
    CHECK(runCli({"dyads"}).exitCode == 2);
}

TEST_CASE("CaSiNo's liking is predicted from both partners", "[datasets]") {
    const TemporaryProject fixture;
    CHECK(runCliJson({"dyads", "import", fixture.projectPath(), getDatasetPath("casino/table.csv")})["dyads"].toInt() ==
          1030);
    const QJsonObject evaluation = runCliJson({"dyads", "evaluate", fixture.projectPath(), "--sets", "all+partner",
                                               "--models", "forest", "--task", "regress"});
    CHECK(evaluation["results"][0]["score"].toDouble() >= 0.19);
}

TEST_CASE("The speed dating study is evaluated with a notice about recurring people", "[datasets]") {
    const TemporaryProject fixture;
    runCliJson({"dyads", "import", fixture.projectPath(), getDatasetPath("speed-dating/speed-dating2.csv"), "--person",
                "iid", "--partner", "pid", "--outcome", "like", "--features", "int_corr,samerace,sports"});
    const QJsonObject evaluation =
        runCliJson({"dyads", "evaluate", fixture.projectPath(), "--sets", "all+partner", "--models", "linear"});
    CHECK(evaluation["results"].toArray().size() == 2);
    CHECK(evaluation["notices"][0].toString().contains("People recur"));
}

} // namespace tiescope
