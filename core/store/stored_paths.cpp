#include "core/store/stored_paths.h"

#include "core/store/file_stamp.h"
#include "core/store/recording_paths.h"
#include "core/store/statements.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>
#include <array>
#include <format>

namespace tiescope {

namespace {

/// The property and the JSON key of each other path. The study's table is first.
constexpr std::array pathProperties{std::pair{"dyads.study", "file"}, std::pair{"dyads.extraction", "dictionary"},
                                    std::pair{"dyads.extraction", "expression_model"}};

QString getProjectDirectory(const Project& project) {
    return QFileInfo(project.path()).absolutePath();
}

QString readBaseDirectory(const Project& project) {
    return project.getProperty("dyads.paths").value("base").toString();
}

bool isExistingPath(const QString& path) {
    return QFileInfo::exists(path);
}

bool isInsideDirectory(const QString& path, const QString& directory) {
    return path.startsWith(directory.endsWith('/') ? directory : directory + '/');
}

QString getParentDirectory(const QString& path) {
    return QFileInfo(path).path();
}

struct DirectoryMove {
    QString source;
    QString target;

    [[nodiscard]] QString mapPath(const QString& path) const {
        return QDir::cleanPath(target + '/' + QDir(source).relativeFilePath(path));
    }
};

/// Returns the number of `paths` that `move` maps to a file, or 0 if those files belong to another study: most have
/// another size than expected, and the table is not a copy either.
std::ptrdiff_t countMovedFiles(const Project& project, const DirectoryMove& move, const QString& tablePath,
                               const QStringList& paths) {
    SQLite::Statement stamps(project.database(), "SELECT stamp FROM traces WHERE file = ?");
    std::ptrdiff_t foundCount = 0;
    std::ptrdiff_t mismatchCount = 0;
    for (const QString& path : paths) {
        if (const FileStamp candidate = readFileStamp(move.mapPath(path)); candidate.exists()) {
            stamps.reset();
            stamps.bind(1, path.toStdString());
            const FileStamp expected =
                stamps.executeStep() ? parseFileStamp(stamps.getColumn(0).getText()) : readFileStamp(path);
            ++foundCount;
            mismatchCount += expected.exists() && expected.size != candidate.size ? 1 : 0;
        }
    }
    if (2 * mismatchCount <= foundCount) {
        return foundCount;
    }
    const QString tableHash = hashFileContent(tablePath, {});
    return !tableHash.isEmpty() && tableHash == hashFileContent(move.mapPath(tablePath), {}) ? foundCount : 0;
}

/// Tiescope 0.1.0 stored no base directory. Finds the ancestor of `tablePath` whose recordings are now in the
/// project's directory or in one of the two above it.
std::optional<DirectoryMove> inferMove(const Project& project, const QString& tablePath, const QStringList& paths) {
    QString target = getProjectDirectory(project);
    if (isInsideDirectory(tablePath, target) && isExistingPath(tablePath)) {
        return std::nullopt;
    }
    constexpr qsizetype maxSampleSize = 40;
    QStringList samplePaths;
    for (qsizetype index = 0; index < paths.size(); index += 1 + paths.size() / maxSampleSize) {
        samplePaths << paths[index];
    }
    std::optional<DirectoryMove> bestMove;
    // A few similar files near the project are no evidence against the many that are still at their stored paths.
    std::ptrdiff_t bestCount = std::ranges::count_if(samplePaths, isExistingPath) / 2;
    for (int depth = 0; depth < 3 && !bestMove; ++depth, target = getParentDirectory(target)) {
        for (QString source = tablePath; source.size() > 1;) {
            source = getParentDirectory(source);
            if (const auto count = countMovedFiles(project, {source, target}, tablePath, samplePaths);
                count > bestCount) {
                bestCount = count;
                bestMove = {source, target};
            }
        }
    }
    return bestMove;
}

} // namespace

PathResolver::PathResolver(const Project& project) {
    const QString baseDirectory = readBaseDirectory(project);
    if (baseDirectory == getProjectDirectory(project)) {
        return;
    }
    QStringList paths = readRecordingPaths(project);
    const QString tablePath = project.getProperty(pathProperties[0].first).value(pathProperties[0].second).toString();
    const std::optional<DirectoryMove> move = baseDirectory.isEmpty()
                                                  ? inferMove(project, tablePath, paths)
                                                  : DirectoryMove{baseDirectory, getProjectDirectory(project)};
    if (!move) {
        return;
    }
    for (const auto& [property, key] : pathProperties) {
        paths << project.getProperty(property).value(key).toString();
    }
    paths.removeIf([](const QString& path) { return !path.startsWith('/'); });
    QStringList innerPaths = paths;
    innerPaths.removeIf([&](const QString& path) { return !isInsideDirectory(path, move->source); });
    // If only the project file has moved, its inputs are still valid where they were. Otherwise a copy must not fall
    // back on the original's files.
    const bool isDirectoryMoved =
        std::ranges::any_of(innerPaths, [&](const QString& path) { return isExistingPath(move->mapPath(path)); }) ||
        std::ranges::none_of(innerPaths, isExistingPath);
    for (const QString& path : paths) {
        const QString movedPath = move->mapPath(path);
        if (movedPath != path &&
            (isInsideDirectory(path, move->source) ? isDirectoryMoved : isExistingPath(movedPath))) {
            m_paths[path] = movedPath;
        }
    }
}

void rebaseStoredPaths(Project& project) {
    if (readBaseDirectory(project) != getProjectDirectory(project)) {
        replaceStoredPaths(project, PathResolver(project).changedPaths());
        project.setProperty("dyads.paths", {{"base", getProjectDirectory(project)}});
    }
}

void replaceStoredPaths(Project& project, const PathMap& paths) {
    SQLite::Database& database = project.database();
    database.exec("CREATE TEMP TABLE path_map (old TEXT PRIMARY KEY, new TEXT)");
    const QStringList oldPaths = paths.keys();
    insertRows(project, "path_map", 2, static_cast<std::size_t>(oldPaths.size()),
               [&](std::size_t index, RowBinder& values) {
                   const QString& oldPath = oldPaths[static_cast<qsizetype>(index)];
                   values.bindText(oldPath).bindText(paths[oldPath]);
               });
    for (const auto& [table, column] : listRecordingPathColumns(project)) {
        database.exec(std::format("UPDATE {0} SET {1} = new FROM path_map WHERE old = {1}", table, column));
    }
    // A new path may be another trace's old one, so the key is replaced in two steps.
    database.exec("UPDATE OR REPLACE traces SET file = '>' || new FROM path_map WHERE old = file;"
                  "UPDATE OR REPLACE traces SET file = substr(file, 2) WHERE file LIKE '>%';"
                  "DROP TABLE path_map");
    for (const auto& [name, key] : pathProperties) {
        if (QJsonObject property = project.getProperty(name); paths.contains(property.value(key).toString())) {
            property[key] = paths[property.value(key).toString()];
            project.setProperty(name, property);
        }
    }
}

} // namespace tiescope
