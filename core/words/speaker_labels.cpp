#include "core/words/speaker_labels.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace tiescope {

namespace {

/// Whether `label`, which has `useCount` occurrences, is a name and not the start of a sentence with a colon.
bool isSpeakerName(const QString& label, qsizetype useCount) {
    // A model-written list of English words that introduce a quotation or an explanation.
    static const QRegularExpression sentenceWord(
        R"(^(I|[Aa]nd|[Bb]ut|[Ss]o|[Tt]hen|[Ww]e|[Yy]ou|[Ss]?[Hh]e|[Tt]hey|[Ii]t|[Mm]y) \p{Ll}|)"
        R"( (is|are|was|were|said|says|say|like|this|me|you)$)");
    static const QRegularExpression lowerCaseWord(R"( (?!(?:van|von|der|den|de|da|di|del|la|le|al|bin) )\p{Ll})");
    if (!label.contains(' ')) {
        return true;
    }
    return !label.contains(sentenceWord) &&
           (useCount > 1 || (label.count(' ') < 3 && !label.front().isLower() && !label.contains(lowerCaseWord)));
}

} // namespace

SpeakerLabel parseSpeakerLabel(const QString& text, const QStringList& expectedSpeakers) {
    static const QRegularExpression labelPattern(
        R"(^(?:>>|-)?\s*\[?([^\s:：\[\]?!][^:：\[\]?!\n]{0,59}?)\]?\.?\s*[:：](?=(//|\d\d|-?[()])?))");
    static const QStringList sentenceOpeners{"first", "second", "third", "next", "then",    "note",     "look",
                                             "wait",  "listen", "ok",    "okay", "so",      "well",     "edit",
                                             "ps",    "plan",   "idea",  "also", "finally", "remember", "example"};
    static const QRegularExpression diarizationPattern(R"(^\s*[(\[](speaker[ _]?(?:\d{1,3}|[a-z?]))[)\]]:?)",
                                                       QRegularExpression::CaseInsensitiveOption);
    if (const QRegularExpressionMatch label = diarizationPattern.match(text); label.hasMatch()) {
        return {label.captured(1), label.capturedEnd(), true};
    }
    const QRegularExpressionMatch match = labelPattern.match(text);
    const QString name = match.captured(1);
    const bool isPlausible =
        match.captured(2).isEmpty() && name.count(' ') < 5 && !sentenceOpeners.contains(name, Qt::CaseInsensitive);
    return match.hasMatch() && (isPlausible || expectedSpeakers.contains(name, Qt::CaseInsensitive))
               ? SpeakerLabel{name, match.capturedEnd()}
               : SpeakerLabel();
}

QString normalizeZoomChatLabel(QString line) {
    static const QRegularExpression zoomChatPattern(R"(^From\s+(.{1,60}?)(?:\s+[Tt]o\s.{1,80}?)?\s*:)");
    return line.replace(zoomChatPattern, "\\1:");
}

void extractSpeakerLabels(std::vector<Utterance>& utterances, const QStringList& expectedSpeakers,
                          bool shouldInheritSpeaker) {
    std::vector<SpeakerLabel> labels;
    QHash<QString, qsizetype> useCounts;
    for (const Utterance& utterance : utterances) {
        ++useCounts[labels.emplace_back(parseSpeakerLabel(utterance.text, expectedSpeakers)).name];
    }
    const qsizetype labelledCount = std::ssize(utterances) - useCounts.take({});
    const auto isExpected = [&](const QString& name) { return expectedSpeakers.contains(name, Qt::CaseInsensitive); };
    const bool isMajorityLabelled = 2 * labelledCount >= std::ssize(utterances);
    const bool hasRecurringLabels =
        labelledCount >= 4 && labelledCount >= 2 * useCounts.size() && 5 * labelledCount >= std::ssize(utterances);
    if (std::ranges::none_of(useCounts.keys(), isExpected) && (!isMajorityLabelled || labelledCount < 2) &&
        !hasRecurringLabels && std::ranges::none_of(labels, &SpeakerLabel::isCertain)) {
        return;
    }
    QString speaker;
    for (std::size_t index = 0; index < utterances.size(); ++index) {
        const auto& [name, length, isCertain] = labels[index];
        // A continuation line may also contain a colon, as in "and then I said: no".
        if (!name.isEmpty() && (isCertain || isExpected(name) || isSpeakerName(name, useCounts[name]))) {
            speaker = name;
            utterances[index].text.remove(0, length);
        } else if (isMajorityLabelled && !shouldInheritSpeaker) {
            speaker.clear();
        }
        utterances[index].speaker.name = speaker;
    }
}

} // namespace tiescope
