#include "core/base/text.h"
#include "core/store/project.h"

#include <QFileInfo>
#include <QTemporaryFile>

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <algorithm>
#include <cstdio>

namespace tiescope {

void copyProject(const QString& path, const QString& copyPath, bool shouldReplace, const RunContext& context) {
    const auto makeCopyError = [&](const QString& cause) {
        return Error({copyPath}, Text::tr("The project cannot be created: %1.").arg(cause));
    };
    const QFileInfo target(copyPath);
    readProject(path, context, [&](const Project& project) {
        const auto isTarget = [&](const QString& file) { return QFileInfo(file) == target; };
        if (target.exists() && std::ranges::any_of(project.listInputFiles() << path, isTarget)) {
            throw Error({copyPath}, Text::tr("The copy would replace the project or one of its input files."));
        }
        if (target.exists() && !(shouldReplace && target.isFile())) {
            throw Error({copyPath}, Text::tr("This file exists already."), ErrorHint::ExistingFile);
        }
        QTemporaryFile file(target.absoluteFilePath());
        if (!file.open()) {
            throw makeCopyError(file.errorString());
        }
        try {
            SQLite::Database copy(QFile::encodeName(file.fileName()).constData(), SQLite::OPEN_READWRITE);
            copy.exec("PRAGMA journal_mode = OFF");
            SQLite::Backup backup(copy, project.database());
            constexpr int pagesPerStep = 1024;
            while (backup.executeStep(pagesPerStep) != SQLITE_DONE) {
                context.throwIfCancelled();
            }
        } catch (const SQLite::Exception& exception) {
            throw makeCopyError(exception.what());
        }
        // A journal that a crash left beside the replaced file would be rolled back into the copy.
        QFile::remove(copyPath + "-journal");
        if (std::rename(QFile::encodeName(file.fileName()).constData(), QFile::encodeName(copyPath).constData()) != 0) {
            throw makeCopyError(qt_error_string());
        }
        file.setAutoRemove(false);
    });
}

} // namespace tiescope
