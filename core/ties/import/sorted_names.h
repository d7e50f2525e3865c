#pragma once

#include "core/base/message.h"
#include "core/runtime/run_context.h"
#include "core/ties/import/staged_rows.h"

namespace tiescope {

/// A staged log's names in byte order, which makes a stored log independent of the order of its rows.
struct SortedNames {
    LogNames names;
    Recoding recoding;                  ///< Maps staged codes to indices into `names`.
    std::uint64_t caseVariantCount = 0; ///< Unmerged ids that differ from an earlier id only in letter case.
    Message caseVariantExample;         ///< The first two ids that differ only in letter case.
};

/// Sorts each list in `staged`. With `shouldMergeCase`, person ids that differ only in letter case are merged into the
/// id that sorts first.
SortedNames sortLogNames(const LogNames& staged, bool shouldMergeCase, const RunContext& context);

} // namespace tiescope
