#include "core/store/recording_paths.h"

#include "core/store/statements.h"

#include <format>

namespace tiescope {

bool hasStudyFilesTable(const Project& project) {
    return project.database().tableExists("study_files");
}

std::vector<RecordingPathColumn> listRecordingPathColumns(const Project& project) {
    std::vector<RecordingPathColumn> columns;
    for (const char* column : {"audio", "transcript", "video", "face_scores", "game_log"}) {
        columns.push_back({"study_recordings", column});
    }
    if (hasStudyFilesTable(project)) {
        columns.push_back({"study_files", "file"});
    }
    return columns;
}

QStringList readRecordingPaths(const Project& project) {
    QStringList paths;
    for (const auto& [table, column] : listRecordingPathColumns(project)) {
        SQLite::Statement rows(project.database(), std::format("SELECT DISTINCT {} FROM {}", column, table));
        while (rows.executeStep()) {
            paths << rows.getColumn(0).getText();
        }
    }
    paths.removeAll(QString());
    return paths;
}

} // namespace tiescope
