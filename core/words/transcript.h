#pragma once

#include "core/report/figure.h"
#include "core/runtime/run_context.h"

#include <QStringList>

namespace tiescope {

/// A speaker as a transcript file identifies them.
struct SpeakerIdentity {
    QString name;  ///< Empty if the file does not name the speaker.
    QString alias; ///< An alternative name, such as the tier of an ELAN participant.
    QString dyad;  ///< The dyad id, in a file that contains several dyads.

    bool operator==(const SpeakerIdentity&) const = default;
};

/// A segment of one speaker's speech. `time` is in seconds from the start of the recording.
struct Utterance {
    SpeakerIdentity speaker;
    std::optional<Interval> time;
    QString text;
};

/// The contents of a transcript file.
struct Transcript {
    std::vector<Utterance> utterances;
    bool hasWords = true; ///< False if the file contains only timing.
    double duration = 0;  ///< In seconds: the declared duration or the latest end time, whichever is greater.
};

/// Options for readTranscript().
struct TranscriptOptions {
    QString encoding;
    QStringList expectedSpeakers; ///< Used to decide whether "Sam: hello" has a label or two words.
};

/// Reads plain text, a chat export, WebVTT, SRT, a speech recogniser's JSON, CHAT, TextGrid, ELAN, RTTM or a table of
/// turns, and leaves out what is not speech. Throws Error if the file is none of these, or is malformed.
Transcript readTranscript(const QString& path, const TranscriptOptions& options, const RunContext& context);

} // namespace tiescope
