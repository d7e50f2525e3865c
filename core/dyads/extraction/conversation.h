#pragma once

#include "core/dyads/extraction/dyad_clock.h"
#include "core/dyads/extraction/study_constraints.h"
#include "core/store/study_tables.h"

namespace tiescope {

/// One turn of a transcript. `time` is in seconds, or nullopt if the turn lacks a start or an end.
struct SpokenTurn {
    std::optional<Interval> time;
    std::vector<std::uint32_t> counts; ///< The count for each word category, from WordCounter.
};

/// One person's turns. `extraCategories` names the counts that follow the built-in categories.
struct TranscriptWords {
    QStringList extraCategories;
    std::vector<SpokenTurn> turns;
};

/// One person's rounds and events from the game logs.
struct GameplayData {
    struct Round {
        GameRole role{};             ///< This person's role.
        std::optional<double> score; ///< The dyad's gem count; nullopt if unknown.
    };

    std::vector<Round> rounds;
    std::vector<double> gemTimes;
    std::optional<std::vector<GameEvent>> pushes; ///< This person's push events; nullopt if they cannot be attributed.
};

/// The streams of one person, with times in seconds on the dyad's clock.
struct ParticipantStreams {
    std::optional<Intervals> speech;
    std::optional<Interval> audioSpan; ///< What the track covers, if the speech comes from audio.
    std::optional<TranscriptWords> words;
    std::optional<Intervals> blinks;
    Interval blinkSpan;
    Intervals blinkGaps; ///< The parts of `blinkSpan`, of 1 s or more, in which no blink can be seen.
    std::optional<std::vector<ExpressionSample>> expressions;
    bool hasExpressionTimestamps = true;
    std::map<Stream, std::any> streamData; ///< The other streams, each of a type that its extractor chooses.
    StreamStatuses streams;
    QMap<Stream, QString> methods; ///< Identifies how each stream was made.

    /// Copy from `trace`, and add `shift` to the times on its file's clock.
    void setBlinks(const FaceTrace& trace, double shift);
    void setExpressions(const FaceTrace& trace, double shift);

    StreamStatus& operator[](Stream stream) { return streams[stream]; }
    StreamStatus operator[](Stream stream) const { return streams.value(stream); }

    /// Returns the entry of `stream` in `streamData`, or null if there is none of type `Data`.
    template <typename Data>
    [[nodiscard]] const Data* findStreamData(Stream stream) const {
        const auto entry = streamData.find(stream);
        return entry == streamData.end() ? nullptr : std::any_cast<Data>(&entry->second);
    }
};

/// The streams of both people of a dyad.
struct Conversation {
    std::array<ParticipantStreams, 2> participants;
    double speechEnd = 0;           ///< The end of the audio or the timed transcript, in seconds.
    Interval speechSpan{0, qInf()}; ///< Limits speech features to what both tracks cover.

    bool isStartKnown = true; ///< False if the times are those of a wall clock, or a track lacks the start.

    /// Returns the end of the longest stream in seconds, capped at three times the maximum recording length.
    [[nodiscard]] double computeDuration() const;
};

/// The rows of a dyad. A partner without one has an empty row.
using DyadRows = std::array<StudyRow, 2>;

/// Combines the traces of a dyad's files. The reason why a stream is unusable is stored in the participant's `streams`.
Conversation buildConversation(const DyadRows& rows, TraceLoader& traceLoader, const ExtractionSettings& settings,
                               const StudyConstraints& constraints);

/// What Extractor::addStreams works with.
struct DyadSources {
    TraceLoader& traceLoader;
    const DyadClock& clock;
    const ExtractionSettings& settings;
    const StudyConstraints& constraints;
};

/// Sets both participants' speech and word streams from their audio and transcripts.
void addSpeechAndWords(Conversation& conversation, const DyadRows& rows, const DyadSources& sources);
/// Sets the blink and expression streams of `participant`. Face scores take precedence over video.
void addFaceStreams(ParticipantStreams& participant, const Recordings& files, const DyadSources& sources);
/// Sets the gameplay stream of `participant` from the game logs of `row` and `partner`.
void addGameplayStream(ParticipantStreams& participant, const StudyRow& row, const StudyRow& partner,
                       const DyadSources& sources);

} // namespace tiescope
