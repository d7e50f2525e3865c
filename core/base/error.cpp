#include "core/base/error.h"

#include "core/base/text.h"

#include <QFileInfo>
#include <QStringList>

namespace tiescope {

namespace {

QString formatFilePosition(const FilePosition& position) {
    QStringList parts{position.file == "-" ? Text::tr("Standard input") : QFileInfo(position.file).fileName()};
    if (position.line > 0) {
        parts << Text::tr("line %1").arg(position.line);
    }
    if (!position.column.isEmpty()) {
        parts << Text::tr("column %1").arg(position.column);
    }
    return parts.join(", ");
}

} // namespace

Error::Error(Message message, ErrorHint hint)
    : m_message(std::move(message)), m_text(m_message.toText().toStdString()), m_hint(hint) {}

Error::Error(const FilePosition& position, const Message& message, ErrorHint hint)
    : Error(Message("%1: ").arg(markPrivate(formatFilePosition(position))) + message, hint) {
    m_hasFilePosition = true;
}

Error convertToError(const std::exception& exception) {
    if (const auto* error = dynamic_cast<const Error*>(&exception)) {
        return *error;
    }
    if (dynamic_cast<const std::bad_alloc*>(&exception) != nullptr) {
        return Error(Text::tr("There is not enough memory for this operation."));
    }
    return Error(Text::tr("The operation failed: %1.").arg(exception.what()));
}

} // namespace tiescope
