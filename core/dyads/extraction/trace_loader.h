#pragma once

#include "core/dyads/extraction/trace.h"

namespace tiescope {

/// Loads the traces of a project on first access and caches them.
class TraceLoader {
public:
    /// `errorsByKey` holds the error message of each file that failed to trace. Both arguments must outlive the loader.
    TraceLoader(const Project& project, const std::map<TraceKey, QString>& errorsByKey)
        : m_project(project), m_errorsByKey(errorsByKey) {}

    /// Returns the trace of `file`. Throws Error if tracing failed, or if the trace is missing or corrupt.
    template <typename TraceType>
    const TraceType& getTrace(const QString& file, TraceKind kind) {
        return std::any_cast<const TraceType&>(loadTrace({file, kind}));
    }

    /// Like getTrace(), but returns null instead of throwing Error, and if `file` is empty.
    template <typename TraceType>
    const TraceType* tryGetTrace(const QString& file, TraceKind kind) {
        return file.isEmpty() ? nullptr
                              : captureError([&] { return &getTrace<TraceType>(file, kind); }).value_or(nullptr);
    }

private:
    const Trace& loadTrace(const TraceKey& key);

    const Project& m_project;
    const std::map<TraceKey, QString>& m_errorsByKey;
    std::map<TraceKey, Trace> m_cache;
};

} // namespace tiescope
