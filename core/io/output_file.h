#pragma once

#include <QFile>
#include <QSaveFile>
#include <QStringList>

#include <string_view>

namespace tiescope {

/// Whether `path` is an SQLite database, as every project is.
bool isSqliteFile(const QString& path);

/// Throws Error if one of `paths` is an existing regular file. Devices, pipes, "-" and empty paths pass.
void requireNewFiles(const QStringList& paths);

/// A file that is replaced atomically on commit(). Devices, pipes and "-" (standard output) are written directly. Every
/// failure throws Error.
class OutputFile {
public:
    /// Throws Error if `path` is a project, another database or one of `inputPaths`.
    explicit OutputFile(const QString& path, const QStringList& inputPaths = {});

    void write(std::string_view bytes);

    void commit();

private:
    [[noreturn]] void throwWriteError(const QString& cause) const;

    QString m_path;
    std::unique_ptr<QFileDevice> m_file;
};

} // namespace tiescope
