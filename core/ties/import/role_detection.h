#pragma once

#include "core/tabular/column_profile.h"
#include "core/ties/import/log_columns.h"

namespace tiescope {

/// Applies the user's choices in `options`, proposes the other roles from the headers, and checks them against the
/// values. Where no reading fits, or two do, the result has a question. Throws Error if a chosen column does not exist.
LogColumns detectLogColumns(const TableReader& table, const LogFileOptions& options, const RunContext& context);

/// The state that the steps of detectLogColumns() share.
struct RoleDetection {
    const TableReader& table;
    const LogFileOptions& options;
    ColumnProfile profile{table.layout()};
    LogColumns columns;

    /// Whether the user has given `role` a column, or none.
    [[nodiscard]] bool isChosen(Role role) const { return options.columns.contains(role); }
    /// Returns the column of `role` if the role was detected and not chosen.
    [[nodiscard]] std::optional<std::size_t> findDetectedColumn(Role role) const {
        return isChosen(role) ? std::nullopt : columns[role];
    }
    [[nodiscard]] std::vector<std::size_t> getUnusedColumns() const { return columns.getUnusedColumns(table.layout()); }
    [[nodiscard]] QString quoteColumnTitle(std::size_t column) const {
        return quoteValue(table.layout().getColumnTitle(column)).toText();
    }
    /// Records `text` as the question, unless there already is one.
    void askQuestion(const Message& text, ErrorHint hint = ErrorHint::Columns) {
        if (!columns.question) {
            columns.question.emplace(FilePosition{table.path()}, text, hint);
        }
    }
};

/// Maps the time and the two people of a file without a header, if exactly one order of its first columns fits.
void detectHeaderlessContacts(RoleDetection& detection);

/// Maps Role::Members if the file has a row for each event, with numbered columns of ids or a matrix of 0 and 1.
void detectMemberColumns(RoleDetection& detection);

/// Parses a cell of a presence matrix, such as 1, 0, TRUE or an empty one. Returns nullopt for any other text.
std::optional<bool> parsePresence(std::string_view text);

/// Returns the header of a member's column without its number: the team's name, if the columns have several.
QString getMemberColumnStem(const TableLayout& layout, std::size_t column);

/// Replaces the detected roles that the values contradict.
void correctRolesByValues(RoleDetection& detection, const RunContext& context);

/// Asks a question if the mapping is incomplete, or if the values allow another one.
void checkRoles(RoleDetection& detection);

} // namespace tiescope
