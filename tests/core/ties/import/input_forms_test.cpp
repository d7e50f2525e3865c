#include "core/dyads/extraction/game_log.h"
#include "core/dyads/import/study_file.h"
#include "core/store/excluded_rows_table.h"
#include "core/ties/analyses/activity.h"
#include "core/ties/analyses/overview.h"
#include "core/ties/analyses/pair_inspection.h"
#include "core/ties/import/attribute_file.h"
#include "tests/support/recordings.h"

#include <QJsonDocument>

namespace tiescope {

namespace {

using TextTable = std::vector<QStringList>;

/// Returns `table` as text in the dialects of Excel, R, pandas and manually edited files, keyed by dialect name.
std::map<std::string, std::string> formatInAllDialects(const TextTable& table) {
    const auto joinRows = [&](const QString& separator,
                              const std::function<QStringList(QStringList, int)>& transformRow = {},
                              const QString& lineEnding = "\n") {
        QString text;
        for (int rowIndex = -1; const QStringList& row : table) {
            text += (transformRow ? transformRow(row, rowIndex) : row).join(separator) + lineEnding;
            ++rowIndex;
        }
        return text.toStdString();
    };
    const auto quoteCells = [](QStringList row) {
        return row.replaceInStrings(QRegularExpression("^(.*)$"), R"("\1")");
    };
    const std::string commaDecimals = joinRows(
        ";",
        [](QStringList row, int) { return row.replaceInStrings(QRegularExpression(R"(^(\d+)\.(\d+)$)"), "\\1,\\2"); },
        "\r\n");
    return {{"pandas", joinRows(",",
                                [](const QStringList& row, int rowIndex) {
                                    return QStringList{rowIndex < 0 ? "" : QString::number(rowIndex)} + row;
                                })},
            {"write.csv", joinRows(",",
                                   [&](const QStringList& row, int rowIndex) {
                                       return quoteCells(
                                           QStringList{rowIndex < 0 ? "" : QString::number(rowIndex + 1)} + row);
                                   })},
            {"write.table", joinRows(" ",
                                     [&](const QStringList& row, int rowIndex) {
                                         return quoteCells(
                                             rowIndex < 0 ? row : QStringList{QString::number(rowIndex + 1)} + row);
                                     })},
            {"German Excel", "\xef\xbb\xbfsep=;\r\n" + commaDecimals},
            {"comments", "# Exported on Friday\n# by hand, in a hurry\n" + joinRows(",") + "# The end\n"},
            {"runs of spaces",
             joinRows("    ", [](QStringList row, int) { return row.replaceInStrings(QRegularExpression("^"), " "); })},
            {"trailing separators", joinRows(",", {}, ",,\n") + ",,,,\n"},
            {"title", "Study of March\n\n" + joinRows(
                                                 "\t",
                                                 [](const QStringList& row, int rowIndex) {
                                                     return rowIndex < 0 ? row.join('|').toUpper().split('|') : row;
                                                 },
                                                 "\n\n")},
            {"old Mac", joinRows(",", {}, "\r")}};
}

template <typename Read>
void checkAllDialects(const TextTable& table, Read read) {
    const TemporaryProject fixture;
    QString plainCsv;
    for (const QStringList& row : table) {
        plainCsv += row.join(',') + '\n';
    }
    const auto expected = read(fixture.writeFile("table.csv", plainCsv.toStdString()));
    for (const auto& [dialect, text] : formatInAllDialects(table)) {
        CAPTURE(dialect, text);
        CHECK(read(fixture.writeFile("table.csv", text)) == expected);
    }
}

Table loadExcludedRowsTable(const TemporaryProject& fixture) {
    Table table;
    readProject(fixture.projectPath(), {}, [&](const Project& transaction) { table = readExcludedRows(transaction); });
    return table;
}

} // namespace

TEST_CASE("A log parses identically in every table dialect") {
    checkAllDialects({{"time", "person", "other", "duration"},
                      {"1301061600.25", "007", "76561197960287931", "700.5"},
                      {"1301065200.5", "7", "76561197960287930", "0"},
                      {"1301068800.75", "007", "7", "12.25"}},
                     [](const QString& file) {
                         const TemporaryProject fixture;
                         importLog(fixture.projectPath(), {file}, {}, {});
                         CHECK(fixture.loadTiesData().getLogSummary().firstTime == 1'301'061'600'250'000);
                         CHECK(fixture.computePairValues().at({"007", "76561197960287931"}).at("autocorrelation") == 1);
                         return fixture.loadTiesData().getLogSummary().fingerprint;
                     });
}

TEST_CASE("Labels and attributes parse identically in every table dialect") {
    const auto readLabelFingerprint = [](const QString& file) {
        return LabelFile(file, {}).readSurvey({}).info.fingerprint;
    };
    checkAllDialects({{"person", "other"}, {"007", "7"}, {"7", "007"}, {"7", "Zoë"}}, readLabelFingerprint);
    checkAllDialects({{"person", "other", "label"}, {"007", "7", "1"}, {"7", "007", "0"}, {"7", "Zoë", "1"}},
                     readLabelFingerprint);
    checkAllDialects({{"person", "friend1", "friend2"}, {"007", "7", "Zoë"}, {"7", "007", "Zoë"}, {"Zoë", "7", "al"}},
                     readLabelFingerprint);

    StringList people;
    for (const char* id : {"007", "7", "Zoë"}) {
        people.add(id);
    }
    checkAllDialects({{"id", "class"}, {"007", "2B"}, {"7", "2B"}, {"Zoë", "MP"}}, [&](const QString& file) {
        QStringList notices;
        const Attributes table = AttributeFile(file, {}, people, false).readAttributes(notices, {});
        CHECK(table.personIds == QStringList{"007", "7", "Zoë"});
        return table.values;
    });
}

TEST_CASE("Studies, game logs and turn tables parse identically in every table dialect") {
    checkAllDialects({{"dyad", "person", "affiliation", "Age"},
                      {"01", "a", "4.5", "21"},
                      {"01", "b", "3.25", "22"},
                      {"1", "c", "6.5", "30"},
                      {"1", "d", "2.75", "19"}},
                     [](const QString& file) {
                         const Study study = StudyFile(file, {}).read({});
                         CHECK(study.rows[1].outcome == 3.25);
                         return study.fingerprint;
                     });
    checkAllDialects({{"time", "round", "role", "action"},
                      {"1.5", "1", "collector", "gem"},
                      {"2.25", "1", "collector", "gem"},
                      {"70.5", "2", "pusher", "push_horizontal"}},
                     [](const QString& file) {
                         const GameTrace game = readGameLog(file, {});
                         CHECK(game.events.at(1).time == 2.25);
                         return serializeTrace(game, TraceKind::Game);
                     });
    checkAllDialects({{"speaker", "start", "end", "text"},
                      {"Ana", "0.5", "1.25", "hello"},
                      {"Bo", "2.5", "3.75", "we"},
                      {"Ana", "5.5", "6.25", "fine"}},
                     [](const QString& file) {
                         const Transcript transcript = readTranscript(file, {}, {});
                         CHECK(transcript.duration == 6.25);
                         return serializeTrace(countWords(transcript, WordCounter(), {}), TraceKind::Words);
                     });
}

TEST_CASE("Dates in languages other than English are parsed") {
    const char* text = GENERATE(
        "25. März 2011 14:05", "25. MÄRZ 2011 um 14:05 Uhr", "25-Mrz-2011 14:05", "vendredi 25 mars 2011 à 14:05",
        "25 de marzo de 2011, 14:05", "sexta-feira, 25 de março de 2011 14:05", "vr 25 mrt. 2011 14:05",
        "25 marca 2011 14:05", "2011年3月25日 14:05", "Mar 25, 2011, 2:05\u202fPM", "Fri Mar 25 14:05:00 2011");
    CAPTURE(text);
    CHECK(parseDate(text, DateOrder::DayMonthYear) == ParsedTime{1'301'061'900 * oneSecond, true});
    CHECK(parseDate("mar. 5 avr. 2011", DateOrder::DayMonthYear) == parseDate("2011-04-05", DateOrder::DayMonthYear));
    CHECK(!parseDate("5 jui 2011", DateOrder::DayMonthYear));
}

TEST_CASE("Contact durations are correct across daylight saving transitions and midnight") {
    const TemporaryProject fixture;
    fixture.importLogText(
        "start_date,start_time,end_date,end_time,from,to\n2011-03-27,01:50,2011-03-27,03:10,a,b\n2011-"
        "04-01,23:55,2011-04-03,00:05,a,c\n",
        {.timeZone = "Europe/Berlin"});
    const PairValues pairs = fixture.computePairValues({}, "all");
    CHECK(pairs.at({"a", "b"}).at("shared_bins") == 2);
    CHECK(pairs.at({"a", "c"}).at("shared_bins") == 146);
}

TEST_CASE("Float-formatted ids from pandas match their integer form") {
    const TemporaryProject fixture;
    fixture.importLogText(
        "time,caller,callee\n1301061600,205,7.0\n1301061700,7,205.0\n1301061800,7,\n1301061900,#N/A,7.0\n");
    CHECK(fixture.loadTiesData().getLogSummary().personCount == 2);
    CHECK(fixture.computePairValues().at({"205", "7"}).at("pair_frequency") == 2);
}

TEST_CASE("Every excluded row is recorded") {
    const TemporaryProject fixture;
    fixture.importLogText(
        "event,time,person\n1,1301061600,a\n1,1301061600,a\n1,1301061660,a\n1,1301061600,b\n2,never,\"c,"
        "d\"\n2,1301061700,NA\n",
        {.file = {.read = {.shouldSkipBadRows = true}}});
    fixture.importLabelText("person,other\na,b\na,a\n,b\n");
    const Table excludedRows = loadExcludedRowsTable(fixture);
    REQUIRE(excludedRows.rows.size() == 6);
    CHECK(getNumericValue(describeLog(fixture.loadTiesData()), "rows_kept") == 2);
    CHECK(excludedRows.rows[0][1] == Cell(6.0));
    CHECK(excludedRows.rows[0][4] == Cell("2,never,\"c,d\""));
    CHECK(excludedRows.rows[1][3] == Cell("No person"));
    CHECK(excludedRows.rows[3][4] == Cell("1,2011-03-25 14:01:00,a"));
    CHECK(excludedRows.rows[4][0] == Cell("labels.csv"));

    changeSettings(fixture.projectPath(), fixture.loadTiesData().settings(), {}, true);
    fixture.importLabelText("person,other\na,b\n");
    CHECK(loadExcludedRowsTable(fixture).rows.size() == 4);
}

TEST_CASE("Reimporting identical file content leaves the project file unchanged") {
    const TemporaryProject fixture;
    importLog(fixture.projectPath(), {getTestDataPath("clean.csv")}, {}, {});
    const QByteArray before = readFileBytes(fixture.projectPath());
    const QString copy = fixture.writeFile("copy.csv", readFileBytes(getTestDataPath("clean.csv")).toStdString());
    CHECK_THAT(joinTexts(describeImport(importLog(fixture.projectPath(), {copy}, {}, {})).notices).toStdString(),
               Catch::Contains("imported before"));
    CHECK(readFileBytes(fixture.projectPath()) == before);

    fixture.importLogText(readFileBytes(copy).replace("ana", "eve").toStdString());
    CHECK(fixture.loadTiesData().imports().size() == 2);
}

TEST_CASE("The error for a binary file names its format") {
    using namespace std::string_literals;
    const auto [bytes, name] =
        GENERATE(std::pair("PAR1\x15\x04"s, "Parquet"), std::pair("\xd0\xcf\x11\xe0\xa1"s, "workbook"),
                 std::pair("ARROW1\0\0"s, "Feather"), std::pair("$FL2@(#) IBM"s, "SPSS"),
                 std::pair("<stata_dta><header>"s, "Stata"), std::pair("X\n\0\0\0\3\0\4"s, "R"),
                 std::pair("\x7f\x01\x02\0\0\0\3\4"s, "binary"));
    CHECK_THAT(captureErrorMessage([text = bytes] { TemporaryProject().importLogText(text); }),
               Catch::Contains(name) && Catch::Contains("CSV"));
}

TEST_CASE("Media paths in a study are never interpreted as FFmpeg options or protocols") {
    const TemporaryProject fixture;
    std::ignore = fixture.writeFile("-version", makeToneWav({{{1, 2}}}, 3));
    const Study study = importAndExtractStudy(
        fixture,
        "dyad,person,audio\n1,a,-version\n1,b,concat:-version|-version\n2,c,file:-version\n2,d,subfile:-version\n");
    CHECK(study.rows[0].streams[Stream::Speech].isUsable());
    for (const std::size_t row : {1U, 2U, 3U}) {
        CHECK_THAT(getStreamNote(study, row, Stream::Speech), Catch::Contains("There is no file"));
    }
}

} // namespace tiescope
