#pragma once

#include "core/base/ids.h"
#include "core/tabular/table_reader.h"
#include "core/ties/import/log_options.h"
#include "core/ties/log/log_roles.h"

namespace tiescope {

/// Whether `normalizedHeader` is a header alias of any role.
bool isLogColumnName(const QString& normalizedHeader);

/// Returns true for a word such as "incoming", false for one such as "outgoing", and nullopt for any other `text`.
std::optional<bool> parseIncoming(std::string_view text);

/// The mapping from roles to the 0-based columns of a log file.
struct LogColumns {
    std::array<std::optional<std::size_t>, roleCount> byRole; ///< Without Role::Members.
    std::vector<std::size_t> members;
    /// Each of `members` is one person, named by its header, and says by 0 or 1 whether they took part.
    bool isPresenceMatrix = false;
    char listSeparator = 0;               ///< Between several people in the cell of getListRole(), or 0.
    bool isListSeparatorAssumed = false;  ///< No list was seen, so the separator is only a precaution.
    std::optional<TimeUnit> durationUnit; ///< If unset, that of the times.
    /// Says whether each contact was incoming or outgoing for the person, as in a phone bill.
    std::optional<std::size_t> directionColumn;
    bool isTimeUtc = false; ///< The header of the times says so.
    /// What the user must resolve before the file can be read, if the mapping is incomplete or ambiguous.
    std::optional<Error> question;

    const std::optional<std::size_t>& operator[](Role role) const { return byRole[toIndex(role)]; }
    std::optional<std::size_t>& operator[](Role role) { return byRole[toIndex(role)]; }

    [[nodiscard]] LogShape shape() const;
    /// Returns the role whose cells can list several people.
    [[nodiscard]] Role getListRole() const { return (*this)[Role::Other] ? Role::Other : Role::Person; }
    [[nodiscard]] std::vector<std::size_t> getMappedColumns() const;
    [[nodiscard]] std::vector<std::size_t> getUnusedColumns(const TableLayout& layout) const;
    /// Returns the columns whose cells are ids of people.
    [[nodiscard]] std::vector<std::size_t> getIdColumns() const;
    /// Returns the number of cells that a row needs in order to contain every mapped column.
    [[nodiscard]] std::size_t getRequiredColumnCount() const;

    /// Returns "role = column" for each mapped column, followed by up to 20 unused columns.
    [[nodiscard]] QString describeMapping(const TableLayout& layout) const;
    /// Returns the choices that select exactly this mapping.
    [[nodiscard]] ColumnChoices toChoices() const;
};

} // namespace tiescope
