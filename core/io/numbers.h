#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tiescope {

/// The decimal mark of a table. It matters only for ambiguous numbers such as 1,234.
struct NumberStyle {
    char decimalMark = '.';
    bool isCertain = false; ///< If false, the other mark is not assumed to group thousands.
};

/// Parses a finite number with either decimal mark, an exponent, or grouped thousands. Returns nullopt on failure.
std::optional<double> parseNumber(std::string_view text, NumberStyle style);

/// Whether the only mark in `text` can be a decimal mark or a thousands separator, as in 1,234 and 12.500.
bool hasAmbiguousMark(std::string_view text);

/// Like parseNumber(), for a column of integers. Unless `style.isCertain`, an ambiguous mark groups thousands.
std::optional<double> parseCount(std::string_view text, NumberStyle style);

/// Returns the decimal mark that the number in `text` implies, or nullopt if it is ambiguous or has no mark.
std::optional<char> detectDecimalMark(std::string_view text);

/// Parses 1 to 19 decimal digits. Returns nullopt for any other text.
inline std::optional<std::uint64_t> parseDigits(std::string_view text) {
    if (text.empty() || text.size() > 19) {
        return std::nullopt;
    }
    std::uint64_t value = 0;
    for (const char character : text) {
        const auto digit = static_cast<unsigned char>(character - '0');
        if (digit > 9) {
            return std::nullopt;
        }
        value = 10 * value + digit;
    }
    return value;
}

/// Returns "205" for "205.0", and any text that is not digits followed by ".0" unchanged.
inline std::string_view stripZeroFraction(std::string_view text) {
    return text.ends_with(".0") && parseDigits(text.substr(0, text.size() - 2)) ? text.substr(0, text.size() - 2)
                                                                                : text;
}

} // namespace tiescope
