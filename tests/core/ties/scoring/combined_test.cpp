#include "core/base/text.h"
#include "core/stats/tails.h"
#include "core/ties/analyses/evaluation.h"
#include "core/ties/analyses/network_analysis.h"
#include "core/ties/analyses/pair_inspection.h"
#include "core/ties/analyses/pair_list.h"
#include "core/ties/labels/pair_queries.h"
#include "core/ties/scoring/significance.h"
#include "core/ties/simulation/simulator.h"
#include "tests/support/fixtures.h"

namespace tiescope {

namespace {

void importSimulatedGames(const TemporaryProject& fixture, const SimulationOptions& options, bool shouldImportLabels) {
    simulateMatchLog(options, {fixture.filePath("log.csv"), fixture.filePath("labels.csv")}, {});
    importLog(fixture.projectPath(), {fixture.filePath("log.csv")}, {}, {});
    if (shouldImportLabels) {
        replaceSurvey(fixture.projectPath(),
                      LabelFile(fixture.filePath("labels.csv"), {.isUndirected = false}).readSurvey({}), {});
    }
}

double computeHeldOutAuc(const TiesData& data, const QString& score) {
    return evaluatePredictors(data, {{score}}, {}).predictors.front().heldOut.auc;
}

} // namespace

TEST_CASE("Tail probabilities match SciPy and do not underflow") {
    using Case = std::tuple<std::uint32_t, double, double>;
    for (const auto& [count, mean, expected] : std::vector<Case>{{1, 1e-09, 20.723265837446412},
                                                                 {1, 0.5, 0.9327521295671886},
                                                                 {1, 3.0, 0.0510691809427013},
                                                                 {2, 0.01, 9.910151440191221},
                                                                 {5, 5.0, 0.5806997496314221},
                                                                 {40, 60.0, 0.0025514444715839524},
                                                                 {3000, 0.2, 25852.53852370118},
                                                                 {5100, 5000.0, 2.5253412299045506}}) {
        const double logMean = std::log(mean);
        double surprise = 0;
        computePoissonSurprises({&count, 1}, &mean, &logMean, &surprise);
        CHECK(surprise == Approx(expected).epsilon(1e-9));
    }
    // The negative binomial surprise is a tight lower bound on the exact value.
    for (const auto& [count, mean, exact] :
         std::vector<Case>{{3, 0.75, 2.524266082720318}, {20, 0.01, 23.0074837870919}, {60, 9.0, 27.35893540710881}}) {
        CHECK(computeNegativeBinomialSurprise(count, mean, 0.8) <= exact);
        CHECK(computeNegativeBinomialSurprise(count, mean, 0.8) > exact - 0.05);
    }
}

TEST_CASE("The combined model is calibrated and outperforms every single feature") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(20'000, 2000, 600);
    const TiesData data = fixture.loadTiesData();
    const Evaluation evaluation = evaluatePredictors(data, {}, {});
    REQUIRE(evaluation.predictors.front().feature->key == "combined");
    for (const Predictor& predictor : std::span(evaluation.predictors).subspan(2)) {
        CHECK(evaluation.predictors.front().heldOut.averagePrecision > predictor.heldOut.averagePrecision);
    }
    CHECK(getNumericValue(evaluation.report, "mean_probability") ==
          Approx(getNumericValue(evaluation.report, "friend_rate")).epsilon(0.1));
    CHECK(fixture.loadTiesData().getTrainedCombination(makeContextWithThreads(1)).labelledScores ==
          data.getTrainedCombination({}).labelledScores);

    // Listed scores equal those used for threshold selection, and the inspector's contributions sum to their log odds.
    const PairTable scored = listPairs(data, {.features = {"combined"}, .isLabelledOnly = true}, {});
    REQUIRE(scored.columns.front() == data.getTrainedCombination({}).labelledScores);
    const Report pair = inspectPair(data, {scored.people[7], scored.others[7]}, {}).report;
    double logOdds = getNumericValue(pair, "typical_log_odds");
    for (const std::vector<Cell>& row : pair.getTable("features").rows) {
        logOdds += std::get<double>(row.back());
    }
    CHECK(logOddsToProbability(logOdds) == Approx(scored.columns.front()[7]).epsilon(1e-9));
}

TEST_CASE("A respondent's combined scores are independent of their own labels") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(600, 80, 80);
    const TiesData before = fixture.loadTiesData();
    const LabelledPairs& pairs = before.getLabelledPairs({});
    const auto getPersonName = [&](PersonId person) { return toQString(before.getPersonNames({})[toIndex(person)]); };
    const RowRange respondentRows = pairs.groupedLabels.getRowRange(3);
    for (std::uint32_t row = respondentRows.first; row < respondentRows.first + 5; ++row) {
        const Label flipped = pairs.groupedLabels.isPositive[row] != 0 ? Label::NotFriend : Label::Friend;
        editLabel(fixture.projectPath(), getPersonName(pairs.table.people[row]), getPersonName(pairs.table.others[row]),
                  flipped, {});
    }
    const std::vector<double> scoresBefore = before.getTrainedCombination({}).labelledScores;
    const std::vector<double> scoresAfter = fixture.loadTiesData().getTrainedCombination({}).labelledScores;
    CHECK(scoresAfter != scoresBefore);
    CHECK(std::equal(scoresAfter.begin() + respondentRows.first, scoresAfter.begin() + respondentRows.end,
                     scoresBefore.begin() + respondentRows.first));
}

TEST_CASE("The combined model has chance-level AUC on shuffled labels") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(6000, 600, 600);
    const TiesData data = fixture.loadTiesData();
    LabelledPairs pairs = data.getLabelledPairs({});
    double sum = 0;
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        Random(seed).shuffle(pairs.groupedLabels.isPositive);
        sum += measureCombinedModel(pairs, data.makeRecipe(logOnlyScoreKey, {}), makeRespondentSplits(pairs, 10, seed),
                                    seed, {})
                   .auc;
    }
    CHECK(sum / 3 == Approx(0.5).margin(0.02));
}

TEST_CASE("A saved model generalizes to another log of twice the duration") {
    const TemporaryProject first;
    const TemporaryProject second;
    importSimulatedGames(first, {.eventCount = 15'000, .playerCount = 1500, .dayCount = 14, .respondentCount = 500},
                         true);
    SimulationOptions longerOptions{.eventCount = 30'000, .playerCount = 1500, .dayCount = 28, .respondentCount = 500};
    longerOptions.seed = 7;
    importSimulatedGames(second, longerOptions, true);
    const QString modelPath = first.filePath("model.json");
    evaluatePredictors(first.loadTiesData(), {.features = {"combined"}, .modelFile = modelPath}, {});
    CHECK(getNumericValue(inferNetwork(first.loadTiesData(), {.modelPath = modelPath}, {}), "f1") ==
          getNumericValue(inferNetwork(first.loadTiesData(), {.score = logOnlyScoreKey}, {}), "f1"));
    importSavedModel(second.loadTiesData(), modelPath, {});
    CHECK(computeHeldOutAuc(second.loadTiesData(), "saved_model") >
          computeHeldOutAuc(second.loadTiesData(), logOnlyScoreKey) - 0.02);

    replaceSurvey(second.projectPath(), std::nullopt, {});
    const Report network = inferNetwork(second.loadTiesData(), {.modelPath = modelPath}, {});
    CHECK(getNumericValue(network, "threshold") ==
          first.loadTiesData().getTrainedCombination({}, logOnlyScoreKey).model->threshold);
    CHECK(getNumericValue(network, "edges") > 500);

    changeSettings(second.projectPath(), {.binWidth = oneHour}, {});
    CHECK_THAT(captureErrorMessage([&] { inferNetwork(second.loadTiesData(), {.modelPath = modelPath}, {}); }),
               Catch::Contains("bin width"));
    const TemporaryProject contacts;
    contacts.importLogText("time,person,other\n1300000000,a,b\n");
    CHECK_THAT(captureErrorMessage([&] { inferNetwork(contacts.loadTiesData(), {.modelPath = modelPath}, {}); }),
               Catch::Contains("assists"));
    CHECK_THAT(captureErrorMessage([&] {
                   inferNetwork(contacts.loadTiesData(),
                                {.modelPath = first.writeFile("bad.json", R"({"format": "tiescope-tie-model"})")}, {});
               }),
               Catch::Contains("damaged"));
}

TEST_CASE("The significance rule recovers simulated friendships and selects almost no pairs without them") {
    const TemporaryProject withFriends;
    importSimulatedGames(withFriends, {.eventCount = 50'000, .playerCount = 2000, .respondentCount = 500}, true);
    const TiesData data = withFriends.loadTiesData();
    const Report significanceReport = inferNetwork(data, {.threshold = ThresholdRule::Significance}, {});
    CHECK(getNumericValue(significanceReport, "f1") > 0.85 * getNumericValue(inferNetwork(data, {}, {}), "f1"));
    CHECK(getNumericValue(significanceReport, "edges") ==
          static_cast<double>(getSignificantPairs(data.getPairEngine({}), {}).pairCount));
    const double surpriseEdgeCount = getNumericValue(
        inferNetwork(data, {.score = "surprise", .threshold = ThresholdRule::Significance}, {}), "edges");
    CHECK(surpriseEdgeCount == Approx(getNumericValue(significanceReport, "edges")).epsilon(0.01));

    const TemporaryProject withoutFriends;
    SimulationOptions noFriendsOptions{.eventCount = 50'000, .playerCount = 2000};
    noFriendsOptions.meanFriendCount = 0;
    importSimulatedGames(withoutFriends, noFriendsOptions, false);
    const Report network = inferNetwork(withoutFriends.loadTiesData(), {.threshold = ThresholdRule::Significance}, {});
    CHECK(network.getField("rule").formatValue() == "significance");
    CHECK(getNumericValue(network, "edges") <
          0.001 * static_cast<double>(listPairs(withoutFriends.loadTiesData(), {{"pair_frequency"}}, {}).size()) / 2);
}

TEST_CASE("The significance rule requires two occasions and handles minimal logs") {
    std::string recurringPairsLog = "time,person,other\n";
    for (int day = 0; day < 30; ++day) {
        for (int pairIndex = 0; pairIndex < 10; ++pairIndex) {
            recurringPairsLog += QString("%1,a%2,b%2\n%3,x,y\n")
                                     .arg(1'300'000'000 + 86'400 * day)
                                     .arg(pairIndex)
                                     .arg(1'300'000'000 + 60 * day)
                                     .toStdString();
        }
    }
    for (const auto& [log, expectedEdgeCount] : {std::pair<std::string, double>{recurringPairsLog, 10},
                                                 {"time,person,other\n1300000000,a,b\n", 0},
                                                 {"event,time,person\n1,1300000000,a\n", 0}}) {
        const TemporaryProject fixture;
        fixture.importLogText(log);
        CHECK(getNumericValue(inferNetwork(fixture.loadTiesData(), {.threshold = ThresholdRule::Significance}, {}),
                              "edges") == expectedEdgeCount);
    }
}

} // namespace tiescope
