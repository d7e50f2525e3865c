#include "core/words/character_references.h"

#include <QRegularExpression>

#include <libxml/HTMLparser.h>

namespace tiescope {

namespace {

/// Returns 0 if `reference`, the text between "&" and ";", denotes no character.
char32_t findCodePoint(const QString& reference) {
    if (reference.startsWith('#')) {
        const bool isHexadecimal = reference[1].toLower() == 'x';
        const char32_t codePoint = reference.mid(isHexadecimal ? 2 : 1).toUInt(nullptr, isHexadecimal ? 16 : 10);
        return codePoint > QChar::LastValidCodePoint || QChar::isSurrogate(codePoint) ? 0 : codePoint;
    }
    const htmlEntityDesc* entity = htmlEntityLookup(reinterpret_cast<const xmlChar*>(reference.toLatin1().constData()));
    return entity == nullptr ? 0 : entity->value;
}

} // namespace

QString decodeCharacterReferences(const QString& text) {
    static const QRegularExpression referencePattern("&(#[0-9]{1,8}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z][a-zA-Z0-9]{1,8});");
    QString decodedText;
    qsizetype position = 0;
    for (const QRegularExpressionMatch& match : referencePattern.globalMatch(text)) {
        if (const char32_t codePoint = findCodePoint(match.captured(1)); codePoint != 0) {
            decodedText += text.mid(position, match.capturedStart() - position) + QString::fromUcs4(&codePoint, 1);
            position = match.capturedEnd();
        }
    }
    return decodedText + text.mid(position);
}

} // namespace tiescope
