#include "core/runtime/run_context.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <tbb/info.h>

namespace tiescope {

std::size_t getAvailableThreadCount() {
    return static_cast<std::size_t>(tbb::info::default_concurrency());
}

void RunContext::throwIfCancelled() const {
    if (stopToken.stop_requested()) {
        throw Cancelled();
    }
}

void RunContext::requireMemory(std::uint64_t bytes) const {
    if (bytes > memoryBudget) {

        throw Error(Text::tr("The operation needs at least %1 of memory, and the limit is %2.")
                        .arg(formatBytes(bytes), formatBytes(memoryBudget)),
                    ErrorHint::Memory);
    }
    if (memoryReservation && !memoryReservation->tryReserve(bytes, memoryBudget)) {
        throw Error(Text::tr("The operation needs at least %1 of memory, and other running work leaves %2 of the "
                             "limit. Try again when that has finished.")
                        .arg(formatBytes(bytes), formatBytes(getAvailableMemory())));
    }
}

std::uint64_t RunContext::getAvailableMemory() const {
    return memoryBudget -
           (memoryReservation ? std::min(memoryBudget, memoryReservation->getBytesReservedByOthers()) : 0);
}

void RunContext::reserveMemoryUpTo(std::uint64_t bytes) const {
    if (memoryReservation) {
        memoryReservation->tryReserve(std::min(bytes, getAvailableMemory()), memoryBudget);
    }
}

std::unique_lock<std::timed_mutex> lockUnlessCancelled(std::timed_mutex& mutex, const RunContext& context) {
    std::unique_lock lock(mutex, std::defer_lock);
    while (!lock.try_lock_for(std::chrono::milliseconds(10))) {
        context.throwIfCancelled();
    }
    return lock;
}

Stage::Stage(const RunContext& context, QString title, std::uint64_t totalUnits)
    : m_context(context), m_title(std::move(title)), m_totalUnits(totalUnits) {
    context.throwIfCancelled();
    if (context.onProgress) {
        context.onProgress({m_title, totalUnits == 0 ? -1.0 : 0.0});
    }
}

void Stage::advance(std::uint64_t unitCount) {
    m_context.throwIfCancelled();
    if (!m_context.onProgress || m_totalUnits == 0) {
        return;
    }
    constexpr std::uint64_t maxReportCount = 200;
    const std::uint64_t previousUnits = m_completedUnits.fetch_add(unitCount);
    if (previousUnits * maxReportCount / m_totalUnits != (previousUnits + unitCount) * maxReportCount / m_totalUnits) {
        m_context.onProgress({m_title, std::min(1.0, static_cast<double>(previousUnits + unitCount) /
                                                         static_cast<double>(m_totalUnits))});
    }
}

} // namespace tiescope
