#pragma once

#include "core/base/string_pool.h"
#include "core/tabular/table_reader.h"
#include "core/ties/labels/survey.h"

namespace tiescope {

/// The entries of a label file, before they are matched to a log. Entries refer to ids by their index in `names`.
struct ParsedLabels {
    StringPool names;
    std::vector<LabelEntry> entries;
    SurveyInfo info;
};

/// Parses a label such as "1", "yes", "0" or "stranger": true for a friend, false for a non-friend, and nullopt for any
/// other text.
std::optional<bool> parseLabel(std::string_view text);

/// Reads a table in which each row holds a respondent (in `personColumn`) and their nominees. The nominees are in
/// `friendColumns` and in any cells beyond the table's width or, if `friendColumns` is empty, in all later columns. If
/// the table has no detected header, its first row is skipped when `isHeaderName` accepts the respondent cell.
ParsedLabels readNominations(TableReader& table, std::size_t personColumn,
                             const std::vector<std::size_t>& friendColumns, const QStringList& missingMarkers,
                             const ColumnNamePredicate& isHeaderName, const RunContext& context);

/// Normalizes nominee ids that match no respondent. Drops markers such as "-" and "none", splits lists such as "Al, Bo"
/// if a part is a respondent, and converts "205.0" (pandas' format for a column with missing values) to "205" unless
/// the respondents' ids have that format too. Drops codes such as -99 and 999 unless they are among `logIds`, which may
/// be null.
void normalizeNomineeIds(ParsedLabels& parsed, const StringList* logIds);

/// Whether the sample looks like an adjacency matrix: at least 80% of its rows start with an id from the top row.
bool isMatrixLayout(const TableLayout& layout);

/// Reads an adjacency matrix and sets `info.coverage`. An empty cell is a non-friend if the matrix has no explicit
/// non-friend and no unknown cell; otherwise it is unknown. Throws Error if an id occurs twice in the top row.
ParsedLabels readLabelMatrix(TableReader& table, const QStringList& missingMarkers, const RunContext& context);

} // namespace tiescope
