#include "core/ties/analyses/evaluation.h"
#include "core/ties/analyses/network_analysis.h"
#include "core/ties/analyses/pair_list.h"
#include "core/ties/scoring/survey_answers.h"
#include "core/ties/simulation/simulator.h"
#include "tests/support/fixtures.h"

#include <format>

namespace tiescope {

namespace {

double countDefaultEdges(const TemporaryProject& fixture, const NetworkOptions& options = {}) {
    return getNumericValue(inferNetwork(fixture.loadTiesData(), options, {}), "edges");
}

/// People in cliques of six, who meet their own clique somewhat more often than anyone else.
std::string formatCliqueLog(std::size_t personCount, Random& random) {
    std::string log = "time,person,other\n";
    for (std::size_t row = 0; row < 12 * personCount; ++row) {
        const std::size_t person = random.nextIntegerBelow(personCount);
        const std::size_t other = random.nextBernoulli(0.35) ? person / 6 * 6 + random.nextIntegerBelow(6)
                                                             : random.nextIntegerBelow(personCount);
        log += std::format("{},{},{}\n", 1'700'000'000 + random.nextIntegerBelow(2'000'000), person, other);
    }
    return log;
}

/// The first `respondentCount` people name their whole clique.
std::string formatCliqueSurvey(std::size_t respondentCount) {
    std::string survey = "person,other\n";
    for (std::size_t entry = 0; entry < 6 * respondentCount; ++entry) {
        survey += std::format("{},{}\n", entry / 6, entry / 36 * 6 + entry % 6);
    }
    return survey;
}

} // namespace

TEST_CASE("Without labels, the default network finds simulated friends, and nearly nobody where there are none") {
    const double meanFriendCount = GENERATE(0.0, 4.0);
    const auto [eventCount, playerCount] = GENERATE(std::pair(2000U, 166U), std::pair(8000U, 4000U));
    CAPTURE(meanFriendCount, eventCount);
    const TemporaryProject fixture;
    SimulationOptions options{.eventCount = eventCount, .playerCount = playerCount, .respondentCount = playerCount};
    options.meanFriendCount = meanFriendCount;
    simulateMatchLog(options, {fixture.filePath("log.csv"), fixture.filePath("labels.csv")}, {});
    importLog(fixture.projectPath(), {fixture.filePath("log.csv")}, {}, {});
    const Report network = inferNetwork(fixture.loadTiesData(), {}, {});
    CHECK(network.getField("score").formatValue() == "pretrained");
    if (meanFriendCount == 0) {
        const auto pairCount =
            static_cast<double>(listPairs(fixture.loadTiesData(), {{"pair_frequency"}}, {}).size()) / 2;
        CHECK(getNumericValue(network, "edges") < 0.01 * pairCount);
    } else {
        fixture.importLabelText(readFileBytes(fixture.filePath("labels.csv")).toStdString());
        const auto measureF1 = [&](ThresholdRule rule) {
            return getNumericValue(inferNetwork(fixture.loadTiesData(), {.score = "pretrained", .threshold = rule}, {}),
                                   "f1");
        };
        CHECK(measureF1(ThresholdRule::SavedModel) > 0.6 * measureF1(ThresholdRule::BestF1));
        CHECK(measureF1(ThresholdRule::SavedModel) > 0.3);
    }
}

TEST_CASE("A large log in which nobody meets twice has no ties") {
    std::string log = "time,person,other\n";
    for (int pair = 0; pair < 2000; ++pair) {
        log += std::format("{0},a{1},b{1}\n", 1'300'000'001 + 1000 * pair, pair);
    }
    const TemporaryProject fixture;
    fixture.importLogText(log);
    CHECK(getNumericValue(inferNetwork(fixture.loadTiesData(), {}, {}), "edges") == 0);
}

TEST_CASE("Counts of nominations do not give away the answer that they leave out") {
    constexpr std::size_t personCount = 60;
    Random random(1);
    std::string log = "time,person,other\n";
    for (int row = 0; row < 9000; ++row) {
        const std::size_t person = random.nextIntegerBelow(personCount);
        log += std::format("{},p{},p{}\n", 1'300'000'001 + 100 * row, person, random.nextIntegerBelow(personCount));
    }
    std::string couples = "person,other\n";
    for (std::size_t person = 0; person < personCount; ++person) {
        couples += std::format("p{},p{}\n", person, person ^ 1U);
    }
    const TemporaryProject fixture;
    fixture.importLogText(log);
    fixture.importLabelText(couples);
    const Report report = evaluatePredictors(fixture.loadTiesData(), {.features = {"combined"}}, {}).report;
    CHECK(getNumericValue(report.getTable("predictors"), "combined", "curve_auc") < 0.65);
}

TEST_CASE("A small log does not get an empty network for being small") {
    const TemporaryProject fixture;
    fixture.importLogText(
        GENERATE("time,person,other\n1300000000,a,b\n",
                 "time,person,other\n1300000000,a,b\n1300400000,a,b\n1300500000,b,c\n1300600000,c,d\n"));
    CHECK(countDefaultEdges(fixture) >= 1);
}

TEST_CASE("Strangers with one exchange on one day are neither significant nor ties") {
    Random random(1);
    std::string log = "time,from,to\n";
    constexpr std::size_t threadCount = 5000;
    for (std::size_t thread = 0; thread < threadCount; ++thread) {
        std::array people{random.nextIntegerBelow(3000), random.nextIntegerBelow(3000)};
        std::size_t time = 1'700'006'400 + 86'400 * random.nextIntegerBelow(60);
        for (std::size_t message = 1 + random.nextIntegerBelow(8); message > 0; --message) {
            log += std::format("{},{},{}\n", time += random.nextIntegerBelow(7200), people[message % 2],
                               people[1 - message % 2]);
        }
    }
    const TemporaryProject fixture;
    fixture.importLogText(log);
    CHECK(countDefaultEdges(fixture, {.threshold = ThresholdRule::Significance}) < 0.01 * threadCount);
    CHECK(countDefaultEdges(fixture) < 0.02 * threadCount);
}

TEST_CASE("Features of other people's answers match their definitions and ignore the pair's own answers") {
    const auto computeValues = [](std::initializer_list<std::pair<unsigned, unsigned>> named) {
        std::vector<DirectedPair> friends;
        for (const auto& [person, other] : named) {
            friends.push_back({PersonId{person}, PersonId{other}});
        }
        std::vector<double> values;
        for (const FeatureRef& feature : makeAnswerFeatures(friends, 5)) {
            values.push_back(feature->computeFromPeople({PersonId{0}, PersonId{1}}));
        }
        return values;
    };
    const std::vector<double> expected{1.0 / 3, 1, 1 / std::sqrt(6.0), 2, 1};
    CHECK(computeValues({{2, 0}, {2, 1}, {2, 4}, {3, 1}}) == expected);
    CHECK(computeValues({{0, 1}, {0, 2}, {1, 0}, {2, 0}, {2, 1}, {2, 4}, {3, 1}}) == expected);
}

TEST_CASE("Answers improve the combined model, and people outside a closed survey still get calibrated scores") {
    Random random(2);
    const TemporaryProject fixture;
    fixture.importLogText(formatCliqueLog(1200, random));
    fixture.importLabelText(formatCliqueSurvey(1200));
    const Evaluation evaluation = evaluatePredictors(fixture.loadTiesData(), {{combinedScoreKey, logOnlyScoreKey}}, {});
    CHECK(evaluation.predictors[0].heldOut.auc > evaluation.predictors[1].heldOut.auc + 0.02);

    fixture.importLabelText(formatCliqueSurvey(120), {.isClosed = true});
    const TiesData data = fixture.loadTiesData();
    const PairTable pairs = listPairs(data, {{combinedScoreKey, logOnlyScoreKey}}, {});
    std::size_t outsideCount = 0;
    for (std::size_t row = 0; row < pairs.size(); ++row) {
        if (std::stoi(std::string(data.getPersonNames({})[toIndex(pairs.people[row])])) >= 120) {
            REQUIRE(pairs.columns[0][row] == Approx(pairs.columns[1][row]));
            ++outsideCount;
        }
    }
    CHECK(outsideCount > 10'000);
}

TEST_CASE("Labels chosen for their uncertainty drive the default network without lowering the AUC shown") {
    Random random(3);
    const TemporaryProject fixture;
    fixture.importLogText(formatCliqueLog(300, random));
    const TiesData unlabelled = fixture.loadTiesData();
    const PairTable chosen = listPairs(unlabelled, {.topCount = 100, .score = "uncertainty"}, {});
    std::string labels = "person,other,label\n";
    for (std::size_t row = 0; row < chosen.size(); ++row) {
        const auto getId = [&](PersonId person) {
            return std::stoi(std::string(unlabelled.getPersonNames({})[toIndex(person)]));
        };
        labels += std::format("{},{},{:d}\n", getId(chosen.people[row]), getId(chosen.others[row]),
                              getId(chosen.people[row]) / 6 == getId(chosen.others[row]) / 6);
    }
    fixture.importLabelText(labels);
    const Report network = inferNetwork(fixture.loadTiesData(), {}, {});
    CHECK(network.getField("score").formatValue() == "combined");
    CHECK(network.getField("rule").formatValue() == "model");
    const double chosenAuc =
        evaluatePredictors(fixture.loadTiesData(), {{"pair_frequency"}}, {}).predictors.front().heldOut.auc;
    fixture.importLabelText(formatCliqueSurvey(300));
    CHECK(chosenAuc ==
          Approx(evaluatePredictors(fixture.loadTiesData(), {{"pair_frequency"}}, {}).predictors.front().heldOut.auc)
              .margin(0.1));
}

} // namespace tiescope
