#include "study_tables.h"

#include <QFile>

namespace tiescope {

namespace {

struct ShareStudyOptions {
    double factor = 1; ///< Multiplies the feature content:positive.
    QStringList genders{"female", "male"};
};

/// Ratings from 1 to 5 that rise with content:positive, a share from 0.01 to 0.09.
QStringList makeShareStudy(const ShareStudyOptions& options) {
    QStringList lines{"dyad,person,affiliation,content:positive,Gender"};
    for (int row = 0; row < 36; ++row) {
        lines << QString("d%1,p%2,%3,%4,%5")
                     .arg(row / 2)
                     .arg(row)
                     .arg(1 + row % 9 / 2)
                     .arg(options.factor * 0.01 * (1 + row % 9))
                     .arg(options.genders[row % 5 % 2]);
    }
    return lines;
}

QString trainLinearModel(const TemporaryProject& fixture) {
    runCliJson({"dyads", "train", fixture.projectPath(), "--model", "linear", "--out", fixture.filePath("model.json")});
    return fixture.filePath("model.json");
}

std::string capturePredictionError(const TemporaryProject& fixture, const QString& model) {
    const CliResult result = runCli({"dyads", "predict", fixture.projectPath(), "--model", model});
    CHECK(result.exitCode == 1);
    return result.standardError;
}

} // namespace

TEST_CASE("A saved model refuses features in another unit or coding") {
    const TemporaryProject fixture;
    importStudyLines(fixture, makeShareStudy({}));
    // Version 0.1.0 trained the released file on makeShareStudy({}). Never regenerate it.
    const bool isReleasedFile = GENERATE(false, true);
    const QString model = isReleasedFile ? getTestDataPath("dyad-model-format-1.json") : trainLinearModel(fixture);

    importStudyLines(fixture, makeShareStudy({.factor = 1.2}));
    CHECK(runCliJson({"dyads", "predict", fixture.projectPath(), "--model", model})["predictions"].toArray().size() ==
          36);
    for (const double factor : {100.0, 10.0, 0.01}) {
        importStudyLines(fixture, makeShareStudy({.factor = factor}));
        CHECK_THAT(capturePredictionError(fixture, model), Catch::Contains("content:positive ranges from"));
    }
    importStudyLines(fixture, makeShareStudy({.genders = {"f", "m"}}));
    CHECK_THAT(capturePredictionError(fixture, model), Catch::Contains("Most values of Gender"));
}

TEST_CASE("A model of format 1 predicts what version 0.1.0 predicted") {
    const TemporaryProject fixture;
    importStudyLines(fixture, makeShareStudy({}));
    const QJsonObject report =
        runCliJson({"dyads", "predict", fixture.projectPath(), "--model", getTestDataPath("dyad-model-format-1.json")});
    CHECK(report["predictions"][0]["prediction"].toDouble() == Approx(0.7773109243697469));
    CHECK(report["predictions"][8]["prediction"].toDouble() == Approx(4.7976559044670495));
}

TEST_CASE("Predictions stay on the rating scale and skip rows far outside the training range") {
    const TemporaryProject fixture;
    importStudyLines(fixture, makeShareStudy({}));
    const QString model = trainLinearModel(fixture);
    importStudyLines(fixture, makeShareStudy({}) << "new,x,,0.15,male" << "new,y,,7,male");
    const QJsonArray predictions =
        runCliJson({"dyads", "predict", fixture.projectPath(), "--model", model})["predictions"].toArray();
    CHECK(predictions[36]["prediction"].toDouble() == 5);
    CHECK(predictions[37]["prediction"].isNull());
}

TEST_CASE("A saved model refuses features that were made by another method") {
    const TemporaryProject fixture;
    runCliJson({"dyads", "simulate", "--out", fixture.filePath("study"), "--dyads", "6"});
    runCliJson({"dyads", "import", fixture.projectPath(), fixture.filePath("study/study.csv")});
    runCliJson({"dyads", "extract", fixture.projectPath()});
    const QString model = trainLinearModel(fixture);
    runCliJson({"dyads", "predict", fixture.projectPath(), "--model", model});

    SECTION("table columns") {
        runCliJson({"dyads", "features", fixture.projectPath(), "--out", fixture.filePath("features.csv")});
        runCliJson({"dyads", "import", fixture.projectPath(), fixture.filePath("features.csv")});
        CHECK_THAT(capturePredictionError(fixture, model), Catch::Contains("the study's are table columns"));
    }
    SECTION("another dictionary") {
        runCliJson({"dyads", "extract", fixture.projectPath(), "--dictionary",
                    fixture.writeFile("own.dic", "%\n1\tposemo\n%\ngood\t1\nnice\t1\n")});
        CHECK_THAT(capturePredictionError(fixture, model), Catch::Contains("The set content was extracted with"));
        CHECK_THAT(runCli({"dyads", "timeline", fixture.projectPath(), "d01", "--model", model}).standardError,
                   Catch::Contains("The set content was extracted with"));
    }
}

} // namespace tiescope
