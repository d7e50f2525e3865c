#include "core/dyads/extraction/trace_loader.h"

#include "core/base/text.h"

namespace tiescope {

const Trace& TraceLoader::loadTrace(const TraceKey& key) {
    if (const auto errorEntry = m_errorsByKey.find(key); errorEntry != m_errorsByKey.end()) {
        throw Error(errorEntry->second);
    }
    if (const auto cacheEntry = m_cache.find(key); cacheEntry != m_cache.end()) {
        return cacheEntry->second;
    }
    std::optional<Trace> trace = deserializeTrace(readTraceContent(m_project, key), key.kind);
    if (!trace) {
        throw Error({key.file}, Text::tr("The project has no valid trace of this file."));
    }
    return m_cache[key] = std::move(*trace);
}

} // namespace tiescope
