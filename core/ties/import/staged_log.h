#pragma once

#include "core/ties/import/row_spill.h"
#include "core/ties/log/settings.h"

#include <map>

namespace tiescope {

/// The rows of one layer that are about to be stored.
struct StagedLayer {
    StagedRows rows;
    std::unique_ptr<RowSpill> spill;
    /// Bounds of the rows' start times. They are wider than the rows if some are still wall-clock times.
    Micros minTime = latestTime;
    Micros maxTime = earliestTime;
};

/// Collects unsorted log rows before they are stored in a project. Rows that exceed the memory budget are spilled to
/// disk next to the project file.
class StagedLog {
public:
    StagedLog(QString projectPath, TiesSettings settings, const RunContext& context)
        : m_projectPath(std::move(projectPath)), m_settings(std::move(settings)), m_context(context) {}

    /// Throws Error if the disk lacks space for `rowCount` rows.
    void requireSpillSpace(std::uint64_t rowCount) const;

    /// Interns `names`, and returns the mapping from their indices to the staged codes.
    Recoding addNames(const LogNames& names);
    /// Adds the rows of `chunk` to a layer, with their codes mapped by `recoding` unless that is null. Spills to disk
    /// if the batch limit is exceeded. Throws Error if there are too many layers.
    void addChunk(const QString& layerName, LogShape shape, const LogChunk& chunk, const Recoding* recoding);

    /// The pools that the staged codes refer to. Take their names once all rows have been added.
    [[nodiscard]] NamePools& names() { return m_names; }
    [[nodiscard]] const TiesSettings& settings() const { return m_settings; }

    /// Returns null if `layer` has no staged rows.
    [[nodiscard]] const StagedLayer* findLayer(const Layer& layer) const;

    /// Passes the rows of `layer`, which must have some, to `consumeBatch` in batches of whole events, in time order,
    /// and then discards them. `consumeBatch` may leave rows in a batch unless `isFinal`. Returns the number of reused
    /// event ids, or nullopt if all rows were in one batch.
    std::optional<std::uint64_t> takeBatches(const Layer& layer,
                                             const std::function<void(StagedRows& rows, bool isFinal)>& consumeBatch);

private:
    [[nodiscard]] std::uint64_t computeBatchByteLimit() const;
    void spillAllLayers();

    QString m_projectPath;
    TiesSettings m_settings;
    const RunContext& m_context;
    NamePools m_names;
    std::uint64_t m_nameBytes = 0;
    /// Keyed by shape as well, since a file is checked against its layer only after it has been read.
    std::map<std::pair<QString, LogShape>, StagedLayer> m_layers;
};

} // namespace tiescope
