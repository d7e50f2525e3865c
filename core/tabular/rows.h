#pragma once

#include "core/base/error.h"
#include "core/base/excluded_rows.h"
#include "core/tabular/missing_codes.h"
#include "core/tabular/records.h"
#include "core/tabular/table_layout.h"

namespace tiescope {

/// The row counts of a read. Blank rows, comments and repeated headers are not counted.
struct RowStatistics {

    std::uint64_t readCount = 0;
    std::uint64_t malformedCount = 0;
    ExcludedRows excludedRows; ///< The first malformed or excluded rows, up to a limit.
};

/// Iterates over the rows of one block of a table, and records those that are malformed or excluded.
class RowCursor {
public:
    /// A row with fewer than `minFieldCount` fields is malformed. At most `maxListedCount` excluded rows are listed.
    RowCursor(std::span<char> text, const TableLayout& layout, std::size_t minFieldCount, bool shouldSkipBadRows,
              std::size_t maxListedCount);

    /// Advances to the next row. Returns false at the end, and after a malformed row unless `shouldSkipBadRows` is set.
    bool readNextRow() {
        while (!m_isStopped && m_splitter.readNextRecord()) {
            const std::span<const Field> fields = m_splitter.fields();
            const bool isRegular =
                fields.size() == m_columnCount && !fields[0].text.empty() && fields[0].text != m_firstColumnName;
            if (isRegular || acceptOrSkipIrregularRow()) {
                ++m_statistics.readCount;
                return true;
            }
        }
        return false;
    }

    const Field& operator[](std::size_t column) const { return m_splitter.fields()[column]; }
    [[nodiscard]] std::size_t fieldCount() const { return m_splitter.fields().size(); }

    /// Marks the current row as malformed. In `reasonTemplate`, %1 stands for the value in `column`.
    void rejectRow(std::size_t column, const QString& reasonTemplate);

    enum class ExclusionReason : std::uint8_t { MissingPerson, SelfContact, MissingPlace, MissingLabel };
    /// Lists the current row as well-formed but excluded for `reason`.
    void excludeRow(ExclusionReason reason);

    /// Line numbers in the statistics count from 0 at the start of the block.
    [[nodiscard]] const RowStatistics& statistics() const { return m_statistics; }
    [[nodiscard]] const RecordSplitter& splitter() const { return m_splitter; }

private:
    /// Returns whether the current record is a data row. Records it as malformed if its field count is invalid.
    bool acceptOrSkipIrregularRow();
    [[nodiscard]] bool isComment() const;
    void recordExcludedRow(const QString& column, const QString& reason, bool isMalformed);
    void addMalformedRow(const QString& column, const std::function<QString()>& formatReason);

    RecordSplitter m_splitter;
    const TableLayout& m_layout;
    std::size_t m_columnCount;
    std::size_t m_minFieldCount;
    std::string m_firstColumnName;
    bool m_shouldSkipBadRows;
    std::size_t m_maxListedCount;
    bool m_isStopped = false;
    RowStatistics m_statistics;
};

/// Matches missing values: an empty field, an unquoted missing code, and the user's `markers`.
class MissingValueMatcher {
public:
    explicit MissingValueMatcher(const QStringList& markers = {});

    bool operator()(const Field& field) const {
        const std::string_view text = field.text;
        return text.empty() || (canBeMissingCode(text) && !field.isQuoted && isMissingCode(text)) ||
               (!m_markers.empty() && isCustomMarker(text));
    }

private:
    [[nodiscard]] bool isCustomMarker(std::string_view text) const;

    std::vector<std::string> m_markers;
};

} // namespace tiescope
