#include "core/words/transcript.h"

#include "core/base/intervals.h"
#include "core/base/text.h"
#include "core/io/text_source.h"
#include "core/words/character_references.h"
#include "core/words/non_speech.h"
#include "core/words/timed_words.h"
#include "core/words/transcript_formats.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace tiescope {

namespace {

Transcript detectFormatAndReadTranscript(const QString& path, const TranscriptOptions& options,
                                         const RunContext& context) {
    static const QRegularExpression jsonPattern(R"(^(\{\s*"|\[\s*\{))");
    static const QRegularExpression cuePattern(R"(^\s*\d+:\d[\d:.,]* *--> *\d)", QRegularExpression::MultilineOption);
    static const QRegularExpression rttmPattern(R"(^SPEAKER\s+\S+\s+\d+\s+\d)", QRegularExpression::MultilineOption);
    static const QRegularExpression chatHeaderPattern(R"(^@(UTF8|Begin)\s*$)", QRegularExpression::MultilineOption);
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (QStringList{"xlsx", "parquet", "sav", "zsav", "dta", "jsonl", "ndjson"}.contains(suffix)) {
        return readTurnTable(path, options.encoding, context);
    }
    // whisper.cpp can colour its words, and word processors insert no-break spaces.
    static const QRegularExpression colourCodePattern(R"(\x1b\[[\d;]*m)");
    const QString text = readTextFile(path, options.encoding).remove(colourCodePattern).replace(QChar::Nbsp, ' ');
    const QString head = text.left(4096).trimmed();
    if (head.isEmpty()) {
        throw Error({path}, Text::tr("The file is empty."));
    }
    if (suffix == "textgrid" || head.startsWith("File type = \"ooTextFile")) {
        return parseTextGrid(text, path, options.expectedSpeakers);
    }
    if (suffix == "eaf" || head.startsWith("<?xml") || head.startsWith("<ANNOTATION_DOCUMENT")) {
        return parseElanDocument(text, path, options.expectedSpeakers);
    }
    if (suffix == "cha" || head.contains(chatHeaderPattern)) {
        return parseTalkBankChat(text, path);
    }
    if (suffix == "json" || head.contains(jsonPattern)) {
        return parseRecognizerJson(text, path);
    }
    if (suffix == "vtt" || suffix == "srt" || head.startsWith("WEBVTT") || head.contains(cuePattern)) {
        return parseSubtitles(text, path, options.expectedSpeakers);
    }
    if (suffix == "rttm" || head.contains(rttmPattern)) {
        return parseRttm(text, path);
    }
    if (head.startsWith("{\\rtf") || head.startsWith("<!DOCTYPE html", Qt::CaseInsensitive)) {
        throw Error({path}, Text::tr("The file is a formatted document. Save it as plain text."));
    }
    if (suffix == "csv" || suffix == "tsv" || isTurnTable(head)) {
        std::optional<Transcript> transcript = parseUnquotedTurnTable(text);
        return transcript ? std::move(*transcript) : readTurnTable(path, options.encoding, context);
    }
    std::optional<Transcript> transcript = parseChatExport(text, options.expectedSpeakers);
    return transcript ? std::move(*transcript) : parsePlainTextTranscript(text, options.expectedSpeakers);
}

void normalizeUtterance(Utterance& utterance) {
    // whisper.cpp writes "?" for a speaker that it cannot tell.
    static const QRegularExpression unknownSpeakerPattern(R"(^(?:[Ss]peaker ?)?\?$)");
    utterance.text = decodeCharacterReferences(utterance.text);
    utterance.speaker.name = decodeCharacterReferences(utterance.speaker.name)
                                 .normalized(QString::NormalizationForm_C)
                                 .remove(unknownSpeakerPattern);
}

} // namespace

Error makeNestingDepthError(const QString& path) {
    return {
        {path},
        Text::tr("The file is nested more than %L1 levels deep, which is the limit.").arg(maxTranscriptNestingDepth)};
}

Transcript readTranscript(const QString& path, const TranscriptOptions& options, const RunContext& context) {
    Transcript transcript = detectFormatAndReadTranscript(path, options, context);
    for (Utterance& utterance : transcript.utterances) {
        context.throwIfCancelled();
        normalizeUtterance(utterance);
        const Interval time = utterance.time.value_or(Interval());
        if (time.low < 0 || time.high < time.low) {
            throw Error(
                {path},
                Text::tr("A turn runs from %1 s to %2 s, which cannot be a time range.").arg(time.low).arg(time.high));
        }
        transcript.duration = std::max(transcript.duration, time.high);
    }
    if (transcript.duration > maxRecordingSeconds) {
        throw Error(
            {path},
            Text::tr("The transcript's times run past %1 hours, which is the limit. Are they seconds from the start?")
                .arg(maxRecordingSeconds / 3600));
    }
    std::erase_if(transcript.utterances, [](const Utterance& utterance) { return isNonSpeech(utterance.text); });
    if (transcript.utterances.empty()) {
        throw Error({path}, Text::tr("The transcript contains no utterances."));
    }
    if (transcript.hasWords && isWordList(transcript.utterances)) {
        transcript.utterances = mergeTimedWords(transcript.utterances);
    }
    return transcript;
}

} // namespace tiescope
