#include "core/io/numbers.h"

#include "core/base/text.h"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <cmath>
#include <string>

namespace tiescope {

namespace {

std::optional<double> parsePlainNumber(std::string_view text, char decimalMark) {
    double value = 0;
    const char* end = text.end();
    const auto result = fast_float::from_chars_advanced(text.begin(), end, value,
                                                        fast_float::parse_options(fast_float::general, decimalMark));
    return result.ec == std::errc() && result.ptr == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string_view stripMinusSign(std::string_view text) {
    return text.substr(text.starts_with('-') ? 1 : 0);
}

std::optional<double> parseGroupedNumber(std::string_view text) {
    const std::string_view unsignedText = stripMinusSign(text);
    const auto leadingDigitCount =
        static_cast<std::size_t>(std::ranges::find_if_not(unsignedText, isDigit) - unsignedText.begin());
    if (leadingDigitCount < 1 || leadingDigitCount > 3 || unsignedText.front() == '0') {
        return std::nullopt;
    }
    for (const std::string_view mark : {",", ".", " ", "'", "\xc2\xa0", "\xe2\x80\xaf", "’"}) {
        std::string_view rest = unsignedText.substr(leadingDigitCount);
        std::string digits(text.substr(0, text.size() - rest.size()));
        while (rest.starts_with(mark) && rest.size() >= mark.size() + 3 && parseDigits(rest.substr(mark.size(), 3))) {
            digits += rest.substr(mark.size(), 3);
            rest.remove_prefix(mark.size() + 3);
        }
        const bool hasDecimals =
            !rest.empty() && !rest.starts_with(mark) && (rest.front() == '.' || rest.front() == ',');
        if (rest.size() < unsignedText.size() - leadingDigitCount && (rest.empty() || hasDecimals)) {
            return parsePlainNumber(digits.append(rest), hasDecimals ? rest.front() : '.');
        }
    }
    return std::nullopt;
}

} // namespace

bool hasAmbiguousMark(std::string_view text) {
    text = stripMinusSign(text);
    const std::size_t markIndex = text.find_first_of(".,");
    return markIndex >= 1 && markIndex <= 3 && text.size() == markIndex + 4 && text.front() != '0' &&
           parseDigits(text.substr(0, markIndex)) && parseDigits(text.substr(markIndex + 1));
}

std::optional<double> parseCount(std::string_view text, NumberStyle style) {
    return !style.isCertain && hasAmbiguousMark(text) ? parseGroupedNumber(text) : parseNumber(text, style);
}

std::optional<double> parseNumber(std::string_view text, NumberStyle style) {
    text.remove_prefix(text.starts_with('+') ? 1 : 0);
    if (const auto value = parsePlainNumber(text, style.decimalMark)) {
        return value;
    }
    if (hasAmbiguousMark(text)) {
        return style.isCertain ? parseGroupedNumber(text) : std::nullopt;
    }
    const auto value = parsePlainNumber(text, style.decimalMark == '.' ? ',' : '.');
    return value ? value : parseGroupedNumber(text);
}

std::optional<char> detectDecimalMark(std::string_view text) {
    const std::size_t lastMarkIndex = text.find_last_of(".,");
    if (lastMarkIndex == std::string_view::npos || hasAmbiguousMark(text) || !parseNumber(text, {})) {
        return std::nullopt;
    }
    const char mark = text[lastMarkIndex];
    const bool isRepeated = text.find(mark) != lastMarkIndex;
    if (isRepeated) {
        return mark == '.' ? ',' : '.';
    }
    return mark;
}

} // namespace tiescope
