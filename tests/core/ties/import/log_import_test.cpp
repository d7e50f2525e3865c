#include "core/ties/analyses/activity.h"
#include "core/ties/analyses/overview.h"
#include "tests/support/fixtures.h"

namespace tiescope {

TEST_CASE("The count of rows read equals imported plus excluded rows") {
    const TemporaryProject fixture;
    fixture.importLogText(
        "time,caller,callee\n1301061600,a,b\n1301061600,a,b\n1301061700,a,a\n1301061800,NA,b\n1301061900,a,-1\n"
        "never,a,b\n1301062000,\"NA\",b\n1301062100,a\n",
        {.file = {.read = {.shouldSkipBadRows = true, .missingValueMarkers = {"-1"}}}});
    const Report report = describeLog(fixture.loadTiesData());
    CHECK(getNumericValue(report, "rows_read") == 8);
    CHECK(getNumericValue(report, "rows_kept") == 2);
    CHECK(getNumericValue(report, "people") == 3);
    for (const auto& [reason, expectedRowCount] :
         {std::pair{"no_person", 2}, {"oneself", 1}, {"repeat", 1}, {"bad", 2}}) {
        CHECK(getNumericValue(report.getTable("left_out"), reason, "rows") == expectedRowCount);
    }
}

TEST_CASE("An event id reused after more than six hours starts a new event") {
    const TemporaryProject fixture;
    fixture.importLogText("event,time,person\nm,2011-03-25 00:00,a\nm,2011-03-25 06:00,b\nm,2011-03-25 12:00:01,c\n");
    CHECK(fixture.loadTiesData().getLogSummary().eventCount == 2);
    CHECK(fixture.loadTiesData().getLogSummary().reusedEventIdCount == 1);
    fixture.importLogText("event,time,person\nm,2011-03-25 09:00,a\n");
    CHECK(fixture.loadTiesData().getLogSummary().eventCount == 1);
}

TEST_CASE("Importing duplicate rows does not change the features") {
    const TemporaryProject fixture;
    importLog(fixture.projectPath(), {getTestDataPath("clean.csv"), getTestDataPath("clean.csv")}, {}, {});
    importLog(fixture.projectPath(), {getTestDataPath("same/shuffled-with-repeats.csv")}, {}, {});
    requireSamePairs(fixture.computePairValues(), readPairCsv(getTestDataPath("clean-pairs.csv")));
}

TEST_CASE("Ids that differ in letter case are reported and can be merged") {
    const TemporaryProject fixture;
    fixture.importLogText("event,time,person\n1,1301061600,Zoë\n1,1301061600,b\n2,1301061700,ZOË\n2,1301061700,b\n");
    CHECK(fixture.loadTiesData().getLogSummary().caseVariantCount == 1);
    CHECK(fixture.computePairValues().size() == 4);
    fixture.importLabelText("person,other\nB,zoë\n");
    CHECK(getNumericValue(describeLabels(fixture.loadTiesData(), {}), "ids_differing_in_case") == 2);
    changeSettings(fixture.projectPath(), fixture.loadTiesData().settings(), {}, true);
    CHECK(fixture.computePairValues().at({"b", "ZOË"}).at("pair_frequency") == 2);
    CHECK(getNumericValue(describeLabels(fixture.loadTiesData(), {}), "friends") == 1);
}

TEST_CASE("Changing the time zone reinterprets dates that have no UTC offset") {
    const std::string log = "time,person,other\n2011-03-27 02:30,a,b\n2011-03-27 23:30,a,b\n2011-03-28T01:00Z,a,b\n";
    const TemporaryProject changed;
    changed.importLogText(log, {.timeZone = "Europe/Berlin"});
    changeSettings(changed.projectPath(), {.timeZone = "Asia/Tokyo"}, {});
    const TemporaryProject direct;
    direct.importLogText(log, {.timeZone = "Asia/Tokyo"});
    CHECK(changed.loadTiesData().getLogSummary().fingerprint == direct.loadTiesData().getLogSummary().fingerprint);
    CHECK(describeLog(changed.loadTiesData()).getField("first_time").formatValue() == "2011-03-27 02:30:00");
    CHECK(describeLog(changed.loadTiesData()).getField("last_time").formatValue() == "2011-03-28 10:00:00");
}

TEST_CASE("The date order is detected when only the last row disambiguates it") {
    std::string log = "time,person,other\n";
    for (int row = 0; row < 80'000; ++row) {
        log += "03/04/2011 20:00,a,b\n";
    }
    const TemporaryProject fixture;
    fixture.importLogText(log + "03/13/2011 20:00,a,b\n");
    CHECK(describeLog(fixture.loadTiesData()).getField("first_time").formatValue() == "2011-03-04 20:00:00");
}

TEST_CASE("Contacts accept an end time column and a separate date column") {
    const TemporaryProject fixture;
    fixture.importLogText("Date,Start,End,From,To\n2011-03-25,23:45,00:10,a,b\n");
    // The contact covers the bins that start at 23:40, 23:50 and 0:00.
    CHECK(fixture.computePairValues().at({"a", "b"}).at("autocorrelation") == 3);
    const std::vector<double> activePersonCounts =
        describeActivity(fixture.loadTiesData(), {}).getFigure("weekly-rhythm").series[0].y;
    constexpr std::ptrdiff_t saturday = std::ptrdiff_t{5} * 144;
    CHECK(std::vector(activePersonCounts.begin() + saturday - 3, activePersonCounts.begin() + saturday + 2) ==
          std::vector<double>{0, 2, 2, 2, 0});
}

TEST_CASE("Ambiguous column roles require an explicit mapping") {
    const TemporaryProject fixture;
    const std::string checkInLog = "time,user,venue,ref\n1301061600,a,bar,x1\n1301061660,b,Bar,x2\n";
    CHECK_THAT(captureErrorMessage([&] { fixture.importLogText(checkInLog); }), Catch::Contains("“ref” an event id"));
    CHECK_THAT(captureErrorMessage([&] { fixture.importLogText("1,2,3\n3,1,2\n2,3,1\n"); }),
               Catch::Contains("Which column holds the time"));
    CHECK_THAT(captureErrorMessage([&] { fixture.importLogText("1301061600,ana,bar\n1301061700,bo,bar\n"); }),
               Catch::Contains("Which column"));
    CHECK_THAT(
        captureErrorMessage([&] { fixture.importLogText(checkInLog, {.file = {.columns = {{Role::Event, "nope"}}}}); }),
        Catch::Contains("no column “nope”"));
    CHECK(!QFile::exists(fixture.projectPath()));

    fixture.importLogText(checkInLog, {.file = {.columns = {{Role::Place, "3"}}}});
    CHECK(fixture.loadTiesData().getLogSummary().layers.front().kind.shape == LogShape::CheckIns);
    CHECK(fixture.computePairValues().size() == 2);
}

TEST_CASE("A plausible but unmapped column or a rounded id raises an error") {
    const auto [log, expectedFragment] = GENERATE(table<const char*, const char*>(
        {{"id,time,nick,match\n1,1301061600,a,m\n2,1301061600,b,m\n", "“id” the one for “person”"},
         {"time,user,event,session\n1301061600,a,join,s1\n1301061600,b,join,s2\n", "“session” the one for “event”"},
         {"match_id,time,player,target\nm,1301061600,a,x\nm,1301061600,b,y\n", "cannot be both"},
         {"date,at,from,to\n2011-03-25,09:00,a,b\n", "“at” the one for “time”"},
         {"time,from,to,ring_duration,talk_duration\n1301061600,a,b,5,50\n", "the one for “duration”"},
         {"time,from,to\n1301061600,7.65612E+16,b\n", "rounded by a spreadsheet"}}));
    CHECK_THAT(captureErrorMessage([text = log] { TemporaryProject().importLogText(text); }),
               Catch::Contains(expectedFragment));
}

TEST_CASE("A row with the ids user1 and user2 is not detected as a header") {
    const TemporaryProject fixture;
    fixture.importLogText(
        "1301061000 user3 user4\n1301061200 user4 user5\n1301061400 user1 user2\n1301061600 user2 user3\n");
    CHECK(fixture.loadTiesData().getLogSummary().rowCount == 4);
    fixture.importLabelText("user3,user4\nuser4,user3\nuser1,user2\nuser2,user3\n");
    CHECK(getNumericValue(describeLabels(fixture.loadTiesData(), {}), "friends") == 4);
    CHECK_THAT(
        captureErrorMessage([&] { fixture.importLabelText("source,target,close\nuser3,user4,1\nuser4,user5,0\n"); }),
        Catch::Contains("“close” say who is a friend"));
}

TEST_CASE("An appended file must match the shape and columns of its layer") {
    const TemporaryProject fixture;
    importLog(fixture.projectPath(), {getTestDataPath("clean.csv")}, {}, {});
    CHECK_THAT(captureErrorMessage([&] {
                   fixture.importLogText("time,person,other\n1301061600,a,b\n", {.file = {.layer = "groups"}});
               }),
               Catch::Contains("holds contacts"));
    CHECK_THAT(captureErrorMessage([&] { fixture.importLogText("event,time,person\n1,1301061600,a\n"); }),
               Catch::Contains("“team”"));
}

TEST_CASE("An event above the member limit or the memory budget is rejected") {
    std::string log = "event,time,person\n";
    for (std::size_t person = 0; person <= maxMemberCount; ++person) {
        log += "1,1301061600,p" + std::to_string(person) + '\n';
    }
    CHECK_THAT(captureErrorMessage([&] { TemporaryProject().importLogText(log); }), Catch::Contains("limit is"));
    CHECK_THAT(captureErrorMessage([&] { TemporaryProject().importLogText(log, {}, {.memoryBudget = 1000}); }),
               Catch::Contains("memory"));
}

} // namespace tiescope
