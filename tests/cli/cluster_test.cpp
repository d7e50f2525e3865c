#include "run_cli.h"

#include <QDir>
#include <QJsonDocument>

namespace tiescope {

namespace {

/// Runs all shards and the merge, as an external scheduler would, until the run completes. Returns the number of
/// rounds, or -1 if 9 rounds are not enough.
int runShardAndMergeRounds(const QString& runDirectory, const QString& project, int shardCount) {
    constexpr int nextRoundExitCode = 75;
    for (int roundCount = 1; roundCount < 10; ++roundCount) {
        const QByteArray before = readFileBytes(project);
        for (int shard = shardCount; shard > 0; --shard) {
            runCliJson({"cluster", "shard", runDirectory, QString::number(shard)});
        }
        CHECK(readFileBytes(project) == before);
        const CliResult merge = runCli({"cluster", "merge", runDirectory});
        INFO(merge.standardError);
        if (merge.exitCode != nextRoundExitCode) {
            REQUIRE(merge.exitCode == 0);
            return roundCount;
        }
    }
    return -1;
}

} // namespace

TEST_CASE("Sharded network inference matches a single-process run") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(6000, 600, 40);
    const auto [options, expectedRoundCount] =
        GENERATE(std::pair(QStringList{"--threshold", "significance"}, 2), std::pair(QStringList(), 4),
                 std::pair(QStringList{"--score", "normalized_frequency", "--threshold", "k-means"}, 3));
    CAPTURE(options.join(' '));
    runCliJson(QStringList{"network", fixture.projectPath(), "--out", fixture.filePath("single.csv")} + options);
    const QStringList planCommand =
        QStringList{"cluster",     "network", fixture.projectPath(),         "--shards", "3",
                    "--no-submit", "--out",   fixture.filePath("shards.csv")} +
        options;
    const QString runDirectory = runCliJson(planCommand)["folder"].toString();

    runCliJson({"cluster", "shard", runDirectory, "2"});
    CHECK(runCliJson(planCommand)["shards"] == "1,3");
    CHECK_THAT(runCli({"cluster", "merge", runDirectory}).standardError, Catch::Contains("shards 1,3"));

    CHECK(runShardAndMergeRounds(runDirectory, fixture.projectPath(), 3) == expectedRoundCount);
    CHECK(readFileBytes(fixture.filePath("shards.csv")) == readFileBytes(fixture.filePath("single.csv")));
    CHECK(runCliJson(planCommand)["shards"] == "");
}

TEST_CASE("A cluster run rejects changed inputs and a corrupt shard") {
    const TemporaryProject fixture;
    runCliJson({"import", fixture.projectPath(), getTestDataPath("clean.csv")});
    const QString runDirectory = fixture.filePath("run");
    const QStringList planCommand{"cluster", "network",  fixture.projectPath(), "--no-submit", "--shards",
                                  "1",       "--folder", runDirectory};
    runCliJson(planCommand);
    const QString file = runCliJson({"cluster", "shard", runDirectory, "1"})["file"].toString();
    REQUIRE(QFile::remove(file));
    createProject(file);
    CHECK_THAT(runCli({"cluster", "merge", runDirectory}).standardError, Catch::Contains("Delete it"));

    runCliJson({"settings", fixture.projectPath(), "--bin", "1h"});
    CHECK_THAT(runCli({"cluster", "shard", runDirectory, "1"}).standardError, Catch::Contains("have changed"));
    CHECK_THAT(runCli(planCommand).standardError, Catch::Contains("another folder"));
}

TEST_CASE("A cluster run requests threads and memory from Slurm unless --sbatch overrides them") {
    const TemporaryProject fixture;
    runCliJson({"import", fixture.projectPath(), getTestDataPath("clean.csv")});
    const auto planSbatchOptions = [&](const QStringList& options) {
        runCliJson(QStringList{"cluster", "network", fixture.projectPath(), "--no-submit", "--folder",
                               fixture.filePath("run")} +
                   options);
        return QJsonDocument::fromJson(readFileBytes(fixture.filePath("run/run.json")))["sbatch_options"]
            .toVariant()
            .toStringList()
            .join(' ');
    };
    CHECK(planSbatchOptions({}) == "");
    CHECK(planSbatchOptions({"--threads", "2", "--memory", "6G"}) == "--mem=8192M --cpus-per-task=2");
    CHECK(planSbatchOptions({"--memory", "6G", "--sbatch=--mem-per-cpu=4G"}) == "--mem-per-cpu=4G");
}

TEST_CASE("Sharded feature extraction matches a single-process run") {
    const TemporaryProject fixture;
    runCliJson({"dyads", "simulate", "--dyads", "2", "--out", fixture.filePath("study")});
    const QString singleProcessProject = fixture.filePath("single.tiescope");
    for (const QString& project : {singleProcessProject, fixture.projectPath()}) {
        runCliJson({"dyads", "import", project, fixture.filePath("study/study.csv")});
    }
    runCliJson({"dyads", "extract", singleProcessProject});
    const QString runDirectory =
        runCliJson({"cluster", "extract", fixture.projectPath(), "--no-submit", "--shards", "2"})["folder"].toString();
    runCliJson({"cluster", "shard", runDirectory, "1"});
    runCliJson({"cluster", "shard", runDirectory, "2"});
    // Move the recordings away: the merge must read only the shard files.
    REQUIRE(QDir().rename(fixture.filePath("study"), fixture.filePath("gone")));
    runCliJson({"cluster", "merge", runDirectory});
    CHECK(runCli({"dyads", "features", fixture.projectPath(), "--out", "-"}).standardOutput ==
          runCli({"dyads", "features", singleProcessProject, "--out", "-"}).standardOutput);
}

} // namespace tiescope
