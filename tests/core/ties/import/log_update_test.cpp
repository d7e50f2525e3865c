#include "core/project/project_commands.h"
#include "core/ties/analyses/feature_summary.h"
#include "core/ties/analyses/overview.h"
#include "tests/support/fixtures.h"

#include <format>

namespace tiescope {

namespace {

/// Returns rows `first` to `end` of a log in time order, whose population grows. Every shape has its columns.
std::string formatGrowingLog(LogShape shape, std::size_t first, std::size_t end) {
    std::string log = std::array{"time,person,event\n", "time,caller,callee\n", "time,person,place,duration\n",
                                 "time,person,lat,lon\n"}[toIndex(shape)];
    for (std::size_t row = first; row < end; ++row) {
        Random random(row);
        const std::size_t personCount = 50 + row / 100;
        const std::array lastCells{std::to_string(row / 5), std::format("p{}", random.nextIntegerBelow(personCount)),
                                   std::format("{},{}", random.nextIntegerBelow(9), row % 7 * 100),
                                   std::format("1,1.000{}", random.nextIntegerBelow(9))};
        log += std::format("{},p{},{}\n", 1'700'000'001 + 40 * row, random.nextIntegerBelow(personCount),
                           lastCells[toIndex(shape)]);
    }
    return log;
}

std::vector<ChunkInfo> loadChunkInfos(const TemporaryProject& fixture) {
    std::vector<ChunkInfo> chunks;
    readProject(fixture.projectPath(), {}, [&](const Project& project) { chunks = readChunkInfos(project); });
    return chunks;
}

QJsonObject describeWholeLog(const TemporaryProject& fixture) {
    const TiesData data = fixture.loadTiesData();
    Report report = describeLog(data);
    Report excludedRows = describeExcludedRows(fixture.projectPath(), {});
    // Repeats are listed in the order in which their chunks were written.
    std::ranges::sort(excludedRows.tables.front().rows, {},
                      [](const auto& row) { return std::get<QString>(row.back()); });
    report.append(excludedRows);
    report.append(summarizeFeatures(data, {}, {}));
    return toJson(report);
}

} // namespace

TEST_CASE("Appending rewrites only the chunks that it touches, and gives the log of one import") {
    const LogShape shape = GENERATE(LogShape::Groups, LogShape::Contacts, LogShape::CheckIns, LogShape::Positions);
    CAPTURE(shape);
    const ImportOptions options{.file = {.radius = shape == LogShape::Positions ? std::optional(15.0) : std::nullopt}};
    const TemporaryProject whole;
    whole.importLogText(formatGrowingLog(shape, 0, 150'000), options);
    const TemporaryProject appended;
    const std::string laterRows = formatGrowingLog(shape, 100'502, 149'003);
    appended.importLogText(formatGrowingLog(shape, 0, 100'002) + laterRows.substr(laterRows.find('\n') + 1), options);
    const std::int64_t firstChunkId = loadChunkInfos(appended).front().id;
    appended.importLogText(formatGrowingLog(shape, 149'003, 150'000), options);
    appended.importLogText(formatGrowingLog(shape, 100'002, 100'502), options);

    CHECK(loadChunkInfos(appended).front().id == firstChunkId);
    CHECK(loadChunkInfos(appended).front().id < loadChunkInfos(appended).back().id);
    CHECK(appended.loadTiesData().getLogSummary().fingerprint == whole.loadTiesData().getLogSummary().fingerprint);
    const auto summarize = [](const TemporaryProject& fixture) {
        return toJson(summarizeFeatures(fixture.loadTiesData(), {"paper", "shared_bins", "mutual_rank"}, {}));
    };
    CHECK(summarize(appended) == summarize(whole));
}

TEST_CASE("Removing an import restores the earlier log, erases its ids, and can be undone") {
    const TemporaryProject fixture;
    fixture.importLogText(
        "time,caller,callee,duration\n1301061601,ana,bo,60\n1301061601,ana,bo,5\n1301071601,bo,cy,0\n",
        {.file = {.layer = "calls"}});
    fixture.importLogText("time,person,place\n1301061601,ana,hall\n1301061661,cy,hall\n1301061661,,hall\n");
    const QJsonObject before = describeWholeLog(fixture);
    fixture.importLogText(
        "time,caller,callee,duration\n2011-03-25T07:00:01-07:00,ana,bo,900\n2011-03-25T09:00-07:00,Aardvark,bo,1\n",
        {.file = {.layer = "calls"}});
    const QJsonObject withThirdFile = describeWholeLog(fixture);
    REQUIRE(withThirdFile != before);

    const CommandResult removal = executeCommand(fixture.projectPath(), makeRemoveImportsCommand({3}), {});
    CHECK(describeWholeLog(fixture) == before);
    CHECK(!readFileBytes(fixture.projectPath()).contains("Aardvark"));
    executeCommand(fixture.projectPath(), removal.undoCommand.value_or(ProjectCommand()), {});
    CHECK(describeWholeLog(fixture) == withThirdFile);

    executeCommand(fixture.projectPath(), makeRemoveImportsCommand({1, 2}), {});
    CHECK(fixture.computePairValues({}, "total_duration").at({"ana", "bo"}).at("total_duration") == 900);
    executeCommand(fixture.projectPath(), makeRemoveImportsCommand({3}), {});
    CHECK(!fixture.loadTiesData().hasLog());
}

TEST_CASE("A file that is read again in another way replaces its rows") {
    const TemporaryProject fixture;
    const std::string log = "time,from,to,cc\n10,a,b,c\n5000,a,b,c\n";
    fixture.importLogText(log, {.file = {.time = {.unit = TimeUnit::Seconds}, .layer = "mail"}});
    fixture.importLogText(log, {.file = {.time = {.unit = TimeUnit::Minutes}}});
    const LogSummary replaced = fixture.loadTiesData().getLogSummary();
    CHECK(replaced.eventCount == 2);
    CHECK(replaced.lastTime == 5000 * oneMinute);
    CHECK(replaced.layers.front().name == "mail");

    fixture.importLogText(
        log, {.file = {.columns = {{Role::Other, "cc"}}, .time = {.unit = TimeUnit::Minutes}, .layer = "copies"}});
    CHECK(fixture.loadTiesData().getLogSummary().layers.size() == 2);
}

TEST_CASE("A type column splits a file into layers") {
    const TemporaryProject fixture;
    fixture.importLogText(
        "time,from,to,type,Duration (Minutes)\n1301061601,a,b,Call,1.5\n1301061601,a,b,SMS,\n1301061701,b,a,call,0\n",
        {.file = {.columns = {{Role::Layer, "type"}}}});
    const std::map<QString, double> values = fixture.computePairValues({}, "all").at({"a", "b"});
    CHECK(values.at("pair_frequency") == 3);
    CHECK(values.at("call:pair_frequency") == 2);
    CHECK(values.at("call:total_duration") == 90);
    CHECK(values.at("sms:sent") == 1);
    CHECK(values.at("missed_calls") == 1);
    CHECK(values.at("reciprocity") == 0.5);
}

TEST_CASE("Direction follows the headers, or pairs that occur in both orders at different times") {
    const auto [log, isDirected] = GENERATE(table<const char*, bool>(
        {{"time,sender,recipient\n1301061601,a,b\n", true},
         {"time,person,other\n1301061601,a,b\n1301061602,b,a\n", true},
         {"time,person,other\n1301061601,a,b\n1301061602,a,b\n1301061602,c,a\n", false},
         {"time,person,other\n1301061601,a,b\n1301061601,b,a\n1301061602,a,b\n1301061602,b,a\n", false}}));
    const TemporaryProject fixture;
    fixture.importLogText(log);
    CHECK(fixture.loadTiesData().getLogSummary().layers.front().isDirected == isDirected);
}

TEST_CASE("A second reading of a file keeps the first, and a corrected one replaces it") {
    const TemporaryProject fixture;
    const QString mail = fixture.writeFile("mail.csv", "time,from,to,copied\n1301061601,a,b,c\n1301061702,b,a,d\n");
    importLog(fixture.projectPath(), {mail}, {}, {});
    importLog(fixture.projectPath(), {mail}, {.file = {.columns = {{Role::Other, "copied"}}, .layer = "copies"}}, {});
    CHECK(fixture.loadTiesData().getLogSummary().layers.size() == 2);

    const QString header = "time,person,lat,lon\n";
    const QString first = fixture.writeFile("first.csv", (header + "1301061601,x,1,1\n").toStdString());
    const QString second = fixture.writeFile("second.csv", (header + "1301061602,y,1.0003,1\n").toStdString());
    importLog(fixture.projectPath(), {first, second}, {.file = {.radius = 10}}, {});
    CHECK(!fixture.computePairValues().contains({"x", "y"}));
    importLog(fixture.projectPath(), {first}, {.file = {.radius = 50}}, {});
    CHECK(fixture.computePairValues().at({"x", "y"}).at("pair_frequency") == 1);
}

TEST_CASE("Contacts that are listed both ways count once, whatever else joins their layer") {
    const TemporaryProject fixture;
    fixture.importLogText("time,source,target\n1301061601,a,b\n1301061601,b,a\n");
    fixture.importLogText("time,caller,callee\n1301061701,c,d\n");
    CHECK(fixture.computePairValues().at({"a", "b"}).at("pair_frequency") == 1);
}

TEST_CASE("One bad weight is reported, and does not switch the weights off") {
    const TemporaryProject fixture;
    CHECK_THAT(captureErrorMessage([&] {
                   fixture.importLogText(
                       "time,from,to,weight\n1301061601,a,b,2\n1301061602,b,c,#DIV/0!\n1301061603,c,a,3\n");
               }),
               Catch::Contains("line 3, column weight"));
}

TEST_CASE("An address is one person with any display name, and lists may mix their separators") {
    const TemporaryProject fixture;
    fixture.importLogText(R"(Date,From,To
2024-03-04 09:00:01,"""Lee, Al"" <al@x.org>","""Ng, Bo"" <bo@x.org>, ""Wu, Cy"" <cy@x.org>, al@x.org"
2024-03-04 10:00:01,bo@x.org,Al <al@x.org>;cy@x.org
2024-03-04 11:00:01,Unknown,bo@x.org
)");
    CHECK(fixture.loadTiesData().getLogSummary().personCount == 3);
    CHECK(fixture.loadTiesData().getLogSummary().eventCount == 4);
    CHECK(fixture.computePairValues().at({"al@x.org", "bo@x.org"}).at("pair_frequency") == 2);
}

TEST_CASE("A phone bill's direction column and a header's UTC are followed") {
    const TemporaryProject fixture;
    fixture.importLogText("Time (UTC),user,contact,direction\n2024-03-04 23:30:01,al,cy,Incoming\n"
                          "2024-03-04 23:40:01,al,cy,Incoming\n2024-03-04 23:50:01,al,cy,Outgoing\n",
                          {.timeZone = "Asia/Tokyo"});
    CHECK(fixture.computePairValues({}, "sent").at({"cy", "al"}).at("sent") == 2);
    CHECK(fixture.loadTiesData().getLogSummary().firstTime == 1'709'595'001 * oneSecond);
}

TEST_CASE("Games of the same people on one date are told apart by their other cells") {
    const TemporaryProject fixture;
    fixture.importLogText("date,player1,player2,player3,score\n2024-03-04,a,b,c,1\n2024-03-04,a,b,c,2\n");
    CHECK(fixture.computePairValues().at({"a", "b"}).at("pair_frequency") == 2);
}

TEST_CASE("A code for no answer is no age") {
    const TemporaryProject fixture;
    fixture.importLogText("time,from,to\n1301061601,a,b\n1301061602,a,c\n");
    const std::string code = GENERATE("-99", "999");
    const QString ages = fixture.writeFile("ages.csv", "id,age\na,15\nb,17\nc," + code + '\n');
    executeCommand(fixture.projectPath(), makeImportAttributesCommand({ages}, {}, false), {});
    CHECK(fixture.computePairValues({}, "all").at({"a", "c"}).at("difference_age") == 2);
}

TEST_CASE("A column that names people cannot name layers") {
    const TemporaryProject fixture;
    const std::string mailbox = GENERATE("ana", "office@example.org");
    CHECK_THAT(captureErrorMessage([&] {
                   fixture.importLogText("time,from,to,mailbox\n1301061601,ana,bo," + mailbox + "\n",
                                         {.file = {.columns = {{Role::Layer, "mailbox"}}}});
               }),
               Catch::Contains("names people"));
}

TEST_CASE("Attributes come from a log's columns and several files, and numbers give differences") {
    const TemporaryProject fixture;
    fixture.importLogText("t,i,j,class_i,class_j\n1301061601,a,b,x,x\n1301061602,a,c,x,y\n1301061603,b,c,x,"
                          "y\n1301061604,b,d,x,y\n1301061605,c,d,y,y\n",
                          {.shouldKeepAttributes = true});
    const QString ages = fixture.writeFile("ages.txt", "a 20 1\nb 23.5 1\nc 30 2\n");
    executeCommand(fixture.projectPath(), makeImportAttributesCommand({ages}, {.names = {"age", "floor"}}, true), {});
    const PairValues pairs = fixture.computePairValues({}, "all");
    CHECK(pairs.at({"a", "b"}).at("same_class") == 1);
    CHECK(pairs.at({"b", "d"}).at("same_class") == 0);
    CHECK(pairs.at({"a", "b"}).at("same_floor") == 1);
    CHECK(pairs.at({"a", "c"}).at("difference_age") == 10);
    CHECK(pairs.at({"b", "d"}).at("difference_age") == Approx((3.5 + 10 + 6.5) / 3));
    CHECK(!pairs.at({"a", "b"}).contains("same_age"));
    CHECK(fixture.computePairValues({}, "same_age").at({"a", "b"}).at("same_age") == 0);
}

} // namespace tiescope
