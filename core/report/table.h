#pragma once

#include <QString>

#include <cstdint>
#include <variant>
#include <vector>

namespace tiescope {

/// The display format of a cell. Files and JSON always get full precision.
enum class Format : std::uint8_t {
    Text,
    Id,       ///< The id of a person or a dyad, which a pseudonym can replace
    Category, ///< An attribute of the person in the row's last Id column. Identifying values are withheld with the ids.
    Indicator,   ///< A model input, whose category after "=" is withheld with the ids
    Private,     ///< Text that may contain ids; withheld from exports with pseudonyms
    Count,       ///< 12,345
    Number,      ///< Four significant digits
    Exact,       ///< 2020 or 0.123456789
    RoundTrip,   ///< The shortest text that an option reads back as the same number
    Score,       ///< 0.873
    Statistic,   ///< 10.47
    Factor,      ///< 0.31, 2,545 or 1.3e+12
    Difference,  ///< +0.012
    Percent,     ///< 0.25 as 25.0%
    Probability, ///< 0.031, or < 0.001
};

constexpr bool isTextFormat(Format format) {
    return format <= Format::Private;
}

/// A table value. It is empty where the value is undefined: a result never holds NaN.
using Cell = std::variant<std::monostate, double, QString>;

/// Returns a cell with `number`, or an empty cell if `number` is not finite.
template <typename Number>
Cell makeNumberCell(Number number) {
    const auto value = static_cast<double>(number);
    return qIsFinite(value) ? Cell(value) : Cell();
}

/// Formats `value` for display in the current locale.
QString formatNumber(double value, Format format);
/// Formats `cell` for display. An empty cell becomes a dash.
QString formatCell(const Cell& cell, Format format);

template <typename Number>
QString formatCount(Number count) {
    return formatNumber(static_cast<double>(count), Format::Count);
}

/// Describes a table column or a report field.
struct Column {
    QString key;   ///< The name in JSON and CSV.
    QString title; ///< The display name. If empty, the column is only in machine-readable output.
    Format format = Format::Text;
    QString help;
};

/// Appends "_2", "_3"... to keys that repeat, ignoring case, since SQL and JSON need distinct names.
void makeKeysDistinct(std::vector<Column>& columns);

/// A result table. Each row has one cell per column.
struct Table {
    QString key;
    QString title;
    std::vector<Column> columns;
    std::vector<std::vector<Cell>> rows;

    /// These throw std::out_of_range if no column has `columnKey`.
    [[nodiscard]] std::size_t getColumnIndex(const QString& columnKey) const;
    [[nodiscard]] const Cell& getCell(std::size_t rowIndex, const QString& columnKey) const {
        return rows.at(rowIndex).at(getColumnIndex(columnKey));
    }
};

} // namespace tiescope
