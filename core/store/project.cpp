#include "core/store/project.h"

#include "core/base/text.h"
#include "core/store/column_codec.h"
#include "core/store/free_pages.h"
#include "core/store/recording_paths.h"
#include "core/store/stored_paths.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QTemporaryFile>

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <thread>

namespace tiescope {

namespace {

// Ids are declared TEXT in STRICT tables, so that 007 never becomes 7.
constexpr const char* projectSchemaSql = R"(
    CREATE TABLE properties (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
    CREATE TABLE people (id INTEGER PRIMARY KEY, name TEXT NOT NULL, events INTEGER NOT NULL) STRICT;
    CREATE TABLE teams (id INTEGER PRIMARY KEY, name TEXT NOT NULL) STRICT;
    CREATE TABLE places (id INTEGER PRIMARY KEY, name TEXT NOT NULL) STRICT;
    CREATE TABLE log_chunks (
        id INTEGER PRIMARY KEY, events INTEGER NOT NULL, members INTEGER NOT NULL,
        first_time INTEGER NOT NULL, last_time INTEGER NOT NULL, columns BLOB NOT NULL) STRICT;
    CREATE TABLE results (
    name TEXT NOT NULL, part INTEGER NOT NULL, recipe TEXT NOT NULL, content BLOB NOT NULL,
    PRIMARY KEY (name, part)) STRICT;
CREATE TABLE imports (
        id INTEGER PRIMARY KEY, file TEXT NOT NULL, rows_read INTEGER NOT NULL, without_person INTEGER NOT NULL,
        with_oneself INTEGER NOT NULL, without_place INTEGER NOT NULL, bad INTEGER NOT NULL,
    bytes INTEGER NOT NULL, fingerprint TEXT NOT NULL) STRICT;
CREATE TABLE left_out (
    source TEXT NOT NULL, file TEXT NOT NULL, line INTEGER, field TEXT NOT NULL, reason TEXT NOT NULL,
    content TEXT NOT NULL) STRICT;
CREATE TABLE secrets (pseudonym_key BLOB NOT NULL) STRICT;
INSERT INTO secrets VALUES (randomblob(32));
    CREATE TABLE labels (person TEXT NOT NULL, other TEXT, friend INTEGER NOT NULL) STRICT;
    CREATE TABLE label_edits (
        person TEXT NOT NULL, other TEXT NOT NULL, friend INTEGER, PRIMARY KEY (person, other)) STRICT, WITHOUT ROWID;
    CREATE TABLE attributes (person TEXT NOT NULL, attribute TEXT NOT NULL, value TEXT NOT NULL) STRICT;
    CREATE TABLE study_rows (
        id INTEGER PRIMARY KEY, dyad TEXT NOT NULL, person TEXT NOT NULL, partner TEXT NOT NULL, outcome REAL) STRICT;
    CREATE TABLE study_recordings (
        study_row INTEGER PRIMARY KEY, audio TEXT NOT NULL, channel INTEGER NOT NULL, audio_offset REAL NOT NULL,
        transcript TEXT NOT NULL, speaker TEXT NOT NULL, video TEXT NOT NULL, face_scores TEXT NOT NULL,
        fps REAL NOT NULL, game_log TEXT NOT NULL) STRICT;
    CREATE TABLE study_streams (
        study_row INTEGER NOT NULL, stream INTEGER NOT NULL, state INTEGER NOT NULL, note TEXT NOT NULL) STRICT;
    CREATE TABLE traces (
        kind INTEGER NOT NULL, file TEXT NOT NULL, stamp TEXT NOT NULL, recipe TEXT NOT NULL, content BLOB NOT NULL,
        PRIMARY KEY (file, kind)) STRICT;
    CREATE TABLE study_features (
        id INTEGER PRIMARY KEY, feature_set TEXT NOT NULL, name TEXT NOT NULL, extracted INTEGER NOT NULL) STRICT;
    CREATE TABLE study_values (feature INTEGER NOT NULL, study_row INTEGER NOT NULL, value ANY NOT NULL) STRICT;
)";

Error makeNotAProjectError(const QString& path) {
    return {{path}, Text::tr("The file is not a Tiescope project.")};
}

Error makeCorruptProjectError(const QString& path) {
    return {{path},
            Text::tr("The project file is damaged. Restore it from a copy, or import the data into a new project.")};
}

Error makeLockingError(const QString& path) {
    return {{path},
            Text::tr("The project's file system does not support file locks, without which a project can be corrupted. "
                     "Move the project to a local disk, or mount the file system with locking.")};
}

/// `systemError` is the errno of the system call that failed, or 0.
Error convertSqliteException(const SQLite::Exception& exception, const QString& path, int systemError) {
    constexpr std::array lockingCodes{SQLITE_IOERR_LOCK, SQLITE_IOERR_RDLOCK, SQLITE_IOERR_UNLOCK,
                                      SQLITE_IOERR_CHECKRESERVEDLOCK};
    if (systemError == ENOLCK || std::ranges::contains(lockingCodes, exception.getExtendedErrorCode())) {
        return makeLockingError(path);
    }
    switch (exception.getErrorCode() & 0xff) {
    case SQLITE_NOTADB:
        return makeNotAProjectError(path);
    case SQLITE_CORRUPT:
    case SQLITE_ERROR:
        return makeCorruptProjectError(path);
    case SQLITE_BUSY:
        return {{path}, Text::tr("Another program is using the project. Try again when it has finished.")};
    case SQLITE_READONLY:
        return {{path}, Text::tr("The project is read-only, so it cannot be changed.")};
    case SQLITE_IOERR:
        return {{path},
                Text::tr("The project cannot be read or written: %1. It is unchanged.")
                    .arg(qt_error_string(systemError != 0 ? systemError : EIO))};
    case SQLITE_FULL:
        return {{path}, Text::tr("The disk is full. The project is unchanged.")};
    default:
        return {{path}, Text::tr("The project cannot be used: %1.").arg(exception.what())};
    }
}

struct BusyHandlerState {
    std::stop_token stopToken;
    int systemError = 0;
};

/// SQLite busy handler: retries every 10 ms for about 30 s, or until cancellation.
int handleBusyDatabase(void* statePointer, int attemptCount) {
    auto& state = *static_cast<BusyHandlerState*>(statePointer);
    // SQLite reports a file system without locks as busy, which waiting cannot change.
    if (errno == ENOLCK) {
        state.systemError = ENOLCK;
        return 0;
    }
    constexpr int maxAttemptCount = 3000;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return attemptCount < maxAttemptCount && !state.stopToken.stop_requested() ? 1 : 0;
}

/// The file is untrusted, so its triggers, views and unsafe schema functions are disabled.
void hardenConnection(sqlite3* connection) {
    sqlite3_db_config(connection, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    for (const int feature :
         {SQLITE_DBCONFIG_TRUSTED_SCHEMA, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW}) {
        sqlite3_db_config(connection, feature, 0, nullptr);
    }
}

void validateProjectFormat(SQLite::Database& database, const QString& path) {
    const int version = database.execAndGet("PRAGMA user_version").getInt();
    if (database.execAndGet("PRAGMA application_id").getInt() != Project::applicationId || version < 1) {
        throw makeNotAProjectError(path);
    }
    if (version > Project::formatVersion) {
        throw Error(
            {path},
            Text::tr("The project was saved by a newer version of Tiescope (format %1; this version reads up to %2).")
                .arg(version)
                .arg(Project::formatVersion));
    }
}

void runInTransaction(const QString& path, const RunContext& context, const char* beginSql,
                      const std::function<void(Project&)>& operation) {
    const QFileInfo file(path);
    if (!file.isFile()) {
        throw Error({path}, Text::tr("There is no such project."));
    }
    BusyHandlerState busyState{context.stopToken};
    std::optional<SQLite::Database> connection;
    try {
        // Readers also open the file for writing: the first connection after a crash must roll back the journal.
        SQLite::Database& database = connection.emplace(QFile::encodeName(file.absoluteFilePath()).constData(),
                                                        SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX);
        hardenConnection(database.getHandle());
        sqlite3_busy_handler(database.getHandle(), handleBusyDatabase, &busyState);
        database.exec("PRAGMA cell_size_check = ON; PRAGMA secure_delete = ON");
        validateProjectFormat(database, path);
        database.exec(beginSql);
        Project project(database, path);
        operation(project);
        context.throwIfCancelled();
        database.exec("COMMIT");
    } catch (const SQLite::Exception& exception) {
        context.throwIfCancelled();
        // A failed COMMIT does not record its errno in the connection.
        const int lastError = errno;
        const int recordedError = connection ? sqlite3_system_errno(connection->getHandle()) : 0;
        throw convertSqliteException(exception, path,
                                     busyState.systemError != 0 ? busyState.systemError
                                                                : (recordedError != 0 ? recordedError : lastError));
    } catch (const CorruptColumnsError&) {
        throw makeCorruptProjectError(path);
    }
}

} // namespace

QJsonObject Project::getProperty(const QString& name) const {
    SQLite::Statement select(m_database, "SELECT value FROM properties WHERE name = ?");
    select.bind(1, name.toStdString());
    if (!select.executeStep()) {
        return {};
    }
    const QJsonDocument document = QJsonDocument::fromJson(select.getColumn(0).getText());
    if (!document.isObject()) {
        throw makeCorruptionError();
    }
    return document.object();
}

void Project::setProperty(const QString& name, const QJsonObject& value) {
    SQLite::Statement insert(m_database, "INSERT OR REPLACE INTO properties VALUES (?, ?)");
    insert.bind(1, name.toStdString());
    insert.bind(2, QJsonDocument(value).toJson(QJsonDocument::Compact).toStdString());
    insert.exec();
}

QByteArray Project::readPseudonymKey() const {
    const std::string key = m_database.execAndGet("SELECT pseudonym_key FROM secrets").getString();
    if (key.size() < 32) {
        throw makeCorruptionError();
    }
    return QByteArray::fromStdString(key);
}

QStringList Project::listInputFiles() const {
    SQLite::Statement rows(m_database, "SELECT DISTINCT file FROM imports");
    QStringList files{getProperty("dyads.extraction").value("dictionary").toString(),
                      getProperty("dyads.extraction").value("expression_model").toString()};
    for (const char* propertyName : {"ties.labels", "ties.attributes", "dyads.study"}) {
        files << getProperty(propertyName).value("file").toString();
    }
    while (rows.executeStep()) {
        files << rows.getColumn(0).getText();
    }
    files += readRecordingPaths(*this);
    // If the directory was moved or copied, the input files are now next to the project.
    for (const QString& file : QStringList(files)) {
        const QFileInfo original(file);
        if (const QFileInfo sibling(QFileInfo(m_path).dir(), original.fileName());
            sibling.isFile() && (!original.exists() || original.size() == sibling.size())) {
            files << sibling.absoluteFilePath();
        }
    }
    return files + PathResolver(*this).changedPaths().values();
}

Error Project::makeCorruptionError() const {
    return makeCorruptProjectError(m_path);
}

void createProject(const QString& path) {
    SQLite::Database database(":memory:", SQLite::OPEN_READWRITE);
    database.exec("PRAGMA page_size = 16384; PRAGMA application_id = " + std::to_string(Project::applicationId) +
                  "; PRAGMA user_version = " + std::to_string(Project::formatVersion) + ";" + projectSchemaSql);
    sqlite3_int64 size = 0;
    const std::unique_ptr<void, decltype(&sqlite3_free)> image(
        sqlite3_serialize(database.getHandle(), "main", &size, 0), sqlite3_free);
    // Unlike QSaveFile, this never replaces a project that another program has just made.
    QTemporaryFile file(QFileInfo(path).absoluteFilePath());
    const bool isOpen = file.open();
    const bool isWritten = isOpen && file.write(static_cast<const char*>(image.get()), size) == size && file.flush() &&
                           fsync(file.handle()) == 0;
    // Qt has no error text for a partial write.
    const QString writeError = isOpen && !isWritten ? qt_error_string() : QString();
    if (isWritten && file.rename(path)) {
        file.setAutoRemove(false);
    } else if (!QFileInfo::exists(path)) {
        throw Error(
            {path},
            Text::tr("The project cannot be created: %1.").arg(writeError.isEmpty() ? file.errorString() : writeError));
    }
}

void changeOrCreateProject(const QString& path, const RunContext& context,
                           const std::function<void(Project&)>& writeOperation) {
    const bool isNew = !QFileInfo::exists(path);
    if (isNew) {
        createProject(path);
    }
    // Another process may write to the new project before this transaction starts.
    bool wasEmpty = false;
    try {
        changeProject(path, context, [&](Project& project) {
            wasEmpty = project.database().execAndGet("SELECT count(*) FROM properties").getInt() == 0;
            writeOperation(project);
        });
    } catch (...) {
        if (isNew && wasEmpty) {
            QFile::remove(path);
        }
        throw;
    }
}

void readProject(const QString& path, const RunContext& context,
                 const std::function<void(const Project&)>& readOperation) {
    runInTransaction(path, context, "BEGIN", readOperation);
}

void changeProject(const QString& path, const RunContext& context,
                   const std::function<void(Project&)>& writeOperation) {
    runInTransaction(path, context, "BEGIN IMMEDIATE", [&](Project& project) {
        eraseFreePagesOnce(project);
        writeOperation(project);
    });
}

} // namespace tiescope
