#pragma once

#include "core/base/time.h"

#include <string_view>

namespace tiescope {

enum class DateOrder : std::uint8_t { DayMonthYear, MonthDayYear, YearMonthDay };

/// A timestamp parsed from text.
struct ParsedTime {
    Micros time = 0;
    bool isWallClock = false; ///< The text had no zone, so `time` is not yet an instant.

    /// The UTC offset in the text. Unset for "Z", "UTC" and "GMT", which do not identify local time.
    std::optional<std::int16_t> utcOffsetMinutes;

    bool operator==(const ParsedTime&) const = default;
};

/// Parses a date with an optional time of day and zone: ISO 8601, numbers with any separator, month names, 12-hour
/// clocks, and .NET's "/Date(...)/". `order` applies only where `text` is ambiguous. Returns nullopt if `text` is
/// invalid.
std::optional<ParsedTime> parseDate(std::string_view text, DateOrder order);

/// Parses "14:05", "2:05:30 PM" or a duration such as "26:00:00". Returns nullopt if `text` has a date or a zone.
std::optional<Micros> parseClockTime(std::string_view text);

} // namespace tiescope
