#pragma once

#include "core/base/message.h"

#include <QCoreApplication>
#include <QString>

#include <string_view>

/// The translation context of everything that is not a QObject: write Text::tr("..."). It stands outside the
/// namespace because lupdate files those strings under "Text" either way.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

namespace tiescope {

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// Replaces the characters that XML 1.0 cannot hold. Control characters become their visible symbols, so that distinct
/// ids stay distinct.
QString replaceNonXmlCharacters(QString text);

/// Formats `bytes` in binary units for the default locale, such as "1.5 GiB".
QString formatBytes(std::uint64_t bytes);

/// Returns `utf8` in Unicode normalization form C: `utf8` itself if it is ASCII, otherwise a view of `buffer`.
std::string_view normalizeToNfc(std::string_view utf8, std::string& buffer);

/// Returns `utf8` case-folded and in normalization form C, for case-insensitive comparison.
std::string foldCase(std::string_view utf8);

constexpr bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

/// Sets the default locale to US English if it is the C locale, which has no thousands separator.
void replaceCLocaleWithEnglish();

QString getApplicationVersion();

} // namespace tiescope
