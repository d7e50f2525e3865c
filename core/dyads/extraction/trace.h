#pragma once

#include "core/dyads/extraction/game_log.h"
#include "core/media/face_trace.h"
#include "core/media/sound_trace.h"
#include "core/store/trace_table.h"
#include "core/words/word_counter.h"

#include <QCborArray>

#include <any>

namespace tiescope {

/// A transcript without its text: the speaker, time and word counts per category of each turn.
struct WordTrace {
    struct Turn {
        std::uint64_t partyIndex = 0;
        Interval time; ///< In seconds. NaN if the turn has no timestamps.
    };

    std::vector<SpeakerIdentity> parties;
    QStringList extraCategories;
    std::vector<Turn> turns;
    std::vector<std::uint32_t> counts; ///< `countsPerTurn()` values from WordCounter for each turn.
    bool hasWords = true;
    double duration = 0;
    QString method; ///< Identifies the word lists and the dictionary. Empty in a trace of Tiescope 0.1.0.

    [[nodiscard]] std::size_t countsPerTurn() const {
        return textMetricCount + static_cast<std::size_t>(extraCategories.size());
    }
};

/// Counts the words of each utterance in `transcript` by category. The result holds no utterance text.
WordTrace countWords(const Transcript& transcript, const WordCounter& counter, const RunContext& context);

/// A label in a transcript may be spoken text. This replaces each speaker that is not in `speakers`, and each dyad that
/// is not in `dyads`, with a number.
void anonymizeParties(WordTrace& trace, const QStringList& speakers, const QStringList& dyads);

/// The intermediate data that a project stores for one recording, from which features are computed. Each extractor
/// chooses the type of its traces.
using Trace = std::any;

/// These return the fields to store. `anyTrace` must hold the type in the function's name.
QCborArray serializeSoundTrace(const Trace& anyTrace);
QCborArray serializeWordTrace(const Trace& anyTrace);
QCborArray serializeFaceTrace(const Trace& anyTrace);
QCborArray serializeGameTrace(const Trace& anyTrace);

/// These read the fields that the functions above wrote. They return nullopt on corrupt `fields`.
std::optional<Trace> deserializeSoundTrace(const QCborArray& fields);
std::optional<Trace> deserializeWordTrace(const QCborArray& fields);
std::optional<Trace> deserializeFaceTrace(const QCborArray& fields, TraceKind kind);
std::optional<Trace> deserializeGameTrace(const QCborArray& fields);

/// Encodes `trace`, which the extractor `kind` made, as a CBOR array.
QByteArray serializeTrace(const Trace& trace, TraceKind kind);

/// Decodes the output of serializeTrace() as a trace of `kind`. Returns nullopt if `bytes` is corrupt.
std::optional<Trace> deserializeTrace(const QByteArray& bytes, TraceKind kind);

} // namespace tiescope
