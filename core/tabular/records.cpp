#include "core/tabular/records.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace tiescope {

namespace {

constexpr std::size_t notFoundIndex = std::string_view::npos;

bool isLineBreak(char character) {
    return character == '\n' || character == '\r';
}

bool isBlank(char character) {
    return character == ' ' || character == '\t';
}

/// Trims spaces, tabs, no-break spaces and byte-order marks.
std::string_view trimFieldText(std::string_view text) {
    static constexpr std::array<std::string_view, 4> blanks{" ", "\t", "\xc2\xa0", "\xef\xbb\xbf"};
    for (std::size_t size = notFoundIndex; size != text.size();) {
        size = text.size();
        for (const std::string_view blank : blanks) {
            text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
            text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
        }
    }
    return text;
}

/// True for a space, a quotation mark and any non-ASCII byte. A single comparison keeps the common case fast.
bool needsSlowPath(char boundaryCharacter) {
    return static_cast<signed char>(boundaryCharacter) <= '"';
}

std::string_view trimFieldTextIfNeeded(std::string_view text) {
    return !text.empty() && (needsSlowPath(text.front()) || needsSlowPath(text.back())) ? trimFieldText(text) : text;
}

bool isFieldStart(std::string_view text, std::size_t position, char separator) {
    while (position > 0) {
        const char before = text[--position];
        if (before == separator || isLineBreak(before) || (separator == ' ' && before == '\t')) {
            return true;
        }
        if (!isBlank(before)) {
            return false;
        }
    }
    return true;
}

std::size_t findClosingQuote(std::string_view text, std::size_t openingIndex) {
    for (std::size_t position = openingIndex + 1; position < text.size(); ++position) {
        if (text[position] == '"') {
            if (position + 1 == text.size() || text[position + 1] != '"') {
                return position;
            }
            ++position;
        }
    }
    return notFoundIndex;
}

} // namespace

std::size_t findCompleteRecordsEnd(std::string_view text, char separator) {
    // A final CR may be the first half of a CRLF.
    text.remove_suffix(text.ends_with('\r') ? 1 : 0);
    std::size_t length = 0;
    for (std::size_t unquotedStart = 0;;) {
        std::size_t openingIndex = text.find('"', unquotedStart);
        while (openingIndex != notFoundIndex && !isFieldStart(text, openingIndex, separator)) {
            openingIndex = text.find('"', openingIndex + 1);
        }
        for (std::size_t end = std::min(openingIndex, text.size()); end > unquotedStart; --end) {
            if (isLineBreak(text[end - 1])) {
                length = end;
                break;
            }
        }
        const std::size_t closing =
            openingIndex == notFoundIndex ? notFoundIndex : findClosingQuote(text, openingIndex);
        if (closing == notFoundIndex) {
            return length;
        }
        unquotedStart = closing + 1;
    }
}

RecordSplitter::RecordSplitter(std::span<char> text, char separator, LineUnit lineUnit)
    : m_begin(text.data()), m_cursor(m_begin), m_end(m_begin + text.size()), m_separator(separator),
      m_otherSeparator(separator == ' ' ? '\t' : separator), m_lineUnit(lineUnit), m_block(m_begin),
      m_delimiterMask(computeDelimiterMask(m_begin)), m_fields(16) {}

bool RecordSplitter::isDelimiter(char character) const {
    return character == m_separator || character == m_otherSeparator || isLineBreak(character);
}

std::uint64_t RecordSplitter::computeDelimiterMask(const char* block) const {
    static_assert(std::endian::native == std::endian::little);
    // The compiler turns these into SSE2 or NEON.
    using Bytes = char __attribute__((vector_size(16)));
    std::uint64_t delimiterMask = 0;
    for (std::size_t offset = 0; offset < splitterPaddingBytes; offset += sizeof(Bytes)) {
        Bytes bytes;
        std::memcpy(&bytes, block + offset, sizeof bytes);
        const auto found = (bytes == m_separator) | (bytes == m_otherSeparator) | (bytes == '\n') | (bytes == '\r');
        const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(found & 1);
        // The product gathers the low bit of each byte in the top byte.
        constexpr std::uint64_t gatherMultiplier = 0x0102040810204080;
        delimiterMask |= (halves[0] * gatherMultiplier >> 56 | halves[1] * gatherMultiplier >> 56 << 8) << offset;
    }
    return delimiterMask;
}

bool RecordSplitter::readNextRecord() {
    if (m_cursor >= m_end) {
        return false;
    }
    m_recordLine = m_line;
    // Locals, because the compiler must assume that writing a field could change any member.
    char* start = m_cursor;
    char* block = m_block;
    std::uint64_t delimiterMask = m_delimiterMask;
    std::size_t fieldCount = 0;
    std::size_t capacity = m_fields.size();
    Field* fields = m_fields.data();
    const bool shouldKeepEmptyFields = m_separator != ' ';
    const auto findNextDelimiter = [&] {
        while (delimiterMask == 0) {
            block += splitterPaddingBytes;
            delimiterMask = computeDelimiterMask(block);
        }
        char* delimiter = block + std::countr_zero(delimiterMask);
        delimiterMask &= delimiterMask - 1;
        return delimiter;
    };

    char* delimiter = nullptr;
    do {
        delimiter = findNextDelimiter();
        Field& field = fields[fieldCount];
        field.text = {start, delimiter};
        field.isQuoted = false;
        if (start == delimiter || needsSlowPath(*start) || needsSlowPath(delimiter[-1])) [[unlikely]] {
            char* first = std::find_if_not(start, delimiter, isBlank);
            if (*first == '"') {
                const char* fieldEnd = readQuotedField(first, field);
                if (fieldEnd == nullptr) {
                    m_cursor = m_end;
                    return false;
                }
                while (delimiter < fieldEnd) {
                    delimiter = findNextDelimiter();
                }
            }
            field.text = trimFieldTextIfNeeded(field.text);
            fieldCount -= shouldKeepEmptyFields || field.isQuoted || !field.text.empty() ? 0 : 1;
        }
        if (++fieldCount == capacity) [[unlikely]] {
            capacity = std::min(2 * capacity, maxColumnCount + 2);
            fieldCount = std::min(fieldCount, capacity - 1);
            m_fields.resize(capacity);
            fields = m_fields.data();
        }
        start = delimiter + 1;
    } while (!isLineBreak(*delimiter));

    if (*delimiter == '\r' && start < m_end && *start == '\n') {
        start = findNextDelimiter() + 1;
    }
    ++m_line;
    m_cursor = start;
    m_block = block;
    m_delimiterMask = delimiterMask;
    m_fieldCount = fieldCount;
    return true;
}

/// Returns the separator or line break that ends the field, or null if the quotation is never closed.
char* RecordSplitter::readQuotedField(char* quote, Field& field) {
    const std::size_t length = findClosingQuote({quote, m_end}, 0);
    if (length == notFoundIndex) {
        m_unclosedQuoteLine = m_line;
        return nullptr;
    }
    char* closing = quote + length;
    char* delimiter = std::find_if(closing + 1, m_end, [this](char character) { return isDelimiter(character); });
    if (!std::all_of(closing + 1, delimiter, isBlank)) {
        // On one line this is a name such as "Big" Al. Across lines, the quote belongs to a later field.
        if (std::any_of(quote, closing, isLineBreak)) {
            m_unclosedQuoteLine = m_line;
            return nullptr;
        }
        field.text = {quote, delimiter};
        return delimiter;
    }
    char* writeCursor = quote + 1;
    for (const char* readCursor = quote + 1; readCursor < closing; ++readCursor) {
        if (*readCursor == '\n' || (*readCursor == '\r' && readCursor[1] != '\n')) {
            m_line += m_lineUnit == LineUnit::TextLine ? 1 : 0;
        }
        *writeCursor++ = *readCursor;
        readCursor += *readCursor == '"' ? 1 : 0;
    }

    field = {{quote + 1, writeCursor}, true};
    return delimiter;
}

} // namespace tiescope
