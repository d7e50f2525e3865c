#include "run_cli.h"

#include <QFile>
#include <QTimeZone>

namespace tiescope {
namespace {

QString writeContacts(const TemporaryProject& fixture, const QString& name, const QStringList& times) {
    return fixture.writeFile(name, ("time,person,other\n" + times.join(",a,b\n") + ",a,b\n").toStdString());
}

QString getZoneName(const QString& project) {
    return runCliJson({"settings", project})["time_zone"].toString();
}

} // namespace

TEST_CASE("Dates with a UTC offset are assigned to days in that offset") {
    const TemporaryProject fixture;
    const QString log = writeContacts(fixture, "log.csv", {"2024-01-10T15:50:00-08:00", "2024-01-10T16:10:00-08:00"});
    const QJsonObject summary = runCliJson({"import", fixture.projectPath(), log});
    CHECK(summary["days"].toInt() == 1);
    CHECK(summary["first_time"].toString() == "2024-01-10 15:50:00");
    CHECK(runCliJson({"pairs", fixture.projectPath()})["rows"][0]["shared_days"].toInt() == 1);

    const QString explicitZoneProject = fixture.filePath("chosen.tiescope");
    CHECK(runCliJson({"import", explicitZoneProject, log, "--time-zone", "UTC"})["days"].toInt() == 2);
    runCliJson({"import", explicitZoneProject, writeContacts(fixture, "later.csv", {"2024-01-11T12:00:00-08:00"})});
    CHECK(getZoneName(explicitZoneProject) == "UTC");
}

TEST_CASE("A log with offsets equals the same log imported under its zone, in one file or in several") {
    const QString zoneName = GENERATE("America/Los_Angeles", "Europe/London", "Australia/Adelaide", "Asia/Kathmandu");
    CAPTURE(zoneName);
    const TemporaryProject fixture;
    QStringList times;
    for (qint64 seconds = 1'704'067'200; seconds < 1'735'689'600; seconds += 61'000) {
        const QDateTime time = QDateTime::fromSecsSinceEpoch(seconds, QTimeZone(zoneName.toUtf8()));
        times << time.toString(Qt::ISODate).replace('Z', "+00:00");
    }
    const QString fullLogPath = writeContacts(fixture, "whole.csv", times);
    const QString explicitZoneProject = fixture.filePath("explicit.tiescope");
    const QString incrementalProject = fixture.filePath("parts.tiescope");
    runCliJson({"import", explicitZoneProject, fullLogPath, "--time-zone", zoneName});
    runCliJson({"import", fixture.projectPath(), fullLogPath});
    runCliJson({"import", incrementalProject, writeContacts(fixture, "january.csv", times.first(30))});
    runCliJson({"import", incrementalProject, writeContacts(fixture, "rest.csv", times.sliced(30))});

    const auto readLog = [](const QString& project) {
        return readCliOutput({"query", project, "SELECT time, seconds FROM log", "--out", "-"});
    };
    CHECK((readLog(fixture.projectPath()) == readLog(explicitZoneProject)));
    CHECK((readLog(incrementalProject) == readLog(explicitZoneProject)));
}

TEST_CASE("Dates without a UTC offset use the offset of the file's other dates") {
    const TemporaryProject fixture;
    runCliJson({"import", fixture.projectPath(),
                writeContacts(fixture, "log.csv", {"2024-01-10T15:50:00-08:00", "2024-01-10T16:10:00"})});
    CHECK(runCliJson({"pairs", fixture.projectPath()})["rows"][0]["span"].toInt() == 1200);
}

TEST_CASE("Summer time that starts on a date of no known zone is accepted") {
    const TemporaryProject fixture;
    const QString log = writeContacts(fixture, "log.csv",
                                      {"2024-01-10T22:00-05:00", "2024-01-11T22:00-04:00", "2024-01-12T22:00-05:00"});
    CHECK(runCliJson({"import", fixture.projectPath(), log})["first_time"].toString() == "2024-01-10 22:00:00");
}

TEST_CASE("Conflicting UTC offsets are rejected and nothing is stored") {
    const TemporaryProject fixture;
    const QString mixedOffsetsLog =
        writeContacts(fixture, "mixed.csv", {"2024-01-10T15:50:00-08:00", "2024-01-10T16:10:00+09:00"});
    CHECK_THAT(runCli({"import", fixture.projectPath(), mixedOffsetsLog}).standardError,
               Catch::Contains("--time-zone"));
    CHECK(!QFile::exists(fixture.projectPath()));

    runCliJson({"import", fixture.projectPath(), writeContacts(fixture, "plain.csv", {"2024-01-10 10:00"})});
    const QString offsetLog = writeContacts(fixture, "offset.csv", {"2024-01-10T15:50:00-08:00"});
    CHECK_THAT(runCli({"import", fixture.projectPath(), offsetLog}).standardError, Catch::Contains("UTC-08:00"));
    CHECK(fixture.loadTiesData().getLogSummary().rowCount == 1);
}

TEST_CASE("Aliases and legacy names from tzdata are accepted as time zones") {
    const TemporaryProject fixture;
    fixture.importLogText("time,person,other\n1720000000,a,b\n");
    for (const auto& [zoneName, expectedTime] : {std::pair{"US/Eastern", "05:46:40"},
                                                 {"cet", "11:46:40"},
                                                 {"Asia/Calcutta", "15:16:40"},
                                                 {"Etc/GMT+5", "04:46:40"},
                                                 {"UTC+05:45", "15:31:40"}}) {
        runCliJson({"settings", fixture.projectPath(), "--time-zone", zoneName});
        CHECK(runCliJson({"info", fixture.projectPath()})["first_time"].toString() ==
              QString("2024-07-03 ") + expectedTime);
    }
    CHECK(runCli({"settings", fixture.projectPath(), "--time-zone", "Atlantis"}).exitCode == 2);
}

} // namespace tiescope
