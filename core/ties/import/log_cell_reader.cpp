#include "core/ties/import/log_cell_reader.h"

#include <cmath>

namespace tiescope {

LogCellReader::LogCellReader(const LogRowFormat& format)
    : m_format(format), m_countColumns{format.columns[Role::Assists], format.columns[Role::IndirectAssists],
                                       format.columns[Role::Betrayals]},
      m_clock(format.zone) {}

std::optional<ParsedTime> LogCellReader::parseTimeCell(const RowCursor& row, std::size_t column, Role dateRole) {
    const std::optional<std::size_t> date = m_format.columns[dateRole];
    std::optional<ParsedTime> time = m_format.times.parseTime(
        !date || !parseClockTime(row[column].text)
            ? row[column].text
            : std::string_view(m_textBuffer.assign(row[*date].text).append(" ").append(row[column].text)));
    if (time && m_format.columns.isTimeUtc) {
        time->isWallClock = false;
    }
    return time;
}

LogCellReader::TimeStatus LogCellReader::readTime(RowCursor& row, ParsedTime& time) {
    const std::size_t column = m_format.columns[Role::Time].value_or(0);
    const Field& field = row[column];
    const std::optional<ParsedTime> parsed = parseTimeCell(row, column, Role::Date);
    if ((!field.text.empty() && m_format.isMissing(field)) ||
        m_format.placeholderTimes.isPlaceholder(field.text, parsed)) {
        return TimeStatus::Missing;
    }
    if (!parsed) {
        row.rejectRow(
            column, Text::tr("%2 cannot be read as a time: the column holds %1.").arg(m_format.times.describeFormat()));
        return TimeStatus::Rejected;
    }
    time = *parsed;
    return TimeStatus::Valid;
}

bool LogCellReader::readLongCount(RowCursor& row, std::size_t column, std::uint16_t& count) const {
    const double value =
        m_format.isMissing(row[column]) ? 0 : parseCount(row[column].text, m_format.numberStyle).value_or(-1);
    if (value < 0 || value > maxCooperationCount || value != std::floor(value)) {
        row.rejectRow(column,
                      Text::tr("%2 is not a count, which is a whole number from 0 to %L1.").arg(maxCooperationCount));
        return false;
    }
    count = static_cast<std::uint16_t>(value);
    return true;
}

std::optional<Micros> LogCellReader::parseDurationText(std::string_view text) const {
    const std::optional<TimeUnit> unit = m_format.columns.durationUnit;
    if (!unit || text.contains(':')) {
        return m_format.times.parseDuration(text);
    }
    constexpr std::array<double, 7> microsPerUnit{1e-3, 1, 1e3, oneSecond, oneMinute, oneHour, oneDay};
    return parseNumber(text, m_format.numberStyle).transform([&](double value) -> Micros {
        return std::llround(
            std::clamp<double>(value * microsPerUnit[toIndex(*unit)], -1, static_cast<double>(latestTime)));
    });
}

Micros LogCellReader::computeDurationFromEnd(const ParsedTime& start, const ParsedTime& end, bool isClockTime) {
    const auto convertToInstant = [&](const ParsedTime& written) {
        return written.isWallClock ? m_clock.toInstant(written.time) : written.time;
    };
    const Micros duration = convertToInstant(end) - convertToInstant(start);
    const bool isPastMidnight = duration < 0 && isClockTime;
    return isPastMidnight ? convertToInstant({end.time + oneDay, end.isWallClock}) - convertToInstant(start) : duration;
}

bool LogCellReader::readDuration(RowCursor& row, const ParsedTime& start, Entry& entry) {
    const Role role = m_format.columns[Role::End] ? Role::End : Role::Duration;
    const std::string_view text = getRoleText(row, role);
    entry.durationState = DurationState::Absent;
    if (text.empty()) {
        return true;
    }
    const std::size_t column = m_format.columns[role].value_or(0);
    std::optional<Micros> duration;
    if (role == Role::Duration) {
        duration = parseDurationText(text);
    } else {
        const bool hasOwnDate = m_format.columns[Role::EndDate].has_value();
        const std::optional<ParsedTime> end = parseTimeCell(row, column, hasOwnDate ? Role::EndDate : Role::Date);
        if (m_format.placeholderTimes.isPlaceholder(text, end)) {
            return true;
        }
        duration = end.transform([&](const ParsedTime& time) {
            return computeDurationFromEnd(start, time, !hasOwnDate && parseClockTime(text));
        });
    }
    if (!duration || *duration > maxContactDuration) {
        const QString parseErrorText =
            hasAmbiguousMark(text)
                ? Text::tr("In %1 the mark can stand before decimals or group thousands, and no other number in "
                           "the file shows which. Save the column without grouping.")
                : Text::tr("%1 cannot be read as a duration or the end of a contact.");
        row.rejectRow(column, duration ? Text::tr("%1 makes the contact longer than a year, which is the limit.")
                                       : parseErrorText);
        return false;
    }
    entry.duration = std::max<Micros>(*duration, 0);
    const bool isMissed = *duration <= 0 && role == Role::Duration && m_format.columns[Role::Other];
    entry.durationState = isMissed ? DurationState::Missed : DurationState::Plain;
    return true;
}

std::optional<std::uint64_t> LogCellReader::readWeight(RowCursor& row) const {
    const std::string_view text = getRoleText(row, Role::Weight);
    const double weight = text.empty() ? 1 : parseNumber(text, m_format.numberStyle).value_or(-1);
    if (weight < 0 || weight > maxWeight) {
        row.rejectRow(m_format.columns[Role::Weight].value_or(0),
                      Text::tr("%2 is not a weight, which is a number from 0 to %L1.").arg(maxWeight));
        return std::nullopt;
    }
    return weight == 0 ? 0 : std::max<std::uint64_t>(static_cast<std::uint64_t>(std::llround(weight * unitWeight)), 1);
}

std::optional<Position> LogCellReader::readPosition(RowCursor& row) const {
    const auto readDegrees = [&](Role role, double low, double high) -> std::optional<std::int32_t> {
        const std::size_t column = m_format.columns[role].value_or(0);
        // Coordinates never group thousands, so any mark is a decimal one.
        const std::string_view text = row[column].text;
        const double degrees =
            parseNumber(text, {.decimalMark = text.contains(',') ? ',' : '.', .isCertain = true}).value_or(qInf());
        if (degrees < low || degrees > high) {
            row.rejectRow(column, Text::tr("%3 is not a number of degrees from %1 to %2.").arg(low).arg(high));
            return std::nullopt;
        }
        return static_cast<std::int32_t>(
            std::lround((degrees > 180 ? degrees - 360 : degrees) * Position::unitsPerDegree));
    };
    return readDegrees(Role::Latitude, -90, 90).and_then([&](std::int32_t latitude) {
        return readDegrees(Role::Longitude, -180, 360).transform([&](std::int32_t longitude) {
            return Position{latitude, longitude};
        });
    });
}

} // namespace tiescope
