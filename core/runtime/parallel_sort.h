#pragma once

#include "core/base/error.h"
#include "core/runtime/parallel.h"

#include <tbb/parallel_sort.h>

namespace tiescope {

/// Sorts `range` in parallel. `less` must be a total order, so that the result does not depend on the thread count.
/// Sorted input costs one pass. Throws Cancelled.
template <typename Range, typename Less>
void parallelSort(const RunContext& context, Range& range, Less less) {
    const auto compareOrCancel = [&](const auto& a, const auto& b) {
        if (context.stopToken.stop_requested()) {
            throw Cancelled();
        }
        return less(a, b);
    };
    runInTaskArena(context, [&] { tbb::parallel_sort(range.begin(), range.end(), compareOrCancel); });
    context.throwIfCancelled();
}

} // namespace tiescope
