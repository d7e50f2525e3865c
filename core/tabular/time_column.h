#pragma once

#include "core/base/error.h"
#include "core/io/dates.h"
#include "core/io/numbers.h"

#include <functional>
#include <span>
#include <string>

namespace tiescope {

enum class TimeUnit : std::uint8_t { Nanoseconds, Microseconds, Milliseconds, Seconds, Minutes, Hours, Days };

/// The user's options for a time column. Unset options are detected from the values.
struct TimeOptions {
    std::optional<TimeUnit> unit;
    std::optional<DateOrder> order;
    bool usesSpreadsheetDays = false; ///< Days since 30 December 1899.

    /// Applies "dmy", "mdy", "ymd", "excel", or a pattern such as "%d/%m/%Y" or "MM/dd/yyyy". Returns false if `format`
    /// is not recognized.
    bool setFormat(const QString& format);
};

/// Scans a whole column until `isDecisive` returns true for a value.
using ColumnSearch = std::function<void(const std::function<bool(std::string_view)>& isDecisive)>;

/// Parses all values of a time column in one detected format.
class TimeColumn {
public:
    /// Detects the format from `sample`, and calls `searchColumn` if the order of day and month is still ambiguous.
    /// Throws Error at `position` if the format or unit cannot be determined.
    TimeColumn(std::span<const std::string> sample, const TimeOptions& options, NumberStyle style,
               const FilePosition& position, const ColumnSearch& searchColumn);

    /// Returns nullopt if `text` is not a valid time in the column's format.
    [[nodiscard]] std::optional<ParsedTime> parseTime(std::string_view text) const;

    /// Parses "1:30:00", or a number in the column's unit. For a column of dates, that unit is seconds.
    [[nodiscard]] std::optional<Micros> parseDuration(std::string_view text) const;

    /// Whether the times count from the start of a study rather than from 1970.
    [[nodiscard]] bool isRelative() const { return m_isRelative; }

    /// Returns a key that identifies the format, independent of the UI language.
    [[nodiscard]] QString makeFormatKey() const {
        return QString("%1 %2 %3")
            .arg(static_cast<int>(m_kind))
            .arg(static_cast<int>(m_unit))
            .arg(static_cast<int>(m_order));
    }

    /// Returns a translated description, such as "Unix seconds".
    [[nodiscard]] QString describeFormat() const;

private:
    enum class Kind : std::uint8_t { Numbers, Dates, SpreadsheetDays, Years, DotNetTicks, WindowsFileTimes };

    /// Selects years or ticks if `sample` holds them, and returns whether it does.
    bool detectYearsOrTicks(std::span<const std::string> sample, const ColumnSearch& searchColumn);
    void detectUnit(std::span<const std::string> sample, const FilePosition& position);
    void detectDateOrder(std::span<const std::string> sample, const FilePosition& position,
                         const ColumnSearch& searchColumn);
    [[nodiscard]] std::optional<Micros> parseMicros(std::string_view text, TimeUnit unit) const;

    Kind m_kind = Kind::Numbers;
    TimeUnit m_unit = TimeUnit::Seconds;
    bool m_isUnitExplicit = false;
    bool m_isRelative = false;
    DateOrder m_order = DateOrder::DayMonthYear;
    NumberStyle m_style;
};

} // namespace tiescope
