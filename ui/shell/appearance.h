#pragma once

#include <QString>

namespace tiescope {

/// Applies the style and font, and the saved language and theme. Call it once, before any window exists.
void setUpAppearance();

/// Returns the saved theme: "system", "light" or "dark".
QString loadThemeSetting();
void saveAndApplyTheme(const QString& theme);

/// Returns the saved language: "system" or a language code.
QString loadLanguageSetting();
/// Saves `language`, which takes effect at the next start.
void saveLanguageSetting(const QString& language);

} // namespace tiescope
