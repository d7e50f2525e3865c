#include "core/tabular/seconds.h"
#include "core/words/non_speech.h"
#include "core/words/speaker_labels.h"
#include "core/words/transcript_formats.h"

#include <QRegularExpression>

#include <algorithm>

namespace tiescope {

namespace {

/// Parses a line exported by Audacity or ELAN: an optional tier, times in one or more notations, and the text.
std::optional<Utterance> parseTabSeparatedTurn(const QString& line) {
    const QStringList fields = line.split('\t');
    std::vector<double> times;
    for (const QString& field : fields.first(fields.size() - 1)) {
        if (const std::optional<double> time = parseSeconds(field.toStdString())) {
            times.push_back(*time);
        }
    }
    const auto end = std::ranges::find_if(times, [&](double time) { return time > times.front(); });
    if (end == times.end()) {
        return std::nullopt;
    }
    const QString tier = parseSeconds(fields.front().toStdString()) ? QString() : fields.front();
    return Utterance{{tier}, Interval{times.front(), *end}, fields.back()};
}

/// Removes the dates and times that chat programs and captions add, and normalizes a speaker label to "Name:".
QString stripTimestamps(QString line) {
    static const QString timePattern = R"(\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?(?:\W?[AaPp][Mm])?)";
    static const QRegularExpression leadingTimestampPattern(R"(^[\[(]?(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4},?[ T])?)" +
                                                            timePattern + R"([\])]?(?:\s+-)?(?:\s+|$))");
    static const QRegularExpression labelTimestampPattern(R"(^([^:]{1,60}?)\s+[\[(]?)" + timePattern +
                                                          R"([\])]?:(?!\d))");
    // A line of its own with a name, each word of which is capitalised or a number, and a time.
    static const QRegularExpression headingPattern(
        R"(^\[?((?:[^\p{Ll}\s\[\]:][^\s\]:]* ?){1,4}?|[^\s\]:]+(?=\s\s|\t|\]))\]?\s+[\[(]?)" + timePattern +
        R"([\])]?$)");
    if (line.contains(leadingTimestampPattern)) {
        line = normalizeZoomChatLabel(line.remove(leadingTimestampPattern));
    }
    return line.replace(headingPattern, "\\1:").replace(labelTimestampPattern, "\\1:");
}

} // namespace

Transcript parsePlainTextTranscript(const QString& text, const QStringList& expectedSpeakers) {
    // Matches the time range of Whisper's console output, and that of SBV, which is on a separate line.
    static const QRegularExpression timeRangePattern(
        R"(^\[?(\d+:\d\d[\d:.]*)(?:\s*-+>?\s*|,(?=\d+:))(\d+:\d\d[\d:.]*)\]?\s*)");
    Transcript transcript;
    std::optional<Interval> time;
    for (const QString& rawLine : text.split('\n')) {
        QString line = rawLine.trimmed();
        if (const std::optional<Utterance> turn = parseTabSeparatedTurn(line)) {
            transcript.utterances.push_back(*turn);
            continue;
        }
        if (const QRegularExpressionMatch times = timeRangePattern.match(line); times.hasMatch()) {
            time = {parseSeconds(times.captured(1).toStdString()).value_or(0),
                    parseSeconds(times.captured(2).toStdString()).value_or(0)};
            line.remove(0, times.capturedEnd());
        }
        if (const QString utteranceText = stripTimestamps(line);
            !utteranceText.isEmpty() && !isPresenceLine(utteranceText)) {
            transcript.utterances.push_back({.time = time, .text = utteranceText});
        }
    }
    if (std::ranges::all_of(transcript.utterances,
                            [](const Utterance& utterance) { return utterance.speaker.name.isEmpty(); })) {
        extractSpeakerLabels(transcript.utterances, expectedSpeakers, true);
    }
    for (Utterance& utterance : transcript.utterances) {
        utterance.text = removeQuotedMessages(utterance.text.trimmed());
    }
    std::erase_if(transcript.utterances, [](const Utterance& utterance) { return utterance.text.isEmpty(); });
    return transcript;
}

} // namespace tiescope
