#include "core/tabular/record_source.h"

#include "core/base/text.h"
#include "core/io/text_source.h"

#include <QFileInfo>

namespace tiescope {

namespace {

struct RecordBatch final : RowBatch {
    explicit RecordBatch(const QString& filePath) : path(filePath), records(filePath) {}

    QString path;
    RecordWriter records;
    RecordReader::DeferredWrite deferredWrite;
    std::optional<std::uint64_t> invalidLine;

    void runDeferredWrite() {
        if (deferredWrite) {
            std::exchange(deferredWrite, nullptr)(records);
        }
    }

    std::span<char> decodeRecords() override {
        runDeferredWrite();
        invalidLine = findFirstInvalidUtf8Line(records.bytes());
        return records.getPaddedRecords();
    }

    void validateRecords(std::uint64_t firstLine, const RecordSplitter& /*splitter*/) const override {
        if (invalidLine) {
            throw makeInvalidUtf8Error(path, firstLine + *invalidLine);
        }
    }
};

class RecordSource final : public TableSource {
public:
    RecordSource(std::unique_ptr<RecordReader> reader, const QString& path, const ReadOptions& options,
                 const ColumnNamePredicate& isKnownName)
        : m_reader(std::move(reader)), m_path(path), m_blockBytes(options.blockBytes),
          m_fileSize(static_cast<std::uint64_t>(QFileInfo(path).size())),
          m_firstBatch(std::make_unique<RecordBatch>(path)) {
        RecordWriter& records = m_firstBatch->records;
        const std::optional<QStringList> columnNames = m_reader->getColumnNames();
        if (columnNames) {
            for (const QString& name : *columnNames) {
                records.addText(name.toStdString());
            }
            records.endRecord();
        }
        constexpr std::size_t maxSampleBytes = std::size_t{4} << 20;
        while (m_hasMoreRecords && records.recordCount() < layoutSampleRecordCount &&
               (records.recordCount() < 2 || records.bytes().size() < maxSampleBytes)) {
            m_hasMoreRecords = m_reader->readRecords(std::min<std::size_t>(m_blockBytes, 1 << 16), records,
                                                     m_firstBatch->deferredWrite);
            m_firstBatch->runDeferredWrite();
        }
        m_layout = detectRecordLayout(records.bytes(), columnNames.has_value(), isKnownName, options.isRagged);
        records.removePrefix(m_layout.bodyOffset);
        if (columnNames && m_layout.preambleLineCount > 0) {
            // The names are no row of the file.
            --m_layout.preambleLineCount;
        }
    }

    [[nodiscard]] const TableLayout& getLayout() const override { return m_layout; }
    [[nodiscard]] std::uint64_t getFileSize() const override { return m_fileSize; }
    [[nodiscard]] std::uint64_t getFilePosition() const override {
        return static_cast<std::uint64_t>(std::clamp(m_reader->getReadFraction(), 0.0, 1.0) *
                                          static_cast<double>(m_fileSize));
    }
    [[nodiscard]] std::uint64_t estimateRowCount() const override { return m_reader->estimateRowCount(); }
    void applyLimits(const RunContext& context) override { m_reader->applyLimits(context); }

    std::unique_ptr<RowBatch> readBatch(std::unique_ptr<RowBatch> recycledBatch) override {
        if (m_firstBatch || !m_hasMoreRecords) {
            return std::move(m_firstBatch);
        }
        auto batch = std::make_unique<RecordBatch>(m_path);
        if (auto* recycled = dynamic_cast<RecordBatch*>(recycledBatch.get())) {
            batch->records = std::move(recycled->records);
            batch->records.clear();
        }
        m_hasMoreRecords = m_reader->readRecords(m_blockBytes, batch->records, batch->deferredWrite);
        return batch;
    }

private:
    std::unique_ptr<RecordReader> m_reader;
    QString m_path;
    std::size_t m_blockBytes;
    std::uint64_t m_fileSize;
    std::unique_ptr<RecordBatch> m_firstBatch; ///< The records that the layout was detected from.
    TableLayout m_layout;
    bool m_hasMoreRecords = true;
};

} // namespace

std::unique_ptr<TableSource> makeRecordSource(std::unique_ptr<RecordReader> reader, const QString& path,
                                              const ReadOptions& options, const ColumnNamePredicate& isKnownName) {
    return std::make_unique<RecordSource>(std::move(reader), path, options, isKnownName);
}

Error makeDamagedFileError(const QString& path, const QString& formatName, const QString& cause) {
    return {{path},
            Message(Text::tr("The %1 file is damaged or incomplete (%2). Copy it again, or export the table as CSV."))
                .arg(formatName, markPrivate(cause.simplified().left(200)))};
}

} // namespace tiescope
