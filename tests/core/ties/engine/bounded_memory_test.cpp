#include "core/base/text.h"
#include "core/store/spill_file.h"
#include "core/ties/analyses/activity.h"
#include "core/ties/analyses/feature_summary.h"
#include "core/ties/analyses/network_analysis.h"
#include "core/ties/analyses/pair_inspection.h"
#include "core/ties/analyses/pair_list.h"
#include "core/ties/simulation/simulator.h"
#include "tests/support/reference_features.h"

#include <QDir>

#include <SQLiteCpp/Database.h>

#include <set>

namespace tiescope {

namespace {

RunContext makeContextWithMemoryBudget(std::uint64_t bytes, std::set<QString>* stages = nullptr) {
    RunContext context{.memoryBudget = bytes};
    if (stages != nullptr) {
        context.onProgress = [stages, mutex = std::make_shared<std::mutex>()](const Progress& progress) {
            const std::scoped_lock lock(*mutex);
            stages->insert(progress.stageTitle);
        };
    }
    return context;
}

std::string shuffleCsvRows(const QByteArray& csv) {
    const QByteArrayList lines = csv.trimmed().split('\n');
    std::vector<QByteArray> rows(lines.begin() + 1, lines.end());
    Random(3).shuffle(rows);
    return (lines.front() + '\n' + QByteArrayList(rows.begin(), rows.end()).join('\n')).toStdString();
}

} // namespace

TEST_CASE("Random logs imported with spilling to disk match the reference features") {
    const LogShape shape = GENERATE(LogShape::Groups, LogShape::Contacts, LogShape::CheckIns);
    const std::uint64_t seed = GENERATE(range(0U, 6U));
    CAPTURE(shape, seed);
    Random random(seed);
    const std::vector<ReferenceRow> rows = generateRandomLog(shape, random);
    const TemporaryProject inMemory;
    const TemporaryProject spilled;
    const RunContext lowMemory = makeContextWithMemoryBudget(16'000);
    for (const auto& part : {std::span(rows).first(rows.size() / 3), std::span(rows).subspan(rows.size() / 3)}) {
        inMemory.importLogText(formatLogAsCsv(shape, part), {.file = {.isDirected = false}});
        spilled.importLogText(formatLogAsCsv(shape, part), {.file = {.read = {.blockBytes = 200}, .isDirected = false}},
                              lowMemory);
    }
    CHECK(spilled.loadTiesData().getLogSummary().reusedEventIdCount ==
          inMemory.loadTiesData().getLogSummary().reusedEventIdCount);
    requireSamePairs(spilled.computePairValues({}, "all"), computeReferenceFeatures(shape, rows, {}));
}

TEST_CASE("A multi-chunk log is stored identically under any memory limit") {
    const TemporaryProject fixture;
    simulateMatchLog({.eventCount = 30'000, .playerCount = 3000, .dayCount = 3}, {fixture.filePath("sorted.csv")}, {});
    const QString log =
        GENERATE(false, true)
            ? fixture.writeFile("shuffled.csv", shuffleCsvRows(readFileBytes(fixture.filePath("sorted.csv"))))
            : fixture.filePath("sorted.csv");
    const ImportOptions options{.file = {.read = {.blockBytes = 1 << 16}}};
    importLog(fixture.projectPath(), {log}, options, {});

    const TemporaryProject lowMemory;
    std::set<QString> stages;
    importLog(lowMemory.projectPath(), {log}, options, makeContextWithMemoryBudget(3 << 20, &stages));
    CHECK(stages.contains("Sorting events"));
    CHECK(lowMemory.loadTiesData().getLogSummary().fingerprint == fixture.loadTiesData().getLogSummary().fingerprint);
    CHECK(QDir(lowMemory.filePath({})).entryList(QDir::Files | QDir::Hidden) == QStringList{"test.tiescope"});
}

TEST_CASE("Cancelling an import that spills to disk leaves no files") {
    const TemporaryProject fixture;
    simulateMatchLog({.eventCount = 10'000, .playerCount = 500}, {fixture.filePath("log.csv")}, {});
    const std::stop_source source;
    const RunContext context{source.get_token(),
                             [&, stage = GENERATE("Sorting events", "Storing the log")](const Progress& progress) {
                                 if (progress.stageTitle == stage && progress.fraction > 0.4) {
                                     source.request_stop();
                                 }
                             },
                             2, 1 << 20};
    CHECK_THROWS_AS(importLog(fixture.projectPath(), {fixture.filePath("log.csv")},
                              {.file = {.read = {.blockBytes = 1 << 15}}}, context),
                    Cancelled);
    CHECK(QDir(fixture.filePath({})).entryList(QDir::Files | QDir::Hidden) == QStringList{"log.csv"});
    CHECK_THAT(captureErrorMessage([&] { requireDiskSpace(fixture.projectPath(), std::uint64_t{1} << 60); }),
               Catch::Contains("on the project's disk"));
}

TEST_CASE("Banded analyses under a memory limit are bit-identical to in-memory analyses") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(30'000, 2500, 12);
    const RunContext lowMemory = makeContextWithMemoryBudget(6 << 20);
    REQUIRE(!fixture.loadTiesData().getPairEngine({}).canIndexWholeLog(lowMemory));
    const PairTable topPairs = listPairs(fixture.loadTiesData(), {.topCount = 1}, {});
    const auto runAnalyses = [&](const RunContext& context) {
        const TiesData data = fixture.loadTiesData();
        Report report = summarizeFeatures(data, {"all", "significance"}, context);
        report.append(describeActivity(data, context));
        report.tables.push_back(makePairReportTable(
            data, listPairs(data, {.person = toQString(data.getPersonNames({})[toIndex(topPairs.people[0])])}, context),
            context));
        return std::pair(toJson(report), report.getFigure("weekly-rhythm").series[0].y);
    };
    CHECK(runAnalyses(lowMemory) == runAnalyses({}));

    for (const NetworkOptions& options :
         std::vector<NetworkOptions>{{},
                                     {.threshold = ThresholdRule::Significance},
                                     {.score = "assists", .threshold = ThresholdRule::KMeans}}) {
        const TiesData banded = fixture.loadTiesData();
        const TiesData inMemory = fixture.loadTiesData();
        CHECK(computeThresholdedNetwork(banded, options, lowMemory).edges ==
              computeThresholdedNetwork(inMemory, options, {}).edges);
    }
}

TEST_CASE("A cached result skips the pass until the inputs change or the cache is corrupt") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(8000, 800, 30);
    std::set<QString> stages;
    const auto inferEdgesWithCache = [&](const NetworkOptions& options) {
        stages.clear();
        const TiesData data = fixture.loadTiesData().copyWithPolicy({.writeMode = ResultStorage::WriteMode::Required});
        return computeThresholdedNetwork(data, options, makeContextWithMemoryBudget(getDefaultMemoryBudget(), &stages))
            .edges;
    };
    const std::vector<Edge> edges = inferEdgesWithCache({});
    CHECK(stages.contains("Finding ties"));
    CHECK(inferEdgesWithCache({}) == edges);
    CHECK(!stages.contains("Finding ties"));
    CHECK(!stages.contains("Ranking contacts"));

    const std::vector<Edge> strongest = inferEdgesWithCache({.score = "combined", .threshold = 0.9});
    CHECK(!stages.contains("Finding ties"));
    CHECK(std::ssize(strongest) == std::ranges::count_if(edges, [](const Edge& edge) { return edge.weight >= 0.9; }));

    SECTION("corrupt cache entry") {
        SQLite::Database(fixture.projectPath().toStdString(), SQLite::OPEN_READWRITE)
            .exec("UPDATE results SET content = substr(content, 2) WHERE part = 1");
        CHECK(inferEdgesWithCache({}) == edges);
    }
    SECTION("changed settings") {
        changeSettings(fixture.projectPath(), {.binWidth = oneHour}, {});
        CHECK(inferEdgesWithCache({}) != edges);
    }
    SECTION("edited label") {
        const TiesData data = fixture.loadTiesData();
        editLabel(fixture.projectPath(), toQString(data.getPersonNames({})[toIndex(strongest[0].first)]),
                  toQString(data.getPersonNames({})[toIndex(strongest[0].second)]), Label::NotFriend, {});
        CHECK(inferEdgesWithCache({}) != edges);
    }
    CHECK(stages.contains("Finding ties"));
}

} // namespace tiescope
