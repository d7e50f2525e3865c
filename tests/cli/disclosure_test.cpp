#include "run_cli.h"

#include <QJsonDocument>

#include <SQLiteCpp/SQLiteCpp.h>

#include <format>

namespace tiescope {
namespace {

constexpr int ringSize = 40;

/// Imports a log in which person i has one contact with person (i + 1) % ringSize.
void importRingLog(const TemporaryProject& fixture) {
    std::string log = "time,person,other\n";
    for (int person = 0; person < ringSize; ++person) {
        log += std::format("{},user{},user{}\n", 1301061600 + 900 * person, person, (person + 1) % ringSize);
    }
    fixture.importLogText(log);
}

/// Writes an attribute table that is large enough for its deletion to free whole SQLite pages. Returns its path.
QString writeLargePeopleTable(const TemporaryProject& fixture, const QString& value) {
    std::string table = "id,group\n";
    for (int person = 0; person < 4000; ++person) {
        table += std::format("user{},{}{}\n", person, value.toStdString(), person % 2);
    }
    return fixture.writeFile("people.csv", table);
}

} // namespace

TEST_CASE("Pseudonymous exports omit quasi-identifying attributes") {
    const TemporaryProject fixture;
    importRingLog(fixture);
    std::string table = "id,name,email,family,manager,class\n";
    for (int person = 0; person < ringSize; ++person) {
        table += std::format("user{0},SecretName{1},secret{2}@example.org,SecretFamily{3},user{4},{5}\n", person,
                             std::max(person, 1), person / 10, person / 3, person / 20,
                             person == 0 ? "SecretClass" : (person % 2 == 0 ? "north" : "south"));
    }
    runCliJson({"people", fixture.projectPath(), fixture.writeFile("people.csv", table), "--person", "id"});

    const QString graphml = fixture.filePath("ties.graphml");
    const QJsonObject network =
        runCliJson({"network", fixture.projectPath(), "--threshold", "0", "--out", graphml, "--pseudonyms"});
    CHECK(QJsonDocument(network).toJson().contains("name, email, family, manager, class"));
    for (const QByteArray& exported :
         {readFileBytes(graphml),
          readCliOutput({"query", fixture.projectPath(), "SELECT * FROM people", "--out", "-", "--pseudonyms"})}) {
        CHECK(!exported.contains("ecret"));
        CHECK(!exported.contains("user"));
        CHECK(exported.count("south") == ringSize / 2);
    }
    CHECK(readCliOutput({"query", fixture.projectPath(), "SELECT * FROM people", "--out", "-"}).count("SecretName") ==
          ringSize);
}

TEST_CASE("Exports of a study with pseudonyms withhold categories that identify people") {
    const TemporaryProject fixture;
    std::string table = "dyad,person,affiliation,name,Gender\n";
    for (int row = 0; row < 24; ++row) {
        table += std::format("d{},p{},{},Secret{},{}\n", row / 2, row, row % 8 < 4 ? 1 + row % 2 : 7,
                             row % 8 < 4 ? row / 4 : 99, row % 3 == 0 ? "female" : "male");
    }
    runCliJson({"dyads", "import", fixture.projectPath(), fixture.writeFile("study.csv", table), "--features", "name"});
    for (const QStringList& command : {QStringList{"dyads", "features", fixture.projectPath()},
                                       {"query", fixture.projectPath(), "SELECT * FROM study"},
                                       {"report", fixture.projectPath(), "--out", "-"}}) {
        CAPTURE(command.front());
        CHECK(readCliOutput(command).contains("ecret"));
        const QByteArray exported = readCliOutput(command + QStringList{"--pseudonyms"});
        CHECK(!exported.contains("ecret"));
        CHECK(exported.contains("female"));
    }
}

TEST_CASE("Pseudonymous exports replace event ids, and teams and places that contain a person id") {
    const TemporaryProject fixture;
    fixture.importLogText("event,time,person,team,place\nZorro-Diego,1301061600,Zorro,red,Zorro's "
                          "flat\nZorro-Diego,1301061600,Diego,Diego,hall\n");
    const QByteArray log =
        readCliOutput({"query", fixture.projectPath(), "SELECT * FROM log", "--out", "-", "--pseudonyms"});
    CHECK(!log.contains("orro"));
    CHECK(!log.contains("iego"));
    CHECK((log.contains(",red,") && log.contains(",hall,")));
    CHECK(runCliJson({"query", fixture.projectPath(), "SELECT count(DISTINCT event) AS n FROM log",
                      "--pseudonyms"})["rows"][0]["n"] == 1);
}

TEST_CASE("A pseudonymous report keeps notices and replaces the ids in them") {
    const TemporaryProject fixture;
    fixture.importLogText("time,person,other\n1301061600,Zorro,Diego\n1301061700,zorro,Diego\n");
    fixture.importLabelText("person,other\nZorro,DIEGO\n");
    const QString page = readCliOutput({"report", fixture.projectPath(), "--out", "-", "--pseudonyms"});
    const Pseudonyms pseudonyms = fixture.loadTiesData().makePseudonyms(true);
    CHECK(page.contains("such as “" + pseudonyms.pseudonymize("Zorro") + "”, “" + pseudonyms.pseudonymize("zorro") +
                        "”"));
    CHECK(page.contains("such as “" + pseudonyms.pseudonymize("DIEGO") + "”"));
    CHECK(page.count("class=\"notice\"") ==
          QString(readCliOutput({"report", fixture.projectPath(), "--out", "-"})).count("class=\"notice\""));
}

TEST_CASE("Replaced attributes and labels cannot be read from the project file") {
    const TemporaryProject fixture;
    importRingLog(fixture);
    runCliJson({"people", fixture.projectPath(), writeLargePeopleTable(fixture, "Secret")});
    std::string labels = "person,other\nuser0,user1\n";
    for (int person = 0; person < 4000; ++person) {
        labels += std::format("user{},SecretFriend{}\n", person % ringSize, person);
    }
    runCliJson({"labels", fixture.projectPath(), fixture.writeFile("labels.csv", labels)});
    REQUIRE(readFileBytes(fixture.projectPath()).count("Secret") >= 8000);

    runCliJson({"people", fixture.projectPath(), fixture.writeFile("people.csv", "id,group\nuser0,a\nuser1,a\n")});
    runCliJson({"labels", fixture.projectPath(), fixture.writeFile("labels.csv", "person,other\nuser0,user1\n")});
    CHECK(!readFileBytes(fixture.projectPath()).contains("Secret"));
}

TEST_CASE("The first write erases data that version 0.1.0 left in free pages") {
    const TemporaryProject fixture;
    importRingLog(fixture);
    runCliJson({"people", fixture.projectPath(), writeLargePeopleTable(fixture, "Secret")});
    SQLite::Database(fixture.projectPath().toStdString(), SQLite::OPEN_READWRITE)
        .exec("PRAGMA secure_delete = FAST; DELETE FROM attributes; DELETE FROM properties WHERE name IN "
              "('ties.attributes', 'storage')");
    REQUIRE(readFileBytes(fixture.projectPath()).contains("Secret"));
    runCliJson({"settings", fixture.projectPath(), "--bin", "1h"});
    CHECK(!readFileBytes(fixture.projectPath()).contains("Secret"));
}

} // namespace tiescope
