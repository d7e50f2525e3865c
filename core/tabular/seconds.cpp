#include "core/tabular/seconds.h"

#include <algorithm>

namespace tiescope {

SecondsColumn::SecondsColumn(const TableLayout& layout, std::size_t column) : m_style(layout.numberStyle) {
    const QString name = normalizeColumnName(layout.getColumnTitle(column));
    m_secondsPerUnit = name.endsWith("ms") || name.endsWith("msec") ? 0.001 : 1;
}

std::optional<double> SecondsColumn::parseCell(std::string_view text) const {
    const std::optional<double> value = parseSeconds(text, m_style);
    return value && !text.contains(':') ? *value * m_secondsPerUnit : value;
}

std::optional<double> parseSeconds(std::string_view text, NumberStyle style) {
    const auto colonCount = std::ranges::count(text, ':');
    if (colonCount == 0 || colonCount > 2) {
        return parseNumber(text, style);
    }
    double minutes = 0;
    for (std::size_t colonIndex = text.find(':'); colonIndex != std::string_view::npos; colonIndex = text.find(':')) {
        const std::optional<std::uint64_t> part = parseDigits(text.substr(0, colonIndex));
        if (!part) {
            return std::nullopt;
        }
        minutes = 60 * minutes + static_cast<double>(*part);
        text.remove_prefix(colonIndex + 1);
    }
    const std::optional<double> seconds = parseNumber(text, {text.contains(',') ? ',' : '.'});
    return seconds && *seconds >= 0 ? std::optional(60 * minutes + *seconds) : std::nullopt;
}

} // namespace tiescope
