#pragma once

#include "core/base/text.h"
#include "core/ties/import/log_row_parser.h"

namespace tiescope {

/// Parses the times and numbers in the rows of a log. A function that fails has rejected the row. Not thread-safe.
class LogCellReader {
public:
    /// `format` must outlive the reader.
    explicit LogCellReader(const LogRowFormat& format);

    /// Returns the cell for `role`, or an empty string if the role is unmapped or the value is missing.
    [[nodiscard, gnu::always_inline]] std::string_view getRoleText(const RowCursor& row, Role role) const {
        const std::optional<std::size_t> column = m_format.columns[role];
        return !column || m_format.isMissing(row[*column]) ? std::string_view() : row[*column].text;
    }

    enum class TimeStatus : std::uint8_t { Valid, Missing, Rejected };
    /// Sets `time` if the result is Valid.
    TimeStatus readTime(RowCursor& row, ParsedTime& time);

    bool readCounts(RowCursor& row, CooperationCounts& counts) const {
        for (std::size_t index = 0; index < counts.size(); ++index) {
            const std::optional<std::size_t> column = m_countColumns[index];
            if (!column) {
                continue;
            }
            if (const std::string_view text = row[*column].text; text.size() == 1 && isDigit(text[0])) {
                counts[index] = static_cast<std::uint16_t>(text[0] - '0');
            } else if (!readLongCount(row, *column, counts[index])) {
                return false;
            }
        }
        return true;
    }

    /// Sets the duration and its state in `entry`, for a row that begins at `start`.
    bool readDuration(RowCursor& row, const ParsedTime& start, Entry& entry);
    /// Returns the row's weight × unitWeight. A missing weight is 1.
    std::optional<std::uint64_t> readWeight(RowCursor& row) const;
    /// Requires both coordinates to have values.
    std::optional<Position> readPosition(RowCursor& row) const;

private:
    std::optional<ParsedTime> parseTimeCell(const RowCursor& row, std::size_t column, Role dateRole);
    bool readLongCount(RowCursor& row, std::size_t column, std::uint16_t& count) const;
    [[nodiscard]] std::optional<Micros> parseDurationText(std::string_view text) const;
    Micros computeDurationFromEnd(const ParsedTime& start, const ParsedTime& end, bool isClockTime);

    const LogRowFormat& m_format;
    std::array<std::optional<std::size_t>, 3> m_countColumns;
    ZoneClock m_clock;
    std::string m_textBuffer;
};

} // namespace tiescope
