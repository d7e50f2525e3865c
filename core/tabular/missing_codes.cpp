#include "core/tabular/missing_codes.h"

#include <algorithm>
#include <array>
#include <string>

namespace tiescope {

bool isMissingCode(std::string_view text) {
    if (!canBeMissingCode(text)) {
        return false;
    }
    if (text.front() == '.') {
        return text.size() == 1 || (text.size() == 2 && text[1] >= 'a' && text[1] <= 'z');
    }
    static constexpr auto codes = std::to_array<std::string_view>(
        {"NA",   "N/A",    "n/a",    "<NA>", "NaN",       "nan",      "NAN",       "-nan", "NaT",  "NULL",   "null",
         "Null", "(null)", "<null>", "None", "undefined", "nan(ind)", "-nan(ind)", "\\N",  "#N/A", "#NULL!", "#NV"});
    return std::ranges::contains(codes, text);
}

bool isMissingValue(std::string_view text) {
    if (!canBeMissingCode(text)) {
        return text.empty();
    }
    std::string upperCase(text);
    for (char& character : upperCase) {
        character = character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
    }
    return isMissingCode(text) || isMissingCode(upperCase);
}

} // namespace tiescope
