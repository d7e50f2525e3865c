#include "core/ties/import/log_update.h"

#include "core/base/fingerprint.h"
#include "core/base/text.h"
#include "core/runtime/parallel.h"
#include "core/store/excluded_rows_table.h"
#include "core/store/free_pages.h"
#include "core/store/result_table.h"
#include "core/ties/import/chunk_totals.h"
#include "core/ties/import/layer_writer.h"
#include "core/ties/import/meeting_writer.h"
#include "core/ties/log/log_view.h"

#include <QJsonDocument>

#include <format>
#include <mutex>
#include <ranges>

namespace tiescope {

namespace {

std::uint16_t getRowImportId(const ImportRecord& record) {
    return readImportDetails(record, {}).isFormat1 ? 0 : static_cast<std::uint16_t>(record.id);
}

std::set<std::uint16_t> findCoarseImportIds(std::span<const ImportRecord> imports) {
    std::set<std::uint16_t> importIds;
    for (const ImportRecord& record : imports) {
        if (readImportDetails(record, {}).hasCoarseTimes) {
            importIds.insert(getRowImportId(record));
        }
    }
    return importIds;
}

/// Moves the entries with one of `importIds` out of `chunk`, and returns them.
LogChunk extractImportRows(LogChunk& chunk, const std::set<std::uint16_t>& importIds) {
    LogChunk extracted;
    if (!importIds.empty()) {
        const LogChunk whole = std::exchange(chunk, {});
        const StagedRows::ChunkCopy source{whole.entries, whole.members, whole.eventIds};
        for (std::size_t index = 0; index < whole.entries.size(); ++index) {
            source.copyEntry(index, importIds.contains(whole.entries[index].importId) ? extracted : chunk);
        }
    }
    return extracted;
}

/// Returns the consecutive `chunks` whose events the rows of `staged` can join or lie between.
std::span<const ChunkInfo> findOverlappedChunks(std::span<const ChunkInfo> chunks, const StagedLayer& staged,
                                                LogShape shape) {
    const bool hasGroups = shape == LogShape::Groups;
    const Micros margin = hasGroups ? maxEventGap : 0;
    auto first = std::ranges::find_if(chunks, [&](const ChunkInfo& chunk) {
        return (hasGroups ? chunk.endTime : chunk.lastTime) + margin >= staged.minTime;
    });
    const auto end = std::find_if(first, chunks.end(),
                                  [&](const ChunkInfo& chunk) { return chunk.firstTime - margin > staged.maxTime; });
    // Without this, each small import would add a small chunk.
    if (first != chunks.begin() && std::prev(first)->memberCount < membersPerChunk / 2) {
        --first;
    }
    return {first, end};
}

/// Returns those of `allChunks` that hold the rows of `layer`. If `shouldRemoveMeetings`, removes its other chunks.
std::vector<ChunkInfo> selectRowChunks(Project& project, std::span<const ChunkInfo> allChunks, const Layer& layer,
                                       bool shouldRemoveMeetings) {
    std::vector<ChunkInfo> chunks;
    for (const ChunkInfo& chunk : allChunks) {
        if (layer.ownsChunk(chunk) && !chunk.holdsMeetings) {
            chunks.push_back(chunk);
        } else if (layer.ownsChunk(chunk) && shouldRemoveMeetings) {
            removeChunk(project, chunk.id);
        }
    }
    return chunks;
}

/// Sets the totals of `layers` from the stored chunks, and drops those without any. Returns a hash of their content.
QString updateLayerTotals(const Project& project, std::vector<Layer>& layers, Micros binWidth) {
    const std::vector<ChunkInfo> chunks = readChunkInfos(project);
    Fingerprint fingerprint;
    for (Layer& layer : layers) {
        layer.totals = {.reusedEventIdCount = layer.totals.reusedEventIdCount,
                        .contents = layer.isDirected ? std::to_underlying(LogContent::Direction) : 0U};
        std::uint64_t contentHash = 0;
        for (const ChunkInfo& chunk : chunks) {
            if (layer.ownsChunk(chunk)) {
                layer.totals.addChunk(chunk, layer.kind.shape);
                contentHash += chunk.contentHash;
            }
        }
        fingerprint.addBytes(QJsonDocument(layer.kind.toJson()).toJson().toStdString());
        fingerprint.addBytes(std::format("{} {} {} {} {}", layer.name.toStdString(), layer.isDirected, layer.radius,
                                         layer.kind.derivesMeetings() ? binWidth : 0, contentHash));
    }
    std::erase_if(layers, [](const Layer& layer) { return layer.totals.eventCount == 0; });
    return fingerprint.toHex();
}

} // namespace

LogUpdate::LogUpdate(Project& project, const TiesSettings& settings, bool shouldMergeCase, const RunContext& context)
    : m_project(project), m_context(context), m_stored(readLogSummary(project)),
      m_storedSettings(readSettings(project)),
      m_shouldMergeCase(shouldMergeCase || (m_stored && m_stored->isCaseMerged)), m_imports(readImports(project)),
      m_stagedLog(project.path(), settings, context) {
    for (ImportRecord& record : m_imports) {
        record.details = readImportDetails(record, m_stored).toJson();
    }
}

std::uint16_t LogUpdate::makeImportId() const {
    const std::int64_t importId = m_imports.empty() ? 1 : m_imports.back().id + 1;
    if (importId > UINT16_MAX) {
        throw Error(Text::tr("The project has had %L1 imports, which is the limit.").arg(UINT16_MAX));
    }
    return static_cast<std::uint16_t>(importId);
}

void LogUpdate::addImport(const ImportRecord& record, const ExcludedRows& excludedRows) {
    const auto position = std::ranges::lower_bound(m_imports, record.id, {}, &ImportRecord::id);
    if (position != m_imports.end() && position->id == record.id) {
        throw makeConflictError(m_project.path());
    }
    m_imports.insert(position, record);
    m_hasNewImports = true;
    tiescope::addImport(m_project, record);
    addExcludedRows(m_project, {RowSource::Log, getRowImportId(record)}, record.file, excludedRows);
}

void LogUpdate::removeImports(std::span<const std::int64_t> importIds) {
    QStringList format1Ids;
    for (const ImportRecord& record : m_imports) {
        format1Ids += getRowImportId(record) == 0 ? QStringList{QString::number(record.id)} : QStringList();
    }
    for (const std::int64_t importId : std::set(importIds.begin(), importIds.end())) {
        const auto record = std::ranges::find(m_imports, importId, &ImportRecord::id);
        if (record == m_imports.end()) {
            throw Error(Text::tr("The project has no import %1.").arg(importId), ErrorHint::Usage);
        }
        if (!m_detached) {
            m_detached = std::make_shared<DetachedImports>(m_project.path());
        }
        const std::uint16_t rowImportId = getRowImportId(*record);
        m_removedRowIds.insert(rowImportId);
        m_detached->imports.push_back({*record, replaceExcludedRows(m_project, {RowSource::Log, rowImportId}, {}, {})});
        if (rowImportId == 0) {
            m_detached->imports.back().excludedRows.append_range(
                replaceExcludedRows(m_project, RowSource::Repeats, {}, {}));
        }
        removeImport(m_project, importId);
        m_imports.erase(record);
    }
    if (m_removedRowIds.contains(0) && std::ranges::contains(m_imports, 0, getRowImportId)) {
        throw Error(Text::tr("The imports %1 were made by Tiescope 0.1.0, which did not record the file of each row. "
                             "They can only be removed together.")
                        .arg(format1Ids.join(',')));
    }
}

void LogUpdate::restoreImports(const DetachedImports& detached) {
    for (const DetachedImports::Import& import : detached.imports) {
        addImport(import.record, import.excludedRows);
    }
    const NamePools& names = detached.names;
    const Recoding recoding =
        m_stagedLog.addNames({names.people.strings(), names.teams.strings(), names.places.strings()});
    for (const DetachedImports::Chunk& chunk : detached.chunks) {
        m_context.throwIfCancelled();
        m_stagedLog.addChunk(chunk.layer, chunk.shape, PackedChunk(detached.file.read(chunk.extent)).unpackAll(),
                             &recoding);
    }
}

bool LogUpdate::hasChangedEvents() const {
    const TiesSettings& settings = m_stagedLog.settings();
    return m_hasNewImports || m_detached ||
           (m_stored &&
            (m_shouldMergeCase != m_stored->isCaseMerged ||
             (m_stored->derivesMeetings() && settings.binWidth != m_storedSettings.binWidth) ||
             (m_stored->hasContent(LogContent::WallClockTimes) && settings.timeZone != m_storedSettings.timeZone)));
}

bool LogUpdate::needsFullRewrite(const LogNames& storedNames) {
    return !m_stored || m_stored->layers.front().isFormat1 || m_detached ||
           m_shouldMergeCase != m_stored->isCaseMerged ||
           (m_stored->hasContent(LogContent::WallClockTimes) &&
            m_stagedLog.settings().timeZone != m_storedSettings.timeZone) ||
           (m_shouldMergeCase && addsCaseVariant(storedNames.people, m_stagedLog.names().people.strings()));
}

void LogUpdate::restageChunks(const Layer& storedLayer, std::span<const ChunkInfo> chunks, const LogNames& storedNames,
                              PersonCounts* counts) {
    const LogShape shape = storedLayer.kind.shape;
    m_stagedLog.requireSpillSpace(
        std::ranges::fold_left(chunks | std::views::transform(&ChunkInfo::memberCount), std::uint64_t{0}, std::plus()) /
        (shape == LogShape::Contacts ? 2 : 1));
    LazyRecoding keptRecoding(storedNames, m_stagedLog.names());
    std::optional<LazyRecoding> removedRecoding;
    Stage stage(m_context, Text::tr("Reading the stored log"), chunks.size());
    std::mutex readMutex;
    const auto loadChunk = [&](std::size_t index, std::size_t /*worker*/) {
        std::unique_lock lock(readMutex);
        const std::string packed = readChunk(m_project, chunks[index].id);
        lock.unlock();
        return unpackStoredChunk(packed, shape,
                                 {storedNames.people.size(), storedNames.teams.size(), storedNames.places.size()});
    };
    mapInOrder(m_context, chunks.size(), loadChunk, [&, info = chunks.begin()](LogChunk chunk) mutable {
        if (counts != nullptr) {
            ChunkMemberships(chunk, *info++).subtractFrom(*counts);
        }
        if (LogChunk removed = extractImportRows(chunk, m_removedRowIds); !removed.entries.empty()) {
            (removedRecoding ? *removedRecoding : removedRecoding.emplace(storedNames, m_detached->names))
                .recodeMembers(removed.members);
            m_detached->chunks.push_back(
                {storedLayer.name, shape,
                 m_detached->file.append(packChunk(removed, ColumnPacker::CompressionLevel::Fastest))});
        }
        keptRecoding.recodeMembers(chunk.members);
        m_stagedLog.addChunk(storedLayer.name, shape, chunk, nullptr);
        stage.advance();
    });
    for (const ChunkInfo& chunk : chunks) {
        removeChunk(m_project, chunk.id);
        if ((chunk.contents & std::to_underlying(LogContent::Repeats)) != 0) {
            replaceExcludedRows(m_project, {RowSource::Repeats, chunk.id}, {}, {});
        }
    }
}

void LogUpdate::writeLog() {
    std::vector<Layer> layers = deriveLayers(m_imports);
    const LogSummary stored = m_stored.value_or(LogSummary());
    LogNames storedNames = m_stored ? readStoredNames(m_project, stored, m_context) : LogNames();
    const bool isFullRewrite = needsFullRewrite(storedNames);
    const std::vector<ChunkInfo> allChunks = readChunkInfos(m_project);
    const Micros binWidth = m_stagedLog.settings().binWidth;

    std::map<QString, PersonCounts> countsByLayer;
    std::map<QString, Micros> firstChangedTimes;
    for (const Layer& storedLayer : stored.layers) {
        const std::vector<ChunkInfo> chunks = selectRowChunks(m_project, allChunks, storedLayer, isFullRewrite);
        const auto layer = std::ranges::find(layers, storedLayer.name, &Layer::name);
        if (isFullRewrite) {
            restageChunks(storedLayer, chunks, storedNames, nullptr);
            continue;
        }
        if (layer == layers.end() || layer->kind != storedLayer.kind) {
            throw m_project.makeCorruptionError();
        }
        PersonCounts& counts = countsByLayer[layer->name] =
            readLayerCounts(m_project, storedLayer, stored.personCount, m_context);
        layer->totals = storedLayer.totals;
        const StagedLayer* staged = m_stagedLog.findLayer(*layer);
        if (layer->radius == storedLayer.radius && binWidth == m_storedSettings.binWidth) {
            firstChangedTimes[layer->name] = staged != nullptr ? staged->minTime : 2 * latestTime;
        }
        if (staged != nullptr) {
            restageChunks(storedLayer,
                          layer->isDirected == storedLayer.isDirected
                              ? findOverlappedChunks(chunks, *staged, layer->kind.shape)
                              : std::span<const ChunkInfo>(chunks),
                          storedNames, &counts);
        }
    }
    if (isFullRewrite) {
        storedNames = {};
        removeLogArrays(m_project);
        replaceExcludedRows(m_project, RowSource::LaterRepeats, {}, {});
    }

    LogSummary summary{.isCaseMerged = m_shouldMergeCase};
    const SortedNames names = sortLogNames(m_stagedLog.names().takeNames(), m_shouldMergeCase, m_context);
    const NameCodes codes = storeNames(m_project, storedNames, names, summary, m_context);
    const LayerWriteContext target{m_project, m_stagedLog, names, codes, findCoarseImportIds(m_imports)};
    for (Layer& layer : layers) {
        PersonCounts counts = std::move(countsByLayer[layer.name]);
        counts.resize(summary.personCount);
        if (m_stagedLog.findLayer(layer) != nullptr) {
            // An id that recurs outside the rewritten chunks goes uncounted, so the count is a lower bound.
            layer.totals.reusedEventIdCount =
                std::max(layer.totals.reusedEventIdCount, writeStagedLayer(target, layer, counts, m_context));
        }
        if (layer.kind.derivesMeetings()) {
            rewriteMeetings(m_project, summary, layer, binWidth,
                            firstChangedTimes.try_emplace(layer.name, 2 * earliestTime).first->second, counts,
                            m_context);
        }
        writeLayerCounts(m_project, layer, counts);
    }
    summary.fingerprint = updateLayerTotals(m_project, layers, binWidth);
    if (layers.empty() && !m_imports.empty()) {
        throw Error(Text::tr("With letter case ignored, every contact is with oneself."));
    }
    summary.setLayers(std::move(layers));
    writeLogSummary(m_project, summary);
}

std::shared_ptr<const DetachedImports> LogUpdate::commitChanges() {
    const bool isLogChanged = hasChangedEvents();
    if (isLogChanged || m_stagedLog.settings() != m_storedSettings) {
        writeSettings(m_project, m_stagedLog.settings());
    }
    if (!isLogChanged) {
        return nullptr;
    }
    removeLogResults(m_project);
    // Imports of format 1 get their details now, while the stored summary can still supply them.
    for (const ImportRecord& record : m_imports) {
        if (getRowImportId(record) == 0) {
            removeImport(m_project, record.id);
            tiescope::addImport(m_project, record);
        }
    }
    writeLog();
    if (m_detached) {
        eraseFreePages(m_project);
    }
    return m_detached;
}

} // namespace tiescope
