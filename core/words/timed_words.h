#pragma once

#include "core/words/transcript.h"

#include <span>

namespace tiescope {

/// Appends `word` to `text`, after a space unless both are in a script that has no spaces.
void appendWord(QString& text, const QString& word);

/// Merges the consecutive `words` of a speaker that are less than 0.5 s apart.
std::vector<Utterance> mergeTimedWords(std::span<const Utterance> words);

/// Whether at least 90% of `utterances` are single timed words, as forced aligners write them.
bool isWordList(std::span<const Utterance> utterances);

/// Whether the times of `utterances` are integers, and most would be implausibly long as seconds.
bool hasMillisecondTimes(std::span<const Utterance> utterances);
void convertMillisecondsToSeconds(std::span<Utterance> utterances);

} // namespace tiescope
