#include "core/export/table_file.h"
#include "core/export/workbook_writer.h"
#include "core/tabular/duckdb.h"
#include "core/tabular/readstat_variables.h"
#include "core/tabular/workbook_styles.h"
#include "table_targets.h"
#include "tests/support/fixtures.h"

#include <QDirIterator>

namespace tiescope {

namespace {

bool isTestColumnName(const QString& name) {
    return name == "event" || name == "time" || name == "person" || name == "team";
}

/// Returns the header and each row as fields joined by "|". Missing values are empty.
QStringList readTableLines(const QString& path, const ReadOptions& options = {}, const RunContext& context = {}) {
    TableReader reader(path, options, isTestColumnName);
    QStringList lines{reader.layout().columnNames.join('|')};
    reader.forEachRow(context, 0, [&](const RowCursor& row) {
        QStringList fields;
        for (std::size_t column = 0; column < row.fieldCount(); ++column) {
            fields << (MissingValueMatcher()(row[column]) ? QString() : QString::fromUtf8(row[column].text));
        }
        lines << fields.join('|');
    });
    return lines;
}

QString readJsonTable(std::string_view json, const QString& sheet = {}) {
    const TemporaryProject fixture;
    return readTableLines(fixture.writeFile("table", json), {.blockBytes = 16, .sheet = sheet}).join('\n');
}

std::string makeSheetXml(const std::string& rows) {
    return R"(<worksheet><sheetData><row><c t="str"><v>person</v></c><c t="str"><v>time</v></c></row>)" + rows +
           "</sheetData></worksheet>";
}

std::string captureWorkbookError(const std::string& parts, const RunContext& context = {}) {
    return captureErrorMessage([&] { readTableLines(writeWorkbookFromXml(parts), {}, context); });
}

} // namespace

TEST_CASE("Typed cells become exact text in each binary format") {
    const QString commonCells =
        "2011-03-25 14:00:01.250000|2011-03-25|14:05:00|41|0.1|7.65611980123457E+16|a,\"b\"\nc|";
    const auto readFirstRow = [](const QString& name) { return readTableLines(getTestDataPath("formats/" + name))[1]; };
    CHECK(readFirstRow("cells.xlsx") == commonCells + "26:00:00|1900-02-28|TRUE|");
    CHECK(readFirstRow("cells.sav") == commonCells);
    CHECK(readFirstRow("cells.dta") == "2011-08-25|2011-08-20|2011-08-01|2011-07-01|2011-07-01");
    if (isDuckDbAvailable()) {
        CHECK(readFirstRow("cells.parquet") == commonCells + "18446744073709551615|0.1|12.50|Zoë|true");
    } else {
        CHECK_THAT(captureErrorMessage([&] { readFirstRow("cells.parquet"); }), Catch::Contains("libduckdb"));
    }
}

TEST_CASE("Stata times with leap seconds match the wall clock") {
    RecordWriter records("table.dta");
    // 24 leap seconds had been inserted by 2011.
    addEncodedTime((1'301'061'600.0 + 3653 * 86'400 + 24) * 1000, parseDisplayFormat("%tC"), records);
    CHECK(records.bytes() == "2011-03-25 14:00:00,");
}

TEST_CASE("Value labels replace codes that only number them, and not ratings") {
    const ValueLabels likert{{1, "Never"}, {2, "Rarely"}, {3, "Often"}, {4, "Always"}};
    const ValueLabels gender{{1, "male"}, {2, "female"}};
    CHECK(areLabelsValues({{1, "ana"}, {2, "Bo"}, {3, "cy"}, {4, "di"}}, true));
    CHECK(areLabelsValues({{1, "9"}, {2, "10"}, {3, "11"}, {4, "12"}}, false));
    CHECK(areLabelsValues(gender, false));
    CHECK(!areLabelsValues(gender, true));
    CHECK(!areLabelsValues(likert, false));
    CHECK(!areLabelsValues({{1, "Not at all"}, {7, "Very much"}}, false));
    CHECK(!areLabelsValues({{1, "1 - low"}, {2, "2 - high"}}, false));
    CHECK(!areLabelsValues({{0, "stranger"}, {1, "friend"}}, false));
    CHECK(!areLabelsValues({{101, "ana"}, {102, "bo"}}, false));
}

TEST_CASE("Number formats of a workbook are classified by their symbols outside literals") {
    using enum CellFormat::Kind;
    const std::map<QString, CellFormat> expectedFormats{
        {"dd/mm/yyyy", {Date}}, {"[$-F800]dddd, mmmm", {Date}}, {"mmmm", {Date}},      {"[h]:mm", {ClockTime}},
        {"[mm]", {ClockTime}},  {"h:mm AM/PM;@", {ClockTime}},  {"General", {Number}}, {"0.0 \"days\"", {Number}},
        {"0\\d", {Number}},     {"[Red]0.00E+00", {Number}},    {"0000", {Number, 4}}, {"@", {CellFormat::Kind::Text}}};
    for (const auto& [code, format] : expectedFormats) {
        CAPTURE(code);
        CHECK(parseFormatCode(code) == format);
    }
}

TEST_CASE("A worksheet's sparse cells, rich text, escapes and leading zeros are read") {
    const QString path =
        writeWorkbookFromXml(readFileBytes(getTestDataPath("fuzz/workbook-xml/seed-cell-types")).toStdString());
    CHECK(readTableLines(path) ==
          QStringList{"person|time|a\rb|||", "0506|2015-03-26 12:00:00|30:00:00|TRUE||7.60000000000000E+16"});
}

TEST_CASE("Errors in a worksheet name its row number") {
    const QString path = writeWorkbookFromXml(makeSheetXml(
        "<row r=\"3\"><c t=\"str\"><v>two\nlines</v></c></row><row r=\"9\"><c t=\"str\"><v>bad</v></c></row>"));
    const auto rejectBadRow = [](RowCursor& row) {
        if (row[0].text == "bad") {
            row.rejectRow(0, "%1");
        }
    };
    CHECK_THAT(captureErrorMessage([&] { TableReader(path, {}, isTestColumnName).forEachRow({}, 2, rejectBadRow); }),
               Catch::Contains("line 9, column person"));
    CHECK_THAT(captureWorkbookError(makeSheetXml("<row r=\"4\"><c><f>1+1</f><v/></c></row>")),
               Catch::Contains("line 4") && Catch::Contains("no stored result"));
}

TEST_CASE("A malformed or oversized workbook is rejected") {
    CHECK_THAT(captureWorkbookError(makeSheetXml(R"(<row><c t="s"><v>0</v></c></row>)")),
               Catch::Contains("string that is missing"));
    CHECK_THAT(captureWorkbookError(makeSheetXml(R"(<row r="1"/>)")), Catch::Contains("invalid number"));
    CHECK_THAT(captureWorkbookError(makeSheetXml(R"(<row><c r="ZZZZ2"/></row>)")), Catch::Contains("invalid cell"));
    CHECK_THAT(captureWorkbookError("<worksheet><sheetData><row>"), Catch::Contains("damaged"));
    CHECK_THAT(captureWorkbookError(R"(<!DOCTYPE w [<!ENTITY a "b">]>)" + makeSheetXml("")),
               Catch::Contains("document type"));
    CHECK_THAT(captureWorkbookError(makeSheetXml(std::string(40 << 20, ' '))), Catch::Contains("expands to"));

    std::string strings = "<sst>";
    for (int index = 0; index < 2000; ++index) {
        strings += "<si><t>" + std::string(1000, 'x') + "</t></si>";
    }
    CHECK_THAT(captureWorkbookError(makeSheetXml(R"(<row><c t="s"><v>0</v></c></row>)") + '\f' + strings + "</sst>",
                                    {.memoryBudget = 1 << 20}),
               Catch::Contains("of memory"));
}

TEST_CASE("A truncated file of any format is rejected") {
    const TemporaryProject fixture;
    int fileCount = 0;
    // JSON Lines that ends after a whole line is still valid.
    for (QDirIterator files(getTestDataPath("formats/log"), {"*.xlsx", "*.parquet", "*.json", "*sav", "*.dta"});
         files.hasNext(); ++fileCount) {
        const std::string bytes = readFileBytes(files.next()).toStdString();
        for (const std::size_t percent : {10, 50, 75, 95}) {
            CAPTURE(files.fileName(), percent);
            const QString path = fixture.writeFile("cut", bytes.substr(0, bytes.size() * percent / 100));
            CHECK_THAT(captureErrorMessage([&] { readTableLines(path); }),
                       Catch::Contains("incomplete") || Catch::Contains("libduckdb"));
        }
    }
    CHECK(fileCount >= 15);
}

TEST_CASE("A changed digit in a workbook fails its checksum") {
    const TemporaryProject fixture;
    QByteArray bytes = readFileBytes(writeWorkbookFromXml(makeSheetXml("<row><c><v>1234</v></c></row>")));
    const QString path = fixture.writeFile("changed.xlsx", bytes.replace("1234", "1235").toStdString());
    CHECK_THAT(captureErrorMessage([&] { readTableLines(path); }), Catch::Contains("CRC"));
}

TEST_CASE("JSON objects flatten into columns, and a nested list into rows") {
    CHECK(readJsonTable(R"({"time":1,"by":{"name":"a]\"}"},"to":["b",2]} {"person":null,"time":2.5,"by":null})") ==
          "time|by.name|to|person\n1|a]\"}|b;2|\n2.5|||");
    CHECK(readJsonTable(R"([{"id":1,"teams":[{"team":"x","players":[{"id":7,"person":"a"},{"person":"b"}]},
                                             {"team":"y","players":[]}]},{"id":2}])") ==
          "id|team|players.id|person\n1|x|7|a\n1|x||b\n1|y||\n2|||");
    CHECK(readJsonTable(R"({"m1":{"time":1,"players":[{"person":"a"}]},"m2":{"time":2,"players":[{"person":"b"}]}})") ==
          "key|time|person\nm1|1|a\nm2|2|b");
    CHECK(readJsonTable("\xef\xbb\xbf[[\"person\",\"time\"],[18446744073709551615,1]]") ==
          "person|time\n18446744073709551615|1");
    CHECK(readJsonTable("[person],[time]\na,1\n") == "[person]|[time]\na|1");
}

TEST_CASE("Two nested JSON lists that could give the rows need a choice") {
    const std::string json = R"([{"time":1,"winners":[{"person":"a"}],"losers":[{"person":"b"}],"bans":[{"hero":3}]}])";
    CHECK_THAT(captureErrorMessage([&] { readJsonTable(json); }), Catch::EndsWith("winners, losers."));
    CHECK(readJsonTable(json, "losers") == "time|person\n1|b");
    CHECK(readJsonTable(json, "none") == "time\n1");
}

TEST_CASE("Invalid JSON is rejected with its line") {
    const auto captureJsonError = [](const std::string& json) {
        return captureErrorMessage([&] { readJsonTable(json); });
    };
    CHECK_THAT(captureJsonError("{\"a\":1}\n{\"a\":tru}\n"), Catch::Contains("line 2") && Catch::Contains("not valid"));
    CHECK_THAT(captureJsonError("[{\"a\":1}\n\n{\"a\":2}]"),
               Catch::Contains("line 3") && Catch::Contains("between two"));
    CHECK_THAT(captureJsonError("[{\"a\":1},\n[2]]"), Catch::Contains("line 2") && Catch::Contains("mixes"));
    CHECK_THAT(captureJsonError("{\"a\":\"" + std::string(65 << 20, 'x') + "\"}"),
               Catch::Contains("longer than 64 MB"));

    std::string lines;
    for (int index = 0; index < 5000; ++index) {
        lines += R"({"person":")" + std::string(1000, 'x') + "\"}\n";
    }
    CHECK_THAT(captureJsonError(lines + R"({"person":"a","team":"x"})"),
               Catch::Contains("line 5001") && Catch::Contains("team"));
}

TEST_CASE("Rows are complete and in order when a workbook spans many batches") {
    const TemporaryProject fixture;
    Table table{.columns = {{"person"}, {"time"}}};
    QStringList expectedLines{"person|time"};
    for (int index = 0; index < 5000; ++index) {
        table.rows.push_back({QString("p%1").arg(index), index / 4.0});
        expectedLines << QString("p%1|%2").arg(index).arg(index / 4.0, 0, 'g', 10);
    }
    writeTable(table, fixture.filePath("table.xlsx"));
    CHECK(readTableLines(fixture.filePath("table.xlsx"), {.blockBytes = 100}) == expectedLines);
}

TEST_CASE("An exported workbook keeps ids as exact text") {
    const TemporaryProject fixture;
    const QStringList ids{"person", "+4915112345678", "=1+1",     "0506",   "76561198012345678",
                          "None",   "_x0041_",        "<r>a</r>", "a\x01z", "🎮 & <b>"};
    Table table{.columns = {{ids.front()}}};
    for (const QString& id : ids.mid(1)) {
        table.rows.push_back({id});
    }
    writeTable(table, fixture.filePath("ids.XLSX"));
    CHECK(readTableLines(fixture.filePath("ids.XLSX")) == ids);
}

TEST_CASE("A table beyond Excel's limits is rejected and leaves no file") {
    const TemporaryProject fixture;
    const QString path = fixture.filePath("table.xlsx");
    {
        TableFile file(path);
        const std::vector<Cell> emptyRow(1);
        for (std::uint32_t row = 0; row < maxWorkbookRowCount; ++row) {
            file.writeRow(emptyRow);
        }
        CHECK_THAT(captureErrorMessage([&] { file.writeRow(emptyRow); }),
                   Catch::Contains("at most") && Catch::Contains("CSV"));
    }
    CHECK_THAT(
        captureErrorMessage([&] { writeTable({.columns = {{"text"}}, .rows = {{QString(40'000, 'x')}}}, path); }),
        Catch::Contains("characters"));
    CHECK(!QFile::exists(path));
}

} // namespace tiescope
