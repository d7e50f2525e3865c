#pragma once

#include "core/base/excluded_rows.h"
#include "core/report/table.h"
#include "core/store/project.h"

namespace tiescope {

/// The input or processing step that excluded a row.
enum class RowSource : std::uint8_t {
    Log,
    Repeats,      ///< Duplicates, which are listed anew whenever their chunk is built.
    LaterRepeats, ///< Only in format 1, where Repeats held just the duplicates that were not stored.
    Labels,
    People,
    Study,
};

/// A RowSource, and the id of the import (for Log) or the chunk (for Repeats) that the rows belong to, or 0.
struct RowOwner {
    explicit(false) RowOwner(RowSource rowSource, std::int64_t ownerId = 0) : source(rowSource), id(ownerId) {}

    RowSource source;
    std::int64_t id;
};

/// Appends `rows` to the stored excluded rows. Only the file name of `file` is stored, without its directory.
void addExcludedRows(Project& project, RowOwner owner, const QString& file, const ExcludedRows& rows);
/// Replaces the stored excluded rows of `owner`, and returns the previous ones.
ExcludedRows replaceExcludedRows(Project& project, RowOwner owner, const QString& file, const ExcludedRows& rows);

/// Returns the number of stored repeats.
std::size_t countListedRepeats(const Project& project);

/// Returns the columns of the table that readExcludedRows() returns.
std::vector<Column> makeExcludedRowColumns();
/// Returns the excluded rows of all sources, in insertion order.
Table readExcludedRows(const Project& project);

} // namespace tiescope
