#include "core/ties/import/log_import.h"

#include "core/base/text.h"
#include "core/ties/features/attribute_edits.h"
#include "core/ties/import/earlier_imports.h"
#include "core/ties/import/log_attributes.h"
#include "core/ties/import/log_update.h"

#include <QFile>

namespace tiescope {

namespace {

UtcOffsetSamples readOffsetSamples(const Project& project) {
    const std::optional<LogSummary> summary = readLogSummary(project);
    UtcOffsetSamples offsets;
    for (const ImportRecord& record : readImports(project)) {
        offsets.merge(readImportDetails(record, summary).offsets);
    }
    return offsets;
}

/// Infers the time zone from the UTC offsets of all stored dates, unless the user has chosen one. If
/// `hasDatesReadAsUtc`, throws Error in place of moving those dates.
void applyInferredZone(Project& project, bool hasDatesReadAsUtc, const RunContext& context) {
    TiesSettings settings = readSettings(project);
    if (!settings.isZoneInferred) {
        return;
    }
    settings.timeZone = readOffsetSamples(project).inferZoneName();
    if (hasDatesReadAsUtc && settings.timeZone != "UTC") {
        throw Error(Text::tr("These dates are written in the zone %1, but the log's earlier dates have no offset and "
                             "were read as UTC. Choose the project's zone in its settings, and import again.")
                        .arg(settings.timeZone));
    }
    LogUpdate(project, settings, false, context).commitChanges();
}

/// Gives a file of positions without a radius that of the layer that it joins. Throws Error if there is none.
void resolveRadius(LogFile& file, const QString& layerName, std::span<const ImportRecord> imports) {
    if (file.columns().shape() != LogShape::Positions || file.options().radius) {
        return;
    }
    for (const ImportRecord& record : imports) {
        if (const ImportDetails details = readImportDetails(record, {});
            details.layers.contains(layerName) && details.options.radius) {
            file.setRadius(*details.options.radius);
        }
    }
    file.requireRadius();
}

FileImportResult importFile(LogUpdate& update, LogFile& file, std::optional<std::int64_t> replacedImportId,
                            const RunContext& context) {
    const TimeColumn times = file.detectTimeColumn(context);
    const EarlierImport earlier = replacedImportId ? EarlierImport{.importId = replacedImportId}
                                                   : findEarlierImport(file, times, update.imports(), context);
    if (earlier.isSameReading) {
        return {.record = {.file = file.path()}, .outcome = ImportOutcome::Skipped};
    }
    QString layerName = normalizeLayerName(file.options().layer);
    if (layerName.isEmpty()) {
        layerName = earlier.layerName.isEmpty() ? getShapeKey(file.columns().shape()) : earlier.layerName;
    }
    resolveRadius(file, layerName, update.imports());
    const std::uint16_t newImportId = update.makeImportId();
    if (earlier.importId) {
        update.removeImports({&*earlier.importId, 1});
    }
    // The latest import decides a layer's radius and direction, so a correction of those counts as a new one.
    const bool keepsImportId = earlier.importId && !file.options().radius && !file.options().isDirected;
    FileImportResult result = file.readInto(
        update.stagedLog(), {keepsImportId ? static_cast<std::uint16_t>(*earlier.importId) : newImportId, layerName},
        times, context);
    result.outcome = earlier.importId ? ImportOutcome::Replaced : ImportOutcome::Added;
    update.addImport(result.record, result.excludedRows);
    return result;
}

} // namespace

QString predictImportZone(const QString& projectPath, const UtcOffsetSamples& offsets, const RunContext& context) {
    TiesSettings settings;
    UtcOffsetSamples allOffsets = offsets;
    if (QFile::exists(projectPath)) {
        readProject(projectPath, context, [&](const Project& transaction) {
            settings = readSettings(transaction);
            allOffsets.merge(readOffsetSamples(transaction));
        });
    }
    return settings.isZoneInferred ? allOffsets.inferZoneName() : settings.timeZone;
}

std::vector<FileImportResult> importLog(const QString& projectPath, const QStringList& files,
                                        const ImportOptions& options, const RunContext& context, LogEdit* undoEdit) {
    std::vector<FileImportResult> results;
    LogEdit undo;
    changeOrCreateProject(projectPath, context, [&](Project& transaction) {
        const TiesSettings storedSettings = readSettings(transaction);
        undo.settings = storedSettings;
        TiesSettings settings = storedSettings;
        if (options.timeZone) {
            settings.setTimeZone(*options.timeZone);
        }
        std::optional<LogUpdate> update(std::in_place, transaction, settings, options.shouldMergeCase, context);

        std::optional<Attributes> attributes;
        for (const QString& path : files) {
            LogFile file(path, options.file, context);
            FileImportResult& result = results.emplace_back(
                importFile(*update, file, results.empty() ? options.replacedImportId : std::nullopt, context));
            if (result.outcome != ImportOutcome::Skipped) {
                undo.removedImportIds.push_back(result.record.id);
            }
            if (options.shouldKeepAttributes) {
                attributes = joinAttributes(attributes ? *attributes : readAttributes(transaction),
                                            readLogAttributes(file, context), AttributeJoin::KeepOtherPeople);
            } else if (result.outcome != ImportOutcome::Skipped) {
                result.offeredAttributes = listLogAttributeNames(file);
            }
        }
        // Dates that are all read again anyway cannot be moved by mistake.
        const bool keepsWallClockTimes =
            update->storedSummary().value_or(LogSummary()).hasContent(LogContent::WallClockTimes) &&
            undo.removedImportIds.size() < update->imports().size();

        if (keepsWallClockTimes && settings.timeZone != storedSettings.timeZone) {
            throw Error(Text::tr("The log's dates were read in the zone %1, and another zone would move them. Write "
                                 "this file's dates with their offset, or change the project's zone in its settings.")
                            .arg(storedSettings.timeZone));
        }
        undo.restoredImports = update->commitChanges();
        update.reset();
        applyInferredZone(transaction, keepsWallClockTimes && storedSettings.timeZone == "UTC", context);
        if (attributes) {
            undo.attributes = exchangeAttributes(transaction, *attributes);
        }
    });
    if (undoEdit != nullptr) {
        *undoEdit = std::move(undo);
    }
    return results;
}

LogEdit applyLogEdit(const QString& projectPath, const LogEdit& edit, const RunContext& context) {
    LogEdit undo;
    changeProject(projectPath, context, [&](Project& transaction) {
        const TiesSettings storedSettings = readSettings(transaction);
        undo.settings = storedSettings;
        {
            LogUpdate update(transaction, edit.settings.value_or(storedSettings), edit.shouldMergeCase, context);
            undo.shouldMergeCase = update.storedSummary().value_or(LogSummary()).isCaseMerged;
            update.removeImports(edit.removedImportIds);
            if (edit.restoredImports) {
                update.restoreImports(*edit.restoredImports);
                for (const DetachedImports::Import& import : edit.restoredImports->imports) {
                    undo.removedImportIds.push_back(import.record.id);
                }
            }
            undo.restoredImports = update.commitChanges();
        }
        applyInferredZone(transaction, false, context);
        if (edit.attributes) {
            undo.attributes = exchangeAttributes(transaction, *edit.attributes);
        }
    });
    return undo;
}

TiesSettings changeSettings(const QString& projectPath, const TiesSettings& settings, const RunContext& context,
                            bool shouldMergeCase) {
    TiesSettings previousSettings;
    changeProject(projectPath, context, [&](Project& transaction) {
        previousSettings = readSettings(transaction);
        settings.validate();
        LogUpdate(transaction, settings, shouldMergeCase, context).commitChanges();
    });
    return previousSettings;
}

} // namespace tiescope
