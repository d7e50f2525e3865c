#include "core/stats/ranking.h"
#include "core/ties/analyses/feature_summary.h"
#include "core/ties/analyses/pair_inspection.h"
#include "core/ties/analyses/pair_list.h"
#include "tests/support/reference_features.h"

#include <numeric>

namespace tiescope {

TEST_CASE("Features of random logs of each shape match the reference implementation") {
    const LogShape shape = GENERATE(LogShape::Groups, LogShape::Contacts, LogShape::CheckIns);
    const std::uint64_t seed = GENERATE(range(0U, 12U));
    const std::size_t threadCount = seed % 2 == 0 ? 1 : 4;
    CAPTURE(shape, seed, threadCount);
    Random random(seed);
    const std::vector<ReferenceRow> rows = generateRandomLog(shape, random);
    const RunContext context = makeContextWithThreads(threadCount);
    const TemporaryProject fixture;

    // Split the log across two imports, and parse it in 200-byte blocks.
    const ImportOptions options{.file = {.read = {.blockBytes = 200}, .isDirected = false}};
    fixture.importLogText(formatLogAsCsv(shape, std::span(rows).first(rows.size() / 2)), options, context);
    fixture.importLogText(formatLogAsCsv(shape, std::span(rows).subspan(rows.size() / 2)), options, context);
    requireSamePairs(fixture.computePairValues(context, "all"), computeReferenceFeatures(shape, rows, {}));

    const TiesSettings settings{std::array{oneMinute, 5 * oneMinute, oneHour}[seed % 3],
                                seed % 4 == 0 ? std::nullopt : std::optional(oneHour << seed / 2),
                                seed % 2 == 0 ? "America/Los_Angeles" : "Australia/Sydney"};
    changeSettings(fixture.projectPath(), settings, context);
    requireSamePairs(fixture.computePairValues(context, "all"), computeReferenceFeatures(shape, rows, settings));
}

TEST_CASE("A multi-chunk log yields bit-identical results for any thread count") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(40'000, 3000, 50);
    const Report singleThreadReport = summarizeFeatures(fixture.loadTiesData(), {}, makeContextWithThreads(1));
    CHECK(toJson(singleThreadReport) ==
          toJson(summarizeFeatures(fixture.loadTiesData(), {}, makeContextWithThreads(5))));
    // Each event has 8 × 7 directed co-occurrences.
    CHECK(getNumericValue(singleThreadReport, "pairs") *
              getNumericValue(singleThreadReport.getTable("features"), "pair_frequency", "mean") ==
          Approx(40'000 * 56).epsilon(1e-12));

    const TemporaryProject reimported;
    importLog(reimported.projectPath(), {fixture.filePath("log.csv")}, {}, makeContextWithThreads(1));
    CHECK(reimported.loadTiesData().getLogSummary().fingerprint == fixture.loadTiesData().getLogSummary().fingerprint);
}

TEST_CASE("The top pairs equal a prefix of all pairs sorted by score") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(12'000, 1500, 50);
    const TiesData data = fixture.loadTiesData();
    const QString score = GENERATE("autocorrelation", "betrayals", "schedule_entropy");
    const PairTable allPairs = listPairs(data, {.features = {score}}, {});
    std::vector<std::uint32_t> rows = makeIndexSequence(allPairs.size());
    std::ranges::stable_sort(rows, std::greater(), [&](std::uint32_t row) { return allPairs.columns[0][row]; });
    rows.resize(700);

    const PairTable topPairs =
        listPairs(data, {.features = {"assists"}, .topCount = rows.size(), .score = score}, makeContextWithThreads(3));
    CHECK(topPairs.people == allPairs.selectRows(rows).people);
    CHECK(topPairs.others == allPairs.selectRows(rows).others);
    CHECK(topPairs.columns.size() == 1);
}

TEST_CASE("The values in a pair's figures sum to its feature values") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(6000, 600, 20);
    const TiesData data = fixture.loadTiesData();
    const PairTable topPairs = listPairs(data, {.topCount = 1}, {});
    const Report report = inspectPair(data, {topPairs.people[0], topPairs.others[0]}, {}).report;
    const auto sumFigureValues = [&](const char* figure) {
        return std::reduce(report.getFigure(figure).series[0].y.begin(), report.getFigure(figure).series[0].y.end());
    };
    CHECK(sumFigureValues("lags") == topPairs.columns[0][0]);
    CHECK(sumFigureValues("week") == topPairs.columns[1][0]);
    CHECK(getNumericValue(report.getTable("features"), "autocorrelation", "share_below") > 0.999);
    CHECK(report.getFigure("timeline").series[1].x.size() ==
          static_cast<std::size_t>(getNumericValue(report, "shared_bins")));
}

TEST_CASE("A feature is unavailable when its source column is missing") {
    const TemporaryProject fixture;
    fixture.importLogText("event,time,person,assists\n1,1301061600,a,2\n1,1301061600,b,0\n");
    const std::map<QString, double> values = fixture.computePairValues().at({"a", "b"});
    CHECK(values.at("assists") == 2);
    CHECK(!values.contains("betrayals"));
    CHECK(!values.contains("place_entropy"));
    CHECK_THAT(captureErrorMessage([&] { summarizeFeatures(fixture.loadTiesData(), {"betrayals"}, {}); }),
               Catch::Contains("no column"));
}

TEST_CASE("A log without co-occurrences has empty feature means") {
    const TemporaryProject fixture;
    fixture.importLogText("event,time,person\n1,1301061600,a\n2,1301061600,b\n");
    const Report report = summarizeFeatures(fixture.loadTiesData(), {}, {});
    CHECK(getNumericValue(report, "pairs") == 0);
    CHECK(getTableCell(report.getTable("features"), "autocorrelation", "mean") == Cell());
}

} // namespace tiescope
