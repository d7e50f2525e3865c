#include "core/tabular/time_column.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>

namespace tiescope {

namespace {

/// The years 1973 to 5138 span three powers of ten, so the magnitude of a Unix time determines its unit.
constexpr Micros minPlausibleUnixTime = 100'000'000 * oneSecond;
constexpr Micros maxPlausibleUnixTime = 1000 * minPlausibleUnixTime;

constexpr std::array<Micros, 7> microsPerTimeUnit{0, 1, 1000, oneSecond, oneMinute, oneHour, oneDay};

template <typename Predicate>
std::size_t countMatchingValues(std::span<const std::string> sample, Predicate predicate) {
    return static_cast<std::size_t>(
        std::ranges::count_if(sample, [&](const std::string& text) { return static_cast<bool>(predicate(text)); }));
}

bool isDate(std::string_view text) {
    return parseDate(text, DateOrder::DayMonthYear) || parseDate(text, DateOrder::MonthDayYear) ||
           parseDate(text, DateOrder::YearMonthDay);
}

/// Whether `text` is a date without separators, such as 20110325 or 201103251400, which also parses as a number.
bool isCompactDate(std::string_view text) {
    return (text.starts_with("19") || text.starts_with("20")) && text.size() % 2 == 0 && parseDigits(text) &&
           isDate(text);
}

/// Whether `text` looks like 1.30106E+09, which a spreadsheet saves for a number too wide for its column.
bool isRoundedScientific(std::string_view text) {
    return text.find_first_of("eE") <= 7;
}

/// Parses a year from 1500 to 2100 as its first midnight.
std::optional<ParsedTime> parseYear(std::string_view text) {
    const std::uint64_t year = parseDigits(stripZeroFraction(text)).value_or(0);
    return year >= 1500 && year <= 2100 ? parseDate(std::to_string(year) + "-01-01", DateOrder::YearMonthDay)
                                        : std::nullopt;
}

/// A clock that counts units of 100 ns.
struct TickClock {
    Micros epoch;
    bool isWallClock;
};
constexpr TickClock dotNetClock{.epoch = earliestTime, .isWallClock = true};
constexpr TickClock windowsFileClock{.epoch = -11'644'473'600 * oneSecond, .isWallClock = false};

/// Parses ticks in the years 1970 to 2099. As Unix nanoseconds, those would all fall in 1989 and 1990 for .NET, and in
/// 1973 and 1974 for Windows.
std::optional<ParsedTime> parseTicks(std::string_view text, TickClock clock) {
    constexpr Micros year2100 = 4'102'444'800 * oneSecond;
    const std::optional<std::uint64_t> ticks = parseDigits(text);
    const double roundedTicks = ticks ? 0 : std::clamp(parseNumber(text, {}).value_or(0), 0.0, 1e19);
    const Micros time =
        clock.epoch + static_cast<Micros>(ticks.value_or(static_cast<std::uint64_t>(roundedTicks)) / 10);
    return time >= 0 && time < year2100 ? std::optional(ParsedTime{time, clock.isWallClock}) : std::nullopt;
}

QString formatLongDate(const ParsedTime& parsedTime) {
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(parsedTime.time / oneSecond, Qt::UTC).date(),
                              "d MMMM yyyy");
}

} // namespace

bool TimeOptions::setFormat(const QString& format) {
    if (format.compare("excel", Qt::CaseInsensitive) == 0) {
        usesSpreadsheetDays = true;
        return true;
    }
    if (format == "%s") {
        unit = TimeUnit::Seconds;
        return true;
    }
    static const QRegularExpression clockPattern("%[HIMSTpfzZ]|[hH]+[:.]?[mM]+");
    const QString letters = QString(format).remove(clockPattern).replace("%F", "ymd").replace("%D", "mdy").toLower();
    const qsizetype dayIndex = letters.indexOf(QRegularExpression("[de]"));
    const qsizetype monthIndex = letters.indexOf(QRegularExpression("[mb]"));
    const qsizetype yearIndex = letters.indexOf('y');
    if (dayIndex < 0 || monthIndex < 0) {
        return false;
    }
    const DateOrder yearLastOrder = dayIndex < monthIndex ? DateOrder::DayMonthYear : DateOrder::MonthDayYear;
    order = yearIndex >= 0 && yearIndex < monthIndex && monthIndex < dayIndex ? DateOrder::YearMonthDay : yearLastOrder;
    return true;
}

TimeColumn::TimeColumn(std::span<const std::string> sample, const TimeOptions& options, NumberStyle style,
                       const FilePosition& position, const ColumnSearch& searchColumn)
    : m_style(style) {
    const std::size_t numberCount =
        countMatchingValues(sample, [&](std::string_view text) { return parseNumber(text, style); });
    const bool hasCompactDates = numberCount > 0 && countMatchingValues(sample, isCompactDate) == numberCount;
    const bool hasDates = 2 * numberCount < sample.size() || numberCount == 0;
    if (options.usesSpreadsheetDays) {
        m_kind = Kind::SpreadsheetDays;
    } else if (!hasDates && options.unit) {
        m_unit = *options.unit;
        m_isUnitExplicit = true;
        // Times in minutes, hours or days are always relative to the start of the study.
        m_isRelative =
            m_unit > TimeUnit::Seconds || 2 * countMatchingValues(sample, [&](std::string_view text) {
                                              return parseMicros(text, m_unit).value_or(0) >= minPlausibleUnixTime;
                                          }) < numberCount;
    } else if (hasDates || (hasCompactDates && (options.order || sample.front().size() != 10))) {
        m_kind = Kind::Dates;
        if (options.order) {
            m_order = *options.order;
        } else {
            detectDateOrder(sample, position, searchColumn);
        }
    } else if (hasCompactDates) {
        throw Error(position,
                    Message(Text::tr("%1 can be Unix seconds, or a year, month, day and hour."))
                        .arg(quoteValue(toQString(sample.front()))),
                    ErrorHint::TimeFormat);
    } else if (!detectYearsOrTicks(sample, searchColumn)) {
        detectUnit(sample, position);
    }
}

bool TimeColumn::detectYearsOrTicks(std::span<const std::string> sample, const ColumnSearch& searchColumn) {
    const auto isOtherNumber = [&](std::string_view text) { return !parseYear(text) && parseNumber(text, m_style); };
    if (std::ranges::none_of(sample, isOtherNumber)) {
        // Elapsed seconds can pass through the range of years, so every row must agree.
        bool hasOtherNumber = false;
        searchColumn([&](std::string_view text) { return hasOtherNumber = isOtherNumber(text); });
        m_kind = hasOtherNumber ? Kind::Numbers : Kind::Years;
        return !hasOtherNumber;
    }
    const auto hasTicks = [&](TickClock clock) {
        return 2 * countMatchingValues(
                       sample,
                       [&](std::string_view text) { return !isRoundedScientific(text) && parseTicks(text, clock); }) >
               sample.size();
    };
    if (hasTicks(dotNetClock)) {
        m_kind = Kind::DotNetTicks;
    } else if (hasTicks(windowsFileClock)) {
        m_kind = Kind::WindowsFileTimes;
    }
    return m_kind != Kind::Numbers;
}

void TimeColumn::detectUnit(std::span<const std::string> sample, const FilePosition& position) {
    if (2 * countMatchingValues(sample, isRoundedScientific) > sample.size()) {
        throw Error(position,
                    Message(Text::tr("Times such as %1 have been rounded, as a spreadsheet does in a narrow column. "
                                     "Save them with all their digits."))
                        .arg(quoteValue(toQString(*std::ranges::find_if(sample, isRoundedScientific)))));
    }
    // A few small numbers are errors in single rows. More indicate an epoch other than 1970.
    const auto isSmall = [&](std::string_view text) {
        const double value = parseNumber(text, m_style).value_or(0);
        return value != 0 && value < toSeconds(minPlausibleUnixTime);
    };
    std::size_t maxParsedCount = 0;
    TimeUnit bestUnit = TimeUnit::Seconds;
    for (const TimeUnit unit :
         {TimeUnit::Seconds, TimeUnit::Milliseconds, TimeUnit::Microseconds, TimeUnit::Nanoseconds}) {
        m_unit = unit;
        const std::size_t parsedCount =
            countMatchingValues(sample, [&](std::string_view text) { return parseTime(text); });
        if (parsedCount > maxParsedCount) {
            maxParsedCount = parsedCount;
            bestUnit = unit;
        }
    }
    m_unit = bestUnit;
    if (maxParsedCount == 0 || countMatchingValues(sample, isSmall) > 1 + sample.size() / 50) {
        const auto firstSmallValue = std::ranges::find_if(sample, isSmall);
        throw Error(
            position,
            Message(Text::tr("Numbers such as %1 are too small: these are not Unix times, and their unit is unknown."))
                .arg(quoteValue(toQString(firstSmallValue == sample.end() ? sample.front() : *firstSmallValue))),
            ErrorHint::TimeUnit);
    }
}

void TimeColumn::detectDateOrder(std::span<const std::string> sample, const FilePosition& position,
                                 const ColumnSearch& searchColumn) {
    std::size_t dayFirstOnlyCount = 0;
    std::size_t monthFirstOnlyCount = 0;
    std::string ambiguousExample;
    const auto countOrderEvidence = [&](std::string_view text) {
        const auto dayFirst = parseDate(text, DateOrder::DayMonthYear);
        const auto monthFirst = parseDate(text, DateOrder::MonthDayYear);
        dayFirstOnlyCount += dayFirst && !monthFirst ? 1 : 0;
        monthFirstOnlyCount += monthFirst && !dayFirst ? 1 : 0;
        if (ambiguousExample.empty() && dayFirst && monthFirst && dayFirst != monthFirst) {
            ambiguousExample = text;
        }
        return dayFirstOnlyCount + monthFirstOnlyCount > 0;
    };
    for (const std::string& value : sample) {
        countOrderEvidence(value);
    }

    static const QRegularExpression ambiguousYearPattern(R"(^\d\d-\d\d-\d\d(?!\d))");
    const auto parseYearFirst = [](std::string_view text) { return parseDate(text, DateOrder::YearMonthDay); };
    if (!sample.empty() && ambiguousYearPattern.match(toQString(sample.front())).hasMatch() &&
        countMatchingValues(sample, parseYearFirst) == sample.size()) {
        throw Error(
            position,
            Message(Text::tr("In %1 the year can be first or last.")).arg(quoteValue(toQString(sample.front()))),
            ErrorHint::TimeFormat);
    }

    static const QRegularExpression yearLastPattern(R"(^\d\d?\D\d\d?\D)");
    if (dayFirstOnlyCount + monthFirstOnlyCount == 0 &&
        (!ambiguousExample.empty() ||
         (!sample.empty() && yearLastPattern.match(toQString(sample.front())).hasMatch()))) {
        searchColumn(countOrderEvidence);
    }
    if (dayFirstOnlyCount + monthFirstOnlyCount == 0 && !ambiguousExample.empty()) {
        const auto formatExample = [&](DateOrder order) {
            return formatLongDate(parseDate(ambiguousExample, order).value_or(ParsedTime()));
        };
        throw Error(position,
                    Message(Text::tr("%1 can be %2 (day first) or %3 (month first)."))
                        .arg(quoteValue(toQString(ambiguousExample)), formatExample(DateOrder::DayMonthYear),
                             formatExample(DateOrder::MonthDayYear)),
                    ErrorHint::TimeFormat);
    }
    m_order = monthFirstOnlyCount > dayFirstOnlyCount ? DateOrder::MonthDayYear : DateOrder::DayMonthYear;
}

std::optional<Micros> TimeColumn::parseMicros(std::string_view text, TimeUnit unit) const {
    const Micros microsPerUnit = microsPerTimeUnit[static_cast<std::size_t>(unit)];
    // Integers are parsed exactly, since a double lacks the precision for nanoseconds.
    if (const auto integer = parseDigits(text)) {
        auto micros = static_cast<Micros>(*integer / 1000);
        const bool hasOverflow =
            unit != TimeUnit::Nanoseconds && __builtin_mul_overflow(*integer, microsPerUnit, &micros);
        return hasOverflow || micros >= latestTime ? std::nullopt : std::optional(micros);
    }
    const auto number = parseNumber(text, m_style);
    if (!number) {
        return std::nullopt;
    }
    const double micros = *number * (unit == TimeUnit::Nanoseconds ? 1e-3 : static_cast<double>(microsPerUnit));
    return micros >= static_cast<double>(earliestTime) && micros < static_cast<double>(latestTime)
               ? std::optional(std::llround(micros))
               : std::nullopt;
}

std::optional<ParsedTime> TimeColumn::parseTime(std::string_view text) const {
    if (m_kind == Kind::Dates) {
        return parseDate(text, m_order);
    }
    if (m_kind == Kind::Years) {
        return parseYear(text);
    }
    if (m_kind == Kind::DotNetTicks || m_kind == Kind::WindowsFileTimes) {
        return parseTicks(text, m_kind == Kind::DotNetTicks ? dotNetClock : windowsFileClock);
    }
    const auto micros = parseMicros(text, m_kind == Kind::Numbers ? m_unit : TimeUnit::Days);
    if (!micros) {
        return std::nullopt;
    }
    if (m_kind == Kind::SpreadsheetDays) {
        // A fraction of a day is saved with too few digits to be exact below a second.
        constexpr Micros daysBefore1970 = 25'569;
        return *micros < 0 ? std::nullopt
                           : std::optional(ParsedTime{
                                 (*micros + oneSecond / 2) / oneSecond * oneSecond - daysBefore1970 * oneDay, true});
    }
    const bool isPlausible = m_isUnitExplicit || (*micros >= minPlausibleUnixTime && *micros < maxPlausibleUnixTime);
    return isPlausible ? std::optional(ParsedTime{*micros}) : std::nullopt;
}

std::optional<Micros> TimeColumn::parseDuration(std::string_view text) const {
    // "1:30" could be minutes or hours, so a clock needs all three parts.
    if (std::ranges::count(text, ':') == 2) {
        return parseClockTime(text);
    }
    return parseMicros(text, m_kind == Kind::Numbers ? m_unit : TimeUnit::Seconds);
}

QString TimeColumn::describeFormat() const {
    if (m_kind == Kind::SpreadsheetDays) {
        return Text::tr("spreadsheet days");
    }
    if (m_kind == Kind::Years) {
        return Text::tr("years");
    }
    if (m_kind == Kind::DotNetTicks || m_kind == Kind::WindowsFileTimes) {
        return m_kind == Kind::DotNetTicks ? Text::tr(".NET ticks") : Text::tr("Windows file times");
    }
    if (m_kind == Kind::Dates) {
        return m_order == DateOrder::MonthDayYear ? Text::tr("dates with the month first") : Text::tr("dates");
    }
    const std::array names{Text::tr("nanoseconds"), Text::tr("microseconds"), Text::tr("milliseconds"),
                           Text::tr("seconds"),     Text::tr("minutes"),      Text::tr("hours"),
                           Text::tr("days")};
    return (m_isRelative ? Text::tr("%1 from the start of the study") : Text::tr("Unix %1"))
        .arg(names[static_cast<std::size_t>(m_unit)]);
}

} // namespace tiescope
