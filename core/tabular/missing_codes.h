#pragma once

#include <string_view>

namespace tiescope {

/// Whether `text` is a code that programs write for no value, such as NA, NaN, null, None, \N, #NULL! or Stata's ".a".
/// Letter case matters, because "Nan" and "Na" are names. The empty string is not a code.
bool isMissingCode(std::string_view text);

/// Whether `text` is empty, a missing code, or one of the upper-case codes in any letter case. For columns that hold no
/// ids.
bool isMissingValue(std::string_view text);

/// The constant-time first test of isMissingCode(), which most ids and numbers fail. Inline for loops over every cell.
inline bool canBeMissingCode(std::string_view text) {
    if (text.empty() || text.size() > 9) {
        return false;
    }
    const char first = text.front();
    return (first | 0x20) == 'n' || first == '#' || first == '.' || first == '<' || first == '\\' || first == '-' ||
           first == '(' || (first == 'u' && text.size() == 9);
}

} // namespace tiescope
