#pragma once

#include "core/ties/import/import_details.h"
#include "core/ties/import/log_row_parser.h"

namespace tiescope {

enum class ImportOutcome : std::uint8_t {
    Added,
    Replaced, ///< The file's earlier rows were removed.
    Skipped,  ///< An earlier import read the file in the same way.
};

/// The result of importing one log file.
struct FileImportResult {
    ImportRecord record;
    ExcludedRows excludedRows;
    QString columnMapping; ///< The text from LogColumns::describeMapping().
    ImportOutcome outcome = ImportOutcome::Added;
    QStringList offeredAttributes; ///< Unused columns that seem to be constant for each person.
};

/// An open log file with its detected layout and column mapping.
class LogFile {
public:
    LogFile(const QString& path, const LogFileOptions& options, const RunContext& context);

    [[nodiscard]] const QString& path() const { return m_table.path(); }
    [[nodiscard]] const LogFileOptions& options() const { return m_options; }
    [[nodiscard]] const TableLayout& layout() const { return m_table.layout(); }
    [[nodiscard]] const LogColumns& columns() const { return m_columns; }

    void setRadius(double metres) { m_options.radius = metres; }
    /// Throws Error if the file holds positions and has no radius.
    void requireRadius() const;

    /// Whether its contacts are directed, as chosen or as the file suggests.
    [[nodiscard]] bool isDirected(const RunContext& context) const;

    /// Returns the time text of each sample row, prefixed with the date if that has its own column.
    [[nodiscard]] std::vector<std::string> getSampleTimeTexts() const;

    /// Detects the format of the time column. Throws Error if the column mapping or the time format is ambiguous, or if
    /// a spreadsheet has rounded the ids.
    [[nodiscard]] TimeColumn detectTimeColumn(const RunContext& context) const;

    /// Returns how the rows are parsed. `zone` is used only for a duration whose start or end has no time zone.
    [[nodiscard]] LogRowFormat makeRowFormat(const TimeColumn& times, const QTimeZone& zone) const;

    /// Parses all rows into `log`; call it once. Throws Error if no row is usable.
    FileImportResult readInto(StagedLog& log, const RowTarget& target, const TimeColumn& times,
                              const RunContext& context);

    /// Opens the file again, from its first row. `path()` must not be a pipe.
    [[nodiscard]] TableReader reopenTable(const QString& encoding) const;
    /// Reads the whole file in `encoding`, and returns the hash of its rows.
    [[nodiscard]] QString hashContent(const QString& encoding, const RunContext& context) const;
    /// Returns the hash of the content and of how it is read. The roles from `firstOmittedRole` on count as unmapped.
    /// For the roles and options of format 1, it is the hash that format 1 stored.
    [[nodiscard]] QString computeFingerprint(const QString& contentHash, const QString& timeFormatKey,
                                             std::optional<Role> firstOmittedRole = {}) const;

private:
    LogFileOptions m_options;
    TableReader m_table;
    LogColumns m_columns;
};

} // namespace tiescope
