#include "core/base/text.h"
#include "core/dyads/extraction/attribution.h"
#include "core/dyads/extraction/conversation.h"
#include "core/media/speech.h"

#include <algorithm>

namespace tiescope {

namespace {

using SpeechState = StreamStatus::State;

/// One person's turns in a transcript.
struct ParticipantTranscript {
    std::vector<SpokenTurn> turns;
    std::vector<SpokenTurn> otherSpeakerTurns; ///< Empty unless exactly one other person speaks.
    const WordTrace* trace = nullptr;
    double end = 0;
    QString note;
};

std::vector<SpeakerOwnership> attributeSpeakers(const WordTrace& trace, const StudyRow& row, bool isSharedFile) {
    const Recordings& files = row.recordings;
    std::vector<SpeakerOwnership> ownership =
        attributeParties(trace.parties, row.dyad, files.speaker, isSharedFile, files.getFile(TraceKind::Words));
    if (std::ranges::count(ownership, SpeakerOwnership::Own) == 0 && files.speaker.isEmpty()) {
        ownership =
            attributeParties(trace.parties, row.dyad, row.person, isSharedFile, files.getFile(TraceKind::Words));
    }
    if (std::ranges::count(ownership, SpeakerOwnership::Own) > 0) {
        return ownership;
    }
    if (listPartyNames(trace.parties, ownership, SpeakerOwnership::Others).isEmpty()) {
        throw Error({files.getFile(TraceKind::Words)},
                    Text::tr("Both people share the transcript, but it does not say who speaks."));
    }
    throw Error(
        {files.getFile(TraceKind::Words)},
        Message(Text::tr("The transcript has no speaker %1. Give this person's name in it in the column speaker."))
            .arg(quoteValue(files.speaker.isEmpty() ? row.person : files.speaker)));
}

ParticipantTranscript loadParticipantTranscript(const StudyRow& row, const StudyRow& partner,
                                                const DyadSources& sources) {
    const auto& trace =
        sources.traceLoader.getTrace<WordTrace>(row.recordings.getFile(TraceKind::Words), TraceKind::Words);
    const bool isSharedFile = row.recordings.getFile(TraceKind::Words) == partner.recordings.getFile(TraceKind::Words);
    const std::vector<SpeakerOwnership> ownership = attributeSpeakers(trace, row, isSharedFile);
    if (isSharedFile && !row.recordings.speaker.isEmpty() &&
        row.recordings.speaker.compare(partner.recordings.speaker, Qt::CaseInsensitive) == 0) {
        throw Error({row.recordings.getFile(TraceKind::Words)},
                    Message(Text::tr("Both people are given as the transcript's speaker %1."))
                        .arg(quoteValue(row.recordings.speaker)));
    }
    const bool hasOneOtherSpeaker = listPartyNames(trace.parties, ownership, SpeakerOwnership::Others).size() == 1;
    // A transcript of one track has that track's clock.
    const double offset = (isSharedFile ? 0 : row.recordings.offsetSeconds) +
                          sources.clock.getShift({row.recordings.getFile(TraceKind::Words), TraceKind::Words});
    const bool hasOtherDyads = std::ranges::count(ownership, SpeakerOwnership::OtherDyad) > 0;
    ParticipantTranscript transcript{.trace = &trace, .end = hasOtherDyads ? 0 : trace.duration + offset};
    std::size_t unnamedTurnCount = 0;
    for (std::size_t index = 0; index < trace.turns.size(); ++index) {
        const auto& [partyIndex, time] = trace.turns[index];
        unnamedTurnCount += ownership[partyIndex] == SpeakerOwnership::Unnamed ? 1 : 0;
        transcript.end = ownership[partyIndex] == SpeakerOwnership::OtherDyad
                             ? transcript.end
                             : std::fmax(transcript.end, time.high + offset);
        if (ownership[partyIndex] == SpeakerOwnership::Own ||
            (ownership[partyIndex] == SpeakerOwnership::Others && hasOneOtherSpeaker)) {
            const std::span counts =
                std::span(trace.counts).subspan(index * trace.countsPerTurn(), trace.countsPerTurn());
            (ownership[partyIndex] == SpeakerOwnership::Own ? transcript.turns : transcript.otherSpeakerTurns)
                .push_back({qIsNaN(time.low + time.high)
                                ? std::nullopt
                                : std::optional(Interval{time.low + offset, time.high + offset}),
                            {counts.begin(), counts.end()}});
        }
    }
    if (unnamedTurnCount > 0) {
        transcript.note = Text::tr("Turns that name no speaker, and count for nobody: %L1.").arg(unnamedTurnCount);
    }
    if (const QStringList others = listPartyNames(trace.parties, ownership, SpeakerOwnership::Others);
        others.size() > 1) {
        transcript.note =
            (transcript.note + ' ' + Text::tr("Other speakers than this person: %L1.").arg(others.size())).trimmed();
    }
    return transcript;
}

std::optional<Intervals> collectTurnIntervals(const std::vector<SpokenTurn>& turns) {
    Intervals times;
    for (const SpokenTurn& turn : turns) {
        if (!turn.time) {
            return std::nullopt;
        }
        if (turn.time->high > turn.time->low) {
            times.push_back(*turn.time);
        }
    }
    return times.empty() ? std::nullopt : std::optional(mergeIntervals(times));
}

StreamStatus evaluateWordStatus(const ParticipantTranscript& transcript) {
    if (std::ranges::none_of(transcript.turns, [](const SpokenTurn& turn) {
            return std::ranges::contains(turn.counts, missingWordCount);
        })) {
        return {SpeechState::Ready, transcript.note};
    }
    const QString note =
        Text::tr("The words are not English, so the categories of English word lists are missing. Give a "
                 "dictionary in their language with --dictionary or in the extraction's settings.");
    return {SpeechState::Partial, (note + ' ' + transcript.note).trimmed()};
}

/// Sets a participant's words, and also the speech intervals if the turns are timed and audio has not provided them.
void addTranscript(Conversation& conversation, std::size_t participantIndex, const DyadRows& rows,
                   const DyadSources& sources) {
    ParticipantStreams& participant = conversation.participants[participantIndex];
    StreamStatus& speech = participant[Stream::Speech];
    try {
        const ParticipantTranscript transcript =
            loadParticipantTranscript(rows[participantIndex], rows[1 - participantIndex], sources);
        participant[Stream::Words] = {SpeechState::NotListed, Text::tr("The transcript gives timing alone.")};
        if (transcript.trace->hasWords && !sources.constraints.isMethodAllowed("content", transcript.trace->method)) {
            participant[Stream::Words] = {
                SpeechState::Missing,
                Text::tr("The words were counted with another dictionary than most of the study's, "
                         "and the transcript cannot be read again.")};
        } else if (transcript.trace->hasWords) {
            participant.methods[Stream::Words] = transcript.trace->method;
            participant.words = {transcript.trace->extraCategories, transcript.turns};
            participant[Stream::Words] = evaluateWordStatus(transcript);
        }
        if (const std::optional<Intervals> times = collectTurnIntervals(transcript.turns);
            times && !participant.speech) {
            participant.speech = times;
            participant.methods[Stream::Speech] = "transcript";
            conversation.isStartKnown =
                conversation.isStartKnown &&
                !sources.clock.isWallClock(
                    {rows[participantIndex].recordings.getFile(TraceKind::Words), TraceKind::Words});
            speech = {SpeechState::Ready, speech.note.isEmpty()
                                              ? QString()
                                              : speech.note + ' ' + Text::tr("The transcript's times are used.")};
            conversation.speechEnd = std::max(conversation.speechEnd, transcript.end);
        } else if (speech.state == SpeechState::NotListed) {
            const bool hasTimedTurn =
                std::ranges::any_of(transcript.turns, [](const SpokenTurn& turn) { return turn.time.has_value(); });
            speech = {hasTimedTurn ? SpeechState::Missing : SpeechState::NotListed,
                      Text::tr("The transcript does not give every turn a start and an end.")};
        }
        if (ParticipantStreams& partner = conversation.participants[1 - participantIndex];
            rows[1 - participantIndex].recordings.listFiles().isEmpty() && !transcript.otherSpeakerTurns.empty()) {
            partner.speech = collectTurnIntervals(transcript.otherSpeakerTurns);
            partner.words = {transcript.trace->extraCategories, transcript.otherSpeakerTurns};
        }
    } catch (const Error& error) {
        participant[Stream::Words] = {SpeechState::Missing, error.text()};
        speech = speech.state == SpeechState::NotListed ? participant[Stream::Words] : speech;
    }
}

/// Returns the audio track of `files` and updates `status`. The levels are empty if there is no usable audio.
AudioTrack loadAudioTrack(const Recordings& files, const DyadSources& sources, StreamStatus& status) {
    if (files.getFile(TraceKind::Sound).isEmpty()) {
        return {};
    }
    try {
        const auto& sound = sources.traceLoader.getTrace<SoundTrace>(files.getFile(TraceKind::Sound), TraceKind::Sound);
        if (files.channel > sound.channelCount()) {
            throw Error({files.getFile(TraceKind::Sound)},
                        Text::tr("The file has no channel %1, only %2.").arg(files.channel).arg(sound.channelCount()));
        }
        status = {SpeechState::Ready, sound.note};
        return {sound.channelLevels(files.channel),
                files.offsetSeconds + sources.clock.getShift({files.getFile(TraceKind::Sound), TraceKind::Sound})};
    } catch (const Error& error) {
        status = {SpeechState::Missing, error.text()};
        return {};
    }
}

double computeTrackEnd(const AudioTrack& track) {
    return track.offset + static_cast<double>(track.levels.size()) * levelSeconds;
}

/// Detects each participant's speech in the audio. Returns the speech on a mixed track, which cannot be attributed.
Intervals addAudioSpeech(Conversation& conversation, const DyadRows& rows, const DyadSources& sources) {
    const std::array tracks{loadAudioTrack(rows[0].recordings, sources, conversation.participants[0][Stream::Speech]),
                            loadAudioTrack(rows[1].recordings, sources, conversation.participants[1][Stream::Speech])};
    const bool isMixedTrack =
        !tracks[0].levels.empty() && !tracks[1].levels.empty() &&
        (tracks[0].levels.data() == tracks[1].levels.data() || isSameMix(tracks[0], tracks[1]) ||
         (rows[0].recordings.getFile(TraceKind::Sound) == rows[1].recordings.getFile(TraceKind::Sound) &&
          std::min(rows[0].recordings.channel, rows[1].recordings.channel) == 0));
    const bool isInseparable = isMixedTrack || (!tracks[0].levels.empty() && !tracks[1].levels.empty() &&
                                                hasInseparableLeakage(tracks[0], tracks[1]));
    for (std::size_t index = 0; index < 2; ++index) {
        ParticipantStreams& participant = conversation.participants[index];
        const AudioTrack& track = tracks[index];
        if (isMixedTrack) {
            participant[Stream::Speech] = {
                SpeechState::Missing,
                Text::tr("Both people are on one mixed track, so its speech cannot be attributed without "
                         "a channel for each or a transcript with timed speaker turns.")};
        } else if (isInseparable) {
            participant[Stream::Speech] = {SpeechState::Missing,
                                           Text::tr("One voice is in both tracks, through leakage or an echo that "
                                                    "cannot be removed, so speech cannot be "
                                                    "attributed without a transcript with timed speaker turns.")};
        } else if (!track.levels.empty()) {
            participant.audioSpan = {track.offset, computeTrackEnd(track)};
            participant.methods[Stream::Speech] = "audio";
            if (participant.speech.emplace(detectSpeech(track, tracks[1 - index])).empty()) {
                participant[Stream::Speech].note = Text::tr("No speech was detected.");
            }
        }
        conversation.speechEnd = std::max(conversation.speechEnd, computeTrackEnd(track));
    }
    return isInseparable ? detectSpeech(tracks[0]) : Intervals();
}

/// Recorders are not started and stopped at the same instant, so a track counts as silent this far outside its span.
constexpr double trackToleranceSeconds = 5;

bool isEndingEarly(const Interval& audioSpan, const Conversation& conversation) {
    return conversation.speechEnd - audioSpan.high > std::min(trackToleranceSeconds, conversation.speechEnd / 4);
}

/// Discards the speech of a track that ends while much of the partner's is still to come.
void discardIncompleteTrack(Conversation& conversation) {
    constexpr double maxUncoveredFraction = 0.1;
    for (std::size_t index = 0; index < 2; ++index) {
        ParticipantStreams& participant = conversation.participants[index];
        const Intervals partnerSpeech = conversation.participants[1 - index].speech.value_or(Intervals());
        const Interval audioSpan = participant.audioSpan.value_or(Interval{0, qInf()});
        if (isEndingEarly(audioSpan, conversation) &&
            sumIntervalLengths(clipIntervals(partnerSpeech, {audioSpan.high, qInf()})) >
                maxUncoveredFraction * sumIntervalLengths(partnerSpeech)) {
            participant[Stream::Speech] = {
                SpeechState::Missing, Text::tr("The track ends at %L1 s, and the partner speaks until %L2 s. Is it "
                                               "truncated, or does it need an offset?")
                                          .arg(std::round(audioSpan.high))
                                          .arg(std::round(partnerSpeech.back().high))};
            participant.speech.reset();
            participant.audioSpan.reset();
        }
    }
}

/// Limits the speech features to the time that every source covers.
void restrictSpeechSpan(Conversation& conversation, const Intervals& mixedSpeech) {
    Interval& span = conversation.speechSpan;
    double lastSpeechEnd = 0;
    for (const ParticipantStreams& participant : conversation.participants) {
        if (participant.speech && !participant.speech->empty()) {
            lastSpeechEnd = std::max(lastSpeechEnd, participant.speech->back().high);
        }
        if (participant.audioSpan && participant.audioSpan->low > trackToleranceSeconds) {
            span.low = std::max(span.low, participant.audioSpan->low);
            conversation.isStartKnown = false;
        }
        if (participant.audioSpan && isEndingEarly(*participant.audioSpan, conversation)) {
            span.high = std::min(span.high, participant.audioSpan->high);
        }
    }
    // The transcript ends while the mixed track goes on with speech.
    if (lastSpeechEnd > 0 &&
        sumIntervalLengths(clipIntervals(mixedSpeech, {lastSpeechEnd, qInf()})) > trackToleranceSeconds) {
        span.high = lastSpeechEnd;
    }
    for (ParticipantStreams& participant : conversation.participants) {
        if (StreamStatus& status = participant[Stream::Speech];
            status.isUsable() && (span.low > 0 || !qIsInf(span.high))) {
            const QString note =
                Text::tr("Speech is measured from %L1 s to %L2 s, the time that all its sources cover.")
                    .arg(std::round(span.low))
                    .arg(std::round(std::min(span.high, conversation.speechEnd)));
            status.note = (status.note + ' ' + note).trimmed();
        }
    }
}

} // namespace

void addSpeechAndWords(Conversation& conversation, const DyadRows& rows, const DyadSources& sources) {
    const Intervals mixedSpeech = addAudioSpeech(conversation, rows, sources);
    // A transcript may replace a discarded track, and may show that the partner's track is incomplete.
    discardIncompleteTrack(conversation);
    for (std::size_t index = 0; index < 2; ++index) {
        if (!rows[index].recordings.getFile(TraceKind::Words).isEmpty()) {
            addTranscript(conversation, index, rows, sources);
        }
    }
    discardIncompleteTrack(conversation);
    restrictSpeechSpan(conversation, mixedSpeech);
    for (std::size_t index = 0; index < 2; ++index) {
        ParticipantStreams& participant = conversation.participants[index];
        if (participant[Stream::Speech].isUsable() && !conversation.participants[1 - index].speech) {
            participant[Stream::Speech] = {SpeechState::Partial,
                                           Text::tr("Turns, silence and dominance need the partner's speech too.")};
        }
    }
}

} // namespace tiescope
