#pragma once

#include "core/tabular/table_layout.h"

namespace tiescope {

/// Parses a column of offsets in a recording: seconds, milliseconds if the header ends in "ms" or "msec", "1:02.5" or
/// "0:01:02.5".
class SecondsColumn {
public:
    SecondsColumn(const TableLayout& layout, std::size_t column);

    /// Returns the offset in seconds, or nullopt if `text` is invalid.
    [[nodiscard]] std::optional<double> parseCell(std::string_view text) const;

private:
    NumberStyle m_style;
    double m_secondsPerUnit;
};

/// Parses "62.5", "1:02.5" or "0:01:02,5" as seconds. Unlike in a time of day, two parts are minutes and seconds.
std::optional<double> parseSeconds(std::string_view text, NumberStyle style = {});

} // namespace tiescope
