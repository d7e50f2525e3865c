#include "core/dyads/extraction/trace.h"

#include "core/base/ids.h"
#include "core/dyads/extraction/extractors.h"
#include "core/words/speaker_languages.h"

#include <QCborArray>
#include <QCborMap>

#include <algorithm>
#include <cstring>

namespace tiescope {

namespace {

template <typename Value>
QCborValue encodeCborBytes(const std::vector<Value>& values) {
    static_assert(std::is_trivially_copyable_v<Value>);
    return QByteArray(reinterpret_cast<const char*>(values.data()),
                      static_cast<qsizetype>(values.size() * sizeof(Value)));
}

template <typename Value>
std::vector<Value> decodeCborBytes(const QCborValue& cborValue) {
    const QByteArray bytes = cborValue.toByteArray();
    std::vector<Value> values(static_cast<std::size_t>(bytes.size()) / sizeof(Value));
    std::copy_n(bytes.constData(), values.size() * sizeof(Value), reinterpret_cast<char*>(values.data()));
    return values;
}

template <typename Value>
std::optional<std::vector<Value>> decodeOptionalCborBytes(const QCborValue& cborValue) {
    return cborValue.isByteArray() ? std::optional(decodeCborBytes<Value>(cborValue)) : std::nullopt;
}

QCborArray serializeParties(const std::vector<SpeakerIdentity>& parties) {
    QCborArray cborArray;
    for (const SpeakerIdentity& party : parties) {
        cborArray << QCborArray{party.name, party.alias, party.dyad};
    }
    return cborArray;
}

std::vector<SpeakerIdentity> deserializeParties(const QCborValue& cborValue) {
    std::vector<SpeakerIdentity> parties;
    for (const QCborValue party : cborValue.toArray()) {
        parties.push_back({.name = party[0].toString(), .alias = party[1].toString(), .dyad = party[2].toString()});
    }
    return parties;
}

bool isValidTraceDuration(double seconds) {
    return seconds >= 0 && seconds <= maxRecordingSeconds;
}

/// Sets the methods of a trace from Tiescope 0.1.0, which stored none. For face scores, they are inferred from
/// the scores that are present.
void inferFaceMethods(FaceTrace& trace, TraceKind kind) {
    if (kind == TraceKind::Video) {
        trace.blinkMethod = "optical-flow";
        return;
    }
    trace.blinkMethod = trace.expressions ? "eye-closure" : "au45";
    if (trace.expressions) {
        const auto hasScore = [&](Expression expression) {
            return std::ranges::any_of(*trace.expressions, [&](const ExpressionSample& sample) {
                return !std::isnan(sample.scores[toIndex(expression)]);
            });
        };
        trace.expressionMethod = hasScore(Expression::Engagement) || trace.blinks ? "affdex" : "py-feat";
    }
}

} // namespace

WordTrace countWords(const Transcript& transcript, const WordCounter& counter, const RunContext& context) {
    WordTrace trace{.extraCategories = counter.extraCategoryNames(),
                    .hasWords = transcript.hasWords,
                    .duration = transcript.duration};
    context.requireMemory(transcript.utterances.size() * trace.countsPerTurn() * 4 * sizeof(std::uint32_t));
    PartyIndexer getPartyIndex(trace.parties);
    const std::vector<bool> nonEnglishFlags = findNonEnglishUtterances(transcript.utterances);
    for (const Utterance& utterance : transcript.utterances) {
        context.throwIfCancelled();
        trace.turns.push_back({getPartyIndex(utterance.speaker), utterance.time.value_or(Interval{qQNaN(), qQNaN()})});
        trace.counts.append_range(counter.countTextMetrics(utterance.text));
        if (nonEnglishFlags[trace.turns.size() - 1]) {
            counter.discardEnglishCounts(std::span(trace.counts).last(trace.countsPerTurn()));
        }
    }
    return trace;
}

void anonymizeParties(WordTrace& trace, const QStringList& speakers, const QStringList& dyads) {
    const auto anonymizeField = [&](QString SpeakerIdentity::* field, const QStringList& knownValues) {
        QHash<QString, QString> replacements{{QString(), QString()}};
        for (const QString& value : knownValues) {
            replacements[value.toCaseFolded()] = value;
        }
        for (SpeakerIdentity& party : trace.parties) {
            const QString key = (party.*field).toCaseFolded();
            if (!replacements.contains(key)) {
                // No name in a study's table starts with a line break.
                replacements.insert(key, '\n' + QString::number(replacements.size()));
            }
            party.*field = replacements[key];
        }
    };
    anonymizeField(&SpeakerIdentity::name, speakers);
    anonymizeField(&SpeakerIdentity::alias, speakers);
    anonymizeField(&SpeakerIdentity::dyad, dyads);
}

QCborArray serializeSoundTrace(const Trace& anyTrace) {
    const auto& trace = std::any_cast<const SoundTrace&>(anyTrace);
    QCborArray tracks;
    for (const Levels& levels : trace.tracks) {
        tracks << encodeCborBytes(levels);
    }
    return {tracks, trace.note};
}

QCborArray serializeWordTrace(const Trace& anyTrace) {
    const auto& trace = std::any_cast<const WordTrace&>(anyTrace);
    return {serializeParties(trace.parties),
            QCborArray::fromStringList(trace.extraCategories),
            encodeCborBytes(trace.turns),
            encodeCborBytes(trace.counts),
            trace.hasWords,
            trace.duration,
            trace.method};
}

QCborArray serializeFaceTrace(const Trace& anyTrace) {
    const auto& trace = std::any_cast<const FaceTrace&>(anyTrace);
    return {trace.duration,
            trace.hasTimestamps,
            trace.faceFrameFraction,
            encodeCborBytes(trace.trackedIntervals),
            trace.blinks ? encodeCborBytes(*trace.blinks) : QCborValue(),
            trace.expressions ? encodeCborBytes(*trace.expressions) : QCborValue(),
            trace.note,
            trace.hasMultipleFaces,
            trace.firstTimestamp,
            encodeCborBytes(trace.blinkGaps),
            trace.blinkMethod,
            trace.expressionMethod};
}

QCborArray serializeGameTrace(const Trace& anyTrace) {
    const auto& trace = std::any_cast<const GameTrace&>(anyTrace);
    return {serializeParties(trace.parties), encodeCborBytes(trace.events), trace.note};
}

std::optional<Trace> deserializeSoundTrace(const QCborArray& fields) {
    SoundTrace trace{.note = fields[1].toString()};
    for (const QCborValue track : fields[0].toArray()) {
        trace.tracks.push_back(decodeCborBytes<std::uint8_t>(track));
    }
    return trace.tracks.empty() ? std::nullopt : std::optional<Trace>(std::move(trace));
}

std::optional<Trace> deserializeWordTrace(const QCborArray& fields) {
    WordTrace trace{.parties = deserializeParties(fields[0]),
                    .extraCategories = fields[1].toVariant().toStringList(),
                    .turns = decodeCborBytes<WordTrace::Turn>(fields[2]),
                    .counts = decodeCborBytes<std::uint32_t>(fields[3]),
                    .hasWords = fields[4].toBool(),
                    .duration = fields[5].toDouble(),
                    .method = fields[6].toString()};
    const bool isConsistent =
        trace.counts.size() == trace.turns.size() * trace.countsPerTurn() && isValidTraceDuration(trace.duration) &&
        std::ranges::all_of(trace.turns,
                            [&](const WordTrace::Turn& turn) { return turn.partyIndex < trace.parties.size(); });
    return isConsistent ? std::optional<Trace>(std::move(trace)) : std::nullopt;
}

std::optional<Trace> deserializeFaceTrace(const QCborArray& fields, TraceKind kind) {
    FaceTrace trace{.duration = fields[0].toDouble(),
                    .hasTimestamps = fields[1].toBool(),
                    .faceFrameFraction = fields[2].toDouble(),
                    .trackedIntervals = decodeCborBytes<Interval>(fields[3]),
                    .blinks = decodeOptionalCborBytes<Interval>(fields[4]),
                    .expressions = decodeOptionalCborBytes<ExpressionSample>(fields[5]),
                    .note = fields[6].toString(),
                    .hasMultipleFaces = fields[7].toBool(),
                    .firstTimestamp = fields[8].toDouble(),
                    .blinkGaps = decodeCborBytes<Interval>(fields[9]),
                    .blinkMethod = fields[10].toString(),
                    .expressionMethod = fields[11].toString()};
    if (trace.blinkMethod.isEmpty()) {
        inferFaceMethods(trace, kind);
    }
    return qIsFinite(trace.firstTimestamp) && (!trace.hasTimestamps || isValidTraceDuration(trace.duration))
               ? std::optional<Trace>(std::move(trace))
               : std::nullopt;
}

std::optional<Trace> deserializeGameTrace(const QCborArray& fields) {
    GameTrace trace{deserializeParties(fields[0]), decodeCborBytes<GameEvent>(fields[1]), fields[2].toString()};
    const bool isConsistent = std::ranges::all_of(
        trace.events, [&](const GameEvent& event) { return event.partyIndex < trace.parties.size(); });
    return isConsistent ? std::optional<Trace>(std::move(trace)) : std::nullopt;
}

QByteArray serializeTrace(const Trace& trace, TraceKind kind) {
    return getExtractor(kind).serializeTrace(trace).toCborValue().toCbor();
}

std::optional<Trace> deserializeTrace(const QByteArray& bytes, TraceKind kind) {
    QCborParserError parseError;
    const QCborArray fields = QCborValue::fromCbor(bytes, &parseError).toArray();
    if (parseError.error != QCborError::NoError || fields.isEmpty()) {
        return std::nullopt;
    }
    return getExtractor(kind).deserializeTrace(fields);
}

} // namespace tiescope
