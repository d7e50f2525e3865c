#pragma once

#include <QStringList>

#include <cstdint>

namespace tiescope {

/// The words of a text, and its counts of punctuation marks and of emoji, including emoticons.
struct Tokens {
    QStringList words; ///< Case-folded, with straight apostrophes.
    std::uint32_t questionMarkCount = 0;
    std::uint32_t exclamationMarkCount = 0;
    std::uint32_t positiveEmojiCount = 0;
    std::uint32_t negativeEmojiCount = 0;
};

/// Whether `character` belongs to a script that puts no spaces between words, such as Chinese, Japanese or Thai.
bool isUnspacedScript(char32_t character);

/// Splits `text` into words: runs of letters and digits with inner apostrophes, which ICU segments further in scripts
/// without spaces. Emoticons, links and annotations such as [noise] are not words.
Tokens tokenize(const QString& text);

} // namespace tiescope
