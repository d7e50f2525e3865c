#pragma once

#include <string_view>

namespace tiescope {

/// The possible meanings of a word in a date. "mar" is both March and, in three languages, Tuesday.
struct DateWord {
    int month = 0;            ///< 1 to 12, or 0 if the word is not a month.
    bool isIgnorable = false; ///< A weekday, or a word such as "at".
};

/// Looks `word` up in the languages of western and central Europe. Its ASCII letters must be in lower case. An unknown
/// word gives a default DateWord.
DateWord lookUpDateWord(std::string_view word);

} // namespace tiescope
