#include "core/tabular/duckdb.h"
#include "run_cli.h"

#include <QDir>

namespace tiescope {

namespace {

/// Returns the files in `directory` of tests/data/formats, without those that need a library that is not installed.
QStringList listReadableFormatFiles(const QString& directory) {
    QStringList paths;
    for (const QFileInfo& file : QDir(getTestDataPath("formats/" + directory)).entryInfoList(QDir::Files)) {
        if (file.suffix() != "parquet" || isDuckDbAvailable()) {
            paths << file.filePath();
        } else {
            WARN("libduckdb is not installed, so " << file.fileName().toStdString() << " is skipped.");
        }
    }
    REQUIRE(paths.size() >= 13);
    return paths;
}

/// Imports the file at `path` under a name with no suffix and with wildcards, and returns the rows of `tableName`.
QByteArray importAndDumpTable(QStringList command, const QString& path, const QString& tableName) {
    const TemporaryProject fixture;
    runCliJson(command << fixture.projectPath() << fixture.writeFile("it's [a]*", readFileBytes(path).toStdString()));
    return readCliOutput({"query", fixture.projectPath(), "SELECT * FROM " + tableName, "--out", "-"});
}

} // namespace

TEST_CASE("A log gives the same rows from every format") {
    const QByteArray expected = importAndDumpTable({"import"}, getTestDataPath("clean.csv"), "log");
    REQUIRE(expected.count('\n') == 49);
    for (const QString& path : listReadableFormatFiles("log")) {
        CAPTURE(path);
        CHECK(importAndDumpTable({"import"}, path, "log").toStdString() == expected.toStdString());
    }
}

TEST_CASE("A study gives the same rows from every format") {
    const QStringList command{"dyads", "import", "--items", "q1,q2,q3", "--scale", "1-5"};
    const QByteArray expected = importAndDumpTable(command, getTestDataPath("formats/study.csv"), "study");
    REQUIRE(expected.contains("female"));
    for (const QString& path : listReadableFormatFiles("study")) {
        CAPTURE(path);
        CHECK(importAndDumpTable(command, path, "study").toStdString() == expected.toStdString());
    }
}

TEST_CASE("Each import command asks for the sheet of a workbook with several tables") {
    const TemporaryProject fixture;
    const QString workbook = getTestDataPath("formats/two-seasons.xlsx");
    runCliJson({"import", fixture.projectPath(), getTestDataPath("clean.csv")});
    for (const QStringList& command : {QStringList{"import"}, {"labels"}, {"people"}, {"dyads", "import"}}) {
        CAPTURE(command.back());
        const QStringList arguments = command + QStringList{fixture.projectPath(), workbook};
        CHECK_THAT(runCli(arguments).standardError, Catch::Contains("Spring, Autumn.") && Catch::Contains("--sheet"));
        CHECK_THAT(runCli(arguments + QStringList{"--sheet", "Winter"}).standardError,
                   Catch::Contains("Its sheets are: Spring, Autumn, Backup."));
    }
    for (const auto& [sheet, eventCount] : {std::pair("spring", 5), std::pair("2", 7), std::pair("Backup", 12)}) {
        const QString project = fixture.filePath(sheet);
        runCliJson({"import", project, workbook, "--sheet", sheet});
        CHECK(runCliJson({"info", project})["events"].toInt() == eventCount);
    }
    CHECK_THAT(
        runCli({"import", fixture.projectPath(), getTestDataPath("clean.csv"), "--sheet", "Spring"}).standardError,
        Catch::Contains("single table"));
}

TEST_CASE("JSON is read from a pipe, and a workbook is rejected with the cause") {
    const TemporaryProject fixture;
    const auto importFromPipe = [&](const QString& name) {
        return runCli({"import", fixture.projectPath(), "-"}, readFileBytes(getTestDataPath("formats/log/" + name)));
    };
    CHECK_THAT(importFromPipe("openpyxl.xlsx").standardError, Catch::Contains("not from a pipe"));
    CHECK(importFromPipe("nested.jsonl.gz").exitCode == 0);
    requireSamePairs(fixture.computePairValues(), readPairCsv(getTestDataPath("clean-pairs.csv")));
}

TEST_CASE("Pairs, networks and queries are exported as workbooks whose ids match the log") {
    const TemporaryProject fixture;
    const QString project = fixture.projectPath();
    const QString workbook = fixture.filePath("export.xlsx");
    runCliJson({"import", project, getTestDataPath("awkward-names.csv")});
    for (const auto& [command, friendCount] :
         {std::pair(QStringList{"pairs", project}, 30),
          std::pair(QStringList{"query", project, "SELECT '=1+1' AS person, '@sum' AS other"}, 2),
          std::pair(QStringList{"network", project, "--score", "pair_frequency", "--threshold", "1"}, 30)}) {
        CAPTURE(command.join(' '));
        runCliJson(command + QStringList{"--out", workbook});
        CHECK(readFileBytes(workbook).startsWith("PK"));
        const QJsonObject labels = runCliJson(
            {"labels", project, workbook, "--person", "1", "--other", "2", "--label", "none", "--undirected"});
        CHECK(labels["friends"].toInt() == friendCount);
        CHECK(labels["ids_not_in_log"].toInt() == 0);
    }
}

} // namespace tiescope
