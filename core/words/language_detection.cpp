#include "core/words/language_detection.h"

#include <algorithm>
#include <array>
// CLD2's header uses FILE without including its declaration.
#include <cld2/public/compact_lang_det.h>

#include <cstdio>

namespace tiescope {

TextLanguage detectLanguage(const QStringList& words) {
    const auto isNonLatin = [](const QString& word) {
        const QChar::Script script = QChar::script(static_cast<char32_t>(word.toUcs4().value(0)));
        return script > QChar::Script_Latin;
    };
    if (3 * std::ranges::count_if(words, isNonLatin) > words.size()) {
        return TextLanguage::Other;
    }
    // CLD2 reads a few bytes past the end of its input.
    constexpr int paddingBytes = 8;
    const QByteArray text = words.join(' ').toUtf8() + QByteArray(paddingBytes, ' ');
    std::array<CLD2::Language, 3> languages{};
    std::array<int, 3> percentages{};
    int textBytes = 0;
    bool isReliable = false;
    CLD2::DetectLanguageSummary(text.constData(), static_cast<int>(text.size()) - paddingBytes, true, languages.data(),
                                percentages.data(), &textBytes, &isReliable);
    int englishPercentage = 0;
    int otherPercentage = 0;
    for (std::size_t rank = 0; isReliable && rank < languages.size(); ++rank) {
        if (languages[rank] != CLD2::UNKNOWN_LANGUAGE) {
            (languages[rank] == CLD2::ENGLISH ? englishPercentage : otherPercentage) += percentages[rank];
        }
    }
    if (3 * otherPercentage > 100) {
        return TextLanguage::Other;
    }
    return 2 * englishPercentage > 100 ? TextLanguage::English : TextLanguage::Unknown;
}

} // namespace tiescope
