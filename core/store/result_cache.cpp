#include "core/store/result_cache.h"

#include <algorithm>

namespace tiescope {

namespace {

QString formatEntryKey(const CacheKey& key) {
    return key.name + ' ' + key.formatInputs();
}

} // namespace

void ResultStorage::writeFields(const CacheKey& key, const std::function<void(ResultWriter&)>& write,
                                const RunContext& context) const {
    if (projectPath.isEmpty() || writeMode == WriteMode::Never) {
        return;
    }
    try {
        storeResult(projectPath, key, context, write);
    } catch (const Error&) {
        context.throwIfCancelled();
        if (writeMode == WriteMode::Required) {
            throw;
        }
    }
}

std::shared_ptr<const void> ResultCache::getOrComputeUntyped(const CacheKey& key, const RunContext& context,
                                                             const std::function<SizedResult()>& computeResult) {
    std::unique_lock lock(m_mutex);
    std::shared_ptr<Entry>& slot = m_entries[formatEntryKey(key)];
    if (!slot) {
        slot = std::make_shared<Entry>();
    }
    const std::shared_ptr<Entry> entry = slot;
    entry->lastUse = ++m_useCount;
    if (std::shared_ptr<const void> result = entry->result.lock()) {
        return result;
    }
    lock.unlock();

    const std::unique_lock computationLock = lockUnlessCancelled(entry->computationMutex, context);
    if (std::shared_ptr<const void> result = findUntyped(key)) {
        return result;
    }
    const SizedResult computed = computeResult();

    lock.lock();
    entry->result = computed.result;
    if (computed.byteCount) {
        entry->retained = computed;
    }
    evictLeastRecentlyUsed(context.memoryBudget / 8);
    return computed.result;
}

std::shared_ptr<const void> ResultCache::findUntyped(const CacheKey& key) const {
    const std::scoped_lock lock(m_mutex);
    const auto entry = m_entries.find(formatEntryKey(key));
    return entry == m_entries.end() ? nullptr : entry->second->result.lock();
}

void ResultCache::evictLeastRecentlyUsed(std::uint64_t maxRetainedBytes) {
    std::vector<Entry*> entries;
    entries.reserve(m_entries.size());
    for (const auto& [key, entry] : m_entries) {
        entries.push_back(entry.get());
    }
    std::ranges::sort(entries, std::greater(), &Entry::lastUse);
    std::uint64_t retainedBytes = 0;
    for (Entry* entry : entries) {
        if (const std::uint64_t byteCount = entry->retained.byteCount.value_or(0);
            retainedBytes + byteCount <= maxRetainedBytes) {
            retainedBytes += byteCount;
        } else {
            entry->retained = {};
        }
    }
    // An entry with another owner is being computed.
    std::erase_if(m_entries,
                  [](const auto& item) { return item.second.use_count() == 1 && item.second->result.expired(); });
}

void PinnedResults::inheritResults(const PinnedResults& other, const QStringList& inputHashes) {
    const std::scoped_lock lock(m_mutex, other.m_mutex);
    for (const auto& pinned : other.m_inputHashes) {
        if (inputHashes.contains(pinned.second)) {
            m_inputHashes.insert(pinned);
        }
    }
}

} // namespace tiescope
