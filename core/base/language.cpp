#include "core/base/language.h"

#include "core/base/text.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <algorithm>

namespace tiescope {

std::vector<std::pair<QString, QString>> listLanguages() {
    return {{"en", "English"}, {"de", "Deutsch"}};
}

void installLanguage(const QString& languageCode) {
    replaceCLocaleWithEnglish();
    const bool isSupported = std::ranges::contains(listLanguages(), languageCode, &std::pair<QString, QString>::first);
    if (isSupported && QLocale(languageCode).language() != QLocale().language()) {
        QLocale::setDefault(QLocale(languageCode));
    }
    const auto installCatalog = [](const QString& catalogName, const QString& directory) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        return translator->load(catalogName + '_' + QLocale().name(), directory) &&
               QCoreApplication::installTranslator(translator);
    };
    // Translate Qt's dialogs only if Tiescope is translated, so that no window mixes languages.
    if (installCatalog("tiescope", ":/translations")) {
        installCatalog("qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }
}

} // namespace tiescope
