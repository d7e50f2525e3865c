#include "core/words/non_speech.h"
#include "core/words/speaker_labels.h"
#include "core/words/transcript_formats.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tiescope {

// The phrases of the programs in this file are model-written.

namespace {

constexpr QChar leftToRightMark(0x200e);

const QString& getClockPattern() {
    static const QString pattern =
        R"((?:\p{Lo}{2} ?)?\d{1,2}[:.]\d\d(?:[:.]\d\d(?:[.,]\d+)?)?(?:\h?(?:[AaPp]\.?\h?[Mm]\b\.?|Uhr|vorm\.|nachm\.))?)";
    return pattern;
}

const QString& getDateTimePattern() {
    static const QString pattern =
        R"(\d{1,4}[-/.] ?(?:\d\d?|\p{L}{3})[-/.] ?\d{1,4}\.?,?(?: \p{Ll}{1,3}\.?)?[ T])" + getClockPattern();
    return pattern;
}

/// Appends `line` to the last of `messages`, if there is one.
void appendToLastMessage(std::vector<Utterance>& messages, const QString& line) {
    if (!messages.empty()) {
        messages.back().text += '\n' + line;
    }
}

/// Returns the part of a WhatsApp message that its sender wrote.
QString removeWhatsAppText(QString text, bool isMarkedAsAttachment) {
    static const QRegularExpression placeholderPattern(
        R"(^(?:(?:This message was|You) deleted(?: this message)?|Diese Nachricht wurde gelöscht|)"
        R"(Du hast diese Nachricht gelöscht|Se eliminó este mensaje|Eliminaste este mensaje|)"
        R"(Ce message a été supprimé|Vous avez supprimé ce message|Mensagem apagada|Dit bericht is verwijderd|)"
        R"(Questo messaggio è stato eliminato|Waiting for this message.*|null|Missed (?:group )?(?:voice|video) call|)"
        R"(Verpasster (?:Sprach|Video)anruf|(?:image|video|audio|sticker|GIF|document|Contact card) omitted|)"
        R"((?:live )?location(?: shared|: http\S+)|Messages and calls are end-to-end encrypted.*|POLL:\n(?s:.*))\.?$)");
    // These have the same form in every language.
    static const QRegularExpression attachmentPattern(
        R"(^[^\n]{1,200}\.[a-z][a-z0-9]{1,4} (?:\([^()\n]{1,40}\)(?=\n|$)|• [^\n]*)|<\p{L}[^<>\n]{0,200}>$)");
    // iOS puts a left-to-right mark before its own text, and before the line of an attachment.
    if (const qsizetype markIndex = text.indexOf(leftToRightMark);
        markIndex == 0 || (isMarkedAsAttachment && markIndex > 0)) {
        text.truncate(markIndex);
    }
    return text.remove(leftToRightMark).remove(attachmentPattern).trimmed().remove(placeholderPattern);
}

/// Parses messages that start with a date, a time and "Name:". A dated line without a sender is the program's.
std::vector<Utterance> parseDatedMessages(const QStringList& lines, const QStringList& expectedSpeakers) {
    static const QRegularExpression stampPattern(R"(^\x{200e}?[\[(]?)" + getDateTimePattern() +
                                                 R"([\])]?(?:\h[-–]|:)?\h+(.*)$)");
    static const QRegularExpression senderPattern(R"(^(?:~\h?)?([^:"“„«\t]{1,60}?)\h?[:：](?:\h|$))");
    std::vector<Utterance> messages;
    std::vector<bool> attachmentFlags;
    qsizetype undatedLabelCount = 0;
    for (const QString& line : lines) {
        const QRegularExpressionMatch stamp = stampPattern.match(line);
        if (!stamp.hasMatch()) {
            appendToLastMessage(messages, line);
            undatedLabelCount += expectedSpeakers.contains(line.section(':', 0, 0), Qt::CaseInsensitive) ? 1 : 0;
            continue;
        }
        const QString body = normalizeZoomChatLabel(stamp.captured(1));
        const QRegularExpressionMatch sender = senderPattern.match(body);
        messages.push_back({{sender.captured(1)}, {}, sender.hasMatch() ? body.mid(sender.capturedEnd()) : QString()});
        attachmentFlags.push_back(line.startsWith(leftToRightMark));
    }
    QSet<QString> senders;
    qsizetype sentCount = 0;
    for (std::size_t index = 0; index < messages.size(); ++index) {
        senders << messages[index].speaker.name;
        sentCount += messages[index].speaker.name.isEmpty() ? 0 : 1;
        messages[index].text = removeWhatsAppText(messages[index].text.trimmed(), attachmentFlags[index]);
    }
    if (sentCount <= undatedLabelCount || 3 * sentCount < std::ssize(messages) ||
        (sentCount == 1 && !stampPattern.match(lines.front()).hasMatch())) {
        return {};
    }
    // A status line can contain a colon too, as in "Ann changed the subject to Plan: B".
    static const QRegularExpression predicatePattern(R"( \p{Ll}\S* \p{Ll}.*)");
    for (Utterance& message : messages) {
        const QString& name = message.speaker.name;
        const QString subject = QString(name).remove(predicatePattern);
        if (name.isEmpty() || (subject != name && (senders.contains(subject) || subject == "You") &&
                               !expectedSpeakers.contains(name, Qt::CaseInsensitive))) {
            message.text.clear();
        }
    }
    return messages;
}

/// Returns the part of a Discord message that its sender wrote.
QString removeDiscordText(QString text) {
    // DiscordChatExporter appends sections such as {Attachments} to a message, and a ruled footer to the file.
    static const QRegularExpression trailerPattern(R"(\n(?:\{\p{Lu}[\p{L} ]{1,30}\}(?:\n|$)|={20})(?s:.*))");
    static const QRegularExpression clientTextPattern(R"(\(edited\)$|^(?:Image|Attachment file type: .*)$|^\[)" +
                                                          getClockPattern() + R"(\])",
                                                      QRegularExpression::MultilineOption);
    static const QRegularExpression notificationPattern(
        R"(^(?:Pinned a message|Joined the server|Left the group|Started a (?:thread|call(?: that lasted .*)?)|)"
        R"((?:Added|Removed) .* (?:to|from) the group|(?:Added|Removed) a recipient|Changed the channel (?:icon|name))\.$|)"
        R"(^Changed the channel name: .*)");
    return text.remove(trailerPattern).remove(clientTextPattern).trimmed().remove(notificationPattern);
}

/// Parses messages below headings: "[date time] Name" from DiscordChatExporter, or "Name — date time" as copied from
/// the client.
std::vector<Utterance> parseDiscordMessages(const QStringList& lines) {
    static const QRegularExpression headingPattern(
        R"(^(?|\[)" + getDateTimePattern() + R"(\] ([^:\t]{1,40}?)(?: \(pinned\))?|([^:\t]{1,40}?)\h—\h(?:)" +
        getDateTimePattern() + R"(|(?:\p{L}{1,12} \p{L}{1,5} )?)" + getClockPattern() + "))$");
    static const QRegularExpression inlineMessagePattern(R"(^\x{200e}?\[)" + getDateTimePattern() +
                                                         R"(\] [^:]{1,60}:)");
    static const QRegularExpression discriminatorPattern(R"(#\d{4}$)");
    std::vector<Utterance> messages;
    qsizetype inlineMessageCount = 0;
    for (const QString& line : lines) {
        if (const QRegularExpressionMatch heading = headingPattern.match(line); heading.hasMatch()) {
            messages.push_back({{heading.captured(1).remove(discriminatorPattern), heading.captured(1)}});
        } else {
            inlineMessageCount += line.contains(inlineMessagePattern) ? 1 : 0;
            appendToLastMessage(messages, line);
        }
    }
    const auto bodyCount =
        std::ranges::count(messages, false, [](const Utterance& message) { return message.text.isEmpty(); });
    if (bodyCount < 2 || bodyCount <= inlineMessageCount || 2 * bodyCount < std::ssize(messages)) {
        return {};
    }
    for (Utterance& message : messages) {
        message.text = removeDiscordText(message.text);
    }
    return messages;
}

/// Parses the text of Teams' transcript pane. A speaker's block has optional initials, the name, and a clock line such
/// as "0 minutes 3 seconds0:03". Each of its entries has a heading such as "Ann 0 minutes 3 seconds".
std::vector<Utterance> parseTeamsEntries(const QStringList& lines) {
    static const QString durationPattern = R"((?:\d{1,2} \p{L}{1,12} ){0,2}\d{1,2} \p{L}{1,12})";
    static const QRegularExpression clockLinePattern('^' + durationPattern + R"( ?\d{1,2}:\d\d(?::\d\d)?$)");
    static const QRegularExpression headingPattern("^(.{1,80}?) " + durationPattern + '$');
    static const QRegularExpression initialsPattern(R"(^\p{Lu}{1,2}$)");
    const auto isClockLine = [&](qsizetype index) { return lines.value(index).contains(clockLinePattern); };
    std::vector<Utterance> entries;
    QString speaker;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString& line = lines[index];
        const QRegularExpressionMatch heading = headingPattern.match(line);
        const bool isInitials = line.contains(initialsPattern) && isClockLine(index + 2) &&
                                lines[index + 1].contains(line.front()) &&
                                (entries.empty() || !entries.back().text.isEmpty());
        if (isClockLine(index + 1)) {
            speaker = line;
            entries.push_back({{speaker}});
            ++index;
        } else if (!speaker.isEmpty() && heading.hasMatch() && line.startsWith(speaker + ' ') &&
                   heading.capturedEnd(1) <= speaker.size()) {
            entries.push_back({{speaker}});
        } else if (!isInitials && !isPresenceLine(line) && !isNonSpeech(line)) {
            appendToLastMessage(entries, line);
        }
    }
    return entries;
}

} // namespace

std::optional<Transcript> parseChatExport(const QString& text, const QStringList& expectedSpeakers) {
    static const QRegularExpression directionMarks(R"([\x{200f}\x{202a}-\x{202e}\x{2066}-\x{2069}])");
    QStringList lines;
    for (const QString& line : QString(text).remove(directionMarks).split('\n')) {
        if (!line.trimmed().isEmpty()) {
            lines << line.trimmed();
        }
    }
    std::vector<Utterance> messages = parseTeamsEntries(lines);
    if (messages.empty()) {
        messages = parseDiscordMessages(lines);
    }
    if (messages.empty()) {
        messages = parseDatedMessages(lines, expectedSpeakers);
    }
    if (messages.empty()) {
        return std::nullopt;
    }
    for (Utterance& message : messages) {
        message.text = removeQuotedMessages(message.text).trimmed();
    }
    std::erase_if(messages, [](const Utterance& message) { return message.text.isEmpty(); });
    return Transcript{std::move(messages)};
}

} // namespace tiescope
