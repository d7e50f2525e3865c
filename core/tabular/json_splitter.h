#pragma once

#include "core/io/text_source.h"

#include <string>

namespace tiescope {

/// The text of one JSON object or array, and the 1-based line on which it starts.
struct JsonRecordText {
    std::string text;
    std::uint64_t line = 0;
};

/// Splits a stream into the elements of a top-level array, or into its top-level objects as in JSON Lines, so that a
/// parser needs only one of them in memory. It matches brackets, and leaves the syntax inside a record to the parser.
class JsonSplitter {
public:
    JsonSplitter(ByteSource& source, QString path);

    /// Returns false at the end of the stream. Throws Error if the text between records is invalid, or if a record is
    /// cut off or longer than `maxTextFileBytes`. Python's NaN becomes an empty string.
    bool readNextRecord(JsonRecordText& record);

    [[nodiscard]] bool hasTopLevelArray() const { return m_hasTopLevelArray; }

private:
    enum class State : std::uint8_t { TopLevel, AfterArrayStart, AfterElement, AfterComma };

    bool fillBuffer();
    bool skipToRecord();
    void copyRecord(JsonRecordText& record);

    ByteSource& m_source;
    QString m_path;
    std::string m_buffer;
    std::size_t m_position = 0;
    std::uint64_t m_line = 1;
    State m_state = State::TopLevel;
    bool m_hasTopLevelArray = false;
};

} // namespace tiescope
