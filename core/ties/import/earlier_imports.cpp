#include "core/ties/import/earlier_imports.h"

#include <QFileInfo>

namespace tiescope {

namespace {

/// Format 1 stored only a hash of the content and the reading together, so the readings of the times are tried in turn.
bool isFormat1ImportOf(const ImportRecord& record, const LogFile& file, const QString& contentHash) {
    constexpr int timeKindCount = 3;
    constexpr int timeUnitCount = 7;
    constexpr int dateOrderCount = 3;
    for (int index = 0; index < timeKindCount * timeUnitCount * dateOrderCount; ++index) {
        const QString timeKey = QString("%1 %2 %3")
                                    .arg(index % timeKindCount)
                                    .arg(index / timeKindCount % timeUnitCount)
                                    .arg(index / timeKindCount / timeUnitCount);
        if (file.computeFingerprint(contentHash, timeKey, Role::Duration) == record.fingerprint ||
            file.computeFingerprint(contentHash, timeKey, Role::Weight) == record.fingerprint) {
            return true;
        }
    }
    return false;
}

/// Whether `file` takes who met from the same columns as the import with `details` did.
bool hasSameParticipantColumns(const ImportDetails& details, const LogFile& file) {
    const ColumnChoices columns = file.columns().toChoices();
    return std::ranges::all_of(std::array{Role::Event, Role::Person, Role::Other, Role::Members}, [&](Role role) {
        return !details.options.columns.contains(role) || details.options.columns.at(role) == columns.at(role);
    });
}

} // namespace

EarlierImport findEarlierImport(const LogFile& file, const TimeColumn& times, std::span<const ImportRecord> imports,
                                const RunContext& context) {
    const QFileInfo fileInfo(file.path());
    const LogFileOptions& options = file.options();
    const QString layerName = normalizeLayerName(options.layer);
    std::map<QString, QString> hashesByEncoding;
    EarlierImport corrected;
    for (const ImportRecord& record : imports) {
        if (file.path() == "-" || !fileInfo.isFile() || std::cmp_not_equal(record.fileBytes, fileInfo.size())) {
            continue;
        }
        const ImportDetails details = readImportDetails(record, {});
        const QString& encoding = details.isFormat1 ? options.read.encoding : details.options.read.encoding;
        if (!hashesByEncoding.contains(encoding)) {
            hashesByEncoding[encoding] =
                captureError([&] { return file.hashContent(encoding, context); }).value_or(QString());
        }
        const QString& contentHash = hashesByEncoding[encoding];
        const bool hasSameRows = file.computeFingerprint(contentHash, times.makeFormatKey()) == record.fingerprint;
        const bool hasSameLayer = layerName.isEmpty() || details.layers == QStringList{layerName};
        const bool hasSameContent =
            details.isFormat1 ? isFormat1ImportOf(record, file, contentHash) : contentHash == details.contentHash;
        const bool hasDefaultLayer = details.layers == QStringList{getShapeKey(details.kind.shape)};
        const EarlierImport earlier{
            .importId = record.id,
            .isSameReading = hasSameRows && hasSameLayer &&
                             (!options.isDirected || options.isDirected == details.options.isDirected) &&
                             (!options.radius || options.radius == details.options.radius),
            .layerName =
                details.kind.shape == file.columns().shape() ? normalizeLayerName(details.options.layer) : QString()};
        if (hasSameRows) {
            return earlier;
        }
        if (hasSameContent && (hasSameLayer || (hasDefaultLayer && hasSameParticipantColumns(details, file)))) {
            corrected = earlier;
        }
    }
    return corrected;
}

} // namespace tiescope
