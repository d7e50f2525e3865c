#pragma once

#include "core/tabular/table_layout.h"

#include <algorithm>
#include <set>

namespace tiescope {

/// Facts about the values in a table's first rows, against which a reading of its columns is checked. Missing values
/// are ignored throughout.
class ColumnProfile {
public:
    /// `layout` must outlive the profile.
    explicit ColumnProfile(const TableLayout& layout) : m_layout(layout) {}

    [[nodiscard]] const TableLayout& layout() const { return m_layout; }
    [[nodiscard]] std::size_t getRowCount() const { return m_layout.sampleRows.size(); }
    /// Returns the header of `column` as normalizeColumnName() gives it.
    [[nodiscard]] QString getNormalizedHeader(std::size_t column) const;
    /// Returns the words of the header in lower case: "callDuration (ms)" has three.
    [[nodiscard]] QStringList getHeaderWords(std::size_t column) const;

    [[nodiscard]] std::vector<std::string_view> getValues(std::size_t column) const;
    [[nodiscard]] std::set<std::string_view> getDistinctValues(std::size_t column) const;
    /// Whether every row has a value, and no two the same.
    [[nodiscard]] bool isUnique(std::size_t column) const { return getDistinctValues(column).size() == getRowCount(); }

    /// Returns the share of the values of `column` for which `predicate` holds, or 0 if it has none.
    template <typename Predicate>
    [[nodiscard]] double computeShare(std::size_t column, Predicate predicate) const {
        const std::vector<std::string_view> values = getValues(column);
        const auto matchCount =
            std::ranges::count_if(values, [&](std::string_view text) { return static_cast<bool>(predicate(text)); });
        return static_cast<double>(matchCount) / static_cast<double>(std::max<std::size_t>(values.size(), 1));
    }
    /// Whether `predicate` holds for more than 80% of the values.
    template <typename Predicate>
    [[nodiscard]] bool holdsForMost(std::size_t column, Predicate predicate) const {
        return computeShare(column, predicate) > 0.8;
    }

    /// Returns the share of the distinct values of the column with fewer that the other column has too.
    [[nodiscard]] double computeOverlap(std::size_t firstColumn, std::size_t secondColumn) const;
    /// Returns the share of the rows in which the two columns have one value.
    [[nodiscard]] double computeAgreement(std::size_t firstColumn, std::size_t secondColumn) const;
    /// Of the rows whose `keyColumn` repeats an earlier row's, returns the share whose `valueColumn` repeats that of
    /// the latest such row. It is 1 if the key determines the value, and nullopt if no key repeats.
    [[nodiscard]] std::optional<double> computeDependence(std::size_t keyColumn, std::size_t valueColumn) const;

private:
    const TableLayout& m_layout;
};

/// Whether `text` is a date, or a number that is large enough to be a Unix time.
bool isPlausibleTimestamp(std::string_view text);

} // namespace tiescope
