#include "core/tabular/column_profile.h"

#include "core/io/dates.h"
#include "core/tabular/rows.h"

#include <QRegularExpression>

#include <unordered_map>

namespace tiescope {

QString ColumnProfile::getNormalizedHeader(std::size_t column) const {
    return normalizeColumnName(m_layout.columnNames[static_cast<qsizetype>(column)]);
}

QStringList ColumnProfile::getHeaderWords(std::size_t column) const {
    static const QRegularExpression boundary(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    return m_layout.columnNames[static_cast<qsizetype>(column)].split(boundary).join(' ').toLower().split(
        ' ', Qt::SkipEmptyParts);
}

std::vector<std::string_view> ColumnProfile::getValues(std::size_t column) const {
    const MissingValueMatcher isMissing;
    std::vector<std::string_view> values;
    for (const std::vector<std::string>& row : m_layout.sampleRows) {
        if (!isMissing({row[column]})) {
            values.emplace_back(row[column]);
        }
    }
    return values;
}

std::set<std::string_view> ColumnProfile::getDistinctValues(std::size_t column) const {
    return {std::from_range, getValues(column)};
}

double ColumnProfile::computeOverlap(std::size_t firstColumn, std::size_t secondColumn) const {
    const std::set<std::string_view> first = getDistinctValues(firstColumn);
    const std::set<std::string_view> second = getDistinctValues(secondColumn);
    const auto sharedCount = std::ranges::count_if(first, [&](std::string_view text) { return second.contains(text); });
    return sharedCount == 0
               ? 0
               : static_cast<double>(sharedCount) / static_cast<double>(std::min(first.size(), second.size()));
}

double ColumnProfile::computeAgreement(std::size_t firstColumn, std::size_t secondColumn) const {
    const MissingValueMatcher isMissing;
    const auto agreeingCount = std::ranges::count_if(m_layout.sampleRows, [&](const std::vector<std::string>& row) {
        return row[firstColumn] == row[secondColumn] && !isMissing({row[firstColumn]});
    });
    return static_cast<double>(agreeingCount) / static_cast<double>(getRowCount());
}

std::optional<double> ColumnProfile::computeDependence(std::size_t keyColumn, std::size_t valueColumn) const {
    const MissingValueMatcher isMissing;
    std::unordered_map<std::string_view, std::string_view> latestValues;
    double repeatCount = 0;
    double agreeingCount = 0;
    for (const std::vector<std::string>& row : m_layout.sampleRows) {
        if (isMissing({row[keyColumn]}) || isMissing({row[valueColumn]})) {
            continue;
        }
        if (const auto [latest, isNew] = latestValues.try_emplace(row[keyColumn], row[valueColumn]); !isNew) {
            ++repeatCount;
            agreeingCount += std::exchange(latest->second, row[valueColumn]) == row[valueColumn] ? 1 : 0;
        }
    }
    return repeatCount == 0 ? std::nullopt : std::optional(agreeingCount / repeatCount);
}

bool isPlausibleTimestamp(std::string_view text) {
    return parseNumber(text, {}).value_or(0) >= 1e8 || parseDate(text, DateOrder::DayMonthYear) ||
           parseDate(text, DateOrder::MonthDayYear);
}

} // namespace tiescope
