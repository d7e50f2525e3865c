#pragma once

#include "core/tabular/time_column.h"

namespace tiescope {

/// Whether `text` is an impossible date that databases write for no date, such as 0000-00-00.
bool isPlaceholderDateText(std::string_view text);

/// Recognises the dates that programs write for no date: 0001-01-01, 1970-01-01, 9999-12-31 and the like.
class PlaceholderTimes {
public:
    /// A date is no placeholder if the `sample` of the column reaches to within a year of it without being one.
    PlaceholderTimes(const TimeColumn& times, std::span<const std::string> sample);

    /// `time` is the result of parsing `text`.
    [[nodiscard]] bool isPlaceholder(std::string_view text, const std::optional<ParsedTime>& time) const {
        const bool isOrdinary = time && time->time > oneWeek && time->time < latestTime - oneWeek;
        return !isOrdinary && !m_isRelative && matchesPlaceholder(text, time);
    }

private:
    [[nodiscard]] bool matchesPlaceholder(std::string_view text, const std::optional<ParsedTime>& time) const;

    bool m_isRelative;
    std::vector<Micros> m_placeholders;
};

} // namespace tiescope
