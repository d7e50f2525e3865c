#include "core/base/text.h"
#include "core/tabular/seconds.h"
#include "core/words/timed_words.h"
#include "core/words/transcript_formats.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace tiescope {

namespace {

/// Returns the value of the first of `keys` that `object` has and that is not null.
QJsonValue findFirstValue(const QJsonValue& object, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (const QJsonValue value = object[QLatin1StringView(key)]; !value.isUndefined() && !value.isNull()) {
            return value;
        }
    }
    return {};
}

std::optional<Interval> readJsonInterval(const QJsonValue& start, const QJsonValue& end) {
    const auto readTime = [](const QJsonValue& value) {
        return value.isDouble() ? value.toDouble() : parseSeconds(value.toString().toStdString());
    };
    const std::optional<double> low = readTime(start);
    const std::optional<double> high = readTime(end);
    return low && high ? std::optional(Interval{*low, *high}) : std::nullopt;
}

std::optional<Interval> readSegmentTime(const QJsonValue& segment) {
    // whisper.cpp has offsets in milliseconds, and the pipeline of Transformers has a pair of seconds.
    if (const auto offsets = readJsonInterval(segment["offsets"]["from"], segment["offsets"]["to"])) {
        return Interval{offsets->low / 1000, offsets->high / 1000};
    }
    if (segment["timestamp"].isArray()) {
        return readJsonInterval(segment["timestamp"][0], segment["timestamp"][1]);
    }
    return readJsonInterval(findFirstValue(segment, {"start", "start_time", "startTime"}),
                            findFirstValue(segment, {"end", "end_time", "endTime"}));
}

/// Reads a segment or a word. Returns nullopt if it has no text.
std::optional<Utterance> readSegment(const QJsonValue& segment) {
    const QJsonValue text = findFirstValue(segment, {"text", "transcript", "punctuated_word", "word"});
    if (!text.isString()) {
        return std::nullopt;
    }
    const QJsonValue speaker =
        findFirstValue(segment, {"speaker", "speaker_label", "speaker_id", "speaker_name", "speaker_role", "channel"});
    return Utterance{{speaker.toVariant().toString()}, readSegmentTime(segment), text.toString().trimmed()};
}

/// Returns the words of `segment` with its speaker, or nothing unless one of them is timed. An untimed word, such as a
/// numeral in WhisperX's output, joins its neighbour.
std::vector<Utterance> readTimedWords(const QJsonValue& segment, const SpeakerIdentity& speaker) {
    std::vector<Utterance> words;
    QString leadingText;
    for (const QJsonValue value : segment["words"].toArray()) {
        const Utterance word = readSegment(value).value_or(Utterance());
        if (word.time) {
            words.push_back(
                {speaker.name.isEmpty() ? word.speaker : speaker, word.time, std::exchange(leadingText, {})});
        }
        appendWord(words.empty() ? leadingText : words.back().text, word.text);
    }
    std::erase_if(words, [](const Utterance& word) { return word.text.isEmpty(); });
    return words;
}

QJsonArray findSegments(const QJsonDocument& document) {
    if (document.isArray()) {
        return document.array();
    }
    // Deepgram and Amazon Transcribe nest their lists in "results".
    for (const QJsonValue& parent : {QJsonValue(document.object()), document["results"]}) {
        for (const char* key : {"segments", "utterances", "transcription", "speakers", "chunks", "audio_segments"}) {
            if (const QJsonArray segments = parent[QLatin1StringView(key)].toArray();
                !segments.isEmpty() && readSegment(segments.first())) {
                return segments;
            }
        }
    }
    const QJsonValue alternative = document["results"]["channels"][0]["alternatives"][0];
    return {alternative.isObject() && document["results"]["channels"][1].isUndefined() ? alternative
                                                                                       : document.object()};
}

} // namespace

Transcript parseRecognizerJson(const QString& text, const QString& path) {
    QJsonParseError parseError;
    const QByteArray bytes = text.toUtf8();
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &parseError);
    if (parseError.error == QJsonParseError::DeepNesting) {
        throw makeNestingDepthError(path);
    }
    if (document.isNull()) {
        throw Error({path, static_cast<std::uint64_t>(bytes.left(parseError.offset).count('\n')) + 1},
                    Text::tr("The file is not valid JSON: %1.").arg(parseError.errorString()));
    }
    Transcript transcript{.duration = findFirstValue(document.object(), {"duration", "audio_duration"}).toDouble()};
    std::vector<std::vector<Utterance>> wordsBySegment;
    std::vector<Utterance> timedItems;
    for (const QJsonValue value : findSegments(document)) {
        const std::optional<Utterance> segment = readSegment(value);
        if (!segment) {
            throw Error(
                {path},
                Text::tr("The file is not a speech recogniser's JSON, which has segments with start, end and text. "
                         "Other transcripts can be saved as CSV with the columns speaker, start, end and text."));
        }
        if (!segment->text.isEmpty()) {
            const std::vector<Utterance> words = readTimedWords(value, segment->speaker);
            timedItems.append_range(wordsBySegment.emplace_back(words.empty() ? std::vector{*segment} : words));
        }
    }
    const bool isInMilliseconds = hasMillisecondTimes(timedItems);
    for (std::vector<Utterance>& words : wordsBySegment) {
        if (isInMilliseconds) {
            convertMillisecondsToSeconds(words);
        }
        transcript.utterances.append_range(mergeTimedWords(words));
    }
    return transcript;
}

} // namespace tiescope
