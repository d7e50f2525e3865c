#include "core/base/random.h"
#include "core/export/csv_writer.h"
#include "tests/support/fixtures.h"

#include <zstd.h>

namespace tiescope {

namespace {

using TextRows = std::vector<std::vector<std::string>>;

class RowCollector : public BlockParser {
public:
    explicit RowCollector(TextRows& collectedRows) : m_collectedRows(collectedRows) {}

    void parseRows(RowCursor& rows) override {
        for (m_blockRows.clear(); rows.readNextRow();) {
            m_blockRows.emplace_back();
            for (std::size_t column = 0; column < rows.fieldCount(); ++column) {
                m_blockRows.back().emplace_back(rows[column].text);
            }
        }
    }

    void commitRows() override {
        m_collectedRows.insert(m_collectedRows.end(), m_blockRows.begin(), m_blockRows.end());
    }

private:
    TextRows& m_collectedRows;
    TextRows m_blockRows;
};

TextRows parseTableText(std::string_view text, std::size_t blockSize = 1 << 20) {
    const TemporaryProject fixture;
    TableReader reader(fixture.writeFile("table.csv", text), {.blockBytes = blockSize},
                       [](const QString& name) { return name.startsWith("col"); });
    TextRows rows;
    reader.parseAllRows(makeContextWithThreads(3), reader.layout().columnCount(),
                        [&] { return std::make_unique<RowCollector>(rows); });
    return rows;
}

} // namespace

TEST_CASE("Quoted fields parse correctly with any separator, line ending and block size") {
    const char separator = GENERATE(',', ';', '\t', '|', ' ');
    const std::string lineEnding = GENERATE("\n", "\r\n", "\r");
    const std::size_t blockSize = GENERATE(7U, 64U, 1000U);
    Random random(blockSize + lineEnding.size());
    const std::array<std::string, 10> fragments{"a", "\"", ",",    ";", "\t",
                                                " ", "\n", "\r\n", "é", std::string(70, 'x')};
    TextRows rows(120);
    std::string text = std::string("col1") + separator + "col2" + separator + "col3" + lineEnding;
    for (std::vector<std::string>& row : rows) {
        for (int column = 0; column < 3; ++column) {
            std::string value = "<";
            for (std::size_t count = random.nextIntegerBelow(4); count > 0; --count) {
                value += fragments[random.nextIntegerBelow(fragments.size())];
            }
            row.push_back(value += '>');
            const bool shouldQuote = random.nextBernoulli(0.2) ||
                                     value.find_first_of(std::string("\r\n\t ") + separator) != std::string::npos;
            text += shouldQuote ? '"' + QString::fromStdString(value).replace("\"", "\"\"").toStdString() + '"' : value;
            text += column == 2 ? lineEnding : std::string(1, separator);
        }
    }
    CHECK(parseTableText(text, blockSize) == rows);
}

TEST_CASE("Preambles, comments, padding and repeated headers are skipped") {
    const std::string text = GENERATE(
        "col1,col2\na,b\nc,d", "sep=;\ncol1;col2\na;b\nc;d\n", "# made by hand\n# col1,col2\na,b\n# a remark\nc,d\n",
        "A title, with a comma\n\ncol1\tcol2\n a \t b\n\t\nc\td\n", "col1   col2\n  a    b  \nc \t d\n",
        "col1,col2\na,b\ncol1,col2\nc,\xc2\xa0"
        "d\n",
        "col1, col2\n\"a\" , \"b\"\nc,d\n\n\n");
    CAPTURE(text);
    CHECK(parseTableText(text) == TextRows{{"a", "b"}, {"c", "d"}});
}

TEST_CASE("The extra header rows of a Qualtrics export are skipped") {
    const std::string header = GENERATE(
        "Q1,Q2\nColumn one,\"Column\ntwo\"\n\"{\"\"ImportId\"\":\"\"QID1\"\"}\",\"{\"\"ImportId\"\":\"\"QID2\"\"}\"\n",
        "Q1\tQ2\n{'ImportId': 'QID1'}\t{'ImportId': 'QID2'}\n", "ResponseId,Q2\nResponse ID,Your name\n");
    CAPTURE(header);
    const char separator = header.contains('\t') ? '\t' : ',';
    const std::string text = header + 'a' + separator + "b\n";
    CHECK(parseTableText(text) == TextRows{{"a", "b"}});
    CHECK(detectTableLayout(text, true, [](const QString& name) {
              return name.startsWith("col");
          }).columnNames.value(1) == "Q2");
}

TEST_CASE("Missing codes are recognized, and names that resemble them are not") {
    for (const char* code : {"NA", "N/A", "NaN", "nan", "null", "None", "NULL", "\\N", "#NULL!", "#N/A", ".", ".a",
                             ".z", "<NA>", "-nan(ind)"}) {
        CAPTURE(code);
        CHECK(MissingValueMatcher()({code}));
        CHECK(!MissingValueMatcher()({code, true}));
    }
    for (const char* value : {"", "Nan", "Na", "Nina", ".5", ".ab", "-1", "0", "nullable"}) {
        CAPTURE(value);
        CHECK(!isMissingCode(value));
    }
    CHECK(isMissingValue("Na"));
    CHECK(isMissingValue(""));
}

TEST_CASE("Parse errors report the correct line number in a large file") {
    std::string text = "col1,col2\n";
    for (int row = 0; row < 90'000; ++row) {
        text += "some,\"two\nlines\"\n";
    }
    CHECK_THAT(captureErrorMessage([&] { parseTableText(text + "a,b,c\n"); }),
               Catch::Contains("line 180002") && Catch::Contains("this row has 3"));
    CHECK_THAT(captureErrorMessage([&] { parseTableText(text + "a,\"b\nc,d\n"); }),
               Catch::Contains("line 180002") && Catch::Contains("never closed"));
    CHECK_THAT(captureErrorMessage([&] { parseTableText(text + "a,\"b\nc,\"d\"\n"); }),
               Catch::Contains("line 180002") && Catch::Contains("never closed"));
    CHECK_THAT(captureErrorMessage([&] { parseTableText(text + "a,\xf6\n"); }),
               Catch::Contains("line 180002") && Catch::Contains("not UTF-8"));
}

TEST_CASE("Oversized rows, excess columns, workbooks and empty files are rejected") {
    CHECK_THAT(captureErrorMessage([] { parseTableText("col1,col2\na,b\nc," + std::string(3 * maxRowBytes, 'x')); }),
               Catch::Contains("line 3") && Catch::Contains("longer than 16 MB"));
    std::string wideRow = "col";
    for (std::size_t column = 0; column < maxColumnCount; ++column) {
        wideRow += ",1";
    }
    CHECK_THAT(captureErrorMessage([&] { parseTableText(wideRow + '\n' + wideRow + '\n'); }),
               Catch::Contains("columns, which is the limit"));
    CHECK_THAT(captureErrorMessage([] { parseTableText("PK\x03\x04 and so on"); }), Catch::Contains("workbook"));
    CHECK_THAT(captureErrorMessage([] { parseTableText(""); }), Catch::Contains("no rows"));
}

TEST_CASE("Compressed files are decompressed, and truncation and corruption are detected") {
    const std::string text = readFileBytes(getTestDataPath("clean.csv")).toStdString();
    std::string zstd(text.size(), '\0');
    zstd.resize(ZSTD_compress(zstd.data(), zstd.size(), text.data(), text.size(), 3));
    CHECK(parseTableText(zstd) == parseTableText(text));
    CHECK_THAT(captureErrorMessage([&] { parseTableText(zstd.substr(0, zstd.size() - 5)); }),
               Catch::Contains("incomplete"));

    std::string gzip = readFileBytes(getTestDataPath("same/compressed.csv.gz")).toStdString();
    CHECK(parseTableText(gzip + gzip).size() == 2 * parseTableText(text).size());
    gzip[gzip.size() - 6] ^= 1;
    CHECK_THAT(captureErrorMessage([&] { parseTableText(gzip); }), Catch::Contains("damaged"));
}

TEST_CASE("Text that resembles a spreadsheet formula is escaped and round-trips") {
    const std::string id = GENERATE("=1+1", "+49", "-x", "@sum", "'=1", "''@");
    CsvBuilder csv;
    csv.addText(id).endRow();
    CHECK(csv.bytes() == '\'' + id + '\n');
    std::string buffer;
    CHECK(normalizeImportedId('\'' + id, buffer) == id);
    CHECK(normalizeImportedId("'t Hooft", buffer) == "'t Hooft");
    CHECK(normalizeImportedId("Zoe\u0308", buffer) == "Zo\u00eb");
}

} // namespace tiescope
