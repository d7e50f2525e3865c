// Each test computes the same result through several interfaces and requires the results to be equal.
#include "core/base/random.h"
#include "run_cli.h"

#include <QRegularExpression>

namespace tiescope {
namespace {

QString formatRoundTrip(const QJsonValue& number) {
    return QString::number(number.toDouble(), 'g', 17);
}

/// Returns the value that follows `title` in the text `output`.
QString findPrintedValue(const QByteArray& output, const QString& title) {
    return QRegularExpression('^' + title + "  +(\\S+)$", QRegularExpression::MultilineOption)
        .match(output)
        .captured(1);
}

} // namespace

TEST_CASE("An SQL table's row count is independent of the selected columns") {
    const std::uint64_t seed = GENERATE(1U, 2U);
    const TemporaryProject fixture;
    fixture.importSimulatedLog(400 * seed, 100 * seed, 40);
    const qsizetype pairCount = readCliOutput({"pairs", fixture.projectPath(), "--out", "-"}).count('\n') - 1;
    Random random(seed);
    for (const auto& [table, rowCount] : {std::pair<QString, qsizetype>{"pairs", pairCount},
                                          {"log", 3200 * seed},
                                          {"people", fixture.loadTiesData().getLogSummary().personCount}}) {
        const auto runQuery = [&](const QString& columns) {
            return readCliOutput(
                {"query", fixture.projectPath(), "SELECT " + columns + " FROM " + table, "--out", "-"});
        };
        CAPTURE(table);
        CHECK(runQuery("count(*) AS n") == "n\n" + QByteArray::number(rowCount) + '\n');
        const QStringList columns = QString(runQuery("*")).section('\n', 0, 0).split(',');
        for (const QString& column :
             {QString("person"), columns.back(),
              columns[static_cast<qsizetype>(random.nextIntegerBelow(static_cast<std::size_t>(columns.size())))]}) {
            CAPTURE(column);
            CHECK(runQuery(column).count('\n') - 1 == rowCount);
        }
    }
}

TEST_CASE("SQL and the pairs export agree under any seed") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(600, 100, 60);
    const QString seed = GENERATE("1", "5");
    CHECK((readCliOutput({"query", fixture.projectPath(), "SELECT person, other, combined, label FROM pairs", "--out",
                          "-", "--seed", seed}) ==
           readCliOutput({"pairs", fixture.projectPath(), "--features", "combined", "--out", "-", "--seed", seed})));
}

TEST_CASE("A printed threshold reproduces the same network when passed to --threshold") {
    const QString seed = GENERATE("1", "2", "3");
    const TemporaryProject fixture;
    runCliJson({"simulate", "--events", "4000", "--players", "300", "--respondents", "100", "--seed", seed, "--out",
                fixture.filePath("log.csv"), "--labels", fixture.filePath("survey.csv")});
    runCliJson({"import", fixture.projectPath(), fixture.filePath("log.csv")});
    for (const char* expectedScore : {"pretrained", "combined"}) {
        const QStringList network{"network", fixture.projectPath()};
        const QJsonObject original = runCliJson(network);
        REQUIRE(original["score"].toString() == expectedScore);
        for (const QString& threshold : {formatRoundTrip(original["threshold"]),
                                         findPrintedValue(readCliOutput(network), "Threshold, inclusive")}) {
            CAPTURE(threshold);
            const QJsonObject repeated = runCliJson(network + QStringList{"--threshold", threshold});
            CHECK(repeated["score"].toString() == expectedScore);
            CHECK(repeated["edges"].toInt() == original["edges"].toInt());
        }
        runCliJson({"labels", fixture.projectPath(), fixture.filePath("survey.csv"), "--directed"});
    }
}

TEST_CASE("Uninformative labels do not change the default network") {
    const TemporaryProject fixture;
    runCliJson({"simulate", "--events", "4000", "--players", "300", "--out", fixture.filePath("log.csv")});
    runCliJson({"import", fixture.projectPath(), fixture.filePath("log.csv")});
    const QStringList network{"network", fixture.projectPath(), "--out", "-"};
    const QByteArray expectedEdges = readCliOutput(network);
    const QByteArrayList pairs =
        readCliOutput(
            {"query", fixture.projectPath(), "SELECT person, other FROM pairs WHERE pair_frequency > 0", "--out", "-"})
            .trimmed()
            .split('\n')
            .mid(1);

    std::vector<QByteArray> surveys{"person,other\n" + pairs[17] + '\n'};
    for (const std::uint64_t seed : {1U, 2U, 3U}) {
        Random random(seed);
        QByteArray& survey = surveys.emplace_back("person,other,label\n");
        for (const QByteArray& pair : pairs.first(6000)) {
            survey += pair + (random.nextBernoulli(0.1) ? ",1\n" : ",0\n");
        }
    }
    for (const QByteArray& survey : surveys) {
        runCliJson({"labels", fixture.projectPath(), fixture.writeFile("survey.csv", survey.toStdString()),
                    "--directed", "--open"});
        CHECK((readCliOutput(network) == expectedEdges));
        CHECK(runCliJson({"network", fixture.projectPath(), "--score", "pair_frequency"})["rule"].toString() ==
              "significance");
        CHECK(runCliJson({"network", fixture.projectPath(), "--threshold", "best-f1"})["rule"].toString() == "best-f1");
    }
}

TEST_CASE("Network results include baselines for F1 and recall") {
    const TemporaryProject fixture;
    fixture.importLogText(
        "time,person,other\n1301061600,a,b\n1301062600,a,b\n1301063600,a,c\n1301064600,a,d\n1301065600,"
        "a,e\n1301066600,e,f\n");
    fixture.importLabelText("person,other\na,b\na,c\na,f\na,absent\n");
    const QJsonObject network =
        runCliJson({"network", fixture.projectPath(), "--score", "pair_frequency", "--threshold", "2"});
    CHECK(network["recall"].toDouble() == 0.5);
    CHECK(network["recall_all_friends"].toDouble() == 0.25);
    CHECK(network["f1_keep_all"].toDouble() == Approx(2.0 / 3));
}

TEST_CASE("A report's sensitivity analysis uses the score and threshold rule of its network") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(600, 100, 60);
    const auto [options, expectedText] =
        GENERATE(std::pair(QStringList{"--score", "assists"}, "<dd>assists</dd>"),
                 std::pair(QStringList{"--threshold", "degree-kl"},
                           "<dd>autocorrelation</dd></div><div><dt>Rule</dt><dd>degree-kl</dd>"));
    const QString page = readCliOutput(QStringList{"report", fixture.projectPath(), "--out", "-"} + options);
    CHECK(page.section("<h2>Sensitivity</h2>", 1).contains(QString("<dt>Score of the network</dt>") + expectedText));
}

TEST_CASE("Survey degrees are plotted only in the respondent degree figure") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(3000, 300, 60);
    runCliJson({"network", fixture.projectPath(), "--figures", fixture.filePath("."), "--format", "svg"});
    CHECK(readFileBytes(fixture.filePath("respondent-degrees.svg")).contains(">Survey<"));
    CHECK(!readFileBytes(fixture.filePath("degrees.svg")).contains(">Survey<"));
}

} // namespace tiescope
