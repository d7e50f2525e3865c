#pragma once

#include "core/store/project.h"

#include <QHash>
#include <QStringList>

namespace tiescope {

/// Maps old paths to new paths.
using PathMap = QHash<QString, QString>;

/// Resolves the paths of a study's table, recordings, dictionary and expression model relative to the project file.
/// The project stores absolute paths, and the directory in which it was at that time as their base.
class PathResolver {
public:
    explicit PathResolver(const Project& project);

    [[nodiscard]] QString resolvePath(const QString& storedPath) const { return m_paths.value(storedPath, storedPath); }
    /// The inverse of resolvePath().
    [[nodiscard]] QString findStoredPath(const QString& path) const { return m_paths.key(path, path); }
    [[nodiscard]] const PathMap& changedPaths() const { return m_paths; }

private:
    PathMap m_paths;
};

/// Stores the resolved paths, with the project's current directory as their base. Call it before storing any path.
void rebaseStoredPaths(Project& project);

/// Replaces paths in the study, its traces and its extraction settings.
void replaceStoredPaths(Project& project, const PathMap& paths);

} // namespace tiescope
