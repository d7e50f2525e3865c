#include "core/base/message.h"

#include "core/base/text.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

namespace tiescope {
namespace {

/// Unicode reserves the 32 noncharacters from this one for a program's internal use. Each marks one argument.
constexpr char16_t firstArgumentMarker = 0xFDD0;
constexpr std::size_t maxArgumentCount = 32;

/// Copies `text` with each marker replaced by `formatArgument` of its argument.
template <typename FormatArgument>
QString expandMarkers(const QString& text, const std::vector<MessageArgument>& arguments,
                      FormatArgument formatArgument) {
    QString expanded;
    for (const QChar character : text) {
        const auto index = static_cast<std::size_t>(character.unicode() - firstArgumentMarker);
        if (index < arguments.size()) {
            expanded += formatArgument(arguments[index]);
        } else {
            expanded += character;
        }
    }
    return expanded;
}

} // namespace

QString MessageArgument::toText() const {
    if (!isQuoted) {
        return value;
    }
    constexpr qsizetype maxLength = 60;
    QString displayText = value.size() > maxLength ? value.left(maxLength) + u'…' : value;
    std::ranges::replace_if(
        displayText, [](QChar character) { return character.category() == QChar::Other_Control; }, u' ');
    return Text::tr("“%1”").arg(displayText);
}

QString Message::addArgument(const MessageArgument& argument) {
    if (m_arguments.size() == maxArgumentCount) {
        return QStringLiteral("…");
    }
    m_arguments.push_back(argument);
    return QChar(static_cast<char16_t>(firstArgumentMarker + m_arguments.size() - 1));
}

QString Message::addArgument(const Message& nested) {
    return expandMarkers(nested.m_text, nested.m_arguments,
                         [&](const MessageArgument& argument) { return addArgument(argument); });
}

QString Message::toText() const {
    return expandMarkers(m_text, m_arguments, std::mem_fn(&MessageArgument::toText));
}

Message Message::replaceArguments(const std::function<void(MessageArgument&)>& replaceArgument) const {
    Message replaced = *this;
    for (MessageArgument& argument : replaced.m_arguments) {
        replaceArgument(argument);
    }
    return replaced;
}

Message operator+(Message first, const Message& second) {
    first.m_text += first.addArgument(second);
    return first;
}

QJsonValue Message::toJson() const {
    QJsonArray arguments;
    for (const MessageArgument& argument : m_arguments) {
        arguments << QJsonObject{{"id", argument.kind == MessageArgument::Kind::Id},
                                 {"value", argument.value},
                                 {"quoted", argument.isQuoted}};
    }
    return QJsonObject{{"text", m_text}, {"arguments", arguments}};
}

Message Message::fromJson(const QJsonValue& json) {
    if (json.isString()) {
        static const QRegularExpression quotation("“([^”]*)”|„([^“]*)“");
        const QString text = json.toString();
        Message message;
        qsizetype end = 0;
        for (const QRegularExpressionMatch& match : quotation.globalMatch(text)) {
            message.m_text += text.sliced(end, match.capturedStart() - end) +
                              message.addArgument(quoteValue(match.captured(1) + match.captured(2)));
            end = match.capturedEnd();
        }
        return message + text.sliced(end);
    }
    Message message(json["text"].toString());
    for (const QJsonValue argument : json["arguments"].toArray()) {
        using enum MessageArgument::Kind;
        message.addArgument(MessageArgument{.kind = argument["id"].toBool() ? Id : Private,
                                            .value = argument["value"].toString(),
                                            .isQuoted = argument["quoted"].toBool()});
    }
    return message;
}

QJsonValue writeMessages(const MessageList& messages) {
    QJsonArray json;
    for (const Message& message : messages) {
        json << message.toJson();
    }
    return json;
}

MessageList readMessages(const QJsonValue& json) {
    MessageList messages;
    for (const QJsonValue message : json.toArray()) {
        messages << Message::fromJson(message);
    }
    return messages;
}

QStringList toTexts(const MessageList& messages) {
    QStringList texts;
    for (const Message& message : messages) {
        texts << message.toText();
    }
    return texts;
}

QString joinTexts(const MessageList& messages) {
    return toTexts(messages).join(' ');
}

} // namespace tiescope
