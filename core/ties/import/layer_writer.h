#pragma once

#include "core/ties/import/event_order.h"
#include "core/ties/import/staged_log.h"
#include "core/ties/import/stored_names.h"

namespace tiescope {

/// What all layers of one change to a log are written with.
struct LayerWriteContext {
    Project& project;
    StagedLog& stagedLog;
    const SortedNames& names;
    const NameCodes& storedNames;
    std::set<std::uint16_t> coarseImportIds;
};

/// Groups the staged rows of `layer` into events, stores them as new chunks, and adds them to `counts`. Returns the
/// number of reused event ids among them. The output does not depend on the memory limit or the thread count.
std::uint64_t writeStagedLayer(const LayerWriteContext& target, const Layer& layer, PersonCounts& counts,
                               const RunContext& context);

} // namespace tiescope
