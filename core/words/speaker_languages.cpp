#include "core/words/speaker_languages.h"

#include "core/words/language_detection.h"
#include "core/words/tokens.h"
#include "core/words/word_counter.h"

#include <map>

namespace tiescope {

namespace {

TextLanguage classifyWords(const QStringList& words) {
    const TextLanguage language = detectLanguage(words);
    return language == TextLanguage::Unknown && WordCounter::lacksEnglishWords(words) ? TextLanguage::Other : language;
}

} // namespace

std::vector<bool> findNonEnglishUtterances(const std::vector<Utterance>& utterances) {
    std::map<QString, std::map<QString, QStringList>> wordsByDyadAndSpeaker;
    for (const Utterance& utterance : utterances) {
        wordsByDyadAndSpeaker[utterance.speaker.dyad][utterance.speaker.name.toCaseFolded()] +=
            tokenize(utterance.text).words;
    }
    std::map<std::pair<QString, QString>, TextLanguage> languages;
    for (const auto& [dyad, wordsBySpeaker] : wordsByDyadAndSpeaker) {
        QStringList dyadWords;
        for (const auto& [speaker, words] : wordsBySpeaker) {
            dyadWords += words;
        }
        const TextLanguage dyadLanguage = classifyWords(dyadWords);
        for (const auto& [speaker, words] : wordsBySpeaker) {
            const TextLanguage language = classifyWords(words);
            languages[{dyad, speaker}] = language == TextLanguage::Unknown ? dyadLanguage : language;
        }
    }
    std::vector<bool> flags;
    flags.reserve(utterances.size());
    for (const Utterance& utterance : utterances) {
        flags.push_back(languages[{utterance.speaker.dyad, utterance.speaker.name.toCaseFolded()}] ==
                        TextLanguage::Other);
    }
    return flags;
}

} // namespace tiescope
