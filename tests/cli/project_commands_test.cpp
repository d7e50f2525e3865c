#include "run_cli.h"

#include <QDir>
#include <QJsonArray>

#include <SQLiteCpp/SQLiteCpp.h>

namespace tiescope {

namespace {

QByteArray queryAsCsv(const TemporaryProject& fixture, const QString& sql) {
    return readCliOutput({"query", fixture.projectPath(), sql, "--out", "-"});
}

} // namespace

TEST_CASE("The SQL log table contains the imported rows") {
    const TemporaryProject fixture;
    SECTION("Groups") {
        fixture.importLogText("event,time,person,team,assists\nm2,1301062200,007,red,1\nm1,1301061600,b,red,2\nm1,"
                              "1301061600,007,blue,0\nm1,1301061700,b,red,9\n",
                              {.timeZone = "Europe/Berlin"});
        CHECK(queryAsCsv(fixture, "SELECT * FROM log") ==
              "event,time,seconds,person,team,assists,layer\nm1,2011-03-25 "
              "15:00:00,1301061600,007,blue,0,groups\nm1,2011-03-25 15:00:00,1301061600,b,red,2,groups\nm2,2011-03-25 "
              "15:10:00,1301062200,007,red,1,groups\n");
        CHECK(queryAsCsv(fixture, "SELECT person, events FROM people") == "person,events\n007,2\nb,1\n");
    }
    SECTION("Contacts") {
        fixture.importLogText("time,person,other,duration\n1301061600.5,b,506,90\n1301061700,a,b,0\n");
        fixture.importLabelText("person,other\nb,a\n");
        CHECK(queryAsCsv(fixture, "SELECT event, seconds, person, duration FROM log WHERE other = 506") ==
              "event,seconds,person,duration\n1,1301061600.5,b,90\n");
        CHECK(queryAsCsv(fixture, "SELECT other, label FROM pairs WHERE person = 'b'") == "other,label\n506,0\na,1\n");
        CHECK(queryAsCsv(fixture, "SELECT * FROM labels") == "person,other,friend\nb,a,1\n");
    }
    SECTION("Check-ins") {
        fixture.importLogText("time,person,place\n1301061600,a,hall\n1301061660,b,hall\n");
        CHECK(queryAsCsv(fixture, "SELECT event, person, place FROM log") ==
              "event,person,place\n1,a,hall\n2,b,hall\n");
    }
}

TEST_CASE("A self-join of the SQL log table matches the pair engine's counts") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(9000, 900, 30);
    CHECK(queryAsCsv(fixture, "SELECT count(*) AS n FROM log") == "n\n72000\n");
    CHECK((queryAsCsv(fixture, "SELECT a.person, b.person AS other, count(*) AS n FROM log a JOIN log b USING (event) "
                               "WHERE a.person <> b.person GROUP BY 1, 2") ==
           queryAsCsv(fixture, "SELECT person, other, pair_frequency AS n FROM pairs")));
    CHECK(queryAsCsv(fixture, "SELECT round(sum(1.0 / events)) AS n FROM log JOIN people USING (person)") ==
          queryAsCsv(fixture, "SELECT count(*) AS n FROM people"));
    const QJsonObject network =
        runCliJson({"network", fixture.projectPath(), "--score", "combined", "--threshold", "0.3"});
    CHECK(queryAsCsv(fixture,
                     "SELECT count(*) AS n FROM (SELECT DISTINCT min(person, other), max(person, other) FROM "
                     "pairs WHERE combined >= 0.3)") == "n\n" + QByteArray::number(network["edges"].toInt()) + '\n');
}

TEST_CASE("Numeric attributes compare numerically in SQL, and labels join on case-merged ids") {
    const TemporaryProject fixture;
    fixture.importLogText("time,person,other\n1301061600,ana,bo\n1301061700,cy,bo\n1301061800,di,bo\n",
                          {.shouldMergeCase = true});
    fixture.importLabelText("person,other\nANA,Bo\n");
    runCliJson({"people", fixture.projectPath(),
                fixture.writeFile("people.csv", "id,age,group\nana,9,007\nbo,10,007\ncy,30,7\ndi,30,7\n")});
    CHECK(queryAsCsv(fixture, "SELECT person, \"group\" FROM people WHERE age > 9 AND age < 30") ==
          "person,group\nbo,007\n");
    CHECK(queryAsCsv(fixture, "SELECT person, pair_frequency, combined FROM labels JOIN pairs USING (person, other)") ==
          "person,pair_frequency,combined\nana,1,\n");
    CHECK(queryAsCsv(fixture, "SELECT count(*) AS n FROM people, json_each('[1, 2]')") == "n\n8\n");
}

TEST_CASE("SQL queries are read-only and restricted to the public tables") {
    const TemporaryProject fixture;
    importLog(fixture.projectPath(), {getTestDataPath("clean.csv")}, {}, {});
    const QByteArray before = readFileBytes(fixture.projectPath());
    const QString otherDatabasePath = fixture.filePath("other.db");
    for (const QString& sql :
         QStringList{"DELETE FROM log", "DROP TABLE people", "CREATE TABLE t (x)",
                     "ATTACH '" + otherDatabasePath + "' AS o", "VACUUM INTO '" + otherDatabasePath + "'",
                     "PRAGMA user_version = 9", "SELECT 1; DELETE FROM log", "SELECT 1; SELECT 2", "",
                     "SELECT * FROM secrets", "SELECT load_extension('x')", "SELECT \"persn\" FROM log"}) {
        CAPTURE(sql);
        CHECK(runCli({"query", fixture.projectPath(), sql}).exitCode == 1);
    }
    CHECK(!QFile::exists(otherDatabasePath));
    CHECK((readFileBytes(fixture.projectPath()) == before));
    CHECK(queryAsCsv(fixture, "SELECT 76561198012345679 AS id, '=1+1' AS text; -- fine") ==
          "id,text\n76561198012345679,'=1+1\n");
    CHECK(runCliJson({"query", fixture.projectPath(), "SELECT 1 AS a, NULL AS a"})["rows"][0] ==
          QJsonObject{{"a", 1}, {"a_2", QJsonValue()}});
}

TEST_CASE("A pseudonym is the keyed hash of its id") {
    const TemporaryProject fixture;
    fixture.importLogText("time,person,other\n1301061600,ana,bo\n");
    SQLite::Database(fixture.projectPath().toStdString(), SQLite::OPEN_READWRITE)
        .exec("UPDATE secrets SET pseudonym_key = zeroblob(32)");
    // The expected value comes from Python's hmac module.
    CHECK(runCliJson({"query", fixture.projectPath(), "SELECT person FROM log", "--pseudonyms"})["rows"][0]["person"] ==
          "p2l8njoed7wm8w");
}

TEST_CASE("Pseudonymous exports reveal neither ids nor their sort order") {
    const TemporaryProject fixture;
    std::string log = "time,person,other\n1301061500,Zorro1,Zorro1\n1301061500,zorro1,Zorro2\n";
    for (int row = 0; row < 300; ++row) {
        log += QString("%1,Zorro%2,Zorro%3\n")
                   .arg(1301061600 + 900 * row)
                   .arg(row % 20)
                   .arg((row % 20 + 1 + row % 3) % 20)
                   .toStdString();
    }
    fixture.importLogText(log);
    std::ignore = fixture.writeFile(
        "Zorro.vtt",
        "WEBVTT\n\n00:01.000 --> 00:09.000\n<v ZorroA>hello you\n\n00:10.000 --> 00:30.000\n<v ZorroB>hi\n");
    runCliJson(
        {"dyads", "import", fixture.projectPath(),
         fixture.writeFile("study.csv", "dyad,person,affiliation,transcript,audio\nZorros,ZorroA,3,Zorro.vtt,ZorroA."
                                        "wav\nZorros,ZorroB,4,Zorro.vtt,\n")});
    runCliJson({"dyads", "extract", fixture.projectPath()});

    const QString outputDirectory = fixture.filePath("out");
    const QString project = fixture.projectPath();
    const QStringList figures{"--figures", outputDirectory, "--format", "svg"};
    QDir().mkpath(outputDirectory);
    for (const QStringList& command :
         {QStringList{"pairs", project, "--out", outputDirectory + "/pairs.csv"},
          {"pairs", project, "--top", "5"},
          QStringList{"pairs", project, "--person", "Zorro1", "--other", "Zorro2"} + figures,
          QStringList{"network", project, "--threshold", "0", "--out", outputDirectory + "/edges.csv"} + figures,
          {"network", project, "--threshold", "0", "--out", outputDirectory + "/ties.graphml"},
          {"left-out", project},
          {"query", project, "SELECT * FROM log, people, study, left_out LIMIT 9"},
          {"query", project, "SELECT * FROM pairs"},
          {"dyads", "features", project},
          QStringList{"dyads", "timeline", project, "Zorros"} + figures,
          {"report", project, "--out", outputDirectory + "/report.html"}}) {
        CAPTURE(command.join(' '));
        const CliResult result = runCli(command + QStringList{"--pseudonyms", "--json"});
        CHECK(result.exitCode == 0);
        CHECK(!result.standardOutput.contains("orro"));
    }
    for (const QFileInfo& file : QDir(outputDirectory).entryInfoList(QDir::Files)) {
        CAPTURE(file.fileName());
        CHECK(!readExportedText(file.filePath()).contains("orro"));
    }
    for (const char* name : {"/pairs.csv", "/edges.csv"}) {
        CHECK(std::ranges::is_sorted(readFileBytes(outputDirectory + name).trimmed().split('\n').mid(1)));
    }
    const Pseudonyms pseudonyms = fixture.loadTiesData().makePseudonyms(true);
    const PairValues exported = readPairCsv(outputDirectory + "/pairs.csv");
    for (const auto& [pair, values] : fixture.computePairValues({}, "all")) {
        CHECK(exported.at({pseudonyms.pseudonymize(pair.first.c_str()).toStdString(),
                           pseudonyms.pseudonymize(pair.second.c_str()).toStdString()}) == values);
    }
}

TEST_CASE("SVG and PDF figures preserve non-Latin names") {
    const TemporaryProject fixture;
    fixture.importLogText("time,person,other\n1301061600,李雷,Дмитрий\n");
    for (const char* format : {"svg", "pdf"}) {
        runCliJson({"network", fixture.projectPath(), "--threshold", "0", "--figures", fixture.filePath("."),
                    "--format", format});
    }
    CHECK(readFileBytes(fixture.filePath("network.svg")).contains(">李雷<"));
    // A PDF maps each embedded glyph to its Unicode code point.
    for (const char* codePoint : {"<674E>", "<96F7>", "<0414>"}) {
        CHECK(readFileBytes(fixture.filePath("network.pdf")).contains(codePoint));
    }
}

TEST_CASE("An HTML report contains every analysis and its settings, and references no external resources") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(9000, 900, 90);
    runCliJson({"settings", fixture.projectPath(), "--bin", "20m"});
    runCliJson({"dyads", "import", fixture.projectPath(),
                fixture.writeFile("study.csv", "dyad,person,affiliation,Age\n1,<script>,3,20\n1,b,4,30\n")});
    const QJsonObject summary = runCliJson({"report", fixture.projectPath(), "--out", fixture.filePath("report.html")});
    const QString page = readFileBytes(fixture.filePath("report.html"));

    for (const char* title :
         {"Data", "Labels", "Predictors", "History", "Tree", "Network", "Sensitivity", "Study", "Models", "Methods"}) {
        CHECK(page.contains(QString("<h2>%1</h2>").arg(title)));
    }
    CHECK(page.count("<img") == summary["figures"].toInt());
    CHECK(page.count("src=") == page.count("src=\"data:image/svg+xml"));
    CHECK(page.count("href=") == page.count("href=\"#"));
    CHECK(page.contains("Bin width 20m"));
    CHECK(page.contains(QString::number(
        findObjectByName(runCliJson({"evaluate", fixture.projectPath()})["predictors"], "combined")["auc"].toDouble(),
        'f', 3)));
    CHECK(page.contains("&lt;script&gt;"));
    CHECK(!page.contains("<script"));
}

} // namespace tiescope
