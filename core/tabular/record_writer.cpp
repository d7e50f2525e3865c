#include "core/tabular/record_writer.h"

#include "core/base/text.h"
#include "core/tabular/table_source.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace tiescope {

namespace {

/// Writes `value` with exactly `digitCount` digits, and returns the end.
char* writeDigits(char* cursor, std::int64_t value, int digitCount) {
    for (int index = digitCount - 1; index >= 0; --index, value /= 10) {
        cursor[index] = static_cast<char>('0' + value % 10);
    }
    return cursor + digitCount;
}

/// Writes ":mm:ss" of the non-negative `time`, and its microseconds unless they are zero.
char* writeMinutesAndSeconds(char* cursor, Micros time) {
    for (const Micros unit : {oneMinute, oneSecond}) {
        *cursor++ = ':';
        cursor = writeDigits(cursor, time / unit % 60, 2);
    }
    if (time % oneSecond != 0) {
        *cursor++ = '.';
        cursor = writeDigits(cursor, time % oneSecond, 6);
    }
    return cursor;
}

} // namespace

void RecordWriter::requireRowCapacity(std::size_t byteCount) const {
    if (m_size - m_recordStart + byteCount > maxRowBytes) [[unlikely]] {
        throw Error({m_path}, Text::tr("A row is longer than %1 MB, which is the limit.").arg(maxRowBytes >> 20));
    }
}

void RecordWriter::addText(std::string_view utf8) {
    requireRowCapacity(utf8.size());
    char* cursor = reserveBytes(utf8.size());
    for (const char character : utf8) {
        if (static_cast<unsigned char>(character) <= ',' &&
            (character == ',' || character == '"' || character == '\n' || character == '\r')) [[unlikely]] {
            addQuotedText(utf8);
            return;
        }
        *cursor++ = character;
    }
    endField(cursor);
}

void RecordWriter::addQuotedText(std::string_view utf8) {
    requireRowCapacity(utf8.size());
    char* cursor = reserveBytes(2 * utf8.size() + 2);
    *cursor++ = '"';
    for (const char character : utf8) {
        cursor = std::fill_n(cursor, character == '"' ? 2 : 1, character);
    }
    *cursor++ = '"';
    endField(cursor);
}

void RecordWriter::addDouble(double value, double exactLimit) {
    char* cursor = reserveBytes(maxNumberBytes);
    if (std::isnan(value)) {
        endField(cursor);
    } else if (std::abs(value) >= exactLimit) {
        char* end = std::to_chars(cursor, cursor + maxNumberBytes, value, std::chars_format::scientific, 14).ptr;
        std::replace(cursor, end, 'e', 'E');
        endField(end);
    } else if (const auto integer = static_cast<std::int64_t>(value); static_cast<double>(integer) == value) {
        addInteger(integer);
    } else {
        endField(std::to_chars(cursor, cursor + maxNumberBytes, value).ptr);
    }
}

void RecordWriter::addFloat(float value) {
    if (!std::isfinite(value) || value == std::trunc(value)) {
        addDouble(value, 0x1p24);
    } else {
        char* cursor = reserveBytes(maxNumberBytes);
        endField(std::to_chars(cursor, cursor + maxNumberBytes, value).ptr);
    }
}

void RecordWriter::addTimestamp(Micros time, bool isUtc) {
    if (time < earliestTime || time >= latestTime) {
        addText("#NUM!");
        return;
    }
    const std::int64_t day = floorDivide(time, oneDay);
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
    char* cursor = writeDigits(reserveBytes(maxNumberBytes), static_cast<int>(date.year()), 4);
    for (const unsigned part : {static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day())}) {
        *cursor++ = '-';
        cursor = writeDigits(cursor, part, 2);
    }
    if (const Micros timeOfDay = time - day * oneDay; timeOfDay != 0 || isUtc) {
        *cursor++ = ' ';
        cursor = writeMinutesAndSeconds(writeDigits(cursor, timeOfDay / oneHour, 2), timeOfDay);
    }
    if (isUtc) {
        *cursor++ = 'Z';
    }
    endField(cursor);
}

void RecordWriter::addClockTime(Micros time) {
    char* cursor = reserveBytes(2 * maxNumberBytes);
    if (time < 0) {
        *cursor++ = '-';
        time = -time;
    }
    endField(writeMinutesAndSeconds(std::to_chars(cursor, cursor + maxNumberBytes, time / oneHour).ptr, time));
}

void RecordWriter::endRecord() {
    if (m_size == m_recordStart) {
        addEmpty();
    } else {
        ++m_recordCount;
    }
    m_buffer[m_size - 1] = '\n';
    m_recordStart = m_size;
}

std::span<char> RecordWriter::getPaddedRecords() {
    if (m_size == 0) {
        endRecord();
    }
    std::fill_n(reserveBytes(splitterPaddingBytes), splitterPaddingBytes, '\0');
    return {m_buffer.data(), m_size};
}

void RecordWriter::removePrefix(std::size_t byteCount) {
    byteCount = std::min(byteCount, m_size);
    m_buffer.erase(m_buffer.begin(), m_buffer.begin() + static_cast<std::ptrdiff_t>(byteCount));
    m_recordStart = m_size -= byteCount;
}

} // namespace tiescope
