#include "core/io/dates.h"

#include "core/base/text.h"
#include "core/io/date_words.h"
#include "core/io/numbers.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>

namespace tiescope {

namespace {

/// Only abbreviations that have one meaning in practice: CST, IST and BST have several.
constexpr std::array<std::pair<std::string_view, int>, 14> zoneOffsetHours{{{"z", 0},
                                                                            {"utc", 0},
                                                                            {"gmt", 0},
                                                                            {"cet", 1},
                                                                            {"cest", 2},
                                                                            {"eet", 2},
                                                                            {"eest", 3},
                                                                            {"jst", 9},
                                                                            {"est", -5},
                                                                            {"edt", -4},
                                                                            {"mst", -7},
                                                                            {"mdt", -6},
                                                                            {"pst", -8},
                                                                            {"pdt", -7}}};

bool isLetter(char character) {
    return ((character | 0x20) >= 'a' && (character | 0x20) <= 'z') || static_cast<signed char>(character) < 0;
}

/// Scans the components of a date and time in any order.
class DateScanner {
public:
    explicit DateScanner(std::string_view text) : m_text(text) {
        while (m_isValid && m_position < m_text.size()) {
            const char next = peekCharacter();
            if (isDigit(next)) {
                readNumber();
            } else if (const std::size_t spaceLength = getNoBreakSpaceLength(); spaceLength > 0) {
                m_position += spaceLength;
            } else if (isLetter(next)) {
                readWord();
            } else if (m_clockTime && isDigit(peekCharacter(1)) && (next == '+' || (next == '-' && isOffsetSign()))) {
                readUtcOffset();
            } else {
                m_isValid = std::string_view(" -/.,:_").contains(next);
                ++m_position;
            }
        }
    }

    [[nodiscard]] std::optional<Micros> getClockTime() const {
        return m_isValid && m_partCount == 0 && m_month == 0 && !m_utcOffset ? m_clockTime : std::nullopt;
    }

    [[nodiscard]] std::optional<ParsedTime> buildDateTime(DateOrder order) const {
        if (!m_isValid || m_partCount != (m_month == 0 ? 3U : 2U) || m_clockTime.value_or(0) > oneDay) {
            return std::nullopt;
        }
        Number year = m_parts[m_partCount - 1];
        Number day = m_parts[0];
        Number month = m_month == 0 ? m_parts[1] : Number{m_month, 2};
        if (m_parts[0].digitCount == 4 || (order == DateOrder::YearMonthDay && year.digitCount != 4)) {
            std::swap(year, day);
        } else if (m_month == 0 && order == DateOrder::MonthDayYear) {
            std::swap(month, day);
        }
        if (day.digitCount > 2 || month.digitCount > 2 || (year.digitCount != 2 && year.digitCount != 4)) {
            return std::nullopt;
        }
        if (year.digitCount == 2) {
            // The POSIX rule.
            year.value += year.value < 69 ? 2000 : 1900;
        }
        const auto date = std::chrono::year(static_cast<int>(year.value)) / static_cast<int>(month.value) /
                          static_cast<int>(day.value);
        if (!date.ok() || year.value == 0) {
            return std::nullopt;
        }
        const Micros midnight = std::chrono::sys_days(date).time_since_epoch().count() * oneDay;
        const Micros offset = m_utcOffset.value_or(0);
        return ParsedTime{.time = midnight + m_clockTime.value_or(0) - offset,
                          .isWallClock = !m_utcOffset,
                          .utcOffsetMinutes = offset != 0 || m_hasNumericOffset
                                                  ? std::optional(static_cast<std::int16_t>(offset / oneMinute))
                                                  : std::nullopt};
    }

private:
    struct Number {
        std::int64_t value = 0;
        int digitCount = 0;
    };

    [[nodiscard]] char peekCharacter(std::size_t distance = 0) const {
        return m_position + distance < m_text.size() ? m_text[m_position + distance] : '\0';
    }

    /// Returns the length in bytes of the no-break space at the cursor, or 0.
    [[nodiscard]] std::size_t getNoBreakSpaceLength() const {
        const std::string_view rest = m_text.substr(m_position);
        return rest.starts_with("\u00a0") ? 2 : (rest.starts_with("\u202f") ? 3 : 0);
    }

    bool skipSeparatorBeforeDigit(char separator) {
        const bool isFound = peekCharacter() == separator && isDigit(peekCharacter(1));
        m_position += isFound ? 1 : 0;
        return isFound;
    }

    /// Whether the dash at the cursor starts a UTC offset, rather than separating a date that follows the time.
    [[nodiscard]] bool isOffsetSign() const {
        return m_partCount + (m_month == 0 ? 0 : 1) == 3 || m_text[m_position - 1] == ' ';
    }

    Number readDigits(int maxDigitCount) {
        Number number;
        for (; number.digitCount < maxDigitCount && isDigit(peekCharacter()); ++number.digitCount) {
            number.value = 10 * number.value + (m_text[m_position++] - '0');
        }
        return number;
    }

    void addDatePart(Number part) {
        m_isValid = m_isValid && m_partCount < m_parts.size();
        if (m_isValid) {
            m_parts[m_partCount++] = part;
        }
    }

    void readNumber() {
        std::size_t length = 1;
        while (isDigit(peekCharacter(length))) {
            ++length;
        }
        const bool isAfterDate = m_partCount == 3;
        if (!m_clockTime && ((length <= 3 && peekCharacter(length) == ':') || (isAfterDate && length <= 6))) {
            readClockTime(static_cast<int>(length > 3 ? 2 : length));
        } else if (m_partCount == 0 && length >= 8) {
            addDatePart(readDigits(4));
            addDatePart(readDigits(2));
            addDatePart(readDigits(2));
        } else {
            m_isValid = length <= 4;
            addDatePart(readDigits(4));
        }
    }

    void readClockTime(int hourDigitCount) {
        Micros clock = readDigits(hourDigitCount).value * oneHour;
        for (const Micros unit : {oneMinute, oneSecond}) {
            if (isDigit(peekCharacter()) || skipSeparatorBeforeDigit(':') || skipSeparatorBeforeDigit('.')) {
                const Number part = readDigits(2);
                m_isValid = m_isValid && part.digitCount == 2 && part.value < (unit == oneSecond ? 61 : 60);
                clock += part.value * unit;
            }
        }
        if (skipSeparatorBeforeDigit('.') || skipSeparatorBeforeDigit(',')) {
            for (Micros unit = oneSecond / 10; isDigit(peekCharacter()); unit /= 10) {
                clock += readDigits(1).value * unit;
            }
        }
        m_clockTime = clock;
    }

    void readUtcOffset() {
        const Micros sign = m_text[m_position++] == '-' ? -1 : 1;
        const Number hours = readDigits(2);
        skipSeparatorBeforeDigit(':');
        const Number minutes = readDigits(2);
        m_isValid = hours.value <= 15 && minutes.value < 60 && minutes.digitCount != 1;
        m_utcOffset = sign * (hours.value * oneHour + minutes.value * oneMinute);
        m_hasNumericOffset = true;
    }

    void readWord() {
        std::string word;
        // The dot of "p.m." is dropped.
        for (; (isLetter(peekCharacter()) && getNoBreakSpaceLength() == 0) ||
               (word.size() == 1 && peekCharacter() == '.' && (peekCharacter(1) | 0x20) == 'm');
             ++m_position) {
            if (peekCharacter() != '.') {
                word += static_cast<signed char>(peekCharacter()) < 0 ? peekCharacter()
                                                                      : static_cast<char>(peekCharacter() | 0x20);
            }
        }
        if (word == "t") {
            return;
        }
        const auto* zone =
            std::ranges::find_if(zoneOffsetHours, [&](const auto& entry) { return entry.first == word; });
        if (zone != zoneOffsetHours.end()) {
            m_utcOffset = m_utcOffset.value_or(zone->second * oneHour);
        } else if (word == "am" || word == "pm") {
            constexpr Micros halfDay = 12 * oneHour;
            m_isValid = m_clockTime && *m_clockTime < halfDay + oneHour;
            m_clockTime = m_clockTime.value_or(0) % halfDay + (word == "pm" ? halfDay : 0);
        } else if (const DateWord meaning = lookUpDateWord(word); meaning.month > 0) {
            m_isValid = m_month == 0 || m_canMonthBeWeekday;
            m_month = meaning.month;
            m_canMonthBeWeekday = meaning.isIgnorable;
        } else {
            m_isValid = meaning.isIgnorable;
        }
    }

    std::string_view m_text;
    std::size_t m_position = 0;
    bool m_isValid = true;
    std::array<Number, 3> m_parts;
    std::size_t m_partCount = 0;
    std::int64_t m_month = 0; ///< If given by name.
    bool m_canMonthBeWeekday = false;
    std::optional<Micros> m_clockTime;
    std::optional<Micros> m_utcOffset;
    bool m_hasNumericOffset = false;
};

/// Parses "/Date(1288761577693-0700)/". The milliseconds count from 1970 in UTC, whatever the offset.
std::optional<ParsedTime> parseDotNetJsonDate(std::string_view text) {
    const std::string_view prefix = text.starts_with('/') ? "/Date(" : "\\/Date(";
    const std::string_view suffix = text.starts_with('/') ? ")/" : ")\\/";
    if (!text.starts_with(prefix) || !text.ends_with(suffix)) {
        return std::nullopt;
    }
    text = text.substr(prefix.size(), text.size() - prefix.size() - suffix.size());
    std::int64_t milliseconds = 0;
    const auto [numberEnd, errorCode] = std::from_chars(text.begin(), text.end(), milliseconds);
    if (errorCode != std::errc() || milliseconds < earliestTime / 1000 || milliseconds >= latestTime / 1000) {
        return std::nullopt;
    }
    const std::string_view offset(numberEnd, text.end());
    if (offset.empty()) {
        return ParsedTime{.time = 1000 * milliseconds};
    }
    const auto digits = offset.size() == 5 ? parseDigits(offset.substr(1)) : std::nullopt;
    if (!digits || (offset[0] != '+' && offset[0] != '-') || *digits / 100 > 15 || *digits % 100 >= 60) {
        return std::nullopt;
    }
    const auto minutes = static_cast<int>(*digits / 100 * 60 + *digits % 100);
    return ParsedTime{.time = 1000 * milliseconds,
                      .utcOffsetMinutes = static_cast<std::int16_t>(offset[0] == '-' ? -minutes : minutes)};
}

} // namespace

std::optional<ParsedTime> parseDate(std::string_view text, DateOrder order) {
    if (text.ends_with('/') && text.contains("Date(")) {
        return parseDotNetJsonDate(text);
    }
    return DateScanner(text).buildDateTime(order);
}

std::optional<Micros> parseClockTime(std::string_view text) {
    return DateScanner(text).getClockTime();
}

} // namespace tiescope
