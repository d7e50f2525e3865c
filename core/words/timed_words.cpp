#include "core/words/timed_words.h"

#include "core/words/tokens.h"

#include <algorithm>
#include <cmath>

namespace tiescope {

void appendWord(QString& text, const QString& word) {
    if (!text.isEmpty() && !word.isEmpty() &&
        !(isUnspacedScript(text.back().unicode()) && isUnspacedScript(word.front().unicode()))) {
        text += ' ';
    }
    text += word;
}

std::vector<Utterance> mergeTimedWords(std::span<const Utterance> words) {
    constexpr double minPauseSeconds = 0.5;
    std::vector<Utterance> phrases;
    for (const Utterance& word : words) {
        Utterance* last = phrases.empty() ? nullptr : &phrases.back();
        if (last != nullptr && last->speaker == word.speaker && last->time && word.time &&
            word.time->low >= last->time->low && word.time->low - last->time->high < minPauseSeconds - 1e-6) {
            last->time->high = std::max(last->time->high, word.time->high);
            appendWord(last->text, word.text);
        } else {
            phrases.push_back(word);
        }
    }
    return phrases;
}

bool isWordList(std::span<const Utterance> utterances) {
    const auto isTimedWord = [](const Utterance& utterance) {
        // A sentence in a script without spaces has no space either.
        return utterance.time && !utterance.text.trimmed().contains(' ') && tokenize(utterance.text).words.size() <= 2;
    };
    return 10 * std::ranges::count_if(utterances, isTimedWord) >= 9 * std::ssize(utterances);
}

bool hasMillisecondTimes(std::span<const Utterance> utterances) {
    constexpr double minWordMilliseconds = 40;
    constexpr double minTurnMilliseconds = 200;
    std::ptrdiff_t longTurnBalance = 0;
    for (const Utterance& utterance : utterances) {
        if (!utterance.time) {
            continue;
        }
        if (utterance.time->high != std::floor(utterance.time->high)) {
            return false;
        }
        const auto wordCount = static_cast<double>(tokenize(utterance.text).words.size());
        const double minLength = wordCount > 0 ? wordCount * minWordMilliseconds : minTurnMilliseconds;
        longTurnBalance += utterance.time->high - utterance.time->low >= minLength ? 1 : -1;
    }
    return longTurnBalance > 0;
}

void convertMillisecondsToSeconds(std::span<Utterance> utterances) {
    for (Utterance& utterance : utterances) {
        utterance.time =
            utterance.time.transform([](Interval time) { return Interval{time.low / 1000, time.high / 1000}; });
    }
}

} // namespace tiescope
