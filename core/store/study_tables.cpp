#include "core/store/study_tables.h"

#include "core/base/ids.h"
#include "core/base/intervals.h"
#include "core/store/recording_paths.h"
#include "core/store/statements.h"
#include "core/store/stored_paths.h"

#include <QFileInfo>
#include <QSet>

#include <cmath>
#include <format>
#include <utility>

namespace tiescope {

namespace {

void readRecordings(const Project& project, std::vector<StudyRow>& rows) {
    const auto getReferencedRow = [&](const SQLite::Statement& statement) -> StudyRow& {
        if (readCountColumn(project, statement, 0) >= rows.size()) {
            throw project.makeCorruptionError();
        }
        return rows[readCountColumn(project, statement, 0)];
    };
    const PathResolver resolver(project);
    SQLite::Statement recordingRows(project.database(), "SELECT * FROM study_recordings");
    while (recordingRows.executeStep()) {
        const auto readText = [&](int column) { return QString(recordingRows.getColumn(column).getText()); };
        const auto readPath = [&](int column) { return resolver.resolvePath(readText(column)); };
        const double offsetSeconds = recordingRows.getColumn(3).getDouble();
        if (!(std::abs(offsetSeconds) <= maxRecordingSeconds)) {
            throw project.makeCorruptionError();
        }
        Recordings& recordings = getReferencedRow(recordingRows).recordings;
        recordings = {.channel = readCountColumn(project, recordingRows, 2),
                      .offsetSeconds = offsetSeconds,
                      .speaker = readText(5),
                      .fps = recordingRows.getColumn(8).getDouble()};
        recordings.addFile(TraceKind::Sound, readPath(1));
        recordings.addFile(TraceKind::Words, readPath(4));
        recordings.addFile(TraceKind::Video, readPath(6));
        recordings.addFile(TraceKind::FaceScores, readPath(7));
        recordings.addFile(TraceKind::Game, readPath(9));
    }
    const auto readKey = [&](const SQLite::Statement& statement) {
        const std::size_t key = readCountColumn(project, statement, 1);
        if (!std::in_range<std::uint8_t>(key)) {
            throw project.makeCorruptionError();
        }
        return key;
    };
    if (hasStudyFilesTable(project)) {
        SQLite::Statement files(project.database(), "SELECT study_row, kind, file FROM study_files");
        while (files.executeStep()) {
            getReferencedRow(files).recordings.addFile(fromIndex<TraceKind>(readKey(files)),
                                                       resolver.resolvePath(files.getColumn(2).getText()));
        }
    }
    SQLite::Statement streams(project.database(), "SELECT * FROM study_streams");
    while (streams.executeStep()) {
        const std::size_t state = readCountColumn(project, streams, 2);
        if (state > toIndex(StreamStatus::State::Missing)) {
            throw project.makeCorruptionError();
        }
        getReferencedRow(streams).streams.insert(
            fromIndex<Stream>(readKey(streams)),
            {fromIndex<StreamStatus::State>(state), streams.getColumn(3).getText()});
    }
}

/// The trace of a missing file cannot be recomputed. If `rows` lists the same file name for the same dyad and
/// person in another directory, as after an import from a new location, moves the trace to that path.
void transferOrphanedTraces(Project& project, const std::vector<StudyRow>& rows) {
    QSet<QString> listedPaths;
    QHash<QStringList, QString> pathsByName;
    for (const StudyRow& row : rows) {
        for (const QString& path : row.recordings.listFiles()) {
            listedPaths << path;
            pathsByName[{row.dyad, row.person, QFileInfo(path).fileName()}] = path;
        }
    }
    SQLite::Statement update(project.database(), "UPDATE OR IGNORE traces SET file = ? WHERE file = ?");
    for (const auto& [table, column] : listRecordingPathColumns(project)) {
        SQLite::Statement storedRows(
            project.database(),
            std::format("SELECT dyad, person, {} FROM {} JOIN study_rows ON id = study_row", column, table));
        while (storedRows.executeStep()) {
            const QString oldPath = storedRows.getColumn(2).getText();
            const QString newPath = pathsByName.value(
                {storedRows.getColumn(0).getText(), storedRows.getColumn(1).getText(), QFileInfo(oldPath).fileName()});
            if (!newPath.isEmpty() && !listedPaths.contains(oldPath) && !QFileInfo::exists(oldPath)) {
                update.reset();
                update.bind(1, newPath.toStdString());
                update.bind(2, oldPath.toStdString());
                update.exec();
            }
        }
    }
}

/// Replaces the paths for the extractors that have no column in `study_recordings`.
void replaceStudyFiles(Project& project, const std::vector<StudyRow>& rows) {
    std::vector<std::pair<std::size_t, TraceKey>> entries;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const auto& [kind, path] : rows[row].recordings.files.asKeyValueRange()) {
            if (kind > TraceKind::Game) {
                entries.emplace_back(row, TraceKey{path, kind});
            }
        }
    }
    if (entries.empty() && !hasStudyFilesTable(project)) {
        return;
    }
    project.database().exec("CREATE TABLE IF NOT EXISTS study_files ("
                            "study_row INTEGER NOT NULL, kind INTEGER NOT NULL, file TEXT NOT NULL) STRICT;"
                            "DELETE FROM study_files");
    insertRows(project, "study_files", 3, entries.size(), [&](std::size_t index, RowBinder& values) {
        const auto& [row, key] = entries[index];
        values.bindInteger(row).bindInteger(toIndex(key.kind)).bindText(key.file);
    });
}

void writeStreamStatuses(Project& project, const std::vector<StudyRow>& rows) {
    std::vector<std::pair<std::size_t, Stream>> entries;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const auto& [stream, status] : rows[row].streams.asKeyValueRange()) {
            if ((status.state != StreamStatus::State::NotListed || !status.note.isEmpty()) &&
                !rows[row].recordings.files.isEmpty()) {
                entries.emplace_back(row, stream);
            }
        }
    }
    insertRows(project, "study_streams", 4, entries.size(), [&](std::size_t index, RowBinder& values) {
        const auto [row, stream] = entries[index];
        const StreamStatus status = rows[row].streams.value(stream);
        values.bindInteger(row).bindInteger(toIndex(stream)).bindInteger(toIndex(status.state)).bindText(status.note);
    });
}

void deleteUnlistedTraces(Project& project) {
    std::string listedFiles;
    for (const auto& [table, column] : listRecordingPathColumns(project)) {
        listedFiles += std::format("{}SELECT {} FROM {}", listedFiles.empty() ? "" : " UNION ", column, table);
    }
    project.database().exec("DELETE FROM traces WHERE file NOT IN (" + listedFiles + ')');
}

void writeRecordings(Project& project, const std::vector<StudyRow>& rows) {
    std::vector<std::size_t> recordedRows;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (!rows[row].recordings.listFiles().isEmpty()) {
            recordedRows.push_back(row);
        }
    }
    insertRows(project, "study_recordings", 10, recordedRows.size(), [&](std::size_t index, RowBinder& values) {
        const Recordings& recordings = rows[recordedRows[index]].recordings;
        values.bindInteger(recordedRows[index])
            .bindText(recordings.getFile(TraceKind::Sound))
            .bindInteger(recordings.channel)
            .bindReal(recordings.offsetSeconds);
        values.bindText(recordings.getFile(TraceKind::Words))
            .bindText(recordings.speaker)
            .bindText(recordings.getFile(TraceKind::Video))
            .bindText(recordings.getFile(TraceKind::FaceScores));
        values.bindReal(recordings.fps).bindText(recordings.getFile(TraceKind::Game));
    });
    replaceStudyFiles(project, rows);
    writeStreamStatuses(project, rows);
    deleteUnlistedTraces(project);
}

} // namespace

void Recordings::addFile(TraceKind kind, const QString& path) {
    if (!path.isEmpty()) {
        files.insert(kind, path);
    }
}

StudyTables readStudyTables(const Project& project) {
    StudyTables tables;
    SQLite::Statement rows(project.database(), "SELECT dyad, person, partner, outcome FROM study_rows ORDER BY id");
    while (rows.executeStep()) {
        tables.rows.push_back({rows.getColumn(0).getText(), rows.getColumn(1).getText(), rows.getColumn(2).getText(),
                               rows.isColumnNull(3) ? std::nullopt : std::optional(rows.getColumn(3).getDouble())});
    }
    readRecordings(project, tables.rows);
    SQLite::Statement features(project.database(),
                               "SELECT feature_set, name, extracted FROM study_features ORDER BY id");
    while (features.executeStep()) {
        tables.features.push_back({features.getColumn(0).getText(),
                                   features.getColumn(1).getText(),
                                   std::vector(tables.rows.size(), qQNaN()),
                                   {},
                                   features.getColumn(2).getInt() != 0});
    }
    SQLite::Statement values(project.database(), "SELECT feature, study_row, value FROM study_values");
    while (values.executeStep()) {
        const std::size_t row = readCountColumn(project, values, 1);
        const SQLite::Column value = values.getColumn(2);
        if (readCountColumn(project, values, 0) >= tables.features.size() || row >= tables.rows.size()) {
            throw project.makeCorruptionError();
        }
        StudyFeature& feature = tables.features[readCountColumn(project, values, 0)];
        if (value.isText()) {
            feature.categories.resize(std::ssize(tables.rows));
            feature.categories[static_cast<qsizetype>(row)] = value.getText();
        } else if (qIsFinite(value.getDouble())) {
            feature.numbers[row] = value.getDouble();
        }
    }
    return tables;
}

void replaceStudyTables(Project& project, const StudyTables& tables) {
    rebaseStoredPaths(project);
    transferOrphanedTraces(project, tables.rows);
    project.database().exec("DELETE FROM study_rows; DELETE FROM study_features; DELETE FROM study_values; "
                            "DELETE FROM study_recordings; DELETE FROM study_streams");
    writeRecordings(project, tables.rows);
    insertRows(project, "study_rows", 5, tables.rows.size(), [&](std::size_t index, RowBinder& values) {
        const StudyRow& row = tables.rows[index];
        values.bindInteger(index)
            .bindText(row.dyad)
            .bindText(row.person)
            .bindText(row.partner)
            .bindReal(row.outcome.value_or(qQNaN()));
    });
    insertRows(project, "study_features", 4, tables.features.size(), [&](std::size_t index, RowBinder& values) {
        const StudyFeature& feature = tables.features[index];
        values.bindInteger(index).bindText(feature.set).bindText(feature.name).bindInteger(feature.isExtracted ? 1 : 0);
    });
    for (std::size_t index = 0; index < tables.features.size(); ++index) {
        const StudyFeature& feature = tables.features[index];
        std::vector<std::size_t> presentRows;
        for (std::size_t row = 0; row < tables.rows.size(); ++row) {
            if (!feature.isMissing(row)) {
                presentRows.push_back(row);
            }
        }
        insertRows(project, "study_values", 3, presentRows.size(), [&](std::size_t position, RowBinder& values) {
            const std::size_t row = presentRows[position];
            values.bindInteger(index).bindInteger(row);
            feature.isCategorical() ? values.bindText(feature.categories[static_cast<qsizetype>(row)])
                                    : values.bindReal(feature.numbers[row]);
        });
    }
}

} // namespace tiescope
