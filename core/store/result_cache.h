#pragma once

#include "core/store/result_table.h"

#include <map>
#include <memory>
#include <mutex>
#include <optional>

namespace tiescope {

/// Where results are stored between runs.
struct ResultStorage {
    enum class WriteMode : std::uint8_t {
        Never,
        BestEffort, ///< A project that cannot be written, such as a read-only one, goes without.
        Required,   ///< Failing to write is an Error.
    };
    QString projectPath; ///< If empty, nothing is loaded or stored.
    WriteMode writeMode = WriteMode::BestEffort;

    /// Deserializes the stored result for `key` into `result`. Returns nullopt if it is absent, stale or corrupt, or
    /// fails `isValid`, which must check every index, since a project file is untrusted.
    template <typename Result, std::predicate<const Result&> Validator>
    [[nodiscard]] std::optional<Result> loadResult(const CacheKey& key, Result result, Validator isValid,
                                                   const RunContext& context) const {
        const bool isFound = !projectPath.isEmpty() && readResult(projectPath, key, context, [&](ResultReader& reader) {
            result.serializeFields(reader);
        });
        return isFound && isValid(result) ? std::optional(std::move(result)) : std::nullopt;
    }

    /// Stores `result` as `writeMode` says, in place of the previous one with the same name.
    template <typename Result>
    void saveResult(const CacheKey& key, Result& result, const RunContext& context) const {
        writeFields(key, [&](ResultWriter& writer) { result.serializeFields(writer); }, context);
    }

    /// The untyped part of saveResult().
    void writeFields(const CacheKey& key, const std::function<void(ResultWriter&)>& write,
                     const RunContext& context) const;
};

/// An archive that adds up the bytes of a result's vectors.
struct ResultSizeCounter {
    std::uint64_t byteCount = 0;

    void operator()(const auto&... resultFields) {
        const auto addField = [this](const auto& field) {
            if constexpr (requires { std::span(field); }) {
                byteCount += std::span(field).size_bytes();
            }
        };
        (addField(resultFields), ...);
    }
};

/// The in-memory cache of everything that is computed from a project. Thread-safe.
///
/// A result is shared for as long as anyone holds it. A serializable result, whose size is known, is also retained
/// after that, and the least recently used are evicted beyond an eighth of the memory limit.
class ResultCache {
public:
    /// Returns the result for `key`, and on a miss calls `computeResult`. Concurrent callers of one key wait for one
    /// computation; the wait can be cancelled. If that computation throws, the next caller tries again.
    template <std::invocable Compute, typename Result = std::invoke_result_t<Compute>>
    std::shared_ptr<const Result> getOrCompute(const CacheKey& key, const RunContext& context, Compute computeResult) {
        return std::static_pointer_cast<const Result>(getOrComputeUntyped(key, context, [&] {
            // Unlike make_shared, this needs no move constructor.
            const std::shared_ptr<Result> result(new Result(computeResult()));
            SizedResult sized{.result = result};
            if constexpr (requires(ResultSizeCounter& archive) { result->serializeFields(archive); }) {
                ResultSizeCounter counter;
                result->serializeFields(counter);
                sized.byteCount = counter.byteCount;
            }
            return sized;
        }));
    }

    /// Returns the result for `key`, or null if it is not in memory. Never waits for a computation.
    template <typename Result>
    [[nodiscard]] std::shared_ptr<const Result> findCached(const CacheKey& key) const {
        return std::static_pointer_cast<const Result>(findUntyped(key));
    }

private:
    struct SizedResult {
        std::shared_ptr<const void> result;
        std::optional<std::uint64_t> byteCount;
    };
    struct Entry {
        std::timed_mutex computationMutex;
        std::weak_ptr<const void> result;
        SizedResult retained;
        std::uint64_t lastUse = 0;
    };

    std::shared_ptr<const void> getOrComputeUntyped(const CacheKey& key, const RunContext& context,
                                                    const std::function<SizedResult()>& computeResult);
    [[nodiscard]] std::shared_ptr<const void> findUntyped(const CacheKey& key) const;
    void evictLeastRecentlyUsed(std::uint64_t maxRetainedBytes);

    mutable std::mutex m_mutex;
    std::map<QString, std::shared_ptr<Entry>> m_entries;
    std::uint64_t m_useCount = 0;
};

/// Holds results of a ResultCache, so that its owner can hand out references to them. Thread-safe.
class PinnedResults {
public:
    /// Holds `result` until this is destroyed, and returns a reference to it.
    template <typename Result>
    const Result& pinResult(const CacheKey& key, const std::shared_ptr<const Result>& result) {
        const std::scoped_lock lock(m_mutex);
        m_inputHashes.try_emplace(result, key.inputHash);
        return *result;
    }

    /// Also holds those results of `other` whose input hash is one of `inputHashes`.
    void inheritResults(const PinnedResults& other, const QStringList& inputHashes);

private:
    mutable std::mutex m_mutex;
    std::map<std::shared_ptr<const void>, QString> m_inputHashes;
};

} // namespace tiescope
