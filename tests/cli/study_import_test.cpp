#include "core/dyads/study/study.h"
#include "study_tables.h"

namespace tiescope {

namespace {

/// A consistent scale of two forward items and the reversed item q3, whose true range is 1-7.
QStringList makeItemStudy(int minAnswer, int maxAnswer) {
    QStringList lines{"team,who,q1,q2,q3,talk"};
    for (int row = 0; row < 14; ++row) {
        const int answer = maxAnswer - row % (maxAnswer - minAnswer + 1);
        lines << QString("%1,p%2,%3,%3,%4,%5").arg(row / 2).arg(row).arg(answer).arg(8 - answer).arg(row * row);
    }
    return lines;
}

QStringList getItemOptions() {
    return {"--dyad", "team", "--person", "who", "--items", "q1,q2,q3", "--reversed", "q3", "--features", "talk"};
}

double readFirstOutcome(const TemporaryProject& fixture) {
    return requireStudy(fixture.projectPath(), {}).rows.at(0).outcome.value_or(qQNaN());
}

} // namespace

TEST_CASE("Items are reversed on the declared scale") {
    const TemporaryProject fixture;
    QStringList lines = makeItemStudy(2, 6);
    lines << "9,x,7,7,2,1";
    CHECK_THAT(captureImportError(fixture, lines, getItemOptions()),
               Catch::Contains("from 2 to 7") && Catch::Contains("--scale"));
    importStudyLines(fixture, lines, getItemOptions() + QStringList{"--scale", "1-7"});
    CHECK(readFirstOutcome(fixture) == 6);
    importStudyLines(fixture, lines, getItemOptions() + QStringList{"--scale", "-1-7"});
    CHECK(readFirstOutcome(fixture) == Approx((6 + 6 + 4) / 3.0));

    CHECK_THAT(captureImportError(fixture, lines, getItemOptions() + QStringList{"--scale", "1-6"}),
               Catch::Contains("column q1") && Catch::Contains("answer 7 of “x”"));
    CHECK_THAT(captureImportError(fixture, lines, {"--scale", GENERATE(as<QString>(), "7-1", "7", "low-high")}),
               Catch::Contains("such as 1-7"));
}

TEST_CASE("A scale is inferred only from an unambiguous range") {
    const TemporaryProject fixture;
    CHECK_THAT(captureImportError(fixture, makeItemStudy(2, 6), getItemOptions()), Catch::Contains("--scale"));
    // The answers span 1-5, but forward and reversed ones add up to 8.
    CHECK_THAT(captureImportError(fixture, makeItemStudy(3, 5) << "9,x,1,2,5,1", getItemOptions()),
               Catch::Contains("from 1 to 5"));
    CHECK_THAT(captureImportError(fixture, makeItemStudy(1, 7) << "9,x,44,2,5,1", getItemOptions()),
               Catch::Contains("from 1 to 44"));
    importStudyLines(fixture, makeItemStudy(1, 7), getItemOptions());
    CHECK(readFirstOutcome(fixture) == 7);
}

TEST_CASE("A second import keeps the column choices of the first") {
    const TemporaryProject fixture;
    const QStringList lines = makeItemStudy(1, 7) << "9,x,-9,2,6,1";
    const QJsonObject firstReport = importStudyLines(fixture, lines, getItemOptions() + QStringList{"--missing=-9"});

    SECTION("for the same table") {
        const QJsonObject secondReport = importStudyLines(fixture, lines);
        CHECK(secondReport["features"] == firstReport["features"]);
        CHECK(secondReport["provenance"] == firstReport["provenance"]);
        CHECK(secondReport["notices"][0].toString().contains("reversed q3"));
    }
    SECTION("for reordered columns with a narrower range of answers") {
        CHECK(importStudyLines(fixture, {"Q3,talk,who,team,q2,q1", "2,1,a,1,6,6", "3,2,b,1,5,4"})["feature_count"] ==
              1);
        CHECK(readFirstOutcome(fixture) == 6);
    }
    SECTION("unless an option replaces them") {
        const auto [options, expected] = GENERATE(table<QStringList, double>({{{"--items", "q1,q3"}, 7},
                                                                              {{"--reversed", "none"}, 5},
                                                                              {{"--reversed", "q1"}, 3},
                                                                              {{"--scale", "1-10"}, 8},
                                                                              {{"--outcome", "talk"}, 0}}));
        importStudyLines(fixture, lines, options);
        CHECK(readFirstOutcome(fixture) == expected);
    }
    SECTION("and refuses a table that lacks some of the items") {
        CHECK_THAT(captureImportError(fixture, {"team,who,q1,q2", "1,a,6,6", "1,b,5,4"}),
                   Catch::Contains("previous import's scale: q3"));
    }
    SECTION("but not for an unrelated table") {
        importStudyLines(fixture, {"dyad,person,affiliation", "1,a,60", "1,b,50"});
        CHECK(readFirstOutcome(fixture) == 60);
    }
}

} // namespace tiescope
