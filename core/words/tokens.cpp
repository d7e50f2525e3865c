#include "core/words/tokens.h"

#include "core/words/non_speech.h"

#include <QRegularExpression>

#include <unicode/ubrk.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <stdexcept>
#include <string_view>

namespace tiescope {

namespace {

constexpr std::u32string_view positiveEmojiCharacters =
    U"😀😃😄😁😆😂🤣😊🙂☺😇😉😍🥰😘😗😙😚😋😛😜😝🤗🤩🥳😎😺😸😻👍👏🙌🤝👌💪🎉❤♥🧡💛💚💙💜💕💖💗💯";
constexpr std::u32string_view negativeEmojiCharacters =
    U"☹🙁😞😔😟😕😣😖😫😩😢😭😤😠😡🤬😨😰😱😥😓😒🙄😧😦😿😾🤢🤮👿👎💔🖕";

/// Replaces each match of `pattern` in `text` with a space, and returns the number of matches.
std::uint32_t removeAndCountMatches(QString& text, const QRegularExpression& pattern) {
    const auto matchCount = static_cast<std::uint32_t>(text.count(pattern));
    if (matchCount > 0) {
        text.replace(pattern, " ");
    }
    return matchCount;
}

bool isApostrophe(char32_t character) {
    return character == U'\'' || character == U'’' || character == U'ʼ' || character == U'‘';
}

bool isWordCharacter(char32_t character, bool isInWord) {
    // Variation selectors are marks too, but belong to emoji.
    const bool isAccent = isInWord && QChar::isMark(character) && (character < 0xfe00 || character > 0xfe0f);
    return !isApostrophe(character) && (QChar::isLetterOrNumber(character) || isAccent);
}

/// ICU's Chinese dictionary has phrases such as 我也 ("I also") and 很喜欢 ("like very much"), which would hide their
/// words from a dictionary. Splits off the pronoun or the adverb, except in the fixed compounds, which are
/// model-written.
QStringList splitChinesePhrase(const QString& phrase) {
    static const QRegularExpression prefixPattern("^(?![你您]好|他人|我[国國]|很多)(?:[我你您他她][们們]?+|很)(?=.)");
    const qsizetype prefixLength = prefixPattern.match(phrase).capturedLength();
    return prefixLength == 0 ? QStringList{phrase} : QStringList{phrase.left(prefixLength), phrase.mid(prefixLength)};
}

/// Splits `run`, which has only word characters, with ICU's dictionaries if its script has no spaces.
QStringList segmentWords(const std::u32string& run) {
    const QString text = QString::fromStdU32String(run);
    if (std::ranges::none_of(run, isUnspacedScript)) {
        return {text};
    }
    UErrorCode status = U_ZERO_ERROR;
    thread_local const icu::LocalUBreakIteratorPointer iterator(ubrk_open(UBRK_WORD, "", nullptr, 0, &status));
    if (iterator.getAlias() == nullptr) {
        throw std::runtime_error(u_errorName(status));
    }
    ubrk_setText(iterator.getAlias(), reinterpret_cast<const UChar*>(text.utf16()), static_cast<int>(text.size()),
                 &status);
    const bool isJapanese =
        std::ranges::contains(run, QChar::Script_Hiragana, [](char32_t character) { return QChar::script(character); });
    QStringList words;
    for (int start = 0, end = ubrk_next(iterator.getAlias()); end != UBRK_DONE;
         start = std::exchange(end, ubrk_next(iterator.getAlias()))) {
        const QString word = text.mid(start, end - start);
        words += isJapanese ? QStringList{word} : splitChinesePhrase(word);
    }
    return words;
}

} // namespace

bool isUnspacedScript(char32_t character) {
    if (character < U'ก') {
        return false;
    }
    const int lineBreakClass = u_getIntPropertyValue(static_cast<UChar32>(character), UCHAR_LINE_BREAK);
    return lineBreakClass == U_LB_IDEOGRAPHIC || lineBreakClass == U_LB_CONDITIONAL_JAPANESE_STARTER ||
           lineBreakClass == U_LB_COMPLEX_CONTEXT;
}

Tokens tokenize(const QString& text) {
    static const QRegularExpression positiveEmoticonPattern(
        R"((?<!\d)[:;=]-?(?:\)+|[DPp])(?![\p{L}\p{N}])|<3(?!\d)|\^_?\^)");
    static const QRegularExpression negativeEmoticonPattern(R"((?<!\d):'?-?(?:\(+|/(?!/))(?![\p{L}\p{N}])|</3)");
    QString strippedText = removeAnnotations(removeLinks(text.normalized(QString::NormalizationForm_C)));
    Tokens tokens;
    tokens.negativeEmojiCount = removeAndCountMatches(strippedText, negativeEmoticonPattern);
    tokens.positiveEmojiCount = removeAndCountMatches(strippedText, positiveEmoticonPattern);

    const std::u32string characters = strippedText.toCaseFolded().toStdU32String() + U' ';
    std::u32string word;
    for (std::size_t index = 0; index < characters.size(); ++index) {
        const char32_t character = characters[index];
        if (isWordCharacter(character, !word.empty())) {
            word += character;
        } else if (isApostrophe(character) && !word.empty() && isWordCharacter(characters[index + 1], false)) {
            word += U'\'';
        } else {
            if (!word.empty()) {
                tokens.words += segmentWords(word);
                word.clear();
            }
            tokens.questionMarkCount += character == U'?' || character == U'？' ? 1 : 0;
            tokens.exclamationMarkCount += character == U'!' || character == U'！' ? 1 : 0;
            if (character > 0x2000) {
                tokens.positiveEmojiCount += positiveEmojiCharacters.contains(character) ? 1 : 0;
                tokens.negativeEmojiCount += negativeEmojiCharacters.contains(character) ? 1 : 0;
            }
        }
    }
    return tokens;
}

} // namespace tiescope
