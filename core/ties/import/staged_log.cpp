#include "core/ties/import/staged_log.h"

#include "core/base/text.h"
#include "core/ties/import/event_order.h"
#include "core/ties/import/import_details.h"

#include <ranges>

namespace tiescope {

std::uint64_t StagedLog::computeBatchByteLimit() const {
    // The sorting time per row grows with the batch size, so beyond this limit spilling to disk is cheaper.
    constexpr std::uint64_t maxBatchBytes = std::uint64_t{4} << 30;
    const std::uint64_t budget = std::max(m_context.getAvailableMemory(), m_context.memoryBudget / 16);
    return std::min(std::max((budget - std::min(budget, m_nameBytes)) / 3 * 2, budget / 4), maxBatchBytes);
}

void StagedLog::requireSpillSpace(std::uint64_t rowCount) const {
    constexpr std::uint64_t storedRowBytes = 5;
    constexpr std::uint64_t spilledRowBytes = 12;
    requireDiskSpace(m_projectPath, rowCount * (rowCount * sizeof(Member) > computeBatchByteLimit() ? spilledRowBytes
                                                                                                    : storedRowBytes));
}

Recoding StagedLog::addNames(const LogNames& names) {
    return {m_names.people.internAll(names.people), m_names.teams.internAll(names.teams),
            m_names.places.internAll(names.places)};
}

void StagedLog::addChunk(const QString& layerName, LogShape shape, const LogChunk& chunk, const Recoding* recoding) {
    if (chunk.entries.empty()) {
        return;
    }
    // Covers the old and new hash tables during a rehash, and the later sorted and case-folded copies.
    constexpr std::uint64_t overheadBytesPerName = 150;
    m_nameBytes = 0;
    for (const StringPool* pool : {&m_names.people, &m_names.teams, &m_names.places}) {
        m_nameBytes += pool->size() * overheadBytesPerName + 3 * pool->strings().bytes().size();
    }
    m_context.requireMemory(m_nameBytes);

    StagedLayer& layer = m_layers[{layerName, shape}];
    requireLayerCount(m_layers.size());
    layer.rows.addChunk(chunk, recoding);
    for (const Entry& entry : chunk.entries) {
        const Micros uncertainty = entry.isWallClock ? 2 * oneDay : 0;
        layer.minTime = std::min(layer.minTime, entry.time - uncertainty);
        layer.maxTime = std::max(layer.maxTime, entry.time + uncertainty);
    }
    std::uint64_t rowBytes = 0;
    for (const StagedLayer& staged : m_layers | std::views::values) {
        rowBytes += staged.rows.byteCount();
    }
    m_context.reserveMemoryUpTo(m_nameBytes + rowBytes);
    if (rowBytes > computeBatchByteLimit()) {
        spillAllLayers();
    }
}

void StagedLog::spillAllLayers() {
    for (auto& [key, layer] : m_layers) {
        if (layer.rows.byteCount() > 0) {
            if (!layer.spill) {
                layer.spill = std::make_unique<RowSpill>(m_projectPath, m_context);
            }
            layer.spill->addRun(layer.rows, sortEntriesByGroupingKey(layer.rows, key.second, m_settings, m_context));
            layer.rows.clear();
        }
        // With several layers, the slabs that each keeps for reuse would add up to more than the limit.
        if (m_layers.size() > 1) {
            layer.rows = {};
        }
    }
}

const StagedLayer* StagedLog::findLayer(const Layer& layer) const {
    const auto found = m_layers.find({layer.name, layer.kind.shape});
    return found == m_layers.end() ? nullptr : &found->second;
}

std::optional<std::uint64_t> StagedLog::takeBatches(const Layer& layer,
                                                    const std::function<void(StagedRows&, bool)>& consumeBatch) {
    if (findLayer(layer)->spill) {
        spillAllLayers();
    }
    StagedLayer staged = std::move(m_layers.extract({layer.name, layer.kind.shape}).mapped());
    StagedRows& rows = staged.rows;
    if (!staged.spill) {
        const Stage stage(m_context, Text::tr("Storing the log"), 0);
        consumeBatch(rows, true);
        return std::nullopt;
    }
    std::uint64_t reusedIdCount = 0;
    if (layer.kind.shape == LogShape::Groups) {
        // An event's start time is known only after its rows are grouped, so a second sort orders events by time.
        auto timeSortedSpill = std::make_unique<RowSpill>(m_projectPath, m_context);
        staged.spill->forEachRange(computeBatchByteLimit(), Text::tr("Sorting events"), rows, [&] {
            const EventOrder order = orderEvents(rows, {}, {}, m_settings, m_context);
            reusedIdCount += order.reusedIdCount;
            timeSortedSpill->addRun(rows, listEntriesInEventOrder(order));
            rows.clear();
        });
        staged.spill = std::move(timeSortedSpill);
    }
    staged.spill->forEachRange(computeBatchByteLimit(), Text::tr("Storing the log"), rows,
                               [&] { consumeBatch(rows, false); });
    consumeBatch(rows, true);
    return reusedIdCount;
}

} // namespace tiescope
