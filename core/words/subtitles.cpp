#include "core/base/error.h"
#include "core/base/text.h"
#include "core/tabular/seconds.h"
#include "core/words/character_references.h"
#include "core/words/speaker_labels.h"
#include "core/words/transcript_formats.h"

#include <QRegularExpression>

#include <algorithm>

namespace tiescope {

namespace {

struct Cue {
    Interval time;
    QStringList lines;
};

QString removeCueMarkup(QString text) {
    static const QRegularExpression markupPattern(
        R"(</?(?:[ibuv]|c|font|lang|ruby|rt|\d+:\d\d)(?![a-zA-Z_])[^<>]{0,200}>)");
    return decodeCharacterReferences(text.remove(markupPattern)).simplified();
}

/// Appends one utterance per speaker of the cue `text`. Teams marks speakers with <v Name>.
void appendCueUtterances(std::vector<Utterance>& utterances, Interval time, const QString& text) {
    static const QRegularExpression voiceTagPattern(R"(<v(?:\.[^\s>]*)?\s+([^>]{1,200})>)");
    QString speaker;
    qsizetype segmentStart = 0;
    const auto appendSegment = [&](qsizetype end) {
        if (const QString segmentText = removeCueMarkup(text.mid(segmentStart, end - segmentStart));
            !segmentText.isEmpty()) {
            utterances.push_back({{speaker}, time, segmentText});
        }
    };
    for (const QRegularExpressionMatch& match : voiceTagPattern.globalMatch(text)) {
        appendSegment(match.capturedStart());
        speaker = decodeCharacterReferences(match.captured(1)).trimmed();
        segmentStart = match.capturedEnd();
    }
    appendSegment(text.size());
}

std::vector<Cue> parseCues(const QString& text, const QString& path) {
    static const QRegularExpression timingPattern(R"(^\s*(\d[\d:.,]*)\s*-->\s*(\d[\d:.,]*)(?:\s|$))");
    const QStringList lines = text.split('\n');
    const auto isCueStart = [&](qsizetype lineIndex) {
        return lineIndex < lines.size() && lines[lineIndex].contains(timingPattern);
    };
    std::vector<Cue> cues;
    bool isInComment = false;
    for (qsizetype lineIndex = 0; lineIndex < lines.size(); ++lineIndex) {
        isInComment = lines[lineIndex].startsWith("NOTE") || (isInComment && !lines[lineIndex].trimmed().isEmpty());
        if (isInComment || !lines[lineIndex].contains("-->")) {
            continue;
        }
        const QRegularExpressionMatch times = timingPattern.match(lines[lineIndex]);
        const std::optional<double> start = parseSeconds(times.captured(1).toStdString());
        const std::optional<double> end = parseSeconds(times.captured(2).toStdString());
        if (!start || !end) {
            throw Error({path, static_cast<std::uint64_t>(lineIndex) + 1},
                        Message(Text::tr("%1 is not the start and end of a cue.")).arg(quoteValue(lines[lineIndex])));
        }
        // The first line of a rolling caption is blank, and a converter may trim it to an empty one.
        if (lines.value(lineIndex + 1).trimmed().isEmpty() && !isCueStart(lineIndex + 3) &&
            !lines.value(lineIndex + 2).startsWith("NOTE")) {
            ++lineIndex;
        }
        QStringList cueLines;
        while (lineIndex + 1 < lines.size() && !lines[lineIndex + 1].trimmed().isEmpty() &&
               !isCueStart(lineIndex + 1)) {
            cueLines << lines[++lineIndex];
        }
        if (isCueStart(lineIndex + 1) && !cueLines.isEmpty() && cueLines.back().toUInt() > 0) {
            cueLines.removeLast();
        }
        cues.push_back({{*start, *end}, cueLines});
    }
    return cues;
}

/// Returns the text of `cue` after its repetition of the last lines of `previous`, or nullopt if it repeats none.
std::optional<QString> findTextAfterRepetition(const Cue& previous, const Cue& cue) {
    constexpr double maxGapSeconds = 0.1;
    constexpr qsizetype maxRepeatedLineCount = 4;
    const QString text = removeCueMarkup(cue.lines.join(' ')) + ' ';
    for (qsizetype lineCount = std::min(previous.lines.size(), maxRepeatedLineCount);
         lineCount > 0 && cue.time.low <= previous.time.high + maxGapSeconds; --lineCount) {
        if (const QString repeatedText = removeCueMarkup(previous.lines.last(lineCount).join(' '));
            text.startsWith(repeatedText + ' ')) {
            return text.mid(repeatedText.size()).trimmed();
        }
    }
    return std::nullopt;
}

QString findVoiceTag(const Cue& cue) {
    static const QRegularExpression voiceTagPattern(R"(<v[ .][^>]{1,200}>)");
    return voiceTagPattern.match(cue.lines.join(' ')).captured();
}

/// In rolling captions, at least half of the cues start with the end of the cue before. Removes those repetitions.
void removeRollingRepetitions(std::vector<Cue>& cues) {
    std::vector<std::optional<QString>> newTexts(cues.size());
    for (std::size_t index = 1; index < cues.size(); ++index) {
        if (findVoiceTag(cues[index - 1]) == findVoiceTag(cues[index])) {
            newTexts[index] = findTextAfterRepetition(cues[index - 1], cues[index]);
        }
    }
    const auto repetitionCount = std::ssize(cues) - std::ranges::count(newTexts, std::optional<QString>());
    if (repetitionCount < 2 || 2 * repetitionCount < std::ssize(cues) ||
        repetitionCount == std::ranges::count(newTexts, std::optional(QString()))) {
        return;
    }
    constexpr double maxTransitionSeconds = 0.05;
    for (std::size_t index = 1; index < cues.size(); ++index) {
        Cue& cue = cues[index];
        if (const std::optional<QString>& newText = newTexts[index]) {
            const QString name = parseSpeakerLabel(cue.lines.front(), {}).name;
            const bool keepsLabel = !name.isEmpty() && parseSpeakerLabel(*newText, {}).name.isEmpty();
            cue.lines = newText->isEmpty()
                            ? QStringList()
                            : QStringList{findVoiceTag(cue) + (keepsLabel ? name + ": " : "") + *newText};
            // YouTube scrolls in a cue of 10 ms, which is no pause.
            if (newText->isEmpty() && cue.time.high - cue.time.low <= maxTransitionSeconds) {
                cues[index - 1].time.high = std::max(cues[index - 1].time.high, cue.time.high);
            }
        }
    }
}

/// Teams' documents have the speaker's name alone in each cue's first line. Turns it into a voice tag.
void convertNameLines(std::vector<Cue>& cues, const QStringList& expectedSpeakers) {
    if (std::ranges::all_of(cues, [](const Cue& cue) { return cue.lines.size() > 1; }) &&
        std::ranges::any_of(cues, [&](const Cue& cue) {
            return expectedSpeakers.contains(cue.lines.front().trimmed(), Qt::CaseInsensitive);
        })) {
        for (Cue& cue : cues) {
            cue.lines.front() = "<v " + cue.lines.front() + '>';
        }
    }
}

} // namespace

Transcript parseSubtitles(const QString& text, const QString& path, const QStringList& expectedSpeakers) {
    std::vector<Cue> cues = parseCues(text, path);
    std::erase_if(cues, [](const Cue& cue) { return cue.lines.isEmpty(); });
    convertNameLines(cues, expectedSpeakers);
    removeRollingRepetitions(cues);
    Transcript transcript;
    for (const auto& [time, lines] : cues) {
        // Where two people share a cue, each has a labelled line.
        const auto isLabelled = [](const QString& line) { return !parseSpeakerLabel(line, {}).name.isEmpty(); };
        for (const QString& part : std::ranges::all_of(lines, isLabelled) ? lines : QStringList{lines.join(' ')}) {
            appendCueUtterances(transcript.utterances, time, part);
        }
    }
    if (std::ranges::all_of(transcript.utterances,
                            [](const Utterance& utterance) { return utterance.speaker.name.isEmpty(); })) {
        extractSpeakerLabels(transcript.utterances, expectedSpeakers, false);
    }
    return transcript;
}

} // namespace tiescope
