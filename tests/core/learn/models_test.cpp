#include "core/learn/learner.h"
#include "core/learn/model_json.h"
#include "core/stats/agreement.h"
#include "core/stats/bayes_factor.h"
#include "tests/support/fixtures.h"

#include <QJsonArray>

#include <set>

namespace tiescope {

namespace {

Eigen::MatrixXd parseJsonMatrix(const QJsonValue& columns) {
    return Eigen::MatrixXd::NullaryExpr(
        columns[0].toArray().size(), columns.toArray().size(),
        [&](Eigen::Index row, Eigen::Index column) { return columns[column][row].toDouble(qQNaN()); });
}

Dataset makeReferenceDataset(const QJsonObject& file, Task task) {
    return {parseJsonMatrix(file["x"]), parseJsonMatrix(QJsonArray{file[task == Task::Classify ? "high" : "y"]}),
            makeIndexSequence(60)};
}

std::vector<double> copyToStdVector(const Eigen::VectorXd& values) {
    return {values.begin(), values.end()};
}

} // namespace

TEST_CASE("Bayes factors match R's BayesFactor and the paper") {
    const QList<QByteArray> lines = readFileBytes(getTestDataPath("bayes-factors.csv")).trimmed().split('\n').mid(1);
    REQUIRE(lines.size() == 8);
    for (const QByteArray& line : lines) {
        const QList<QByteArray> cells = line.split(',');
        const BayesFactorResult evidence = computeOneSidedBayesFactor(cells[0].toDouble(), cells[1].toUInt());
        CHECK(evidence.bayesFactor == Approx(cells[2].toDouble()).epsilon(0.001));
        if (!cells[4].isEmpty()) {
            CHECK(evidence.effectSize == Approx(cells[4].toDouble()).epsilon(0.08));
        }
    }
    CHECK(computeOneSidedBayesFactor(300, 5000).bayesFactor == Approx(1e300));
    CHECK(computeOneSidedBayesFactor(-40, 1000).bayesFactor < 0.01);
    CHECK(!computeTStatistic(std::vector{0.3, 0.3, 0.3}));
}

TEST_CASE("Models match scikit-learn and round-trip through JSON") {
    const QJsonObject file = loadExpectedValues("models.json");
    const auto kind =
        GENERATE(ModelKind::Svm, ModelKind::Linear, ModelKind::Lasso, ModelKind::Bayes, ModelKind::Forest);
    const auto task = GENERATE(Task::Regress, Task::Classify);
    const QString name =
        getModelKeys()[static_cast<qsizetype>(kind)] + '-' + getTaskKeys()[static_cast<qsizetype>(task)];
    CAPTURE(name);
    REQUIRE(file.contains(name) == supportsTask(kind, task));
    if (!supportsTask(kind, task)) {
        return;
    }
    const Dataset data = makeReferenceDataset(file, task);
    const RunContext context;
    Random random(1);
    const Model model = Learner(kind, task, data, context)
                            .fitModel(makeIndexSequence(40), {{.featuresPerSplit = 2}, 3, 0.2, 0.1}, random);
    const Eigen::VectorXd predicted = predict(model, data.x.bottomRows(20));
    CHECK(copyToStdVector(predict(modelFromJson(toJson(model), 6), data.x.bottomRows(20))) ==
          copyToStdVector(predicted));
    if (kind == ModelKind::Forest) {
        // In units of scikit-learn's standard deviation across seeds.
        const Eigen::ArrayXd distance = (predicted - parseJsonMatrix(QJsonArray{file[name]})).array() /
                                        parseJsonMatrix(QJsonArray{file[name + "-sd"]}).array();
        CHECK(std::sqrt(distance.square().mean()) < 1.4);
    } else {
        CHECK_THAT(copyToStdVector(predicted),
                   Catch::Approx(toDoubleVector(file[name])).margin(kind == ModelKind::Svm ? 2e-3 : 1e-5));
    }
}

TEST_CASE("Least squares with more features than rows returns the minimum-norm solution") {
    const QJsonObject file = loadExpectedValues("models.json");
    const Dataset data = makeReferenceDataset(file, Task::Regress);
    const RunContext context;
    Random random(1);
    const Model model =
        Learner(ModelKind::Linear, Task::Regress, data, context).fitModel(makeIndexSequence(4), {}, random);
    CHECK_THAT(copyToStdVector(predict(model, data.x.bottomRows(20))),
               Catch::Approx(toDoubleVector(file["linear-on-four-rows"])).margin(1e-8));
}

TEST_CASE("Imputation matches scikit-learn's and tau and alpha match SciPy and NumPy") {
    const QJsonObject file = loadExpectedValues("models.json");
    const Eigen::MatrixXd incompleteMatrix = parseJsonMatrix(file["gappy"]);
    const Imputer imputer = imputerFromJson(toJson(fitImputer(incompleteMatrix, makeIndexSequence(40), false, {})), 6);
    CHECK_THAT(copyToStdVector(imputer.standardizeAndImpute(incompleteMatrix.bottomRows(20)).reshaped()),
               Catch::Approx(toDoubleVector(file["imputed"])).margin(1e-9));

    CHECK(computeKendallTau(copyToStdVector(incompleteMatrix.col(0).array().rint()), toDoubleVector(file["y"]))
              .value_or(0) == Approx(file["tau"].toDouble()).epsilon(1e-12));
    std::vector<std::vector<double>> items;
    for (const auto& column : file["x"].toArray()) {
        items.push_back(toDoubleVector(column));
    }
    CHECK(computeCronbachAlpha(items).value_or(0) == Approx(file["alpha"].toDouble()).epsilon(1e-12));
}

TEST_CASE("A stored tree with an invalid feature or child index is rejected") {
    const auto makeForestJson = [](const QJsonArray& root) {
        return QJsonObject{{"type", "forest"}, {"trees", QJsonArray{QJsonValue(QJsonArray{root, 1, 2})}}};
    };
    CHECK(predict(modelFromJson(makeForestJson({0, 0.5, 1}), 1), Eigen::MatrixXd::Ones(1, 1))[0] == 2);
    for (const QJsonArray& root : {QJsonArray{1, 0.5, 1}, QJsonArray{0, 0.5, 0}, QJsonArray{0, 0.5, 2}}) {
        CHECK_THROWS_AS(modelFromJson(makeForestJson(root), 1), CorruptModelError);
    }
}

TEST_CASE("Training and test folds share no person, and every row is tested once") {
    Random random(GENERATE(1U, 2U, 3U));
    // The person counts range from one dense network to disjoint dyads.
    const std::uint32_t personCount = GENERATE(20U, 150U, 100'000U);
    RowPeople people(120);
    for (auto& rowPair : people) {
        const auto first = static_cast<std::uint32_t>(random.nextIntegerBelow(personCount));
        rowPair = {first,
                   (first + 1 + static_cast<std::uint32_t>(random.nextIntegerBelow(personCount - 1))) % personCount};
    }
    std::vector<int> testCounts(people.size());
    for (const Fold& fold : makePersonFolds(people, random)) {
        std::set<std::uint32_t> testedPeople;
        for (const std::uint32_t row : fold.test) {
            testedPeople.insert(people[row].begin(), people[row].end());
            ++testCounts[row];
        }
        CHECK(!fold.training.empty());
        CHECK(std::ranges::none_of(fold.training, [&](std::uint32_t row) {
            return testedPeople.contains(people[row][0]) || testedPeople.contains(people[row][1]);
        }));
    }
    CHECK(testCounts == std::vector<int>(people.size(), 1));
    CHECK(makeLeaveTwoGroupsOutFolds(makeIndexSequence(23)).size() == 253);
}

} // namespace tiescope
