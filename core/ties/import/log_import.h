#pragma once

#include "core/store/person_tables.h"
#include "core/ties/import/detached_imports.h"
#include "core/ties/import/log_file.h"

namespace tiescope {

/// The options of importLog().
struct ImportOptions {
    LogFileOptions file;
    /// Becomes the project's time zone. If unset, the zone is inferred from the dates' UTC offsets, unless the user has
    /// already chosen one.
    std::optional<QString> timeZone;
    /// Treat ids that differ only in letter case as one person.
    bool shouldMergeCase = false;
    /// Add the unused columns that are constant for each person to the attributes.
    bool shouldKeepAttributes = false;
    /// The import that the first file replaces, even if the file's content has changed since.
    std::optional<std::int64_t> replacedImportId;
};

/// A change to a project's imports that needs no file.
struct LogEdit {
    std::vector<std::int64_t> removedImportIds;
    std::shared_ptr<const DetachedImports> restoredImports;
    std::optional<TiesSettings> settings; ///< If set, they replace the project's.
    std::optional<Attributes> attributes; ///< Likewise.
    bool shouldMergeCase = false;         ///< A log that was emptied has forgotten that it merged letter case.
};

/// Returns the time zone that an import without ImportOptions::timeZone would use, given the UTC `offsets` of its
/// dates. `projectPath` need not exist. Throws Error if the offsets fit no single zone.
QString predictImportZone(const QString& projectPath, const UtcOffsetSamples& offsets, const RunContext& context);

/// Adds `files` to the project's log in one transaction, creating the project if needed. A file that was imported
/// before is skipped or, if it is now read in another way, replaces its earlier rows. Returns one result per file, and
/// sets `undoEdit` unless that is null. On any error, the project is unchanged.
std::vector<FileImportResult> importLog(const QString& projectPath, const QStringList& files,
                                        const ImportOptions& options, const RunContext& context,
                                        LogEdit* undoEdit = nullptr);

/// Applies `edit` in one transaction, and returns the edit that undoes it.
LogEdit applyLogEdit(const QString& projectPath, const LogEdit& edit, const RunContext& context);

/// Stores `settings` and rebuilds the log's events if they depend on a changed value. Returns the previous settings.
TiesSettings changeSettings(const QString& projectPath, const TiesSettings& settings, const RunContext& context,
                            bool shouldMergeCase = false);

} // namespace tiescope
