#include "run_cli.h"

#include <QDir>
#include <QImage>
#include <QProcess>

#include <csignal>

namespace tiescope {

TEST_CASE("A simulated log imports from standard input and yields features and figures") {
    const TemporaryProject fixture;
    const CliResult log = runCli(
        {"simulate", "--events", "5e3", "--players", "800", "--out", "-", "--labels", fixture.filePath("survey.csv")});
    REQUIRE(runCli({"import", fixture.projectPath(), "-"}, log.standardOutput).exitCode == 0);
    CHECK(runCliJson({"info", fixture.projectPath()})["events"].toInt() == 5000);
    const QJsonObject labels = runCliJson({"labels", fixture.projectPath(), fixture.filePath("survey.csv")});
    CHECK(runCliJson({"pairs", fixture.projectPath(), "--labelled", "--out", fixture.filePath("pairs.csv")})["pairs"] ==
          labels["labelled_pairs"]);

    const QJsonObject features =
        runCliJson({"features", fixture.projectPath(), "--features", "assists,autocorrelation"});
    const QJsonArray topPairs =
        runCliJson({"pairs", fixture.projectPath(), "--top", "3", "--score", "assists"})["rows"].toArray();
    CHECK(features["features"].toArray().size() == 2);
    CHECK(topPairs.size() == 3);
    CHECK(topPairs[0].toObject()["assists"] == findObjectByName(features["features"], "assists")["max"]);

    for (const char* format : {"pdf", "svg", "png"}) {
        CHECK(findObjectByName(runCliJson({"evaluate", fixture.projectPath(), "--figures", fixture.filePath("figures"),
                                           "--format", format})["predictors"],
                               "assists")["auc"]
                  .toDouble() > 0.7);
    }
    CHECK(readFileBytes(fixture.filePath("figures/roc.pdf")).startsWith("%PDF"));
    CHECK(readFileBytes(fixture.filePath("figures/precision-recall.svg")).contains("Precision"));
    const QImage image(fixture.filePath("figures/roc.png"));
    CHECK(image.width() == 1890);
    CHECK(image.dotsPerMeterX() == 11811);
}

TEST_CASE("The tree, history and network commands write their figures") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(8000, 900, 150);
    const auto runWithFigures = [&](const QStringList& command) {
        return runCliJson(
            command + QStringList{fixture.projectPath(), "--figures", fixture.filePath("figures"), "--format", "svg"});
    };
    const QJsonObject tree = runWithFigures({"tree"});
    CHECK(tree["auc"].toDouble() > 0.75);
    CHECK(tree["nodes"].toArray().size() == 2 * tree["leaves"].toInt() - 1);
    CHECK(tree["feature_sets"].toArray().size() == 5);
    CHECK(runWithFigures({"history"})["bins"].toArray()[0].toObject()["standard_error"].toDouble() > 0);
    const QJsonObject network = runWithFigures({"network", "--out", fixture.filePath("ties.csv")});
    CHECK(network["rule"].toString() == "best-f1");
    CHECK(readFileBytes(fixture.filePath("ties.csv")).count('\n') == network["edges"].toInt() + 1);
    for (const char* figure : {"tree", "history", "history-lengths", "respondent-degrees", "degrees", "clustering",
                               "clustering-by-degree", "components", "network"}) {
        CHECK(readFileBytes(fixture.filePath(QString("figures/%1.svg").arg(figure))).contains("<g "));
    }
}

TEST_CASE("Each analysis command reports missing or insufficient labels") {
    const TemporaryProject fixture;
    runCliJson({"import", fixture.projectPath(), getTestDataPath("clean.csv")});
    const auto captureStandardError = [&](const QStringList& command) {
        return runCli(command + QStringList{fixture.projectPath()}).standardError;
    };
    const QList<QStringList> commands{{"tree"}, {"history"}, {"network", "--threshold", "degree-kl"}};
    for (const QStringList& command : commands) {
        CHECK_THAT(captureStandardError(command), Catch::Contains("no labels"));
    }
    CHECK(runCliJson({"network", fixture.projectPath()})["score"].toString() == "pretrained");
    const QJsonObject emptyNetwork = runCliJson({"network", fixture.projectPath(), "--threshold", "1e9"});
    CHECK(emptyNetwork["edges"].toInt(-1) == 0);
    CHECK(emptyNetwork["mean_clustering"].isNull());
    CHECK_THAT(captureStandardError({"network", "--threshold", "1e9"}), Catch::Contains("no edges"));

    fixture.importLabelText("person,other,label\nana,506,0\n506,ana,0\n");
    for (const QStringList& command : commands) {
        CHECK_THAT(captureStandardError(command), Catch::Contains("None of the labelled pairs"));
    }
    fixture.importLabelText("ana,506\n0506,ana\n");
    CHECK_THAT(captureStandardError({"history"}), Catch::Contains("too few respondents"));
}

TEST_CASE("Changing settings recomputes features without a reimport") {
    const TemporaryProject fixture;
    const QByteArray log = "time,person,other\n1301061600,a,b\n1301061900,a,b\n1311061600,a,b\n";
    REQUIRE(runCli({"import", fixture.projectPath(), "-"}, log).exitCode == 0);
    const auto getMaxAutocorrelation = [&] {
        return findObjectByName(runCliJson({"features", fixture.projectPath()})["features"], "autocorrelation")["max"]
            .toInt();
    };
    CHECK(getMaxAutocorrelation() == 0);
    CHECK(runCliJson({"settings", fixture.projectPath(), "--bin", "5min"})["bin"].toString() == "5m");
    CHECK(getMaxAutocorrelation() == 1);
    runCliJson({"settings", fixture.projectPath(), "--max-lag", "all"});
    CHECK(getMaxAutocorrelation() == 3);
}

TEST_CASE("Usage errors exit with code 2 and data errors with code 1") {
    const TemporaryProject fixture;
    const QString log = fixture.writeFile("log.csv", readFileBytes(getTestDataPath("clean.csv")).toStdString());
    runCliJson({"import", fixture.projectPath(), log});
    const QString project = fixture.projectPath();
    for (const QStringList& arguments : QList<QStringList>{{},
                                                           {"dance"},
                                                           {"import", project},
                                                           {"info", project, "--threads", "0"},
                                                           {"info", project, "--memory", "lots"},
                                                           {"features", project, "--features", "charm"},
                                                           {"settings", project, "--bin", "0m"},
                                                           {"settings", project, "--time-zone", "Mars/Olympus"},
                                                           {"evaluate", project, "--format", "bmp"}}) {
        CAPTURE(arguments.join(' '));
        CHECK(runCli(arguments).exitCode == 2);
    }
    for (const QStringList& arguments : QList<QStringList>{{"info", fixture.filePath("none.tiescope")},
                                                           {"info", log},
                                                           {"evaluate", project},
                                                           {"pairs", project, "--person", "nobody"},
                                                           {"pairs", project, "--out", project},
                                                           {"pairs", project, "--out", log},
                                                           {"import", log, log}}) {
        CAPTURE(arguments.join(' '));
        CHECK(runCli(arguments).exitCode == 1);
    }
    CHECK(readFileBytes(log) == readFileBytes(getTestDataPath("clean.csv")));
    CHECK(runCli({"--help"}).exitCode == 0);
}

TEST_CASE("SIGINT during an import exits with code 130 and leaves no project file") {
    const TemporaryProject fixture;
    QProcess simulation;
    QProcess import;
    simulation.setStandardOutputProcess(&import);
    simulation.start(TIESCOPE_CLI, {"simulate", "--events", "1e7", "--players", "50000", "--out", "-"});
    import.start(TIESCOPE_CLI, {"import", fixture.projectPath(), "-"});
    while (!QFile::exists(fixture.projectPath())) {
        REQUIRE(!import.waitForFinished(5));
    }
    kill(static_cast<pid_t>(import.processId()), SIGINT);
    REQUIRE(import.waitForFinished());
    CHECK(import.exitCode() == 130);
    CHECK(QDir(fixture.filePath(".")).isEmpty());
    simulation.kill();
    simulation.waitForFinished();
}

} // namespace tiescope
