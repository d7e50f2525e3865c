#include "core/tabular/readstat_variables.h"

#include "core/base/text.h"
#include "core/io/numbers.h"

#include <QRegularExpression>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <ranges>

namespace tiescope {

namespace {

/// A scale from 0 to 10.
constexpr std::size_t maxRatingLevelCount = 11;

/// Returns the midnight that is `dayCount` days after the start of the month `monthIndex`, counted from January 1960.
Micros convertStataDate(std::int64_t monthIndex, std::int64_t dayCount = 0) {
    using namespace std::chrono_literals;
    const std::chrono::months months(std::clamp<std::int64_t>(monthIndex, -120'000, 120'000));
    return (std::chrono::sys_days(1960y / 1 / 1 + months).time_since_epoch().count() + dayCount) * oneDay;
}

Micros removeLeapSeconds(Micros utcTime) {
    const std::chrono::utc_time<std::chrono::microseconds> time{std::chrono::microseconds(utcTime)};
    return std::chrono::utc_clock::to_sys(time).time_since_epoch().count();
}

} // namespace

bool areLabelsValues(const ValueLabels& labels, bool isRating) {
    const double firstCode = labels.empty() ? -1 : labels.begin()->first;
    const bool hasConsecutiveCodes = (firstCode == 0 || firstCode == 1) &&
                                     labels.rbegin()->first - firstCode + 1 == static_cast<double>(labels.size());
    const auto startsWithCode = [](const auto& entry) {
        const std::string_view label = entry.second;
        const auto number = parseDigits(label.substr(0, label.find_first_not_of("0123456789")));
        return number && static_cast<double>(*number) == entry.first;
    };
    if (!hasConsecutiveCodes || std::ranges::all_of(labels, startsWithCode)) {
        return false;
    }
    // Stata's encode, SPSS's AUTORECODE, pandas and R number the distinct texts in sorted order.
    const auto texts = labels | std::views::values;
    if (labels.size() > maxRatingLevelCount ||
        (labels.size() > 1 && (std::ranges::is_sorted(texts) || std::ranges::is_sorted(texts, {}, foldCase))) ||
        std::ranges::all_of(texts, [](const std::string& text) { return parseNumber(text, {}).has_value(); })) {
        return true;
    }
    const bool isIndicator = firstCode == 0 && labels.size() == 2;
    return !isRating && !isIndicator && (labels.size() == 2 || labels.size() == 3);
}

TimeEncoding parseDisplayFormat(const QString& format) {
    static const std::array<std::pair<QRegularExpression, TimeEncoding>, 9> patterns{{
        {QRegularExpression("^([AEJS]?DATE|YMDHMS|QYR|MOYR|WKYR)"), TimeEncoding::SpssTimestamp},
        {QRegularExpression("^[DM]?TIME"), TimeEncoding::SpssDuration},
        {QRegularExpression("^%-?tc"), TimeEncoding::StataMilliseconds},
        {QRegularExpression("^%-?tC"), TimeEncoding::StataMillisecondsWithLeapSeconds},
        {QRegularExpression("^%-?t?d"), TimeEncoding::StataDays},
        {QRegularExpression("^%-?tw"), TimeEncoding::StataWeeks},
        {QRegularExpression("^%-?tm"), TimeEncoding::StataMonths},
        {QRegularExpression("^%-?tq"), TimeEncoding::StataQuarters},
        {QRegularExpression("^%-?th"), TimeEncoding::StataHalfYears},
    }};
    const auto* match = std::ranges::find_if(patterns, [&](const auto& entry) { return format.contains(entry.first); });
    return match == patterns.end() ? TimeEncoding::None : match->second;
}

void addEncodedTime(double value, TimeEncoding encoding, RecordWriter& records) {
    // The limits lie beyond the year 9999, and prevent overflow.
    const auto roundValue = [value](double limit, double factor = 1) {
        return std::llround(std::clamp(value, -limit, limit) * factor);
    };
    const auto getPeriodCount = [value] { return std::llround(std::floor(std::clamp(value, -1e7, 1e7))); };
    constexpr Micros spssEpoch = -141'428 * oneDay;
    constexpr Micros stataEpoch = -3653 * oneDay;
    Micros time = 0;
    switch (encoding) {
    case TimeEncoding::None:
        records.addDouble(value);
        return;
    case TimeEncoding::SpssDuration:
        records.addClockTime(roundValue(1e12, 1e6));
        return;
    case TimeEncoding::SpssTimestamp:
        // Seconds since 1582 are not exact to the microsecond in a double.
        time = spssEpoch + 10 * roundValue(1e12, 1e5);
        break;
    case TimeEncoding::StataMilliseconds:
        time = stataEpoch + 1000 * roundValue(1e15);
        break;
    case TimeEncoding::StataMillisecondsWithLeapSeconds:
        time = removeLeapSeconds(stataEpoch + 1000 * roundValue(1e15));
        break;
    case TimeEncoding::StataDays:
        time = convertStataDate(0, getPeriodCount());
        break;
    case TimeEncoding::StataWeeks: {
        // Every year has 52 weeks, of which the first starts on 1 January.
        const std::int64_t yearCount = floorDivide(getPeriodCount(), 52);
        time = convertStataDate(12 * yearCount, 7 * (getPeriodCount() - 52 * yearCount));
        break;
    }
    case TimeEncoding::StataMonths:
        time = convertStataDate(getPeriodCount());
        break;
    case TimeEncoding::StataQuarters:
        time = convertStataDate(3 * getPeriodCount());
        break;
    case TimeEncoding::StataHalfYears:
        time = convertStataDate(6 * getPeriodCount());
        break;
    }
    records.addTimestamp(time, false);
}

} // namespace tiescope
