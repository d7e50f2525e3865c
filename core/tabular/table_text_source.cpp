#include "core/tabular/table_text_source.h"

#include "core/base/large_vector.h"
#include "core/base/text.h"

#include <algorithm>

namespace tiescope {

namespace {

struct TextBatch final : RowBatch {
    QString path;
    LargeVector<char> buffer;
    std::size_t recordBytes = 0;
    bool isRowTooLong = false;
    std::optional<std::uint64_t> invalidLine;

    std::span<char> decodeRecords() override {
        invalidLine = findFirstInvalidUtf8Line({buffer.data(), recordBytes});
        return {buffer.data(), recordBytes};
    }

    void validateRecords(std::uint64_t firstLine, const RecordSplitter& splitter) const override {
        if (invalidLine && !isRowTooLong) {
            throw makeInvalidUtf8Error(path, firstLine + *invalidLine);
        }
        if (const std::optional<std::uint64_t> unclosedLine = splitter.unclosedQuoteLine()) {
            throw Error({path, firstLine + *unclosedLine}, Text::tr("A quote opens here and is never closed."));
        }
        if (isRowTooLong) {
            throw Error({path, firstLine},
                        Text::tr("This row is longer than %1 MB, which is the limit.").arg(maxRowBytes >> 20));
        }
    }

    [[nodiscard]] bool isTruncated() const override { return isRowTooLong; }
};

class DelimitedTextSource final : public TableSource {
public:
    DelimitedTextSource(std::unique_ptr<TextSource> text, const QString& path, const ReadOptions& options,
                        const ColumnNamePredicate& isKnownName)
        : m_path(path), m_blockBytes(options.blockBytes), m_text(std::move(text)) {
        constexpr std::size_t layoutSampleBytes = std::size_t{1} << 20;
        m_pendingBytes.resize(layoutSampleBytes);
        m_pendingBytes.resize(m_text->read(m_pendingBytes));
        const bool isWholeFile = m_pendingBytes.size() < layoutSampleBytes;
        if (m_pendingBytes.starts_with(utf8ByteOrderMark)) {
            m_pendingBytes.erase(0, utf8ByteOrderMark.size());
        }

        const std::string_view head = m_pendingBytes;
        if (const auto line =
                findFirstInvalidUtf8Line(isWholeFile ? head : head.substr(0, head.find_last_of("\r\n") + 1))) {
            throw makeInvalidUtf8Error(m_path, *line + 1);
        }
        m_layout = detectTableLayout(head, isWholeFile, isKnownName, options.isRagged);
        m_estimatedRowCount =
            m_text->size() / (1 + head.size() / (1 + static_cast<std::size_t>(std::ranges::count(head, '\n'))));
        m_pendingBytes.erase(0, m_layout.bodyOffset);
    }

    [[nodiscard]] const TableLayout& getLayout() const override { return m_layout; }
    [[nodiscard]] std::uint64_t getFileSize() const override { return m_text->size(); }
    [[nodiscard]] std::uint64_t getFilePosition() const override { return m_text->position(); }
    [[nodiscard]] std::uint64_t estimateRowCount() const override { return m_estimatedRowCount; }

    std::unique_ptr<RowBatch> readBatch(std::unique_ptr<RowBatch> recycledBatch) override {
        if (m_isAtEnd) {
            return nullptr;
        }
        auto batch = std::make_unique<TextBatch>();
        batch->path = m_path;
        LargeVector<char>& buffer = batch->buffer;
        if (auto* recycled = dynamic_cast<TextBatch*>(recycledBatch.get())) {
            buffer = std::move(recycled->buffer);
        }
        buffer.assign(m_pendingBytes.begin(), m_pendingBytes.end());

        std::size_t filledBytes = m_pendingBytes.size();
        for (std::size_t requestedBytes = m_blockBytes; batch->recordBytes == 0 && !m_isAtEnd; requestedBytes *= 2) {
            buffer.resize(filledBytes + requestedBytes + 1 + splitterPaddingBytes);
            const std::size_t readBytes = m_text->read({buffer.data() + filledBytes, requestedBytes});
            filledBytes += readBytes;
            batch->recordBytes = readBytes < requestedBytes
                                     ? 0
                                     : findCompleteRecordsEnd({buffer.data(), filledBytes}, m_layout.separator);
            batch->isRowTooLong = batch->recordBytes == 0 && filledBytes > maxRowBytes;
            m_isAtEnd = readBytes < requestedBytes || batch->isRowTooLong;
        }
        if (m_isAtEnd) {
            buffer[filledBytes] = '\n';
            batch->recordBytes = ++filledBytes;
        }
        m_pendingBytes.assign(buffer.data() + batch->recordBytes, filledBytes - batch->recordBytes);
        std::fill_n(buffer.data() + batch->recordBytes, splitterPaddingBytes, '\0');
        return batch;
    }

private:
    QString m_path;
    std::size_t m_blockBytes;
    std::unique_ptr<TextSource> m_text;
    TableLayout m_layout;
    std::string m_pendingBytes; ///< Read from `m_text`, but not yet in a batch.
    std::uint64_t m_estimatedRowCount = 0;
    bool m_isAtEnd = false;
};

} // namespace

std::unique_ptr<TableSource> openDelimitedText(std::unique_ptr<TextSource> text, const QString& path,
                                               const ReadOptions& options, const ColumnNamePredicate& isKnownName) {
    return std::make_unique<DelimitedTextSource>(std::move(text), path, options, isKnownName);
}

} // namespace tiescope
