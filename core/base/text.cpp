#include "core/base/text.h"

#include <QLocale>

#include <algorithm>

namespace tiescope {

QString replaceNonXmlCharacters(QString text) {
    for (QChar& character : text) {
        if (character < ' ' && character != '\t' && character != '\n' && character != '\r') {
            character = QChar(u'␀' + character.unicode());
        } else if (character.unicode() >= 0xFFFE) {
            character = QChar::ReplacementCharacter;
        }
    }
    return text;
}

QString formatBytes(std::uint64_t bytes) {
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1);
}

std::string_view normalizeToNfc(std::string_view utf8, std::string& buffer) {
    if (std::ranges::all_of(utf8, [](char character) { return static_cast<unsigned char>(character) < 0x80; })) {
        return utf8;
    }
    buffer = toQString(utf8).normalized(QString::NormalizationForm_C).toStdString();
    return buffer;
}

std::string foldCase(std::string_view utf8) {
    std::string folded(utf8);
    for (char& character : folded) {
        if (static_cast<unsigned char>(character) >= 0x80) {
            return toQString(utf8).toCaseFolded().normalized(QString::NormalizationForm_C).toStdString();
        }
        if (character >= 'A' && character <= 'Z') {
            character = static_cast<char>(character - 'A' + 'a');
        }
    }
    return folded;
}

void replaceCLocaleWithEnglish() {
    if (QLocale().language() == QLocale::C) {
        QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    }
}

QString getApplicationVersion() {
    return QStringLiteral(TIESCOPE_VERSION);
}

} // namespace tiescope
