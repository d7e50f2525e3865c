#pragma once

#include "core/base/error.h"
#include "core/runtime/run_context.h"

#include <QJsonObject>

#include <functional>
#include <memory>

namespace SQLite {
class Database;
}

namespace tiescope {

/// One transaction on a project file. It exists only inside readProject() or changeProject(), and one thread at a
/// time may use it.
class Project {
public:
    static constexpr int applicationId = 0x54696573; // "Ties"
    static constexpr int formatVersion = 2;

    Project(SQLite::Database& database, QString path) : m_database(database), m_path(std::move(path)) {}

    /// Returns the JSON property `name`, or an empty object if it is not set. Throws Error if it is corrupt.
    [[nodiscard]] QJsonObject getProperty(const QString& name) const;
    void setProperty(const QString& name, const QJsonObject& value);

    /// Returns the 32 random bytes generated when the project was created. Throws Error if they are truncated.
    [[nodiscard]] QByteArray readPseudonymKey() const;

    /// Returns the paths of all imported files, which no export may overwrite. May contain empty strings.
    [[nodiscard]] QStringList listInputFiles() const;

    /// Returns the Error to throw when a stored value is invalid.
    [[nodiscard]] Error makeCorruptionError() const;

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] SQLite::Database& database() const { return m_database; }

private:
    SQLite::Database& m_database;
    QString m_path;
};

/// Atomically creates an empty project that only its owner can read. Does nothing if `path` exists. Throws Error
/// if the file cannot be written.
void createProject(const QString& path);

/// Like changeProject(), but creates the project if `path` does not exist, and removes that new project if
/// `writeOperation` fails.
void changeOrCreateProject(const QString& path, const RunContext& context,
                           const std::function<void(Project&)>& writeOperation);

/// Calls `readOperation` in a read transaction. Throws Error if the file is not a project, is corrupt or has a
/// newer format version.
void readProject(const QString& path, const RunContext& context,
                 const std::function<void(const Project&)>& readOperation);

/// Calls `writeOperation` in a write transaction, which first migrates an older format, and is rolled back on an
/// exception or cancellation. Waits about 30 s for a lock held by another connection, then throws Error.
void changeProject(const QString& path, const RunContext& context, const std::function<void(Project&)>& writeOperation);

/// Writes a consistent copy of the project to `copyPath`, atomically, and only its owner can read it. Throws Error if
/// `copyPath` exists and not `shouldReplace`, or if it is the project itself or one of its input files.
void copyProject(const QString& path, const QString& copyPath, bool shouldReplace, const RunContext& context);

} // namespace tiescope
