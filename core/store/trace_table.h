#pragma once

#include "core/store/file_stamp.h"
#include "core/store/project.h"

#include <map>

namespace tiescope {

/// The stored key of an extractor. Only the values that code outside their extractor refers to have names.
enum class TraceKind : std::uint8_t { Sound, Words, Video, FaceScores, Game };

struct TraceKey {
    QString file;
    TraceKind kind{};

    bool operator<(const TraceKey& other) const { return std::tie(file, kind) < std::tie(other.file, other.kind); }
};

/// The inputs that a trace was computed from, used to detect that it is stale.
struct TraceOrigin {
    FileStamp stamp;
    QString inputHash; ///< Hash of the extractor's version and of the settings that affect the trace.
};

/// The serialized data that was extracted from one recording.
struct StoredTrace {
    TraceKey key;
    TraceOrigin origin;
    QByteArray content;
};

/// Returns the origin of every stored trace. In all functions here, keys hold paths resolved by PathResolver.
std::map<TraceKey, TraceOrigin> readTraceOrigins(const Project& project);

/// Returns the content of the trace `key`, or an empty array if it is not stored.
QByteArray readTraceContent(const Project& project, const TraceKey& key);

/// Inserts or replaces `trace`, or deletes it if its `content` is empty.
void writeTrace(Project& project, const StoredTrace& trace);

/// Updates only the file stamp of the trace `key`.
void writeTraceStamp(Project& project, const TraceKey& key, const FileStamp& stamp);

} // namespace tiescope
