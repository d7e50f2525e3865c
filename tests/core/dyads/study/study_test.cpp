#include "core/dyads/analyses/dyad_evaluation.h"
#include "core/dyads/analyses/dyad_prediction.h"
#include "core/dyads/analyses/study_overview.h"
#include "core/dyads/import/study_file.h"
#include "core/dyads/modeling/cached_results.h"
#include "core/dyads/modeling/protocols.h"
#include "core/dyads/simulation/study_simulator.h"
#include "core/dyads/study/feature_names.h"
#include "core/export/csv_writer.h"
#include "core/stats/summaries.h"
#include "tests/support/fixtures.h"

namespace tiescope {

namespace {

/// Parses `text` as a study table and round-trips it through a project, so that storage is tested too.
Study importStudyText(std::string_view text, const StudyOptions& options = {}) {
    const TemporaryProject fixture;
    storeStudy(fixture.projectPath(), StudyFile(fixture.writeFile("study.csv", text), options).read({}), {});
    return requireStudy(fixture.projectPath(), {});
}

Study makeSimulatedStudy(const StudySimulationOptions& options) {
    const TemporaryProject fixture;
    writeCsv(simulateStudy(options), fixture.filePath("study.csv"));
    return StudyFile(fixture.filePath("study.csv"), {}).read({});
}

QStringList getStudyFeatureNames(const Study& study) {
    QStringList names;
    for (const StudyFeature& feature : study.features) {
        names << feature.name;
    }
    return names;
}

std::string makeRatedDyadsCsv(const std::vector<int>& ratings) {
    std::string text = "dyad,person,affiliation,Age\n";
    for (std::size_t row = 0; row < ratings.size(); ++row) {
        text += QString("%1,p%2,%3,%4\n").arg(row / 2).arg(row).arg(ratings[row]).arg(20 + row).toStdString();
    }
    return text;
}

} // namespace

TEST_CASE("Study import computes scale outcomes, categorical features and partner features") {
    const Study study =
        importStudyText("Person;Partner;q1;q2;q3;gender;Content:total;JoyMean;room;mood\n"
                        "007;7;7;6;1;Female;1,5;;a;2\n7;007;1;;5;female;n/a;NA;a;3\nc;d;;;4;MALE;2;;b;1\n",
                        {.items = {"q1", "q2"}, .reversedItems = {"q3"}, .features = {"mood"}});
    CHECK(study.rows[0].dyad == study.rows[1].dyad);
    CHECK(study.rows[0].outcome == 20.0 / 3);
    CHECK(study.rows[1].outcome == 2);
    CHECK(!study.rows[2].outcome);
    CHECK(getStudyFeatureNames(study) ==
          QStringList{"Gender", "content:total", "other:mood", "GenderCoPlayer", "SameGenderCoPlayer"});
    CHECK_THAT(joinTexts(study.notices).toStdString(),
               Catch::Contains("no values: JoyMean") && Catch::Contains("outcome: room"));

    const Eigen::MatrixXd values = buildInputMatrix(
        study, std::vector<ModelInput>{{"Gender", "male"}, {"content:Total", {}, true}, {"SameGenderCoPlayer"}},
        makeIndexSequence(3));
    CHECK(values.col(0) == Eigen::Vector3d(0, 0, 1));
    CHECK(values(1, 1) == 1.5);
    CHECK(std::isnan(values(2, 1)));
    CHECK(values(0, 2) == 1);
}

TEST_CASE("Invalid studies are rejected with a specific message") {
    CHECK_THAT(captureErrorMessage([] { importStudyText("dyad,person,affiliation\n1,a,3\n1,b,4\n1,c,5\n"); }),
               Catch::Contains("more than two people: a, b, c"));
    CHECK_THAT(captureErrorMessage([] { importStudyText("dyad,person,affiliation\n1,a,3\n1,a,4\n"); }),
               Catch::Contains("twice"));
    CHECK_THAT(captureErrorMessage([] { importStudyText("dyad,person,affiliation\n1,a,3\n1,b,much\n"); }),
               Catch::Contains("line 3, column affiliation: “much”"));
    CHECK_THAT(
        captureErrorMessage([] { importStudyText("dyad,person,affiliation\n1,a,3\n", {.features = {"affiliation"}}); }),
        Catch::Contains("cannot be a feature"));
    CHECK_THAT(captureErrorMessage([] { evaluateDyads(importStudyText(makeRatedDyadsCsv({1, 2, 3, 4})), {}, {}); }),
               Catch::Contains("too few dyads"));
    CHECK_THAT(
        captureErrorMessage([] { evaluateDyads(importStudyText(makeRatedDyadsCsv(std::vector(20, 4))), {}, {}); }),
        Catch::Contains("constant"));
}

TEST_CASE("The partner's outcome is never a feature") {
    std::string text = "dyad,person,affiliation,other:liked_back,Age\n";
    for (int row = 0; row < 12; ++row) {
        text += QString("%1,%2,%3,%4,%5\n")
                    .arg(row / 2)
                    .arg(row % 2 == 0 ? "A" : "B")
                    .arg(row % 5)
                    .arg((row ^ 1) % 5)
                    .arg(row)
                    .toStdString();
    }
    const Study study = importStudyText(text);
    CHECK(getStudyFeatureNames(study) == QStringList{"Age"});
    CHECK(!Design(study).hasRecurringPeople());
}

TEST_CASE("Ratings equal to the median join the class that balances the split") {
    const auto computeMinHighRating = [](const std::vector<int>& ratings) {
        return Design(importStudyText(makeRatedDyadsCsv(ratings))).highClassThreshold();
    };
    CHECK(computeMinHighRating({1, 1, 1, 1, 1, 3, 3, 3, 3, 3, 5, 5}) == 3);
    CHECK(computeMinHighRating({1, 1, 3, 3, 3, 3, 3, 5, 5, 5, 5, 5}) == 5);
    CHECK(computeMinHighRating({1, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5}) == 5);
    CHECK(computeMinHighRating({1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2}) == 2);
}

TEST_CASE("The simulated study has the paper's 75 features") {
    QStringList names;
    for (const FeatureSetInfo& set : getPaperFeatureSets()) {
        names += set.names;
    }
    const QStringList actualNames = getStudyFeatureNames(makeSimulatedStudy({}));
    CHECK(actualNames.size() == 75);
    CHECK(QSet(actualNames.begin(), actualNames.end()) == QSet(names.begin(), names.end()));
}

TEST_CASE("The nested protocol finds nothing in noise and the published one is optimistic") {
    std::map<std::pair<Protocol, Task>, std::vector<double>> scores;
    int strongResultCount = 0;
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        const Study noise = makeSimulatedStudy({.explainedVariance = 0, .seed = seed});
        const DyadEvaluation nested = evaluateDyads(noise, {.sets = {"best"}, .repeatCount = 2}, {});
        for (const DyadResult& result : nested.dyadResults.results) {
            scores[{Protocol::Nested, result.task}].push_back(computeMean(result.scores));
            strongResultCount +=
                computeOneSidedBayesFactor(result.tStatistic.value_or(0), result.observationCount).bayesFactor > 10 ? 1
                                                                                                                    : 0;
        }
        if (seed <= 2) {
            const DyadOptions published{.protocol = Protocol::Published,
                                        .sets = {"best"},
                                        .models = {ModelKind::Forest},
                                        .tasks = {Task::Regress},
                                        .repeatCount = 1};
            scores[{Protocol::Published, Task::Regress}].push_back(
                evaluateDyads(noise, published, {}).dyadResults.results[0].scores[0]);
        }
    }
    CHECK(computeMean(scores[{Protocol::Nested, Task::Regress}]) < 0);
    CHECK(computeMean(scores[{Protocol::Nested, Task::Classify}]) < 0.55);
    CHECK(strongResultCount <= 2);
    CHECK(computeMean(scores[{Protocol::Published, Task::Regress}]) >
          computeMean(scores[{Protocol::Nested, Task::Regress}]) + 0.1);
}

TEST_CASE("A simulated effect is detected and its features are selected") {
    const Report report = evaluateDyads(makeSimulatedStudy({.dyadCount = 100, .explainedVariance = 0.5}),
                                        {.sets = {"best"}, .repeatCount = 1}, {})
                              .report;
    const Table& results = report.getTable("results");
    CHECK(results.rows.size() == 4);
    for (const std::vector<Cell>& row : results.rows) {
        CHECK(getNumericValue(Table{.columns = results.columns, .rows = {row}}, "best", "bayes_factor_adjusted") > 10);
    }
    for (const char* name : {"CountConversationalTurns", "CountWordsPosEmo", "PropensityToTrust"}) {
        CHECK(getNumericValue(report.getTable("chosen_features"), name, "tau") > 0.1);
    }
}

TEST_CASE("Cached results keep their rows and the prediction figure skips small sets") {
    // Blinks equal the rating up to a factor, but only 12 of 40 rows have them. Only 4 rows have JoyMean.
    Random random(1);
    std::string text = "dyad,person,affiliation,Age,MeanBlinkRate,JoyMean\n";
    for (int row = 0; row < 40; ++row) {
        const double rating = random.nextNormal();
        text += QString("%1,p%2,%3,%4,%5,%6\n")
                    .arg(row / 2)
                    .arg(row)
                    .arg(rating)
                    .arg(random.nextNormal())
                    .arg(row >= 28 ? QString::number(10 * rating) : "", row < 4 ? QString::number(row) : "")
                    .toStdString();
    }
    const TemporaryProject fixture;
    const Study study = StudyFile(fixture.writeFile("study.csv", text), {}).read({});
    storeStudy(fixture.projectPath(), study, {});
    const DyadOptions options{.sets = {"blink", "traits", "expression"},
                              .models = {ModelKind::Linear},
                              .tasks = {Task::Regress},
                              .repeatCount = 2,
                              .cacheProjectPath = fixture.projectPath()};
    const DyadEvaluation evaluation = evaluateDyads(study, options, {});
    CHECK(evaluation.report.getFigure("predicted").series.back().x.size() == 40);

    const DyadResults cached = loadCachedDyadResults(study, options, 40, {}).value_or(DyadResults{});
    REQUIRE(!cached.results.empty());
    const Series points = makeRocOrScatterFigure(evaluation, cached.results.at(0)).series.back();
    CHECK(points.x.size() == 12);
    CHECK_THAT(points.y, Catch::Approx(points.x).margin(1e-3));
    CHECK(toJson(evaluateDyads(study, options, {}).report) == toJson(evaluation.report));
}

TEST_CASE("A saved model compares the identifiers of extraction methods") {
    const TemporaryProject fixture;
    Study study = importStudyText(makeRatedDyadsCsv({1, 2, 3, 4, 5, 6, 7, 1, 2, 3, 4, 5}));
    study.features[0].isExtracted = true;
    const auto storeWithMethod = [&](const QString& identifier) {
        storeStudy(fixture.projectPath(), study, {});
        changeProject(fixture.projectPath(), {}, [&](Project& transaction) {
            transaction.setProperty("dyads.extraction", {{"methods", QJsonObject{{"traits", identifier}}}});
        });
        return requireStudy(fixture.projectPath(), {});
    };
    const QString model = fixture.filePath("model.json");
    trainAndSaveModel(storeWithMethod("first"), {}, model, {});
    CHECK(applySavedModel(storeWithMethod("first"), model).getTable("predictions").rows.size() == 12);
    CHECK_THAT(captureErrorMessage([&] { applySavedModel(storeWithMethod("second"), model); }),
               Catch::Contains("with first for the model, and with second for the study"));
}

TEST_CASE("Dyad results do not depend on the thread count") {
    const Study study = makeSimulatedStudy({.dyadCount = 8});
    const DyadOptions options{
        GENERATE(Protocol::Nested, Protocol::Published),
        {"blink", "behaviour"},
        {ModelKind::Forest, ModelKind::Svm, ModelKind::Linear, ModelKind::Lasso, ModelKind::Bayes},
        {Task::Regress, Task::Classify},
        2};
    const Report report = evaluateDyads(study, options, makeContextWithThreads(1)).report;
    CHECK(report.getTable("results").rows.size() == 16);
    CHECK(toJson(report) == toJson(evaluateDyads(study, options, makeContextWithThreads(4)).report));
}

} // namespace tiescope
