#pragma once

#include <QJsonValue>
#include <QStringList>

#include <cstdint>
#include <functional>
#include <vector>

namespace tiescope {

/// A value from the user's data in a message. It does not convert to QString, so it cannot enter a message untyped.
struct MessageArgument {
    enum class Kind : std::uint8_t {
        Id,      ///< Of a person or a dyad. An export with pseudonyms replaces it.
        Private, ///< Other text that can name a person, such as a cell or a file name. Such an export withholds it.
    };
    Kind kind = Kind::Private;
    QString value;
    bool isQuoted = false;

    /// The value, and if `isQuoted` in quotation marks and truncated to 60 characters.
    [[nodiscard]] QString toText() const;

    bool operator==(const MessageArgument&) const = default;
};

/// Makes a quoted argument for the id of a person or a dyad.
inline MessageArgument quoteId(const QString& id) {
    return {.kind = MessageArgument::Kind::Id, .value = id, .isQuoted = true};
}
/// Makes a quoted private argument.
inline MessageArgument quoteValue(const QString& value) {
    return {.value = value, .isQuoted = true};
}
/// Makes a private argument that is neither quoted nor truncated.
inline MessageArgument markPrivate(const QString& text) {
    return {.value = text};
}

/// The translated text of a notice or an error, with its values from the user's data kept apart as typed arguments.
class Message {
public:
    Message() = default;
    /// `text` must contain no value from the user's data. It may contain placeholders for arg().
    Message(QString text) : m_text(std::move(text)) {}

    /// Fills the lowest placeholders as QString::arg does, with plain values, MessageArguments and other Messages.
    template <typename... Values>
    [[nodiscard]] Message arg(const Values&... values) const {
        Message filled = *this;
        filled.m_text = m_text.arg(filled.addArgument(values)...);
        return filled;
    }

    [[nodiscard]] QString toText() const;
    /// A copy in which `replaceArgument` has been called on each typed argument.
    [[nodiscard]] Message replaceArguments(const std::function<void(MessageArgument&)>& replaceArgument) const;

    [[nodiscard]] QJsonValue toJson() const;
    /// Also reads the plain text that project format 1 first stored, in which each quoted value becomes private.
    static Message fromJson(const QJsonValue& json);

    friend Message operator+(Message first, const Message& second);
    bool operator==(const Message&) const = default;

private:
    /// Returns the marker that stands for the argument in `m_text`.
    QString addArgument(const MessageArgument& argument);
    /// Returns the text of `nested` with the markers of its arguments in this message.
    QString addArgument(const Message& nested);
    template <typename Value>
    static const Value& addArgument(const Value& plainValue) {
        // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter): the caller, arg(), holds the value.
        return plainValue;
    }

    QString m_text;
    std::vector<MessageArgument> m_arguments;
};

using MessageList = QList<Message>;

Message operator+(Message first, const Message& second);

/// Serializes `messages` as a JSON array, which readMessages() parses.
QJsonValue writeMessages(const MessageList& messages);
MessageList readMessages(const QJsonValue& json);

QStringList toTexts(const MessageList& messages);
/// Joins the texts of `messages` with spaces.
QString joinTexts(const MessageList& messages);

} // namespace tiescope
