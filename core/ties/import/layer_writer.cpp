#include "core/ties/import/layer_writer.h"

#include "core/runtime/parallel.h"
#include "core/store/excluded_rows_table.h"
#include "core/ties/import/chunk_builder.h"

#include <algorithm>

namespace tiescope {

namespace {

/// Splits the events of `order` into chunks of about membersPerChunk members. The last is partial and may be empty.
std::vector<std::span<const EventRef>> splitEventsIntoChunks(const StagedRows& rows, const EventOrder& order) {
    std::vector<std::span<const EventRef>> chunks;
    std::size_t firstEvent = 0;
    std::size_t memberCount = 0;
    for (std::size_t event = 0; event < order.events.size(); ++event) {
        for (const EntryRef& source : order.getEntries(order.events[event])) {
            memberCount += rows.chunks()[source.piece].entries[source.entry].memberCount;
        }
        if (memberCount >= membersPerChunk) {
            chunks.push_back(std::span(order.events).subspan(firstEvent, event + 1 - firstEvent));
            firstEvent = event + 1;
            memberCount = 0;
        }
    }
    chunks.push_back(std::span(order.events).subspan(firstEvent));
    return chunks;
}

void keepOnlyEvents(StagedRows& rows, const EventOrder& order, std::span<const EventRef> events) {
    LogChunk remainder;
    for (const EventRef& event : events) {
        for (const EntryRef& source : order.getEntries(event)) {
            rows.chunks()[source.piece].copyEntry(source.entry, remainder);
        }
    }
    rows.clear();
    rows.addChunk(remainder);
}

} // namespace

std::uint64_t writeStagedLayer(const LayerWriteContext& target, const Layer& layer, PersonCounts& counts,
                               const RunContext& context) {
    const EventRules rules{layer.kind.shape, layer.isDirected, target.coarseImportIds};
    PerWorker<ChunkBuilder> builders(context);
    std::atomic<std::size_t> listedRepeatCount = std::min(countListedRepeats(target.project), maxListedRowCount);
    const auto storeChunk = [&](BuiltChunk chunk) {
        const std::int64_t chunkId = addChunk(target.project, chunk.info, chunk.packed);
        chunk.memberships.addTo(counts);
        chunk.repeats.resize(std::min(chunk.repeats.size(), maxListedRowCount - listedRepeatCount));
        listedRepeatCount += chunk.repeats.size();
        addExcludedRows(target.project, {RowSource::Repeats, chunkId}, {}, chunk.repeats);
    };
    std::uint64_t batchReusedIdCount = 0;
    const auto writeBatch = [&](StagedRows& rows, bool isFinal) {
        const EventOrder order = orderEvents(rows, rules, target.names.recoding, target.stagedLog.settings(), context);
        batchReusedIdCount = order.reusedIdCount;
        const std::vector<std::span<const EventRef>> chunks = splitEventsIntoChunks(rows, order);
        const auto buildChunk = [&](std::size_t chunk, std::size_t worker) {
            return builders.getOrCreate(worker, layer, target.names, target.storedNames)
                .buildChunk(rows, order, chunks[chunk], listedRepeatCount < maxListedRowCount);
        };
        mapInOrder(context, chunks.size() - (isFinal && !chunks.back().empty() ? 0 : 1), buildChunk, storeChunk);
        keepOnlyEvents(rows, order, isFinal ? std::span<const EventRef>() : chunks.back());
    };
    const std::optional<std::uint64_t> spilledReusedIdCount = target.stagedLog.takeBatches(layer, writeBatch);
    return spilledReusedIdCount.value_or(batchReusedIdCount);
}

} // namespace tiescope
