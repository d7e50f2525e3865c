#include "run_cli.h"

#include <QDir>
#include <QXmlStreamReader>

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>

namespace tiescope {
namespace {

/// Makes fcntl(F_SETLK) fail with `errorNumber` in this process, as on a file system without locks.
void disableFileLocks(std::uint32_t errorNumber) {
    std::array<sock_filter, 6> instructions{{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
                                             {BPF_JMP | BPF_JEQ, 0, 3, SYS_fcntl},
                                             {BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, args[1])},
                                             {BPF_JMP | BPF_JEQ, 0, 1, F_SETLK},
                                             {BPF_RET, 0, 0, SECCOMP_RET_ERRNO | errorNumber},
                                             {BPF_RET, 0, 0, SECCOMP_RET_ALLOW}}};
    const sock_fprog program{instructions.size(), instructions.data()};
    if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 || prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) != 0) {
        _exit(99);
    }
}

bool isWellFormedXml(const QByteArray& document) {
    QXmlStreamReader reader(document);
    while (!reader.atEnd()) {
        reader.readNext();
    }
    return !reader.hasError();
}

} // namespace

TEST_CASE("The simulators overwrite an existing file only with --force") {
    const TemporaryProject fixture;
    const QStringList simulateLog{"simulate",
                                  "--events",
                                  "100",
                                  "--out",
                                  fixture.filePath("log.csv"),
                                  "--labels",
                                  fixture.filePath("survey.csv"),
                                  "--friendships",
                                  fixture.filePath("friends.csv")};
    const QStringList simulateStudy{"dyads", "simulate", "--dyads", "2", "--out", fixture.filePath(".")};
    const int caseIndex = GENERATE(range(0, 7));
    const auto [name, command] =
        QList<std::pair<QString, QStringList>>{{"log.csv", simulateLog},
                                               {"survey.csv", simulateLog},
                                               {"friends.csv", simulateLog},
                                               {"study.csv", simulateStudy},
                                               {"d02/call.wav", simulateStudy},
                                               {"d02/p04-game.csv", simulateStudy},
                                               {"study.csv", simulateStudy + QStringList{"--ready-features"}}}
            .at(caseIndex);
    CAPTURE(name);
    REQUIRE(QDir(fixture.filePath(".")).mkdir("d02"));
    const QString existingPath = fixture.writeFile(name, "irreplaceable");

    CHECK_THAT(runCli(command).standardError, Catch::Contains("--force"));
    CHECK((readFileBytes(existingPath) == "irreplaceable"));
    CHECK(QDir(fixture.filePath(".")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot).size() ==
          (name.contains('/') ? 1 : 2));
    runCliJson(command + QStringList{"--force"});
    CHECK((readFileBytes(existingPath) != "irreplaceable"));
}

TEST_CASE("No export overwrites the log of a moved project") {
    const TemporaryProject fixture;
    REQUIRE(QDir(fixture.filePath(".")).mkdir("old"));
    runCliJson({"import", fixture.filePath("old/study.tiescope"),
                fixture.writeFile("old/log.csv", "time,from,to\n1301061600,a,b\n")});
    REQUIRE(QDir().rename(fixture.filePath("old"), fixture.filePath("new")));
    CHECK(
        runCli({"pairs", fixture.filePath("new/study.tiescope"), "--out", fixture.filePath("new/log.csv")}).exitCode ==
        1);
    CHECK(readFileBytes(fixture.filePath("new/log.csv")).startsWith("time,from,to"));
}

TEST_CASE("A partial write failure reports the operating system error") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(600, 100, 20);
    const auto limitFileSize = [] {
        const rlimit limit{1000, 1000};
        setrlimit(RLIMIT_FSIZE, &limit);
    };
    for (const QStringList& command :
         {QStringList{"pairs", fixture.projectPath(), "--out", fixture.filePath("pairs.csv")},
          {"pairs", fixture.projectPath(), "--top", "20", "--out", fixture.filePath("top.csv")},
          {"import", fixture.filePath("new.tiescope"), getTestDataPath("clean.csv")},
          {"settings", fixture.projectPath(), "--bin", "1h"}}) {
        CAPTURE(command.join(' '));
        CHECK_THAT(runCli(command, {}, limitFileSize).standardError, Catch::Contains("File too large"));
    }
    CHECK_THAT(runCli({"pairs", fixture.projectPath(), "--out", "/dev/full"}).standardError,
               Catch::Contains("No space left"));
}

TEST_CASE("Missing file lock support is reported as the cause of the error") {
    const TemporaryProject fixture;
    fixture.importLogText("time,person,other\n1301061600,a,b\n");
    const auto errorNumber = static_cast<std::uint32_t>(GENERATE(ENOSYS, ENOLCK));
    CHECK_THAT(
        runCli({"info", fixture.projectPath()}, {}, [errorNumber] { disableFileLocks(errorNumber); }).standardError,
        Catch::Contains("does not support file locks"));
}

TEST_CASE("Control characters in ids leave SVG and GraphML well-formed") {
    const TemporaryProject fixture;
    fixture.importLogText("time,person,other\n1301061600,a\x01z,b\x1bz\n1301061700,a\x01z,c\xef\xbf\xbfz\n");
    const QStringList figures{"--figures", fixture.filePath("."), "--format", "svg"};
    runCliJson(
        QStringList{"network", fixture.projectPath(), "--threshold", "0", "--out", fixture.filePath("ties.graphml")} +
        figures);
    runCliJson(QStringList{"pairs", fixture.projectPath(), "--person", "a\x01z", "--other", "b\x1bz"} + figures);
    for (const char* name : {"network.svg", "timeline.svg", "ties.graphml"}) {
        CAPTURE(name);
        CHECK(isWellFormedXml(readFileBytes(fixture.filePath(name))));
        CHECK(readFileBytes(fixture.filePath(name)).contains("a␁z"));
    }
}

TEST_CASE("Count columns accept thousands separators") {
    using Case = std::tuple<const char*, const char*, const char*, int>;
    const auto [separator, first, second, expectedSum] =
        GENERATE(Case{",", "\"1,200\"", "3", 1203}, Case{",", "\"1,000\"", "3", 1003}, Case{";", "1.200", "3", 1203},
                 Case{";", "1,200", "2,000", 3200}, Case{"\t", "1.200", "12.000", 13200},
                 Case{",", "1.000", "3.000", 4}, Case{";", "1,000", "3,000", 4});
    CAPTURE(first, second);
    const TemporaryProject fixture;
    const QString log = QString("event%1time%1person%1assists\nm%11301061600%1a%1%2\nm%11301061600%1b%1%3\n")
                            .replace("%1", separator)
                            .replace("%2", first)
                            .replace("%3", second);
    runCliJson({"import", fixture.projectPath(), fixture.writeFile("log.csv", log.toStdString())});
    CHECK(runCliJson({"query", fixture.projectPath(), "SELECT sum(assists) AS n FROM log"})["rows"][0]["n"].toInt() ==
          expectedSum);
}

} // namespace tiescope
