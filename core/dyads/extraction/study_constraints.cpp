#include "core/dyads/extraction/study_constraints.h"

#include "core/dyads/extraction/tracer.h"

namespace tiescope {

QSet<QString> findSharedFaceFiles(const Project& project, const Study& study) {
    std::map<TraceKey, TraceOrigin> origins = readTraceOrigins(project);
    struct FaceUsers {
        QSet<QString> personKeys;
        QSet<QString> files;
    };
    QHash<QString, FaceUsers> usersByIdentity;
    for (const StudyRow& row : study.rows) {
        const QString personKey = (study.usesRoleIds ? row.dyad + '\n' + row.person : row.person).toCaseFolded();
        for (const TraceKey& key : listTraceKeys(row.recordings)) {
            if (key.kind != TraceKind::Video && key.kind != TraceKind::FaceScores) {
                continue;
            }
            const QString& contentHash = origins[key].stamp.contentHash;
            for (const QString& identity : {key.file, contentHash.isEmpty() ? key.file : contentHash + row.dyad}) {
                usersByIdentity[identity].personKeys << personKey;
                usersByIdentity[identity].files << key.file;
            }
        }
    }
    QSet<QString> sharedFiles;
    for (const FaceUsers& users : usersByIdentity) {
        if (users.personKeys.size() > 1) {
            sharedFiles += users.files;
        }
    }
    return sharedFiles;
}

} // namespace tiescope
