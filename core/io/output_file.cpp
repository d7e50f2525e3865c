#include "core/io/output_file.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QFileInfo>

namespace tiescope {

namespace {

void requireSafeToOverwrite(const QString& path, const QStringList& inputPaths) {
    const QFileInfo target(path);
    if (isSqliteFile(path) || path.endsWith(".tiescope") || path.endsWith(".tiescope-journal")) {
        throw Error({path}, Text::tr("The file is a project or another database, and will not be overwritten."));
    }
    if (std::ranges::any_of(inputPaths,
                            [&](const QString& input) { return target.isFile() && QFileInfo(input) == target; })) {
        throw Error({path}, Text::tr("The file is one of the inputs, and will not be overwritten."));
    }
}

} // namespace

bool isSqliteFile(const QString& path) {
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3";
}

void requireNewFiles(const QStringList& paths) {
    for (const QString& path : paths) {
        if (path != "-" && QFileInfo(path).isFile()) {
            throw Error(Text::tr("The file %1 already exists, and was not overwritten.").arg(path),
                        ErrorHint::ExistingFile);
        }
    }
}

OutputFile::OutputFile(const QString& path, const QStringList& inputPaths) : m_path(path) {
    requireSafeToOverwrite(path, inputPaths);
    bool isOpen = false;
    if (path == "-") {
        auto output = std::make_unique<QFile>();
        isOpen = output->open(stdout, QIODevice::WriteOnly);
        m_file = std::move(output);
    } else {
        // A device or a pipe must be written to, not replaced.
        const bool isSpecial = QFileInfo::exists(path) && !QFileInfo(path).isFile();
        m_file =
            isSpecial ? std::unique_ptr<QFileDevice>(std::make_unique<QFile>(path)) : std::make_unique<QSaveFile>(path);
        isOpen = m_file->open(QIODevice::WriteOnly);
    }
    if (!isOpen) {
        throwWriteError(m_file->errorString());
    }
}

void OutputFile::write(std::string_view bytes) {
    if (m_file->write(bytes.begin(), std::ssize(bytes)) != std::ssize(bytes)) {
        // Qt has no error text for a partial write, so the cause comes from errno.
        throwWriteError(qt_error_string());
    }
}

void OutputFile::commit() {
    auto* saveFile = qobject_cast<QSaveFile*>(m_file.get());
    if (!m_file->flush()) {
        throwWriteError(qt_error_string());
    }
    if (saveFile != nullptr && !saveFile->commit()) {
        throwWriteError(m_file->errorString());
    }
}

void OutputFile::throwWriteError(const QString& cause) const {
    throw Error(Text::tr("%1 cannot be written: %2.").arg(m_path, cause));
}

} // namespace tiescope
