#include "core/runtime/parallel.h"

#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

namespace tiescope {

namespace {

std::size_t getCurrentWorkerIndex() {
    return static_cast<std::size_t>(tbb::this_task_arena::current_thread_index());
}

} // namespace

void runInTaskArena(const RunContext& context, const std::function<void()>& work) {
    tbb::task_arena(static_cast<int>(context.threadCount)).execute(work);
}

void parallelFor(const RunContext& context, std::size_t count,
                 const std::function<void(std::size_t, std::size_t)>& task) {
    // Assigning one index at a time, in order, balances tasks of uneven cost.
    std::atomic<std::size_t> nextIndex = 0;
    runInTaskArena(context, [&] {
        tbb::parallel_for(std::size_t{0}, std::min(context.threadCount, count), [&](std::size_t workerIndex) {
            for (std::size_t index = nextIndex++; index < count && !tbb::is_current_task_group_canceling();
                 index = nextIndex++) {
                context.throwIfCancelled();
                task(index, workerIndex);
            }
        });
    });
}

std::size_t getPipelineSlotCount(const RunContext& context) {
    return 2 * context.threadCount;
}

void runPipeline(const RunContext& context, const Pipeline& pipeline) {
    const std::size_t slotCount = getPipelineSlotCount(context);
    std::size_t producedCount = 0;
    const auto produceItem = [&](tbb::flow_control& flow) {
        context.throwIfCancelled();
        const std::size_t slotIndex = producedCount++ % slotCount;
        if (!pipeline.produce(slotIndex)) {
            flow.stop();
        }
        return slotIndex;
    };
    const auto transformItem = [&](std::size_t slotIndex) {
        pipeline.transform(slotIndex, getCurrentWorkerIndex());
        return slotIndex;
    };
    runInTaskArena(context, [&] {
        tbb::parallel_pipeline(
            slotCount, tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, produceItem) &
                           tbb::make_filter<std::size_t, std::size_t>(tbb::filter_mode::parallel, transformItem) &
                           tbb::make_filter<std::size_t, void>(tbb::filter_mode::serial_in_order, pipeline.consume));
    });
}

} // namespace tiescope
