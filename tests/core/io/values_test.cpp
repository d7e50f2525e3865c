#include "core/base/random.h"
#include "core/base/string_pool.h"
#include "core/tabular/time_column.h"
#include "tests/support/fixtures.h"

#include <QDateTime>

namespace tiescope {

namespace {

/// 25 March 2011, 14:00 UTC.
constexpr Micros referenceInstant = 1'301'061'600 * oneSecond;

TimeColumn makeTimeColumn(const std::vector<std::string>& sample, const TimeOptions& options = {}) {
    return {sample, options, {}, {"log.csv"}, [](const auto& /*settles*/) {}};
}

} // namespace

TEST_CASE("One instant parses identically from many timestamp formats") {
    const std::string text = GENERATE(
        "1301061600", "1301061600.0", "1301061600000", "1301061600000000", "1301061600000000000", "1,301,061,600",
        "2011-03-25 14:00", "2011-03-25T14:00:00Z", "2011-03-25T15:00:00.000+01:00", "2011-03-25 07:00:00-0700",
        "2011-03-25 15:00:00+01", "2011/3/25 14:00:00 UTC", "25.03.2011 14:00", "25.03.11, 14.00", "3/25/2011 2:00 PM",
        "March 25th, 2011 at 2:00 p.m.", "25-Mar-11 14:00", "Fri, 25 Mar 2011 10:00:00 EDT",
        "Fri Mar 25 14:00:00 +0000 2011", "25/Mar/2011:16:00:00 +0200", "20110325T140000", "201103251400",
        "20110325140000", "14:00 25-03-2011", "/Date(1301061600000)/", "/Date(1301061600000-0700)/",
        "\\/Date(1301061600000+0530)\\/", "634366584000000000", "129455352000000000");
    CAPTURE(text);
    CHECK(makeTimeColumn({text}).parseTime(text).value_or(ParsedTime()).time == referenceInstant);
}

TEST_CASE("Invalid timestamps are rejected") {
    const std::string text = GENERATE("", "soon", "2011-02-30", "2011-03-25 25:00", "2011-03-25 14:61",
                                      "2011-03-25 14:00 CST", "14:00", "2011-03", "2011-03-25 13:00 PM", "1-2-3-4",
                                      "/Date()/", "/Date(/", "/Date(1+07)/", "/Date(9000000000000000000)/");
    CAPTURE(text);
    CHECK(!parseDate(text, DateOrder::DayMonthYear));
}

TEST_CASE("A .NET date keeps its offset, and ticks are wall-clock times unless a unit is given") {
    CHECK(parseDate("/Date(1301061600000-0730)/", DateOrder::DayMonthYear) ==
          ParsedTime{referenceInstant, false, -450});
    const std::string ticks = "634366584000000000";
    CHECK(makeTimeColumn({ticks}).parseTime(ticks) == ParsedTime{referenceInstant, true});
    CHECK(makeTimeColumn({ticks}, {.unit = TimeUnit::Nanoseconds}).parseTime(ticks) ==
          ParsedTime{634'366'584 * oneSecond});
}

TEST_CASE("A column holds years only if all of its numbers are years") {
    CHECK(makeTimeColumn({"1970", "2011.0"}).parseTime("1971") == ParsedTime{365 * oneDay, true});
    CHECK(makeTimeColumn({"1970"}, {.unit = TimeUnit::Seconds}).parseTime("1970") == ParsedTime{1970 * oneSecond});
    CHECK_THAT(captureErrorMessage([] { makeTimeColumn({"1980", "2000", "2120"}); }),
               Catch::Contains("not Unix times"));
    const std::vector<std::string> sample{"1980", "2000"};
    CHECK_THAT(captureErrorMessage(
                   [&] { TimeColumn(sample, {}, {}, {}, [](const auto& isDecisive) { isDecisive("2120"); }); }),
               Catch::Contains("not Unix times"));
}

TEST_CASE("12 AM and 12 PM parse as midnight and noon") {
    CHECK(parseClockTime("12:30 AM") == 30 * oneMinute);
    CHECK(parseClockTime("12:30 PM") == 12 * oneHour + 30 * oneMinute);
}

TEST_CASE("Ambiguous timestamps require a format or unit option") {
    CHECK_THAT(captureErrorMessage([] { makeTimeColumn({"03/04/2011"}); }),
               Catch::Contains("3 April 2011") && Catch::Contains("4 March 2011"));
    CHECK_THAT(captureErrorMessage([] { makeTimeColumn({"11-03-25"}); }), Catch::Contains("first or last"));
    CHECK_THAT(captureErrorMessage([] { makeTimeColumn({"184", "3920"}); }), Catch::Contains("not Unix times"));
    CHECK_THAT(captureErrorMessage([] { makeTimeColumn({"184", "3920", "5000", "200000000", "900000000"}); }),
               Catch::Contains("not Unix times"));
    CHECK_THAT(captureErrorMessage([] { makeTimeColumn({"1.30106E+12", "1.30107E+12"}); }), Catch::Contains("rounded"));
    CHECK(!makeTimeColumn({"1301061600", "1301061700"}).parseTime("1301061600000"));

    const QString format = GENERATE("mdy", "%m/%d/%Y %H:%M", "MM/dd/yyyy HH:mm");
    TimeOptions timeFirst;
    timeFirst.setFormat("%H:%M %d/%m/%Y");
    CHECK(timeFirst.order == DateOrder::DayMonthYear);
    TimeOptions monthFirst;
    REQUIRE(monthFirst.setFormat(format));
    CHECK(makeTimeColumn({"03/04/2011"}, monthFirst).parseTime("03/25/2011 14:00") ==
          ParsedTime{referenceInstant, true});
    CHECK(makeTimeColumn({"40627.5"}, {.usesSpreadsheetDays = true}).parseTime("40627.5833333") ==
          ParsedTime{referenceInstant, true});
    CHECK(makeTimeColumn({"184"}, {.unit = TimeUnit::Seconds}).isRelative());
    CHECK(!makeTimeColumn({"1301061600"}, {.unit = TimeUnit::Seconds}).isRelative());
}

TEST_CASE("Numbers parse with locale-specific decimal and group separators") {
    CHECK(parseNumber("3,0", {',', false}) == 3);
    CHECK(parseNumber("2.5", {',', false}) == 2.5);
    CHECK(parseNumber("1.234,5", {}) == 1234.5);
    CHECK(parseNumber("-1 234 567", {}) == -1'234'567);
    CHECK(parseNumber("1,234", {'.', true}) == 1234);
    CHECK(parseNumber("1,234", {',', true}) == 1.234);
    for (const char* text : {"1,234", "nan", "inf", "1,23,4", "12 34", "1e999", "", "3x"}) {
        CHECK(!parseNumber(text, {}));
    }
}

TEST_CASE("Time zone conversion matches QTimeZone") {
    const QTimeZone zone = parseTimeZone(GENERATE("europe/berlin", "Australia/Lord_Howe", "UTC+05:30", "utc"));
    ZoneClock clock(zone);
    Random random(3);
    for (int trial = 0; trial < 500; ++trial) {
        const auto second = static_cast<Micros>(random.nextIntegerBelow(4'000'000'000));
        const Micros wallTime = clock.toWallTime(second * oneSecond);
        REQUIRE(wallTime == (second + zone.offsetFromUtc(QDateTime::fromSecsSinceEpoch(second, Qt::UTC))) * oneSecond);
        REQUIRE(clock.toWallTime(clock.toInstant(wallTime)) == wallTime);
    }
}

TEST_CASE("Wall times in daylight saving gaps and overlaps resolve to the expected instants") {
    ZoneClock berlin(parseTimeZone("Europe/Berlin"));
    const auto parseUtcTime = [](const char* text) {
        return parseDate(text, DateOrder::YearMonthDay).value_or(ParsedTime()).time;
    };
    CHECK(berlin.toInstant(parseUtcTime("2011-03-27 01:59")) == parseUtcTime("2011-03-27 00:59"));
    CHECK(berlin.toInstant(parseUtcTime("2011-03-27 02:30")) == parseUtcTime("2011-03-27 01:30"));
    CHECK(berlin.toInstant(parseUtcTime("2011-03-27 03:00")) == parseUtcTime("2011-03-27 01:00"));
    CHECK(berlin.toInstant(parseUtcTime("2011-10-30 02:30")) == parseUtcTime("2011-10-30 00:30"));
    CHECK(berlin.toInstant(parseUtcTime("2011-10-30 03:00")) == parseUtcTime("2011-10-30 02:00"));
}

TEST_CASE("The string pool distinguishes strings that differ in a single byte") {
    StringPool pool;
    std::map<std::string, std::uint32_t> codes;
    Random random(1);
    for (int trial = 0; trial < 20'000; ++trial) {
        std::string text(random.nextIntegerBelow(40), 'a');
        if (!text.empty()) {
            text[random.nextIntegerBelow(text.size())] = static_cast<char>(random.nextIntegerBelow(4));
        }
        REQUIRE(pool.intern(text) == codes.emplace(text, codes.size()).first->second);
    }
}

} // namespace tiescope
