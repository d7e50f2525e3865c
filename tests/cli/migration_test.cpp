#include "run_cli.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

#include <SQLiteCpp/SQLiteCpp.h>

namespace tiescope {

namespace {

// tests/data/make_ties_projects generated these files. Never regenerate them: they represent users' existing projects.
QString getReleasedPath(const QString& name) {
    return getTestDataPath("ties-0.1.0/" + name);
}

QString copyReleasedProject(const TemporaryProject& fixture, const QString& shape) {
    return fixture.writeFile("test.tiescope", readFileBytes(getReleasedPath(shape + ".tiescope")).toStdString());
}

int readStoredFormat(const QString& project) {
    return SQLite::Database(project.toStdString()).execAndGet("PRAGMA user_version").getInt();
}

} // namespace

TEST_CASE("A format 1 project of each shape gives the released pairs before and after its migration") {
    const QString shape = GENERATE("groups", "contacts", "check-ins");
    CAPTURE(shape);
    const TemporaryProject fixture;
    const QString project = copyReleasedProject(fixture, shape);
    const auto exportPairs = [&] {
        runCliJson(
            {"pairs", project, "--features", "paper,shared_bins,surprise", "--out", fixture.filePath("pairs.csv")});
        return readFileBytes(fixture.filePath("pairs.csv"));
    };
    CHECK(exportPairs() == readFileBytes(getReleasedPath(shape + "-pairs.csv")));
    CHECK(runCliJson({"imports", project})["imports"].toArray().first()["layer"] == shape);
    CHECK(readFileBytes(project) == readFileBytes(getReleasedPath(shape + ".tiescope")));

    runCliJson({"settings", project, "--max-lag", "1d"});
    runCliJson({"settings", project, "--max-lag", "7d"});
    CHECK(readStoredFormat(project) == 2);
    CHECK(exportPairs() == readFileBytes(getReleasedPath(shape + "-pairs.csv")));

    runCliJson(
        {"import", project, fixture.writeFile("more.csv", "time,from,to\n1301061601,x,y\n"), "--layer", "wrong"});
    runCliJson({"imports", project, "--remove", shape == "contacts" ? "3" : "2"});
    if (shape == "check-ins") {
        const PairValues migratedPairs = fixture.computePairValues();
        const TemporaryProject fresh;
        importLog(fresh.projectPath(), {getReleasedPath("check-ins.csv")}, {}, {});
        requireSamePairs(migratedPairs, fresh.computePairValues());
    } else {
        CHECK(exportPairs() == readFileBytes(getReleasedPath(shape + "-pairs.csv")));
    }
}

TEST_CASE("The imports of format 1 are still recognised, and are removed only together") {
    const TemporaryProject fixture;
    const QString project = copyReleasedProject(fixture, "contacts");
    CHECK(runCliJson({"import", project, getReleasedPath("contacts.csv")})["rows_read"] == 5);
    CHECK_THAT(runCli({"imports", project, "--remove", "2"}).standardError, Catch::Contains("1,2"));
    CHECK(runCliJson({"imports", project, "--remove", "1,2"})["imports"].toArray().isEmpty());
    CHECK(runCliJson({"left-out", project})["left_out"].toArray().isEmpty());
}

TEST_CASE("A model that the released version saved gives the same ties") {
    const TemporaryProject fixture;
    const QString project = copyReleasedProject(fixture, "groups");
    runCliJson({"network", project, "--model", getReleasedPath("model.json"), "--out", fixture.filePath("ties.csv")});
    CHECK(readFileBytes(fixture.filePath("ties.csv")) == readFileBytes(getReleasedPath("model-ties.csv")));
}

TEST_CASE("A copy holds the whole project, and replaces a file only with --force") {
    const TemporaryProject fixture;
    const QString project = copyReleasedProject(fixture, "groups");
    const QString copy = fixture.writeFile("copy.tiescope", "earlier");
    CHECK(runCli({"copy", project, copy}).exitCode == 1);
    CHECK(runCli({"copy", project, project, "--force"}).exitCode == 1);
    runCliJson({"copy", project, copy, "--force"});
    CHECK(runCliJson({"evaluate", copy}) == runCliJson({"evaluate", project}));
}

} // namespace tiescope
