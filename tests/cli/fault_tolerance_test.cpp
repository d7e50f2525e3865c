#include "core/base/random.h"
#include "core/ties/simulation/simulator.h"
#include "run_cli.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>
#include <QThread>

#include <SQLiteCpp/SQLiteCpp.h>
#include <linux/capability.h>
#include <sys/prctl.h>
#include <sys/resource.h>

namespace tiescope {

namespace {

/// Opens `project` with the CLI, which recovers any interrupted transaction, checks its integrity, and returns a hash
/// of all tables except the result cache.
std::string hashStoredState(const QString& project) {
    runCliJson({"info", project});
    SQLite::Database database(project.toStdString());
    REQUIRE(database.execAndGet("PRAGMA integrity_check").getString() == "ok");
    std::string state = database.execAndGet("PRAGMA user_version").getString();
    for (SQLite::Statement tables(database,
                                  "SELECT name FROM sqlite_schema WHERE type = 'table' AND name != 'results'");
         tables.executeStep();) {
        for (SQLite::Statement rows(database, "SELECT * FROM " + tables.getColumn(0).getString());
             rows.executeStep();) {
            for (int column = 0; column < rows.getColumnCount(); ++column) {
                state += rows.getColumn(column).getString() + '|';
            }
        }
    }
    return std::to_string(std::hash<std::string>()(state));
}

/// A baseline project, a working copy of it, and commands that modify the copy or export from it.
struct FaultInjectionFixture {
    TemporaryProject baseline;
    TemporaryProject workingCopy;
    QString projectPath = workingCopy.projectPath();
    QString outputPath = workingCopy.filePath("out.csv");
    std::vector<QStringList> commands;

    FaultInjectionFixture() {
        baseline.importSimulatedLog(20'000, 2000, 20);
        simulateMatchLog({.eventCount = 20'000, .playerCount = 2000, .respondentCount = 1500, .seed = 5},
                         {baseline.filePath("more.csv"), baseline.filePath("survey.csv")}, {});
        const TiesData data = baseline.loadTiesData();
        const auto getPersonName = [&](std::size_t person) {
            return QString::fromUtf8(data.getPersonNames({})[person]);
        };
        commands = {{"import", projectPath, baseline.filePath("more.csv")},
                    {"import", projectPath, baseline.filePath("more.csv"), "--memory", "6M"},
                    {"labels", projectPath, baseline.filePath("survey.csv"), "--closed"},
                    {"label", projectPath, getPersonName(0), getPersonName(1), "friend"},
                    {"settings", projectPath, "--merge-case", "--bin", "5m"},
                    {"network", projectPath, "--score", "pair_frequency", "--threshold", "2", "--out", outputPath},
                    {"imports", projectPath, "--remove", "2"}};
        baseline.importLogText("time,person,place\n1301061601,a,hall\n1301061661,b,hall\n");
    }

    void restoreBaseline() const {
        for (const QFileInfo& file : QDir(workingCopy.filePath({})).entryInfoList(QDir::Files)) {
            QFile::remove(file.filePath());
        }
        REQUIRE(QFile::copy(baseline.projectPath(), projectPath));
        std::ignore = workingCopy.writeFile("out.csv", "earlier");
    }

    [[nodiscard]] std::pair<std::string, QByteArray> captureState() const {
        return {hashStoredState(projectPath), readFileBytes(outputPath)};
    }

    [[nodiscard]] bool hasNoStrayFiles() const {
        // Ignore journal files: SQLite leaves an unused one in place until the next write.
        return QDir(workingCopy.filePath({})).entryList(QDir::Files).filter(QRegularExpression("(?<!-journal)$")) ==
               QStringList{"out.csv", "test.tiescope"};
    }
};

void setResourceLimit(int resource, rlim_t maxValue) {
    const rlimit limits{maxValue, maxValue};
    setrlimit(resource, &limits);
}

} // namespace

TEST_CASE("A kill at any moment leaves either the previous or the committed state") {
    FaultInjectionFixture faultFixture;
    if (const bool isMigration = GENERATE(false, true); isMigration) {
        std::ignore = faultFixture.baseline.writeFile(
            "test.tiescope", readFileBytes(getTestDataPath("ties-0.1.0/groups.tiescope")).toStdString());
        faultFixture.commands = {faultFixture.commands.front(),
                                 {"settings", faultFixture.projectPath, "--bin", "5m"},
                                 {"imports", faultFixture.projectPath, "--remove", "1"}};
    }
    const int killCount =
        qEnvironmentVariableIsSet("TIESCOPE_KILLS") ? qEnvironmentVariableIntValue("TIESCOPE_KILLS") : 30;
    Random random(1);
    int interruptedCount = 0;
    for (const QStringList& command : faultFixture.commands) {
        CAPTURE(command.join(' '));
        faultFixture.restoreBaseline();
        const auto before = faultFixture.captureState();
        QElapsedTimer timer;
        timer.start();
        runCliJson(command);
        const auto microseconds = static_cast<std::uint64_t>(timer.nsecsElapsed() / 1000);
        const auto after = faultFixture.captureState();
        REQUIRE(before != after);

        for (int killIndex = 0; killIndex < killCount / std::ssize(faultFixture.commands); ++killIndex) {
            faultFixture.restoreBaseline();
            QProcess process;
            process.start(TIESCOPE_CLI, command);
            QThread::usleep(random.nextIntegerBelow(microseconds));
            process.kill();
            REQUIRE(process.waitForFinished());
            interruptedCount += process.exitStatus() == QProcess::CrashExit ? 1 : 0;
            const auto state = faultFixture.captureState();
            CHECK((state == before || state == after));
            CHECK(faultFixture.hasNoStrayFiles());
        }
    }
    WARN("Processes killed before completion: " << interruptedCount << " of " << killCount);
    CHECK(interruptedCount > 0);
}

TEST_CASE("A write that exceeds the file size limit leaves the previous state") {
    const FaultInjectionFixture faultFixture;
    const auto projectBytes = static_cast<rlim_t>(QFileInfo(faultFixture.baseline.projectPath()).size());
    for (const auto& [command, maxFileBytes] : {std::pair{0U, projectBytes + 20'000},
                                                {0U, projectBytes / 2},
                                                {1U, projectBytes},
                                                {2U, projectBytes},
                                                {4U, 30'000},
                                                {5U, 10'000}}) {
        CAPTURE(command, maxFileBytes);
        faultFixture.restoreBaseline();
        const auto before = faultFixture.captureState();
        const CliResult result = runCli(faultFixture.commands[command], {},
                                        [maxValue = maxFileBytes] { setResourceLimit(RLIMIT_FSIZE, maxValue); });
        CHECK(result.exitCode == 1);
        CHECK(faultFixture.captureState() == before);
        CHECK(faultFixture.hasNoStrayFiles());
    }
}

TEST_CASE("Concurrent imports into one project lose no rows") {
    const TemporaryProject fixture;
    constexpr std::size_t writerCount = 6;
    std::array<QProcess, writerCount> processes;
    for (std::size_t writerIndex = 0; writerIndex < writerCount; ++writerIndex) {
        const QString log = fixture.writeFile(QString("%1.csv").arg(writerIndex),
                                              "time,from,to\n1301061600,all," + std::to_string(writerIndex) + '\n');
        processes[writerIndex].setArguments({"import", fixture.projectPath(), log});
        processes[writerIndex].setProgram(TIESCOPE_CLI);
    }
    for (QProcess& process : processes) {
        process.start();
    }
    for (QProcess& process : processes) {
        REQUIRE(process.waitForFinished(100'000));
        CHECK(process.exitCode() == 0);
    }
    CHECK(fixture.computePairValues().size() == 2 * writerCount);
}

TEST_CASE("A read-only project allows analyses and rejects changes") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(2000, 300, 30);
    const QByteArray before = readFileBytes(fixture.projectPath());
    REQUIRE(QFile::setPermissions(fixture.projectPath(), QFile::ReadOwner));
    const auto dropPermissionOverride = [] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE); };
    for (const char* command : {"info", "evaluate", "network"}) {
        CHECK(runCli({command, fixture.projectPath()}, {}, dropPermissionOverride).exitCode == 0);
    }
    CHECK_THAT(runCli({"settings", fixture.projectPath(), "--bin", "1h"}, {}, dropPermissionOverride).standardError,
               Catch::Contains("read-only"));
    CHECK((readFileBytes(fixture.projectPath()) == before));
}

TEST_CASE("Commands do not write to a corrupt project") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(2000, 300, 30);
    const char* corruptingSql =
        GENERATE("UPDATE log_chunks SET columns = substr(columns, 1, 999)",
                 "UPDATE people SET name = 'A' || name WHERE id = 7", "DELETE FROM people WHERE id = 7");
    SQLite::Database(fixture.projectPath().toStdString(), SQLite::OPEN_READWRITE).exec(corruptingSql);
    const QByteArray before = readFileBytes(fixture.projectPath());
    for (const QStringList& command : {QStringList{"labels", fixture.filePath("labels.csv")},
                                       {"settings", "--bin", "1h"},
                                       {"import", getTestDataPath("clean.csv")}}) {
        CAPTURE(corruptingSql, command.front());
        CHECK_THAT(runCli(QStringList{command.front(), fixture.projectPath()} + command.mid(1)).standardError,
                   Catch::Contains("damaged"));
    }
    CHECK((readFileBytes(fixture.projectPath()) == before));
}

TEST_CASE("Exports never overwrite the project or its ties and dyads input files") {
    const TemporaryProject fixture;
    const QString log = fixture.writeFile("log.csv", readFileBytes(getTestDataPath("clean.csv")).toStdString());
    const QString study = fixture.writeFile("study.csv", "dyad,person,affiliation,Age\n1,a,3,20\n1,b,4,30\n");
    runCliJson({"import", fixture.projectPath(), log});
    runCliJson({"dyads", "import", fixture.projectPath(), study});
    REQUIRE(QFile::link(log, fixture.filePath("link.csv")));
    for (const QString& target : {log, study, fixture.filePath("link.csv"), fixture.projectPath()}) {
        const QByteArray before = readFileBytes(target);
        CHECK(runCli({"pairs", fixture.projectPath(), "--out", target}).exitCode == 1);
        CHECK(runCli({"dyads", "features", fixture.projectPath(), "--out", target}).exitCode == 1);
        CHECK(readFileBytes(target) == before);
    }
}

TEST_CASE("Oversized input is rejected and extreme dates are processed within memory and CPU limits") {
    const auto applyResourceLimits = [] {
        setResourceLimit(RLIMIT_CPU, 60);
#ifndef __SANITIZE_ADDRESS__
        setResourceLimit(RLIMIT_DATA, rlim_t{600} << 20);
#endif
    };
    const TemporaryProject fixture;
    const auto runWithLimits = [&](const QStringList& command) {
        return runCli(command + QStringList{"--threads", "2"}, {}, applyResourceLimits);
    };
    std::string oversizedEventLog = "event,time,person\n";
    for (int person = 0; person < 300'000; ++person) {
        oversizedEventLog += "1,1301061600," + std::to_string(person) + '\n';
    }
    for (const std::string& log :
         {"time,from,to\n1301061600,a,b\n1301061600,a," + std::string(40 << 20, 'x'),
          "time,from,to" + std::string(500'000, ',') + "x\n1,2,3" + std::string(500'000, ',') + "x\n",
          oversizedEventLog, std::string("time,from,to,duration\n1301061600,a,b,9000000000\n")}) {
        CHECK_THAT(runWithLimits({"import", fixture.projectPath(), fixture.writeFile("log.csv", log)}).standardError,
                   Catch::Contains("limit"));
    }

    std::ignore = fixture.writeFile("deep.json", "{\"segments\":" + std::string(1 << 20, '['));
    std::ignore =
        fixture.writeFile("deep.eaf", "<ANNOTATION_DOCUMENT>" + QByteArray("<a>").repeated(1 << 20).toStdString());
    runCliJson({"dyads", "import", fixture.projectPath(),
                fixture.writeFile("study.csv", "dyad,person,transcript\n1,a,deep.json\n2,b,deep.eaf\n")});
    const QByteArray extractionOutput = runWithLimits({"dyads", "extract", fixture.projectPath()}).standardOutput;
    CHECK(extractionOutput.contains("deep.json: The file is nested"));
    CHECK(extractionOutput.contains("deep.eaf: The file is nested"));

    const QString extremeDatesLog =
        fixture.writeFile("log.csv", "time,from,to\n0001-01-02,a,b\n1970-01-01,a,b\n2011-03-25,a,b\n9999-12-30,a,b\n");
    CHECK(runWithLimits({"import", fixture.projectPath(), extremeDatesLog, "--time-zone", "Europe/Berlin"}).exitCode ==
          0);
    CHECK(runWithLimits({"settings", fixture.projectPath(), "--bin", "1s", "--max-lag", "all"}).exitCode == 0);
    CHECK(runWithLimits({"pairs", fixture.projectPath(), "--person", "a", "--other", "b", "--figures",
                         fixture.filePath("figures")})
              .exitCode == 0);
    CHECK(runWithLimits({"info", fixture.projectPath(), "--figures", fixture.filePath("figures")}).exitCode == 0);
}

} // namespace tiescope
