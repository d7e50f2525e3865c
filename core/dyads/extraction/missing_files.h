#pragma once

#include "core/dyads/extraction/extraction_settings.h"
#include "core/dyads/study/study.h"
#include "core/store/stored_paths.h"

namespace tiescope {

/// Returns the recordings of `study`, and the dictionary and model of `settings`, that do not exist.
QStringList findMissingFiles(const Study& study, const ExtractionSettings& settings);

/// The result of locateMissingFiles().
struct LocatedFiles {
    QStringList missingPaths; ///< Before the search.
    PathMap newPaths;
};

/// Searches `directory` and its subdirectories for the project's missing files, and stores the paths that it finds.
/// A file matches if it has the name and, if it was read before, the content. Of several, the one whose directories
/// match furthest is taken, and none if that is ambiguous. With an empty `directory`, nothing is searched.
LocatedFiles locateMissingFiles(const QString& projectPath, const QString& directory, const RunContext& context);

} // namespace tiescope
