#pragma once

#include "core/ties/import/detached_imports.h"
#include "core/ties/import/import_details.h"
#include "core/ties/import/staged_log.h"

#include <set>

namespace tiescope {

/// One change to a project's log, inside a write transaction: imports are added, removed or restored, and the settings
/// change. New rows rewrite only the chunks that they overlap in their own layer. Everything is rewritten after a
/// removal, a merge of ids, a change of the zone that dates were read in, and at the first change to a log of format 1.
class LogUpdate {
public:
    /// `settings` are those that the project has afterwards. Merging letter case cannot be switched off again.
    LogUpdate(Project& project, const TiesSettings& settings, bool shouldMergeCase, const RunContext& context);

    [[nodiscard]] const std::optional<LogSummary>& storedSummary() const { return m_stored; }
    /// The imports as they will be, each with its details.
    [[nodiscard]] const std::vector<ImportRecord>& imports() const { return m_imports; }
    [[nodiscard]] StagedLog& stagedLog() { return m_stagedLog; }

    /// Returns an id above those of all imports. Throws Error beyond the limit on imports.
    [[nodiscard]] std::uint16_t makeImportId() const;
    /// Records an import whose rows have been added to stagedLog().
    void addImport(const ImportRecord& record, const ExcludedRows& excludedRows);
    /// Throws Error if one of `importIds` is unknown, or if they split the imports of format 1.
    void removeImports(std::span<const std::int64_t> importIds);
    void restoreImports(const DetachedImports& detached);

    /// Writes the log and the settings; call it once. Returns the removed imports, or null if there are none.
    std::shared_ptr<const DetachedImports> commitChanges();

private:
    [[nodiscard]] bool hasChangedEvents() const;
    [[nodiscard]] bool needsFullRewrite(const LogNames& storedNames);

    /// Moves the rows of `chunks` from the project to the staged log or to m_detached, and out of `counts` if not null.
    void restageChunks(const Layer& storedLayer, std::span<const ChunkInfo> chunks, const LogNames& storedNames,
                       PersonCounts* counts);
    void writeLog();

    Project& m_project;
    const RunContext& m_context;
    std::optional<LogSummary> m_stored;
    TiesSettings m_storedSettings;
    bool m_shouldMergeCase;
    std::vector<ImportRecord> m_imports;
    bool m_hasNewImports = false;
    StagedLog m_stagedLog;
    std::set<std::uint16_t> m_removedRowIds; ///< The values of Entry::importId to remove.
    std::shared_ptr<DetachedImports> m_detached;
};

} // namespace tiescope
