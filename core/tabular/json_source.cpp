#include "core/tabular/json_source.h"

#include "core/base/text.h"
#include "core/tabular/json_documents.h"
#include "core/tabular/json_flattener.h"
#include "core/tabular/json_splitter.h"

#include <QRegularExpression>

namespace tiescope {

namespace {

/// Parses one record at a time. The first records are also kept as a sample.
class JsonRecordParser {
public:
    JsonRecordParser(std::unique_ptr<ProgressByteSource> text, const QString& path)
        : m_text(std::move(text)), m_path(path), m_splitter(*m_text, path) {
        constexpr std::size_t maxSampleBytes = std::size_t{4} << 20;
        for (std::size_t sampleBytes = 0;
             (sampleBytes < maxSampleBytes || m_sample.size() < 2) && m_splitter.readNextRecord(m_record);) {
            sampleBytes += m_record.text.size();
            m_sample.push_back(std::move(m_record));
        }
    }

    [[nodiscard]] const std::deque<JsonRecordText>& sample() const { return m_sample; }
    [[nodiscard]] bool isSingleObject() const { return m_sample.size() == 1 && !m_splitter.hasTopLevelArray(); }
    [[nodiscard]] std::uint64_t recordLine() const { return m_record.line; }
    [[nodiscard]] double getReadFraction() const { return m_text->getReadFraction(); }

    /// The result is valid until the next record is parsed.
    simdjson::dom::element parseRecord(const JsonRecordText& record) {
        m_maxRecordBytes = std::max(m_maxRecordBytes, record.text.size());
        requireParserMemory(m_limits);
        simdjson::dom::element value;
        if (const simdjson::error_code error = m_parser.parse(record.text).get(value); error != simdjson::SUCCESS) {
            throw Error(
                {m_path, record.line},
                Text::tr("The JSON record that starts here is not valid: %1").arg(simdjson::error_message(error)),
                error == simdjson::UTF8_ERROR ? ErrorHint::Encoding : ErrorHint::None);
        }
        return value;
    }

    /// Starts with the sample, and consumes it.
    std::optional<simdjson::dom::element> parseNextRecord() {
        if (!m_sample.empty()) {
            m_record = std::move(m_sample.front());
            m_sample.pop_front();
        } else if (!m_splitter.readNextRecord(m_record)) {
            return std::nullopt;
        }
        return parseRecord(m_record);
    }

    void applyLimits(const RunContext& context) {
        m_limits.memoryBudget = context.memoryBudget;
        requireParserMemory(context);
    }

private:
    void requireParserMemory(const RunContext& context) const {
        constexpr std::size_t parserBytesPerTextByte = 10;
        context.requireMemory(parserBytesPerTextByte * m_maxRecordBytes);
    }

    std::unique_ptr<ProgressByteSource> m_text;
    QString m_path;
    JsonSplitter m_splitter;
    std::deque<JsonRecordText> m_sample;
    JsonRecordText m_record;
    simdjson::dom::parser m_parser;
    std::size_t m_maxRecordBytes = 0;
    RunContext m_limits;
};

class JsonReader final : public RecordReader {
public:
    JsonReader(std::unique_ptr<ProgressByteSource> text, const QString& path,
               std::function<void(const RunContext&)> applyLimitsToText = {})
        : m_path(path), m_applyLimitsToText(std::move(applyLimitsToText)), m_records(std::move(text), path),
          m_schema(path) {
        if (m_records.isSingleObject()) {
            const simdjson::dom::object document(m_records.parseRecord(m_records.sample().front()));
            if (std::optional<JsonColumns> table = findJsonColumns(document)) {
                m_shape = Shape::Columns;
                m_table = std::move(*table);
            } else if (hasKeyedRecords(document)) {
                m_shape = Shape::KeyedRecords;
                for (const auto [key, record] : document) {
                    m_schema.addRecord(record);
                    m_keyedRecords.emplace_back(key, record);
                }
            }
        } else if (!m_records.sample().empty() && m_records.sample().front().text.starts_with('[')) {
            m_shape = Shape::Rows;
        }
        if (m_shape == Shape::Records) {
            for (const JsonRecordText& record : m_records.sample()) {
                m_schema.addRecord(m_records.parseRecord(record));
            }
        }
    }

    [[nodiscard]] QStringList getSheetNames() const { return m_schema.getSheetNames(); }

    void selectSheet(const QString& sheet, const ColumnNamePredicate& isKnownName) {
        const QStringList names = m_schema.assignColumns(sheet, isKnownName);
        m_flattener = std::make_unique<JsonFlattener>(m_schema.root(), isKnownName, m_path);
        if (m_shape != Shape::Columns) {
            m_table.names = m_shape == Shape::KeyedRecords ? QStringList{"key"} + names : names;
        }
    }

    [[nodiscard]] std::optional<QStringList> getColumnNames() const override {
        return m_shape == Shape::Rows ? std::nullopt : std::optional(m_table.names);
    }
    [[nodiscard]] double getReadFraction() const override { return m_records.getReadFraction(); }
    void applyLimits(const RunContext& context) override {
        m_records.applyLimits(context);
        if (m_applyLimitsToText) {
            m_applyLimitsToText(context);
        }
    }

    bool readRecords(std::size_t byteCount, RecordWriter& records, DeferredWrite& /*deferredWrite*/) override {
        for (const std::size_t endSize = records.bytes().size() + byteCount; records.bytes().size() < endSize;) {
            const bool hasRow = m_shape == Shape::Columns ? addRowOfColumns(records)
                                : m_shape == Shape::Rows  ? addListAsRow(records)
                                                          : addFlattenedRow(records);
            if (!hasRow) {
                return false;
            }
            records.endRecord();
        }
        return true;
    }

private:
    enum class Shape : std::uint8_t { Records, KeyedRecords, Rows, Columns };

    std::optional<simdjson::dom::element> parseNextRecord() {
        const std::optional<simdjson::dom::element> record = m_records.parseNextRecord();
        if (record && record->is_array() != (m_shape == Shape::Rows)) {
            throw Error({m_path, m_records.recordLine()}, Text::tr("The JSON mixes objects and lists as its records."));
        }
        return record;
    }

    bool addRowOfColumns(RecordWriter& records) {
        if (m_table.columns.empty() || m_nextIndex == m_table.columns.front().size()) {
            return false;
        }
        for (const std::vector<simdjson::dom::element>& column : m_table.columns) {
            addJsonValue(column[m_nextIndex], records);
        }
        ++m_nextIndex;
        return true;
    }

    bool addListAsRow(RecordWriter& records) {
        const std::optional<simdjson::dom::element> row = parseNextRecord();
        if (row) {
            for (const simdjson::dom::element cell : simdjson::dom::array(*row)) {
                addJsonValue(cell, records);
            }
        }
        return row.has_value();
    }

    bool addFlattenedRow(RecordWriter& records) {
        while (!m_flattener->readNextRow()) {
            std::optional<simdjson::dom::element> record;
            if (m_shape == Shape::Records) {
                record = parseNextRecord();
            } else if (m_nextIndex < m_keyedRecords.size()) {
                record = m_keyedRecords[m_nextIndex++].second;
            }
            if (!record) {
                return false;
            }
            m_flattener->startRecord(*record, m_records.recordLine());
        }
        if (m_shape == Shape::KeyedRecords) {
            records.addText(m_keyedRecords[m_nextIndex - 1].first);
        }
        m_flattener->addFields(records);
        return true;
    }

    QString m_path;
    std::function<void(const RunContext&)> m_applyLimitsToText;
    JsonRecordParser m_records;
    Shape m_shape = Shape::Records;
    JsonSchema m_schema;
    std::unique_ptr<JsonFlattener> m_flattener;
    JsonColumns m_table; ///< It has cells only for Shape::Columns.
    std::vector<std::pair<std::string_view, simdjson::dom::element>> m_keyedRecords;
    std::size_t m_nextIndex = 0; ///< In `m_table` or `m_keyedRecords`.
};

} // namespace

bool startsWithJsonTable(TextSource& text) {
    // A bracket alone would also match "[00:01] Ana: ..." and a header such as "[event],[time]".
    static const QRegularExpression startPattern(
        R"(^\x{feff}?\s*(\{\s*"(\\.|[^"\\])*"\s*:|\[\s*(\{\s*["}]|\[\s*["\d\-ntf]|\]\s*$)))");
    return toQString(text.peek(1024)).contains(startPattern);
}

std::unique_ptr<RecordReader> makeJsonReader(std::unique_ptr<ProgressByteSource> text, const QString& path,
                                             const QString& sheet, const ColumnNamePredicate& isKnownName,
                                             std::function<void(const RunContext&)> applyLimitsToText) {
    auto reader = std::make_unique<JsonReader>(std::move(text), path, std::move(applyLimitsToText));
    reader->selectSheet(sheet, isKnownName);
    return reader;
}

QStringList listJsonSheets(std::unique_ptr<ProgressByteSource> text, const QString& path) {
    return JsonReader(std::move(text), path).getSheetNames();
}

} // namespace tiescope
