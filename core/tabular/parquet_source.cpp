#include "core/tabular/parquet_source.h"

#include "core/base/text.h"
#include "core/tabular/duckdb.h"
#include "core/tabular/json_source.h"
#include "core/tabular/sheet_choice.h"

#include <QRegularExpression>

namespace tiescope {

namespace {

/// The types that columns are cast to.
enum class ParquetType : std::uint8_t { Text, Integer, Float, Double, WallTime, UtcTime, Nested };

/// Returns the type for DuckDB's `typeName`, and an SQL expression that converts the column %1 to it.
std::pair<ParquetType, const char*> chooseParquetConversion(const QString& typeName) {
    static const QRegularExpression nestedPattern(R"(^(STRUCT|MAP)\(|\]$)");
    static const QRegularExpression integerPattern("^(U?(TINYINT|SMALLINT|INTEGER)|BIGINT)$");
    if (typeName.contains(nestedPattern)) {
        return {ParquetType::Nested, "%1"};
    }
    if (typeName.contains(integerPattern)) {
        return {ParquetType::Integer, "%1::BIGINT"};
    }
    if (typeName == "FLOAT" || typeName == "DOUBLE") {
        return {typeName == "FLOAT" ? ParquetType::Float : ParquetType::Double, "%1"};
    }
    if (typeName == "TIMESTAMP WITH TIME ZONE") {
        return {ParquetType::UtcTime, "%1"};
    }
    if (typeName.startsWith("TIMESTAMP") || typeName == "DATE") {
        return {ParquetType::WallTime, "TRY_CAST(%1 AS TIMESTAMP)"};
    }
    // Impala and older Spark store text as bytes.
    return {ParquetType::Text, typeName == "BLOB" ? "COALESCE(TRY(decode(%1)), %1::VARCHAR)" : "%1::VARCHAR"};
}

/// Streams the rows of a file: a flat one with its columns cast to a ParquetType, and a nested one as JSON text.
class ParquetScan {
public:
    explicit ParquetScan(const QString& path) : m_path(path), m_database(path) {
        const QString table = "read_parquet(" + m_database.getFileLiteral() + ", hive_partitioning = false)";
        QStringList expressions;
        m_database.startQuery("DESCRIBE SELECT * FROM " + table);
        for (DuckDbChunk chunk; (chunk = m_database.fetchChunk()).rowCount > 0;) {
            for (std::size_t row = 0; row < chunk.rowCount; ++row) {
                m_names << toQString(chunk.columns[0].getText(row));
                const auto [type, expression] = chooseParquetConversion(toQString(chunk.columns[1].getText(row)));
                m_types.push_back(type);
                expressions << QString(expression).arg('#' + QString::number(m_types.size()));
            }
        }
        if (m_types.size() > maxColumnCount) {
            throw makeColumnLimitError(path);
        }
        m_database.startQuery("SELECT COALESCE(num_rows, 0) FROM parquet_file_metadata(" + m_database.getFileLiteral() +
                              ')');
        if (const DuckDbChunk chunk = m_database.fetchChunk(); chunk.rowCount > 0) {
            m_rowCount = chunk.columns[0].getValue<std::uint64_t>(0);
        }
        if (isNested()) {
            m_database.startQuery("SET TimeZone = 'UTC'");
            expressions = {"to_json(tiescope_row)::VARCHAR"};
        }
        m_database.startQuery("SELECT " + expressions.join(", ") + " FROM " + table + " AS tiescope_row");
    }

    [[nodiscard]] bool isNested() const { return std::ranges::contains(m_types, ParquetType::Nested); }
    [[nodiscard]] const QStringList& names() const { return m_names; }
    [[nodiscard]] const std::vector<ParquetType>& types() const { return m_types; }
    [[nodiscard]] std::uint64_t rowCount() const { return m_rowCount; }
    [[nodiscard]] std::uint64_t readRowCount() const { return m_readRowCount; }

    /// The importer needs the other half.
    void applyLimits(const RunContext& context) { m_database.setMemoryLimit(context.getAvailableMemory() / 2); }

    /// Returns a chunk without rows at the end.
    DuckDbChunk fetchChunk() {
        DuckDbChunk chunk = m_isAtEnd ? DuckDbChunk() : m_database.fetchChunk();
        m_readRowCount += chunk.rowCount;
        m_isAtEnd = chunk.rowCount == 0;
        if (m_isAtEnd && m_readRowCount < m_rowCount) {
            throw makeDamagedFileError(m_path, "Parquet", Text::tr("rows are missing"));
        }
        return chunk;
    }

private:
    QString m_path;
    DuckDb m_database;
    QStringList m_names;
    std::vector<ParquetType> m_types;
    std::uint64_t m_rowCount = 0;
    std::uint64_t m_readRowCount = 0;
    bool m_isAtEnd = false;
};

void writeParquetChunk(const DuckDbChunk& chunk, std::span<const ParquetType> types, RecordWriter& records) {
    for (std::size_t row = 0; row < chunk.rowCount; ++row) {
        for (std::size_t index = 0; index < types.size(); ++index) {
            const DuckDbColumn& column = chunk.columns[index];
            const ParquetType type = types[index];
            if (column.isNull(row)) {
                records.addEmpty();
            } else if (type == ParquetType::Text) {
                records.addText(column.getText(row));
            } else if (type == ParquetType::Integer) {
                records.addInteger(column.getValue<std::int64_t>(row));
            } else if (type == ParquetType::Double) {
                records.addDouble(column.getValue<double>(row));
            } else if (type == ParquetType::Float) {
                records.addFloat(column.getValue<float>(row));
            } else {
                records.addTimestamp(column.getValue<Micros>(row), type == ParquetType::UtcTime);
            }
        }
        records.endRecord();
    }
}

/// Returns about the length of `chunk` as records. A dictionary can repeat a long string in every row.
std::size_t estimateRecordBytes(const DuckDbChunk& chunk, std::span<const ParquetType> types) {
    std::size_t byteCount = 4 * chunk.rowCount * types.size();
    for (std::size_t index = 0; index < chunk.columns.size(); ++index) {
        const DuckDbColumn& column = chunk.columns[index];
        for (std::size_t row = 0; types[index] == ParquetType::Text && row < chunk.rowCount; ++row) {
            byteCount += column.isNull(row) ? 0 : column.getText(row).size();
        }
    }
    return byteCount;
}

class FlatParquetReader final : public RecordReader {
public:
    FlatParquetReader(std::shared_ptr<ParquetScan> scan, QString path)
        : m_scan(std::move(scan)), m_path(std::move(path)) {}

    [[nodiscard]] std::optional<QStringList> getColumnNames() const override { return m_scan->names(); }
    [[nodiscard]] double getReadFraction() const override {
        return static_cast<double>(m_scan->readRowCount()) / std::max(1.0, static_cast<double>(m_scan->rowCount()));
    }
    [[nodiscard]] std::uint64_t estimateRowCount() const override { return m_scan->rowCount(); }
    void applyLimits(const RunContext& context) override { m_scan->applyLimits(context); }

    bool readRecords(std::size_t byteCount, RecordWriter& /*records*/, DeferredWrite& deferredWrite) override {
        std::vector<DuckDbChunk> chunks;
        bool hasMoreRows = true;
        for (std::size_t fetchedBytes = 0; hasMoreRows && fetchedBytes < byteCount;) {
            const DuckDbChunk& chunk = chunks.emplace_back(m_scan->fetchChunk());
            hasMoreRows = chunk.rowCount > 0;
            fetchedBytes += estimateRecordBytes(chunk, m_scan->types());
            if (constexpr std::size_t maxBatchBytes = 16 * maxRowBytes; fetchedBytes > maxBatchBytes) {
                throw Error({m_path}, Text::tr("%L1 rows of the file expand to more than %2 MB, which is the limit.")
                                          .arg(chunk.rowCount)
                                          .arg(maxBatchBytes >> 20));
            }
        }
        deferredWrite = [chunks = std::move(chunks), types = m_scan->types()](RecordWriter& records) {
            for (const DuckDbChunk& chunk : chunks) {
                writeParquetChunk(chunk, types, records);
            }
        };
        return hasMoreRows;
    }

private:
    std::shared_ptr<ParquetScan> m_scan;
    QString m_path;
};

/// The rows of a nested file as a JSON array.
class NestedParquetText final : public ProgressByteSource {
public:
    explicit NestedParquetText(std::shared_ptr<ParquetScan> scan) : m_scan(std::move(scan)) {}

    [[nodiscard]] std::uint64_t size() const override { return m_scan->rowCount(); }
    [[nodiscard]] std::uint64_t position() const override { return m_scan->readRowCount(); }

    std::size_t read(std::span<char> buffer) override {
        if (m_copiedBytes == m_rowText.size() && !m_isAtEnd) {
            readNextRow();
        }
        const std::size_t count = m_rowText.copy(buffer.data(), buffer.size(), m_copiedBytes);
        m_copiedBytes += count;
        return count;
    }

private:
    void readNextRow() {
        const bool isFirstRow = m_chunk.rowCount == 0;
        if (m_nextRow == m_chunk.rowCount) {
            m_chunk = m_scan->fetchChunk();
            m_nextRow = 0;
        }
        m_isAtEnd = m_chunk.rowCount == 0;
        m_copiedBytes = 0;
        if (m_isAtEnd) {
            m_rowText = isFirstRow ? "" : "]";
        } else {
            m_rowText.assign(isFirstRow ? "[" : ",\n").append(m_chunk.columns[0].getText(m_nextRow++));
        }
    }

    std::shared_ptr<ParquetScan> m_scan;
    DuckDbChunk m_chunk;
    std::size_t m_nextRow = 0;
    std::string m_rowText;
    std::size_t m_copiedBytes = 0;
    bool m_isAtEnd = false;
};

} // namespace

std::unique_ptr<TableSource> openParquet(const QString& path, const ReadOptions& options,
                                         const ColumnNamePredicate& isKnownName) {
    const auto scan = std::make_shared<ParquetScan>(path);
    if (scan->isNested()) {
        auto reader = makeJsonReader(std::make_unique<NestedParquetText>(scan), path, options.sheet, isKnownName,
                                     [scan](const RunContext& context) { scan->applyLimits(context); });
        return makeRecordSource(std::move(reader), path, options, isKnownName);
    }
    rejectSheetOption(options.sheet, path);
    return makeRecordSource(std::make_unique<FlatParquetReader>(scan, path), path, options, isKnownName);
}

QStringList listParquetSheets(const QString& path) {
    const auto scan = std::make_shared<ParquetScan>(path);
    return scan->isNested() ? listJsonSheets(std::make_unique<NestedParquetText>(scan), path) : QStringList();
}

} // namespace tiescope
