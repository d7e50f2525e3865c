#include "core/dyads/extraction/missing_files.h"

#include "core/base/text.h"
#include "core/dyads/extraction/extractors.h"

#include <QDirIterator>
#include <QSet>

#include <algorithm>
#include <ranges>

namespace tiescope {

namespace {

QStringList listExtractionInputs(const Study& study, const ExtractionSettings& settings) {
    QStringList paths{settings.dictionary, settings.expressionModel};
    for (const StudyRow& row : study.rows) {
        paths += row.recordings.listFiles();
    }
    paths.removeIf([](const QString& path) { return !path.startsWith('/'); });
    paths.removeDuplicates();
    return paths;
}

QString getFoldedName(const QString& path) {
    return path.section('/', -1).normalized(QString::NormalizationForm_C).toCaseFolded();
}

/// Returns the number of path components with which `first` and `second` end alike.
qsizetype countCommonSuffix(const QString& first, const QString& second) {
    const QList<QStringView> firstParts = QStringView(first).split('/');
    const QList<QStringView> secondParts = QStringView(second).split('/');
    const auto isSamePart = [](QStringView one, QStringView other) {
        return one.compare(other, Qt::CaseInsensitive) == 0;
    };
    return std::ranges::mismatch(std::views::reverse(firstParts), std::views::reverse(secondParts), isSamePart).in1 -
           firstParts.rbegin();
}

/// Returns the one of `candidates` with the longest suffix in common with `path`, or an empty string for a tie.
QString findClosestPath(const QString& path, const QStringList& candidates) {
    QString closestPath;
    qsizetype maxLength = -1;
    for (const QString& candidate : candidates) {
        if (const qsizetype length = countCommonSuffix(path, candidate); length >= maxLength) {
            closestPath = length > maxLength ? candidate : QString();
            maxLength = length;
        }
    }
    return closestPath;
}

PathMap matchFiles(const QStringList& missingPaths, const QStringList& listedPaths,
                   const QHash<QString, FileStamp>& stamps, const QString& directory, const RunContext& context) {
    QHash<QString, QStringList> listedByName;
    for (const QString& path : listedPaths) {
        listedByName[getFoldedName(path)] << path;
    }
    QHash<QString, QStringList> candidatesByOwner;
    QDirIterator entries(QDir(directory).absolutePath(), QDir::AllEntries | QDir::NoDotAndDotDot,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        context.throwIfCancelled();
        const QString candidate = entries.next();
        QStringList owners = listedByName.value(getFoldedName(candidate));
        if (owners.isEmpty() || owners.contains(candidate)) {
            continue;
        }
        const qint64 size = readFileStamp(candidate).size;
        std::optional<QString> contentHash;
        // Many dyads may have a call.wav. The directories choose the owner where the content does not.
        owners.removeIf([&](const QString& owner) {
            const FileStamp stamp = stamps.value(owner);
            if (stamp.size != size || stamp.contentHash.isEmpty()) {
                return stamp.exists() && stamp.size != size;
            }
            contentHash = contentHash ? *contentHash : hashFileContent(candidate, context);
            return contentHash != stamp.contentHash;
        });
        // Without a content hash, the owner must resemble the candidate more than any other listed path does.
        if (const QString owner = findClosestPath(candidate, owners);
            !stamps.value(owner).contentHash.isEmpty() ||
            owner == findClosestPath(candidate, listedByName[getFoldedName(candidate)])) {
            candidatesByOwner[owner] << candidate;
        }
    }
    PathMap newPaths;
    for (const QString& path : missingPaths) {
        if (const QString candidate = findClosestPath(path, candidatesByOwner.value(path)); !candidate.isEmpty()) {
            newPaths[path] = candidate;
        }
    }
    return newPaths;
}

} // namespace

QStringList findMissingFiles(const Study& study, const ExtractionSettings& settings) {
    QStringList paths = listExtractionInputs(study, settings);
    paths.removeIf([](const QString& path) { return QFileInfo::exists(path); });
    return paths;
}

LocatedFiles locateMissingFiles(const QString& projectPath, const QString& directory, const RunContext& context) {
    const Study study = requireStudy(projectPath, context);
    ExtractionSettings settings;
    QHash<QString, FileStamp> stamps;
    readProject(projectPath, context, [&](const Project& transaction) {
        settings = readExtractionSettings(transaction);
        for (const auto& [key, origin] : readTraceOrigins(transaction)) {
            stamps[key.file] = origin.stamp;
        }
    });
    LocatedFiles located{findMissingFiles(study, settings)};
    if (directory.isEmpty()) {
        return located;
    }
    if (!QFileInfo(directory).isDir()) {
        throw Error(Text::tr("There is no folder %1.").arg(directory));
    }
    located.newPaths =
        matchFiles(located.missingPaths, listExtractionInputs(study, settings), stamps, directory, context);
    QSet<QString> untracedPaths;
    for (const auto& [oldPath, newPath] : located.newPaths.asKeyValueRange()) {
        if (!stamps.contains(oldPath)) {
            untracedPaths << newPath;
        }
    }
    changeProject(projectPath, context, [&](Project& transaction) {
        rebaseStoredPaths(transaction);
        replaceStoredPaths(transaction, located.newPaths);
        if (std::optional<Study> relocatedStudy = readStudy(transaction)) {
            for (StudyRow& row : relocatedStudy->rows) {
                if (std::ranges::any_of(row.recordings.listFiles(),
                                        [&](const QString& path) { return untracedPaths.contains(path); })) {
                    markStreamsPending(row);
                }
            }
            writeStudy(transaction, *relocatedStudy);
        }
    });
    return located;
}

} // namespace tiescope
