#include "core/ties/import/placeholder_times.h"

#include <algorithm>
#include <chrono>

namespace tiescope {

namespace {

/// A zone moves a placeholder by less than a day.
bool isNearPlaceholder(Micros time, Micros placeholder) {
    return std::abs(time - placeholder) <= oneDay;
}

} // namespace

bool isPlaceholderDateText(std::string_view text) {
    return text.starts_with("0000-00-00") || text.starts_with("00.00.0000") || text.starts_with("00/00/0000");
}

PlaceholderTimes::PlaceholderTimes(const TimeColumn& times, std::span<const std::string> sample)
    : m_isRelative(times.isRelative()) {
    using namespace std::chrono;
    // The first or last days of .NET, Windows, SQL Server, spreadsheets and Unix.
    for (const year_month_day date :
         {1y / 1 / 1, 1601y / 1 / 1, 1753y / 1 / 1, 1899y / 12 / 31, 1904y / 1 / 1, 1970y / 1 / 1, 9999y / 12 / 31}) {
        m_placeholders.push_back(sys_days(date).time_since_epoch().count() * oneDay);
    }
    std::vector<Micros> sampleTimes;
    for (const std::string& text : sample) {
        if (const std::optional<ParsedTime> time = times.parseTime(text)) {
            sampleTimes.push_back(time->time);
        }
    }
    std::erase_if(m_placeholders, [&](Micros placeholder) {
        const auto isWithinYear = [&](Micros time) {
            return time != placeholder && std::abs(time - placeholder) < 366 * oneDay;
        };
        const auto isRealTime = [&](Micros time) {
            return isWithinYear(time) && !isNearPlaceholder(time, placeholder);
        };
        return std::ranges::any_of(sampleTimes, isRealTime) ||
               std::ranges::all_of(sampleTimes, [&](Micros time) { return isNearPlaceholder(time, placeholder); });
    });
}

bool PlaceholderTimes::matchesPlaceholder(std::string_view text, const std::optional<ParsedTime>& time) const {
    if (!time) {
        return text == "0" || text == "-1" || isPlaceholderDateText(text);
    }
    return std::ranges::any_of(m_placeholders, std::bind_front(isNearPlaceholder, time->time));
}

} // namespace tiescope
