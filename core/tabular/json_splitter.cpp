#include "core/tabular/json_splitter.h"

#include "core/base/text.h"

#include <algorithm>
#include <vector>

namespace tiescope {

namespace {

/// Finds the end of one object or array, over any number of blocks.
class BracketMatcher {
public:
    /// Returns the length of the prefix of `block` that belongs to the value.
    std::size_t scanBlock(std::string_view block) {
        std::size_t index = 0;
        for (; index < block.size() && !m_isComplete; ++index) {
            const char character = block[index];
            if (m_isInString) {
                m_isInString = m_isEscaped || character != '"';
                m_isEscaped = !m_isEscaped && character == '\\';
            } else if (character == '"') {
                m_isInString = true;
            } else if (character == '{' || character == '[') {
                ++m_depth;
            } else if (character == '}' || character == ']') {
                m_isComplete = --m_depth == 0;
            } else if (character == 'N') {
                m_nanOffsets.push_back(static_cast<std::uint32_t>(m_scannedBytes + index));
            }
        }
        m_scannedBytes += index;
        return index;
    }

    [[nodiscard]] bool isComplete() const { return m_isComplete; }
    /// The offsets of the letter N outside strings.
    [[nodiscard]] const std::vector<std::uint32_t>& nanOffsets() const { return m_nanOffsets; }

private:
    std::size_t m_depth = 0;
    std::size_t m_scannedBytes = 0;
    bool m_isInString = false;
    bool m_isEscaped = false;
    bool m_isComplete = false;
    std::vector<std::uint32_t> m_nanOffsets;
};

Error makeTruncatedJsonError(const QString& path, std::uint64_t line) {
    return {{path, line}, Text::tr("The JSON is incomplete: a bracket or a quote is never closed.")};
}

} // namespace

JsonSplitter::JsonSplitter(ByteSource& source, QString path) : m_source(source), m_path(std::move(path)) {
    if (fillBuffer() && m_buffer.starts_with(utf8ByteOrderMark)) {
        m_position = utf8ByteOrderMark.size();
    }
}

bool JsonSplitter::fillBuffer() {
    if (m_position == m_buffer.size()) {
        m_buffer.resize(std::size_t{1} << 16);
        m_buffer.resize(m_source.read(m_buffer));
        m_position = 0;
    }
    return !m_buffer.empty();
}

bool JsonSplitter::skipToRecord() {
    for (; fillBuffer(); ++m_position) {
        const char character = m_buffer[m_position];
        if (character == ' ' || character == '\t' || character == '\r' || character == '\n') {
            m_line += character == '\n' ? 1 : 0;
        } else if (character == '[' && m_state == State::TopLevel) {
            m_state = State::AfterArrayStart;
            m_hasTopLevelArray = true;
        } else if (character == ']' && (m_state == State::AfterArrayStart || m_state == State::AfterElement)) {
            m_state = State::TopLevel;
        } else if (character == ',' && m_state == State::AfterElement) {
            m_state = State::AfterComma;
        } else if ((character == '{' || character == '[') && m_state != State::AfterElement) {
            m_state = m_state == State::TopLevel ? State::TopLevel : State::AfterElement;
            return true;
        } else {
            throw Error({m_path, m_line}, Text::tr("The JSON is not valid between two records, or holds a value that "
                                                   "is neither an object nor a list."));
        }
    }
    if (m_state != State::TopLevel) {
        throw makeTruncatedJsonError(m_path, m_line);
    }
    return false;
}

void JsonSplitter::copyRecord(JsonRecordText& record) {
    BracketMatcher matcher;
    while (!matcher.isComplete()) {
        if (!fillBuffer()) {
            throw makeTruncatedJsonError(m_path, record.line);
        }
        const std::size_t length = matcher.scanBlock(std::string_view(m_buffer).substr(m_position));
        record.text.append(m_buffer, m_position, length);
        m_position += length;
        if (record.text.size() > maxTextFileBytes) {
            throw Error({m_path, record.line},
                        Text::tr("This JSON object is longer than %1 MB, which is the limit. Save its records as JSON "
                                 "Lines or as one top-level list, which may have any length.")
                            .arg(maxTextFileBytes >> 20));
        }
    }
    for (const std::size_t offset : matcher.nanOffsets()) {
        if (record.text.compare(offset, 3, "NaN") == 0) {
            record.text.replace(offset, 3, "\"\" ");
        }
    }
    m_line += static_cast<std::uint64_t>(std::ranges::count(record.text, '\n'));
}

bool JsonSplitter::readNextRecord(JsonRecordText& record) {
    if (!skipToRecord()) {
        return false;
    }
    record.text.clear();
    record.line = m_line;
    copyRecord(record);
    return true;
}

} // namespace tiescope
