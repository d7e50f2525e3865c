#include "core/base/random.h"
#include "core/stats/held_out.h"
#include "core/ties/analyses/evaluation.h"
#include "core/ties/simulation/simulator.h"
#include "tests/support/fixtures.h"

namespace tiescope {

TEST_CASE("Evaluation detects simulated friendships and is independent of the thread count") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(12'000, 1500, 150);
    const Report report = evaluatePredictors(fixture.loadTiesData(), {}, makeContextWithThreads(1)).report;
    CHECK(toJson(report) == toJson(evaluatePredictors(fixture.loadTiesData(), {}, makeContextWithThreads(4)).report));
    CHECK(toJson(report)["predictors"] !=
          toJson(evaluatePredictors(fixture.loadTiesData(), {.splits = {.seed = 2}}, {}).report)["predictors"]);

    const Table& table = report.getTable("predictors");
    CHECK(std::ssize(table.rows) == fixture.loadTiesData().getFeatureKeys().size() + 2);
    CHECK(getNumericValue(table, "assists", "auc") > 0.75);
    CHECK(getNumericValue(table, "assists", "auc_low") < getNumericValue(table, "assists", "auc"));
    CHECK(getNumericValue(table, "place_entropy", "auc_difference_high") < 0);
    CHECK(getNumericValue(table, "pair_frequency", "auc_difference_low") == 0);
    for (const Series& curve : report.getFigure("roc").series) {
        CHECK(std::ranges::is_sorted(curve.x));
        CHECK(std::ranges::is_sorted(curve.y));
        CHECK(curve.x.front() + curve.y.front() == 0);
        CHECK(curve.x.back() + curve.y.back() == 2);
    }
}

TEST_CASE("The value in a curve's legend equals the area under that curve") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(GENERATE(300U, 900U), 100, 16);
    const Evaluation evaluation = evaluatePredictors(fixture.loadTiesData(), {{"all", "significance"}}, {});
    // The line of chance, and 11 of the curves.
    CHECK(evaluation.report.getFigure("roc").series.size() == 12);
    for (const Predictor& predictor : evaluation.predictors) {
        for (const Series& curve : {predictor.roc, predictor.precisionRecall}) {
            double area = 0;
            for (std::size_t pointIndex = 1; pointIndex < curve.x.size(); ++pointIndex) {
                const double height = curve.mark == Mark::Steps ? curve.y[pointIndex]
                                                                : (curve.y[pointIndex - 1] + curve.y[pointIndex]) / 2;
                area += (curve.x[pointIndex] - curve.x[pointIndex - 1]) * height;
            }
            CAPTURE(curve.name);
            CHECK(curve.name.section('(', -1).chopped(1).toDouble() == Approx(area).margin(0.001));
        }
    }
}

TEST_CASE("The AUC significance test controls type I error with heterogeneous groups and detects a true effect") {
    const auto countRejections = [](double effect, double groupSpread) {
        int rejectionCount = 0;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            Random random(seed);
            GroupedLabels groupedLabels;
            std::vector<double> scores;
            for (std::uint32_t group = 1; group <= 40; ++group) {
                const double scoreShift = groupSpread * random.nextNormal();
                const double positiveRate = 0.2 * std::exp(0.7 * groupSpread * random.nextNormal());
                for (int row = 0; row < 20; ++row) {
                    groupedLabels.isPositive.push_back(random.nextBernoulli(positiveRate) ? 1 : 0);
                    scores.push_back(scoreShift + effect * groupedLabels.isPositive.back() + random.nextNormal());
                }
                groupedLabels.groupStarts.push_back(20 * group);
            }
            groupedLabels.mirrorGroup.assign(scores.size(), GroupedLabels::noGroup);
            rejectionCount += isAucAboveChance(scores, groupedLabels) ? 1 : 0;
        }
        return rejectionCount;
    };
    CHECK(countRejections(0, 0) <= 6);
    CHECK(countRejections(0, 1) <= 8);
    CHECK(countRejections(0.5, 0) >= 390);
}

TEST_CASE("Perfectly separating and constant features are flagged in the evaluation") {
    const TemporaryProject fixture;
    std::string log = "time,person,other\n";
    std::string labels;
    for (const char* person : {"a", "b", "c", "d"}) {
        for (const char* contact :
             {"1301061600,%1,%1-friend\n", "1301062600,%1,%1-friend\n", "1301061600,%1,stranger\n"}) {
            log += QString(contact).arg(person).toStdString();
        }
        labels += QString("%1,%1-friend\n").arg(person).toStdString();
    }
    fixture.importLogText(log);
    fixture.importLabelText(labels);
    const Report report = evaluatePredictors(fixture.loadTiesData(), {}, {}).report;
    const Table& table = report.getTable("predictors");
    CHECK(getNumericValue(table, "pair_frequency", "auc") == 1);
    CHECK(getTableCell(table, "pair_frequency", "fit") == Cell("separates"));
    CHECK(getTableCell(table, "pair_frequency", "coefficient") == Cell());
    CHECK(getNumericValue(table, "schedule_entropy", "auc") == 0.5);
    CHECK(getTableCell(table, "schedule_entropy", "fit") == Cell("constant"));
}

TEST_CASE("Evaluation reports why the labels are insufficient") {
    const TemporaryProject fixture;
    fixture.importLogText("time,person,other\n1301061600,a,b\n1301061600,a,c\n1301061600,d,e\n");
    const auto captureEvaluationError = [&] {
        return captureErrorMessage([&] { evaluatePredictors(fixture.loadTiesData(), {}, {}); });
    };
    CHECK_THAT(captureEvaluationError(), Catch::Contains("no labels"));
    for (const auto& [labels, message] : {std::pair{"x,y\n", "No labelled pair met"},
                                          {"a,e\n", "None of the labelled"},
                                          {"d,e\n", "All of the labelled"},
                                          {"a,b\n", "too few respondents"}}) {
        fixture.importLabelText(labels);
        CHECK_THAT(captureEvaluationError(), Catch::Contains(message));
    }
}

TEST_CASE("The simulator is deterministic per seed and writes the requested event count") {
    const TemporaryProject fixture;
    const auto simulateWithSeed = [&](std::uint64_t seed) {
        simulateMatchLog({.eventCount = 1234, .seed = seed}, {fixture.filePath("log.csv")}, {});
        return readFileBytes(fixture.filePath("log.csv"));
    };
    CHECK(simulateWithSeed(1) == simulateWithSeed(1));
    CHECK(simulateWithSeed(1) != simulateWithSeed(2));
    importLog(fixture.projectPath(), {fixture.filePath("log.csv")}, {}, {});
    CHECK(fixture.loadTiesData().getLogSummary().eventCount == 1234);
    CHECK(fixture.loadTiesData().getLogSummary().rowCount == std::uint64_t{8} * 1234);
    CHECK_THAT(captureErrorMessage([&] {
                   simulateMatchLog({.eventCount = 1'000'000, .playerCount = 30}, {fixture.filePath("log.csv")}, {});
               }),
               Catch::Contains("need at least"));
}

} // namespace tiescope
