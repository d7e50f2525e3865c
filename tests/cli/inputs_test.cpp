#include "run_cli.h"

#include <QDir>

namespace tiescope {

TEST_CASE("Equivalent log files in different formats yield identical features") {
    QStringList files = QDir(getTestDataPath("same")).entryList(QDir::Files);
    REQUIRE(files.size() >= 13);
    for (const QString& file : files << "../clean.csv") {
        CAPTURE(file);
        const TemporaryProject fixture;
        runCliJson({"import", fixture.projectPath(), getTestDataPath("same/" + file)});
        runCliJson({"pairs", fixture.projectPath(), "--features", "paper", "--out", fixture.filePath("pairs.csv")});
        requireSamePairs(readPairCsv(fixture.filePath("pairs.csv")), readPairCsv(getTestDataPath("clean-pairs.csv")));
    }
}

TEST_CASE("Invalid log files are rejected with their cause and leave the project unchanged") {
    const std::map<QString, std::vector<std::string>> expectedFragments{
        {"ambiguous-dates.csv", {"3 April 2011", "4 March 2011", "--time-format"}},
        {"small-number-times.csv", {"not Unix times", "--time-unit"}},
        {"bad-time-on-line-18.csv", {"line 18", "column time", "“yesterday”", "--skip-bad-rows"}},
        {"negative-count-on-line-10.csv", {"line 10", "column assists", "“-3”", "--skip-bad-rows"}},
        {"unclosed-quote-on-line-4.csv", {"line 4", "quote"}},
        {"windows-1252.csv", {"not UTF-8", "--encoding"}},
        {"header-only.csv", {"no rows"}},
        {"cut-short.csv.gz", {"incomplete"}}};
    const TemporaryProject fixture;
    runCliJson({"import", fixture.projectPath(), getTestDataPath("clean.csv")});
    const QByteArray before = readFileBytes(fixture.projectPath());
    for (const QString& file : QDir(getTestDataPath("refused")).entryList(QDir::Files)) {
        for (const QString& project : {fixture.projectPath(), fixture.filePath("new.tiescope")}) {
            const CliResult result = runCli({"import", project, getTestDataPath("refused/" + file)});
            CHECK(result.exitCode == 1);
            CHECK(result.standardOutput.isEmpty());
            CHECK_THAT(result.standardError, Catch::Contains(file.toStdString()));
            for (const std::string& fragment : expectedFragments.at(file)) {
                CHECK_THAT(result.standardError, Catch::Contains(fragment));
            }
        }
    }
    CHECK(readFileBytes(fixture.projectPath()) == before);
    CHECK(QDir(fixture.filePath(".")).entryList(QDir::Files) == QStringList{"test.tiescope"});
}

TEST_CASE("The option suggested by an import error makes the import succeed") {
    const auto importWithOptions = [](const QString& file, const QStringList& options) {
        const TemporaryProject freshFixture;
        return runCliJson(QStringList{"import", freshFixture.projectPath(), getTestDataPath("refused/" + file)} +
                          options);
    };
    const TemporaryProject fixture;
    runCliJson(
        {"import", fixture.projectPath(), getTestDataPath("refused/windows-1252.csv"), "--encoding", "windows-1252"});
    CHECK(fixture.computePairValues().contains({"ana", "Björn"}));
    CHECK(importWithOptions("ambiguous-dates.csv", {"--time-format", "%d/%m/%Y %H:%M"})["first_time"].toString() ==
          "2011-04-03 20:00:00");
    CHECK(importWithOptions("small-number-times.csv", {"--time-unit", "d"})["first_time"].toString() ==
          "Day 40628, 12:00:00");
    CHECK(importWithOptions("bad-time-on-line-18.csv", {"--skip-bad-rows"})["bad_rows"]
              .toArray()[0]
              .toObject()["line"]
              .toInt() == 18);
}

TEST_CASE("Ids with special characters are escaped and round-trip through an export") {
    const TemporaryProject fixture;
    runCliJson({"import", fixture.projectPath(), getTestDataPath("awkward-names.csv")});
    runCliJson({"pairs", fixture.projectPath(), "--out", fixture.filePath("pairs.csv")});
    const PairValues exported = readPairCsv(fixture.filePath("pairs.csv"));
    CHECK(exported.contains({"'=1+1", "'@sum"}));
    CHECK(exported.contains({"a\"b", "x'); --"}));
    const QJsonObject labels = runCliJson({"labels", fixture.projectPath(), fixture.filePath("pairs.csv")});
    CHECK(labels["friends"].toInt() == 30);
    CHECK(labels["ids_not_in_log"].toInt() == 0);

    runCliJson({"pairs", fixture.projectPath(), "--person", "<b>x</b> & y", "--other", "=1+1", "--figures",
                fixture.filePath("figures"), "--format", "svg"});
    CHECK(readFileBytes(fixture.filePath("figures/timeline.svg")).contains("&lt;b&gt;x&lt;/b&gt; &amp; y"));
}

} // namespace tiescope
