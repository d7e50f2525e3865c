#pragma once

#include "core/runtime/run_context.h"

#include <functional>
#include <optional>
#include <vector>

namespace tiescope {

/// Runs `work` in a oneTBB arena, so that its parallel algorithms use `context.threadCount` threads.
void runInTaskArena(const RunContext& context, const std::function<void()>& work);

/// Calls `task(index, workerIndex)` for each index below `count`. Concurrent tasks have distinct worker indices, all
/// below `context.threadCount`. The first exception cancels the remaining tasks and is rethrown.
void parallelFor(const RunContext& context, std::size_t count,
                 const std::function<void(std::size_t index, std::size_t workerIndex)>& task);

/// A stream of items that are produced in order, transformed in parallel and consumed in order. Each item occupies a
/// slot, with an index below getPipelineSlotCount(), that is reused once the item is consumed.
struct Pipeline {
    std::function<bool(std::size_t slotIndex)> produce; ///< False at the end of the stream.
    std::function<void(std::size_t slotIndex, std::size_t workerIndex)> transform;
    std::function<void(std::size_t slotIndex)> consume;
};
/// Returns the maximum number of items in flight: two per thread.
std::size_t getPipelineSlotCount(const RunContext& context);
/// Runs `pipeline` until `produce` returns false. Rethrows an exception from any step, and throws Cancelled.
void runPipeline(const RunContext& context, const Pipeline& pipeline);

/// Calls `compute(index, workerIndex)` in parallel for each index below `count`, and passes the results to
/// `consumeResult` in index order. At most getPipelineSlotCount() results are buffered.
template <typename Compute, typename Consume>
void mapInOrder(const RunContext& context, std::size_t count, Compute compute, Consume consumeResult) {
    using Result = std::invoke_result_t<Compute, std::size_t, std::size_t>;
    std::vector<std::pair<std::size_t, Result>> slots(getPipelineSlotCount(context));
    std::size_t nextIndex = 0;
    runPipeline(context,
                {.produce = [&](std::size_t slotIndex) { return (slots[slotIndex].first = nextIndex++) < count; },
                 .transform =
                     [&](std::size_t slotIndex, std::size_t workerIndex) {
                         slots[slotIndex].second = compute(slots[slotIndex].first, workerIndex);
                     },
                 .consume = [&](std::size_t slotIndex) { consumeResult(std::move(slots[slotIndex].second)); }});
}

/// One `State` per worker, constructed on first use and aligned to avoid false sharing.
template <typename State>
class PerWorker {
public:
    explicit PerWorker(const RunContext& context) : m_slots(context.threadCount) {}

    /// Returns the state of `workerIndex`, constructing it from `arguments` on first use.
    template <typename... Arguments>
    State& getOrCreate(std::size_t workerIndex, const Arguments&... arguments) {
        std::optional<State>& state = m_slots[workerIndex].state;
        return state ? *state : state.emplace(arguments...);
    }

    /// Calls `visitor` on each state that has been constructed.
    template <typename Visitor>
    void forEach(Visitor visitor) {
        for (Slot& slot : m_slots) {
            if (slot.state) {
                visitor(*slot.state);
            }
        }
    }

private:
    struct alignas(128) Slot {
        std::optional<State> state;
    };
    std::vector<Slot> m_slots;
};

} // namespace tiescope
