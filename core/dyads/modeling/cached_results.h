#pragma once

#include "core/dyads/modeling/results.h"
#include "core/dyads/study/study.h"
#include "core/runtime/run_context.h"

namespace tiescope {

/// Returns the results for `study` and `options` cached in the project `options.cacheProjectPath`, or nullopt if
/// they are absent or invalid. `ratedRowCount` is the number of rows with an outcome.
std::optional<DyadResults> loadCachedDyadResults(const Study& study, const DyadOptions& options,
                                                 std::size_t ratedRowCount, const RunContext& context);

/// Replaces the cached results of the same protocol. Does nothing if the project cannot be written.
void cacheDyadResults(DyadResults dyadResults, const Study& study, const DyadOptions& options,
                      const RunContext& context);

} // namespace tiescope
