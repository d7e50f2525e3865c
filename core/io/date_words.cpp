#include "core/io/date_words.h"

#include "core/base/text.h"

#include <QLocale>

#include <map>
#include <string>

namespace tiescope {

namespace {

using DateWords = std::map<std::string, DateWord, std::less<>>;

/// Calls `updateWord` on the entries for `name` and its prefixes of three or more letters, which serve as
/// abbreviations.
template <typename Update>
void addDateName(DateWords& words, const QString& name, Update updateWord) {
    const QString word = name.toCaseFolded().remove('.').section('-', 0, 0).section(' ', -1);
    for (qsizetype length = std::min<qsizetype>(3, word.size()); length <= word.size(); ++length) {
        updateWord(words[word.left(length).toStdString()]);
    }
}

DateWords collectDateWords() {
    constexpr int ambiguousMonth = -1;
    DateWords words{{"mrz", {3}}};
    for (const char* stopWord : {"at", "of", "st", "nd", "rd",   "th",  "de",    "del", "um", "uhr", "à",
                                 "às", "er", "om", "kl", "alle", "ore", "feira", "年",  "月", "日"}) {
        words[stopWord].isIgnorable = true;
    }
    for (const char* language : {"en", "de", "de_AT", "fr", "es", "it", "pt", "nl", "sv", "da", "nb", "pl"}) {
        const QLocale locale{QLatin1StringView(language)};
        for (const QLocale::FormatType format : {QLocale::LongFormat, QLocale::ShortFormat}) {
            for (int month = 1; month <= 12; ++month) {
                for (const QString& name :
                     {locale.monthName(month, format), locale.standaloneMonthName(month, format)}) {
                    addDateName(words, name, [&](DateWord& word) {
                        word.month = word.month == 0 || word.month == month ? month : ambiguousMonth;
                    });
                }
            }
            for (int day = 1; day <= 7; ++day) {
                addDateName(words, locale.dayName(day, format), [](DateWord& word) { word.isIgnorable = true; });
            }
        }
    }
    std::erase_if(words, [](const auto& word) { return word.second.month == ambiguousMonth; });
    return words;
}

} // namespace

DateWord lookUpDateWord(std::string_view word) {
    static const DateWords words = collectDateWords();
    auto found = words.find(word);
    if (found == words.end()) {
        found = words.find(foldCase(word));
    }
    return found == words.end() ? DateWord() : found->second;
}

} // namespace tiescope
