#pragma once

#include <QString>

#include <utility>
#include <vector>

namespace tiescope {

/// Returns the code and the native name of each supported language.
std::vector<std::pair<QString, QString>> listLanguages();

/// Installs the translation and number locale for `languageCode`. For an unsupported code, uses the system's language
/// if it has a translation. The QCoreApplication must exist.
void installLanguage(const QString& languageCode);

} // namespace tiescope
