#include "study_tables.h"

#include <QFile>

namespace tiescope {

namespace {

QJsonArray evaluateStudy(const TemporaryProject& fixture, const QStringList& options) {
    return runCliJson(QStringList{"dyads", "evaluate", fixture.projectPath()} + options)["results"].toArray();
}

/// The rating is 2 points higher in the first `videoRowCount` rows, which alone have blinks. All features are noise.
QStringList makePartialStreamStudy(int rowCount, int videoRowCount) {
    Random random(3);
    QStringList lines{"dyad,person,affiliation,Age,MeanBlinkRate,StdBlinkRate"};
    for (int row = 0; row < rowCount; ++row) {
        const bool hasVideo = row < videoRowCount;
        const double rating = (hasVideo ? 5.5 : 3.5) + 0.4 * random.nextNormal();
        const QString age = drawNoiseCells(random, 1);
        lines << QString("d%1,p%2,%3,%4,%5")
                     .arg(row / 2)
                     .arg(row)
                     .arg(rating)
                     .arg(age, hasVideo ? drawNoiseCells(random, 2) : ",");
    }
    return lines;
}

/// 24 rows of noise, then each again under a new dyad id, with `personId` as the pattern of its person id.
QStringList makeDuplicatedStudy(const QString& personId, const std::function<void(QStringList&, int)>& modifyCells) {
    Random random(5);
    QStringList originals{"dyad,person,affiliation,other:a,other:b,other:c,other:d,other:e,other:f,other:g,other:h"};
    QStringList copies;
    for (int row = 0; row < 24; ++row) {
        QStringList cells = drawNoiseCells(random, 9).split(',');
        originals << QString("d%1,p%2,").arg(row / 2).arg(row) + cells.join(',');
        modifyCells(cells, row);
        copies << QString("copy%1,").arg(row / 2) + personId.arg(row) + ',' + cells.join(',');
    }
    return originals + copies;
}

} // namespace

TEST_CASE("Evidence grades are adjusted for the number of results") {
    const TemporaryProject fixture;
    runCliJson(
        {"dyads", "simulate", "--out", fixture.filePath("noise"), "--ready-features", "--effect", "0", "--seed", "1"});
    runCliJson({"dyads", "import", fixture.projectPath(), fixture.filePath("noise/study.csv")});
    const QJsonArray results = evaluateStudy(fixture, {});
    REQUIRE(results.size() == 44);
    double maxFactor = 0;
    for (const QJsonValue result : results) {
        const double factor = std::min({result["bayes_factor"].toDouble(), result["bayes_factor_narrow"].toDouble(),
                                        result["bayes_factor_wide"].toDouble()});
        maxFactor = std::max(maxFactor, factor);
        CHECK(result["bayes_factor_adjusted"].toDouble() == Approx(factor / 44));
        CHECK(!result["evidence"].toString().contains("strong"));
    }
    // This seed has a result that would be strong if it were the only one.
    CHECK(maxFactor > 10);
}

TEST_CASE("A set is evaluated and trained on the rows that have it") {
    const TemporaryProject fixture;
    const QString protocol = GENERATE(as<QString>(), "nested", "published");
    const QStringList options{"--protocol", protocol, "--models", "linear", "--task", "regress", "--repeats", "2"};
    const QStringList lines = makePartialStreamStudy(40, 16);
    importStudyLines(fixture, lines);
    const QJsonArray results = evaluateStudy(fixture, options + QStringList{"--sets", "blink,traits"});
    CHECK(results[0]["rows"].toInt() == 16);
    CHECK(results[1]["rows"].toInt() == 40);
    const QStringList trainArguments{"dyads", "train", fixture.projectPath(),     "--set",
                                     "blink", "--out", fixture.filePath("m.json")};
    CHECK(runCliJson(trainArguments)["rows"].toInt() == 16);

    importStudyLines(fixture, lines.first(1 + 16));
    CHECK(evaluateStudy(fixture, options + QStringList{"--sets", "blink"}).at(0)["score"].toDouble() ==
          results[0]["score"].toDouble());
}

TEST_CASE("A set with too few rows has no score and the others are still evaluated") {
    const TemporaryProject fixture;
    importStudyLines(fixture, makePartialStreamStudy(24, 6));
    const QJsonArray results =
        evaluateStudy(fixture, {"--sets", "blink,traits", "--figures", fixture.filePath("figures")});
    REQUIRE(results.size() == 8);
    for (const QJsonValue result : results) {
        const bool isBlink = result["set"] == "blink";
        CHECK(result["rows"].toInt() == (isBlink ? 6 : 24));
        CHECK(result["score"].isDouble() == !isBlink);
        CHECK(result["bayes_factor"].isDouble() == !isBlink);
    }
    CHECK(QFile::exists(fixture.filePath("figures/predicted.pdf")));
    CHECK_THAT(runCli({"dyads", "train", fixture.projectPath(), "--set", "blink", "--out", fixture.filePath("m.json")})
                   .standardError,
               Catch::Contains("6 rated rows of 3 dyads"));
}

TEST_CASE("Sets that mix streams do not predict from which rows have a stream") {
    const TemporaryProject fixture;
    importStudyLines(fixture, makePartialStreamStudy(80, GENERATE(20, 48)));
    for (const QJsonValue result :
         evaluateStudy(fixture, {"--sets", "all,best,partner,all+partner", "--repeats", "2"})) {
        INFO(result["set"].toString().toStdString() << ' ' << result["model"].toString().toStdString());
        CHECK(result["score"].toDouble() < (result["task"] == "regress" ? 0.1 : 0.65));
        CHECK(result["evidence"] == "inconclusive");
    }
}

TEST_CASE("Duplicate rows are assigned to the same fold") {
    using CellModifier = std::function<void(QStringList&, int)>;
    const CellModifier keepCells = [](QStringList&, int) {};
    const CellModifier roundCells = [](QStringList& cells, int) {
        for (QString& cell : cells) {
            cell = QString::number(cell.toDouble(), 'f', 2);
        }
    };
    const CellModifier mistypeCell = [](QStringList& cells, int row) { cells[row % 9] = "0.5"; };
    const CellModifier clearCell = [](QStringList& cells, int row) { cells[1 + row % 8].clear(); };
    // Too different to match by value, so that only the id links the two rows.
    const CellModifier shiftCells = [](QStringList& cells, int) {
        for (QString& cell : cells) {
            cell = QString::number(cell.toDouble() + 0.15);
        }
    };
    const auto [personId, modifyCells] = GENERATE_COPY(table<const char*, CellModifier>({{"P%1", keepCells},
                                                                                         {"new%1", keepCells},
                                                                                         {"new%1", roundCells},
                                                                                         {"new%1", mistypeCell},
                                                                                         {"new%1", clearCell},
                                                                                         {"P%1", shiftCells},
                                                                                         {"p-0%1", shiftCells}}));
    const TemporaryProject fixture;
    importStudyLines(fixture, makeDuplicatedStudy(personId, modifyCells));
    const QJsonObject report = runCliJson(
        {"dyads", "evaluate", fixture.projectPath(), "--sets", "all", "--task", "regress", "--repeats", "2"});
    for (const QJsonValue result : report["results"].toArray()) {
        CHECK(result["score"].toDouble() < 0.2);
    }
    CHECK(report["notices"].toArray().last().toString().endsWith("count as the same person: 24."));
}

TEST_CASE("The published protocol leaves out duplicates together") {
    const TemporaryProject fixture;
    importStudyLines(fixture, makeDuplicatedStudy("new%1", [](QStringList&, int) {}));
    const QJsonArray results = evaluateStudy(fixture, {"--protocol", "published", "--sets", "all", "--models", "svm",
                                                       "--task", "regress", "--repeats", "1"});
    CHECK(results[0]["score"].toDouble() < 0.2);
}

TEST_CASE("Repeated sessions of the same people do not increase the Bayes factor") {
    const auto computeBayesFactor = [](int meetingCount) {
        QStringList lines{"dyad,person,affiliation,Age"};
        for (int meeting = 0; meeting < meetingCount; ++meeting) {
            Random random(2);
            for (int row = 0; row < 60; ++row) {
                const double age = random.nextNormal();
                const double rating = 0.7 * age + random.nextNormal();
                lines << QString("m%1d%2,p%3,%4,%5").arg(meeting).arg(row / 2).arg(row).arg(rating).arg(age);
            }
        }
        const TemporaryProject fixture;
        importStudyLines(fixture, lines);
        return evaluateStudy(fixture, {"--sets", "all", "--models", "linear", "--task", "regress", "--repeats", "2"})
            .at(0)["bayes_factor"]
            .toDouble();
    };
    CHECK(computeBayesFactor(5) == Approx(computeBayesFactor(1)));
}

} // namespace tiescope
