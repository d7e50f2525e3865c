#pragma once

#include "core/words/transcript.h"

namespace tiescope {

/// A "Name:" prefix of a text.
struct SpeakerLabel {
    QString name;           ///< Empty if the text has no label.
    qsizetype length = 0;   ///< Of the prefix, including the colon.
    bool isCertain = false; ///< It is a diarization label such as "(speaker 0)", which nobody says.
};

/// Parses the "Name:" prefix of `text`. Returns an empty label if it resembles a time, a URL, an emoticon or the start
/// of a sentence, unless the name is in `expectedSpeakers`.
SpeakerLabel parseSpeakerLabel(const QString& text, const QStringList& expectedSpeakers);

/// Replaces the start of a line of Zoom's chat, "From Ann to Everyone:", with "Ann:".
QString normalizeZoomChatLabel(QString line);

/// Moves the labels from the texts of `utterances` to their speakers, if the labels are frequent or one is in
/// `expectedSpeakers`. An unlabelled text inherits the previous speaker if `shouldInheritSpeaker` is set or most texts
/// are unlabelled.
void extractSpeakerLabels(std::vector<Utterance>& utterances, const QStringList& expectedSpeakers,
                          bool shouldInheritSpeaker);

} // namespace tiescope
