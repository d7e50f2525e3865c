#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace tiescope {

inline constexpr std::size_t maxColumnCount = 20'000;

/// RecordSplitter reads this many bytes past the end of its text, so the buffer must include them.
inline constexpr std::size_t splitterPaddingBytes = 64;

/// One field of a record, as a view of the splitter's buffer.
struct Field {
    std::string_view text; ///< Without its quotation marks and the spaces around it.
    bool isQuoted = false;
};

/// Returns the length of the longest prefix of `text` that holds only complete records.
std::size_t findCompleteRecordsEnd(std::string_view text, char separator);

/// What a line number counts: the lines of a text file, or the rows of another format, whose cells may hold line
/// breaks.
enum class LineUnit : std::uint8_t { TextLine, Record };

/// Splits delimited text (RFC 4180, with any line ending) into records. A space as `separator` means any run of spaces
/// and tabs. `text` must end with a line break, and is modified in place to unescape doubled quotes.
class RecordSplitter {
public:
    RecordSplitter(std::span<char> text, char separator, LineUnit lineUnit = LineUnit::TextLine);

    /// Advances to the next record. Returns false at the end of the text, or at an unclosed quote.
    bool readNextRecord();

    /// The fields of the current record, truncated to `maxColumnCount` + 1.
    [[nodiscard]] std::span<const Field> fields() const { return {m_fields.data(), m_fieldCount}; }

    /// The line on which the current record starts, counted from 0 at the start of the text.
    [[nodiscard]] std::uint64_t recordLine() const { return m_recordLine; }
    [[nodiscard]] std::uint64_t readLineCount() const { return m_line; }
    [[nodiscard]] std::size_t readByteCount() const { return static_cast<std::size_t>(m_cursor - m_begin); }
    /// The 0-based line of the unclosed quote that stopped readNextRecord(), if any.
    [[nodiscard]] std::optional<std::uint64_t> unclosedQuoteLine() const { return m_unclosedQuoteLine; }

private:
    [[nodiscard]] std::uint64_t computeDelimiterMask(const char* block) const;
    [[nodiscard]] bool isDelimiter(char character) const;
    char* readQuotedField(char* quote, Field& field);

    char* m_begin;
    char* m_cursor;
    char* m_end;
    char m_separator;
    char m_otherSeparator;
    LineUnit m_lineUnit;
    char* m_block;                 ///< The 64 bytes that `m_delimiterMask` describes.
    std::uint64_t m_delimiterMask; ///< A bit for each separator and line break not yet passed.
    std::vector<Field> m_fields;
    std::size_t m_fieldCount = 0;
    std::uint64_t m_line = 0;
    std::uint64_t m_recordLine = 0;
    std::optional<std::uint64_t> m_unclosedQuoteLine;
};

} // namespace tiescope
