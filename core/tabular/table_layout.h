#pragma once

#include "core/io/numbers.h"
#include "core/tabular/records.h"

#include <QStringList>

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace tiescope {

/// The layout of a table is detected from this many records.
inline constexpr std::size_t layoutSampleRecordCount = 2000;

/// Whether `text` is a number, or a date with the day or the month first.
bool isNumberOrDate(const std::string& text);

/// Returns `header` in the form used for comparison: "Match ID" and "match_id" both become "matchid".
QString normalizeColumnName(const QString& header);

/// Returns whether a normalized name is a known column name for the kind of table being read.
using ColumnNamePredicate = std::function<bool(const QString&)>;

/// The structure of a table, detected from its first rows.
struct TableLayout {
    char separator = ',';
    LineUnit lineUnit = LineUnit::TextLine;
    NumberStyle numberStyle;
    bool hasHeader = false;
    bool allowsExtraFields = false;                   ///< A row may have more fields than there are columns.
    QStringList columnNames;                          ///< One per column; empty strings without a header.
    std::vector<std::vector<std::string>> sampleRows; ///< The first data rows, resized to the column count.
    std::size_t bodyOffset = 0;                       ///< The byte offset of the first data row.
    std::uint64_t preambleLineCount = 0;

    [[nodiscard]] std::size_t columnCount() const { return static_cast<std::size_t>(columnNames.size()); }

    /// Returns the name of `column`, or its 1-based number if it has no name.
    [[nodiscard]] QString getColumnTitle(std::size_t column) const;

    /// Returns a translated sentence that lists the columns, for an error message.
    [[nodiscard]] QString describeColumns() const;

    /// Returns the index of the column with this name or 1-based number, if any.
    [[nodiscard]] std::optional<std::size_t> findColumn(const QString& nameOrNumber) const;

    /// Returns the index of the column that matches the earliest of the normalized `aliases`, ignoring
    /// `excludedColumns`.
    [[nodiscard]] std::optional<std::size_t> findColumnByAliases(const QStringList& aliases,
                                                                 std::span<const std::size_t> excludedColumns) const;
};

/// Detects the separator, header and number style, skipping any title, comments and blank rows. `head` is the start of
/// the file. If `isRagged`, short leading rows are data, not a title.
TableLayout detectTableLayout(std::string_view head, bool isWholeFile, const ColumnNamePredicate& isKnownName,
                              bool isRagged = false);

/// Like detectTableLayout(), for the complete `records` of a RecordWriter. If `startsWithHeader`, the first record is
/// the header whatever it holds.
TableLayout detectRecordLayout(std::string_view records, bool startsWithHeader, const ColumnNamePredicate& isKnownName,
                               bool isRagged);

} // namespace tiescope
