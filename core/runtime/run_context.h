#pragma once

#include "core/runtime/memory.h"
#include "core/runtime/memory_reservation.h"

#include <QString>

#include <atomic>
#include <cstdint>
#include <functional>
#include <mutex>
#include <stop_token>

namespace tiescope {

/// A progress report. `fraction` is the completed part of the current stage, from 0 to 1.
struct Progress {
    QString stageTitle;
    double fraction = 0; ///< Negative while the amount of work is unknown.
};

std::size_t getAvailableThreadCount();

/// The cancellation token, progress callback and resource limits of a long-running job. `memoryBudget` is in bytes.
struct RunContext {
    std::stop_token stopToken;
    std::function<void(const Progress&)> onProgress; ///< Called from any worker thread.
    std::size_t threadCount = getAvailableThreadCount();
    std::uint64_t memoryBudget = getDefaultMemoryBudget();
    std::shared_ptr<MemoryReservation> memoryReservation; ///< Null unless other jobs share `memoryBudget`.

    void throwIfCancelled() const;
    /// Reserves `bytes`, or throws Error if they exceed the available budget, so that the system need not kill the
    /// process.
    void requireMemory(std::uint64_t bytes) const;
    /// The part of `memoryBudget` that no other job has reserved, in bytes.
    [[nodiscard]] std::uint64_t getAvailableMemory() const;
    /// Reserves as much of `bytes` as is available, for work that has sized itself by getAvailableMemory().
    void reserveMemoryUpTo(std::uint64_t bytes) const;
};

/// Locks `mutex`. Throws Cancelled if `context` is cancelled while waiting.
std::unique_lock<std::timed_mutex> lockUnlessCancelled(std::timed_mutex& mutex, const RunContext& context);

/// Reports the progress of one named step of a job. Any thread may advance it.
class Stage {
public:
    /// `totalUnits` is 0 if the amount of work is unknown. `context` must outlive the stage.
    Stage(const RunContext& context, QString title, std::uint64_t totalUnits);

    /// Adds `unitCount` completed units. Throws Cancelled if the job is cancelled.
    void advance(std::uint64_t unitCount = 1);

private:
    const RunContext& m_context;
    QString m_title;
    std::uint64_t m_totalUnits;
    std::atomic<std::uint64_t> m_completedUnits = 0;
};

} // namespace tiescope
