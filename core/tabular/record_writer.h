#pragma once

#include "core/base/large_vector.h"
#include "core/base/time.h"

#include <charconv>
#include <concepts>
#include <span>
#include <string_view>

namespace tiescope {

/// Writes the typed values of a binary or JSON table as comma-separated records, so that every format shares one
/// parser. Each add function appends one field.
class RecordWriter {
public:
    /// `path` names the table in errors.
    explicit RecordWriter(QString path) : m_path(std::move(path)) {}

    /// Adds `utf8`, quoted if necessary. Throws Error if the record exceeds `maxRowBytes`.
    void addText(std::string_view utf8);
    /// Like addText(), but always quoted, so that it is never read as a missing code.
    void addQuotedText(std::string_view utf8);
    void addEmpty() { endField(reserveBytes(0)); }

    template <std::integral Integer>
    void addInteger(Integer value) {
        char* cursor = reserveBytes(maxNumberBytes);
        endField(std::to_chars(cursor, cursor + maxNumberBytes, value).ptr);
    }

    /// NaN becomes an empty field. From `exactLimit` on, integers may have been rounded, and are written as 7.6E+16,
    /// which imports refuse as an id.
    void addDouble(double value, double exactLimit = 0x1p53);
    void addFloat(float value);

    /// Adds `time` in ISO 8601. A wall-clock midnight is written as a date, so that a time of day can follow it.
    void addTimestamp(Micros time, bool isUtc);
    /// Adds a time of day or a duration, as h:mm:ss.
    void addClockTime(Micros time);

    void endRecord();

    [[nodiscard]] std::string_view bytes() const { return {m_buffer.data(), m_size}; }
    [[nodiscard]] bool hasCompleteRecords() const { return m_recordStart == m_size; }
    /// The number of records that have at least one field.
    [[nodiscard]] std::size_t recordCount() const { return m_recordCount; }

    /// Returns the records, followed in memory by the padding that RecordSplitter needs.
    std::span<char> getPaddedRecords();
    /// Removes `byteCount` bytes of whole records from the start.
    void removePrefix(std::size_t byteCount);
    void clear() { m_size = m_recordStart = m_recordCount = 0; }

private:
    static constexpr std::size_t maxNumberBytes = 40;

    /// Returns the write position, with room for `byteCount` bytes and a separator.
    char* reserveBytes(std::size_t byteCount) {
        if (m_size + byteCount >= m_buffer.size()) [[unlikely]] {
            m_buffer.resize(2 * (m_size + byteCount + 1));
        }
        return m_buffer.data() + m_size;
    }
    void endField(char* end) {
        *end = ',';
        m_size = static_cast<std::size_t>(end + 1 - m_buffer.data());
    }
    void requireRowCapacity(std::size_t byteCount) const;

    QString m_path;
    LargeVector<char> m_buffer;
    std::size_t m_size = 0;
    std::size_t m_recordStart = 0;
    std::size_t m_recordCount = 0;
};

} // namespace tiescope
