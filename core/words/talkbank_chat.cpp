#include "core/base/text.h"
#include "core/words/transcript_formats.h"

#include <QHash>
#include <QRegularExpression>

namespace tiescope {

namespace {

/// Returns the words of a main tier without CHAT's codes. Repeated and corrected words were spoken, and stay.
QString removeChatCodes(QString text) {
    static const QRegularExpression scopedCodePattern(R"(\[[^\[\]]*\]|\((?:\d+:)?[\d.]+\)|[<>‹›])");
    // Fillers (&-uh), fragments (&+fr) and untranscribed material are speech, but no words.
    static const QRegularExpression nonWordPattern(R"((?<!\S)(?:&(?![={}*])\S+|(?:xxx|yyy|www)\b\S*))");
    // Events (&=laughs), the partner's interposed words (&*MOT:yeah), omitted words (0is), form markers (word@s), and
    // the marks of shortening, lengthening, stress, pitch and overlap inside words.
    static const QRegularExpression silentCodePattern(R"((?<!\S)[&0]\S*|[@$][\w:&+$]*|↫[^↫\s]*↫|[():^ˈˌ↑↓⌈⌉⌊⌋°∆∇≠☺])");
    static const QRegularExpression letterPattern(R"([\p{L}\p{N}])");
    text.replace(scopedCodePattern, " ");
    const bool hasNonWords = text.contains(nonWordPattern);
    text = text.remove(nonWordPattern).remove(silentCodePattern).simplified();
    if (text.contains(letterPattern)) {
        return text;
    }
    return hasNonWords ? "[unintelligible]" : "[silence]";
}

/// Appends one utterance for each time bullet of the main tier `text`, or an untimed one if it has no bullet.
void appendMainTier(std::vector<Utterance>& utterances, const SpeakerIdentity& speaker, const QString& text) {
    static const QRegularExpression bulletPattern(
        R"([\x15•·](?:%\w+:"[^"]*"_)?(\d{1,12})_(\d{1,12})-?[\x15•·]|(?<!\S)(\d{1,12})_(\d{1,12})\s*$)");
    qsizetype position = 0;
    for (const QRegularExpressionMatch& bullet : bulletPattern.globalMatch(text)) {
        const int group = bullet.lastCapturedIndex();
        utterances.push_back(
            {speaker, Interval{bullet.captured(group - 1).toDouble() / 1000, bullet.captured(group).toDouble() / 1000},
             removeChatCodes(text.mid(position, bullet.capturedStart() - position))});
        position = bullet.capturedEnd();
    }
    if (position == 0) {
        utterances.push_back({speaker, std::nullopt, removeChatCodes(text)});
    } else if (const QString remainder = removeChatCodes(text.mid(position)); !remainder.startsWith('[')) {
        utterances.back().text += ' ' + remainder;
    }
}

} // namespace

Transcript parseTalkBankChat(const QString& text, const QString& path) {
    static const QRegularExpression continuationPattern(R"(\n[\t ]+)");
    static const QRegularExpression mainTierPattern(R"(^\*([^\s:]+):(.*)$)");
    Transcript transcript;
    QHash<QString, QString> namesByCode;
    for (const QString& line : QString(text).replace(continuationPattern, " ").split('\n', Qt::SkipEmptyParts)) {
        if (const QRegularExpressionMatch tier = mainTierPattern.match(line); tier.hasMatch()) {
            appendMainTier(transcript.utterances, {tier.captured(1), namesByCode.value(tier.captured(1))},
                           tier.captured(2));
        } else if (line.startsWith("@Participants:")) {
            // Each entry has a code, an optional name, and a role.
            for (const QString& entry : line.section(':', 1).split(',')) {
                const QStringList fields = entry.simplified().split(' ');
                namesByCode[fields.front()] = fields.value(1);
            }
        } else if (!line.startsWith('@') && !line.startsWith('%') && !line.trimmed().isEmpty()) {
            throw Error({path}, Message(Text::tr("A line of a CHAT file starts with @, * or %, and %1 does not."))
                                    .arg(quoteValue(line)));
        }
    }
    return transcript;
}

} // namespace tiescope
