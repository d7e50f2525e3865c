#include "core/store/trace_table.h"

#include "core/base/ids.h"
#include "core/store/statements.h"
#include "core/store/stored_paths.h"

namespace tiescope {

namespace {

SQLite::Statement prepareTraceStatement(const Project& project, const char* sql, const TraceKey& key) {
    SQLite::Statement statement(project.database(), sql);
    statement.bind(1, static_cast<int>(key.kind));
    statement.bind(2, key.file.toStdString());
    return statement;
}

} // namespace

std::map<TraceKey, TraceOrigin> readTraceOrigins(const Project& project) {
    std::map<TraceKey, TraceOrigin> origins;
    const PathResolver resolver(project);
    SQLite::Statement rows(project.database(), "SELECT kind, file, stamp, recipe FROM traces");
    while (rows.executeStep()) {
        origins[{resolver.resolvePath(rows.getColumn(1).getText()),
                 fromIndex<TraceKind>(readCountColumn(project, rows, 0))}] = {
            parseFileStamp(rows.getColumn(2).getText()), rows.getColumn(3).getText()};
    }
    return origins;
}

QByteArray readTraceContent(const Project& project, const TraceKey& key) {
    SQLite::Statement row = prepareTraceStatement(project, "SELECT content FROM traces WHERE kind = ? AND file = ?",
                                                  {PathResolver(project).findStoredPath(key.file), key.kind});
    return row.executeStep() ? QByteArrayView(readBytesColumn(row, 0)).toByteArray() : QByteArray();
}

void writeTrace(Project& project, const StoredTrace& trace) {
    rebaseStoredPaths(project);
    if (trace.content.isEmpty()) {
        prepareTraceStatement(project, "DELETE FROM traces WHERE kind = ? AND file = ?", trace.key).exec();
        return;
    }
    SQLite::Statement insert =
        prepareTraceStatement(project, "INSERT OR REPLACE INTO traces VALUES (?, ?, ?, ?, ?)", trace.key);
    insert.bind(3, formatFileStamp(trace.origin.stamp).toStdString());
    insert.bind(4, trace.origin.inputHash.toStdString());
    insert.bindNoCopy(5, static_cast<const void*>(trace.content.constData()), static_cast<int>(trace.content.size()));
    insert.exec();
}

void writeTraceStamp(Project& project, const TraceKey& key, const FileStamp& stamp) {
    rebaseStoredPaths(project);
    SQLite::Statement update =
        prepareTraceStatement(project, "UPDATE traces SET stamp = ?3 WHERE kind = ?1 AND file = ?2", key);
    update.bind(3, formatFileStamp(stamp).toStdString());
    update.exec();
}

} // namespace tiescope
