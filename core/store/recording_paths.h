#pragma once

#include "core/store/project.h"

#include <QStringList>

#include <string>
#include <vector>

namespace tiescope {

/// A column of the project file that holds paths of recordings. Its table also has the column `study_row`.
struct RecordingPathColumn {
    std::string table;
    std::string column;
};

/// Returns whether the project has the table `study_files`, which is created when a study first lists a file for an
/// extractor that has no column in `study_recordings`.
bool hasStudyFilesTable(const Project& project);

/// Returns all columns of `project` that hold paths of recordings.
std::vector<RecordingPathColumn> listRecordingPathColumns(const Project& project);

/// Returns the non-empty paths in those columns, as stored. A path occurs once for each column that holds it.
QStringList readRecordingPaths(const Project& project);

} // namespace tiescope
