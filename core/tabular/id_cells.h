#pragma once

#include "core/base/text.h"
#include "core/tabular/column_profile.h"
#include "core/tabular/rows.h"

#include <expected>

namespace tiescope {

/// Reads the cells of columns that hold people's ids.
class IdCellReader {
public:
    /// Profiles the `idColumns` together. `missingMarkers` are the user's further values that mean nobody.
    IdCellReader(const ColumnProfile& profile, std::span<const std::size_t> idColumns,
                 const QStringList& missingMarkers);

    /// Whether `field` is missing or a code for nobody: a placeholder such as [deleted], the largest value of an
    /// integer type, or a negative number among ids that otherwise have no sign.
    [[nodiscard]] bool isNobody(const Field& field) const {
        if (m_isMissing(field)) {
            return true;
        }
        const char first = field.text.front();
        const char lowerFirst = static_cast<char>(first | ' ');
        return (first == '-' || first == '[' ||
                (isDigit(first) ? field.text.size() >= 10 : lowerFirst == 'u' || lowerFirst == 'a')) &&
               isNobodyCode(field.text);
    }

    /// Returns `id` without the ".0" that pandas gives whole numbers, unless other ids have real decimals.
    [[nodiscard]] std::string_view stripFloatSuffix(std::string_view id) const {
        return m_hasDecimalIds ? id : stripZeroFraction(id);
    }

private:
    [[nodiscard]] bool isNobodyCode(std::string_view text) const;

    MissingValueMatcher m_isMissing;
    bool m_hasSignedIds = false;
    bool m_hasDecimalIds = false;
};

/// Whether `id` is written like a survey's code for no answer: a negative whole number, or 99, 997, 9998 and the like.
bool isNoAnswerCode(std::string_view id);

/// Returns a code of nines in `idColumns` that is over five times every other id, as 999 is among ids up to 120.
std::optional<std::string_view> findOutlyingCode(const ColumnProfile& profile, std::span<const std::size_t> idColumns);

/// Returns the character that separates several people in the cells of `column`, or 0 if they hold one person each.
/// `otherColumn` has ids of the same people, and may be `column`. If the values allow both readings, returns an example
/// as the error.
std::expected<char, std::string_view> detectListSeparator(const ColumnProfile& profile, std::size_t column,
                                                          std::size_t otherColumn);

/// Appends the items of the list in `field` to `items`, without the spaces, quotes and brackets around them.
void appendListItems(const Field& field, char separator, std::vector<Field>& items);

} // namespace tiescope
