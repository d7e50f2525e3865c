#pragma once

#include "core/store/import_tables.h"
#include "core/ties/import/direction_inference.h"
#include "core/ties/import/log_options.h"
#include "core/ties/import/zone_inference.h"
#include "core/ties/log/log_summary.h"

namespace tiescope {

/// What a project records about how one file was read. The layers are derived from these records alone, so that
/// removing an import also removes its effect on them.
struct ImportDetails {
    QStringList layers; ///< More than one only if a column split the file.
    LogKind kind;
    LogFileOptions options; ///< As they were given, but with every column by number.
    DirectionEvidence direction = DirectionEvidence::None;
    bool hasCoarseTimes = false; ///< All its times are whole minutes.
    QString contentHash;         ///< Of its rows, however they are interpreted.
    UtcOffsetSamples offsets;
    bool isFormat1 =
        false; ///< Its rows are not marked with its id, and so cannot be told from those of other such imports.

    [[nodiscard]] QJsonObject toJson() const;
};

/// Returns the details of `record`, an import into the log that `summary` describes.
ImportDetails readImportDetails(const ImportRecord& record, const std::optional<LogSummary>& summary);

/// Returns the layers of `imports`, without their totals. Throws Error if a file does not match its layer.
std::vector<Layer> deriveLayers(std::span<const ImportRecord> imports);

/// Throws Error if `layerCount` exceeds maxLayerCount.
void requireLayerCount(std::size_t layerCount);

} // namespace tiescope
