#include "core/tabular/table_reader.h"

#include "core/base/large_vector.h"
#include "core/base/text.h"
#include "core/runtime/parallel.h"

#include <QFileInfo>

#include <algorithm>

namespace tiescope {

struct TableReader::Block {
    std::unique_ptr<RowBatch> batch;
    std::uint64_t bytesOnDisk = 0;
    std::unique_ptr<BlockParser> parser;
    std::unique_ptr<RowCursor> rows;
    QString fingerprint;
};

Error makeColumnLimitError(const QString& path) {
    return {{path}, Text::tr("The file has more than %L1 columns, which is the limit.").arg(maxColumnCount)};
}

TableReader::TableReader(QString path, ReadOptions options, const ColumnNamePredicate& isKnownName)
    : m_path(std::move(path)), m_options(std::move(options)), m_isKnownName(isKnownName),
      m_source(openTableSource(m_path, m_options, isKnownName)), m_layout(m_source->getLayout()) {
    if (m_layout.columnCount() > maxColumnCount) {
        throw makeColumnLimitError(m_path);
    }

    if (m_layout.sampleRows.empty()) {
        // Scanning throws a more specific error for an unclosed quote or an overlong row.
        scanRows({}, 0, true, [](const RowCursor& /*rows*/) { return false; });
        throw Error({m_path}, Text::tr("The file has no rows."));
    }
}

std::size_t TableReader::requireColumn(const QString& nameOrNumber) const {
    if (const auto columnIndex = m_layout.findColumn(nameOrNumber)) {
        return *columnIndex;
    }
    throw Error({m_path}, Message(Text::tr("The file has no column %1.")).arg(quoteValue(nameOrNumber)) +
                              (' ' + m_layout.describeColumns()));
}

bool TableReader::readNextBlock(Block& block) {
    const std::uint64_t startPosition = m_source->getFilePosition();
    block.batch = m_source->readBatch(std::move(block.batch));
    block.bytesOnDisk = m_source->getFilePosition() - startPosition;
    return block.batch != nullptr;
}

void TableReader::prepareBlock(Block& block, std::size_t minFieldCount, bool shouldSkipBadRows) const {
    const std::span<char> records = block.batch->decodeRecords();
    Fingerprint fingerprint;
    fingerprint.addBytes(std::string_view(records.data(), records.size()));
    block.fingerprint = fingerprint.toHex();
    block.rows = std::make_unique<RowCursor>(records, m_layout, minFieldCount, shouldSkipBadRows,
                                             maxListedRowCount - m_listedRowCount);
}

void TableReader::accumulateRowCounts(const Block& block, bool shouldSkipBadRows) {
    const std::uint64_t firstLine = m_layout.preambleLineCount + m_bodyLineCount + 1;
    block.batch->validateRecords(firstLine, block.rows->splitter());
    const RowCursor& rows = *block.rows;
    for (ExcludedRow row : rows.statistics().excludedRows) {
        row.line += firstLine;
        if (row.isMalformed && !shouldSkipBadRows) {
            throw Error({m_path, row.line, row.column}, row.reason, ErrorHint::SkipBadRows);
        }
        if (m_statistics.excludedRows.size() < maxListedRowCount) {
            m_statistics.excludedRows.push_back(std::move(row));
        }
    }
    m_listedRowCount = m_statistics.excludedRows.size();
    m_statistics.readCount += rows.statistics().readCount;
    m_statistics.malformedCount += rows.statistics().malformedCount;
    m_bodyLineCount += rows.splitter().readLineCount();
    m_fingerprint.addBytes(block.fingerprint.toStdString());
}

const RowStatistics& TableReader::parseAllRows(const RunContext& context, std::size_t minFieldCount,
                                               const std::function<std::unique_ptr<BlockParser>()>& makeParser) {
    Stage stage(context,
                Text::tr("Reading %1").arg(m_path == "-" ? Text::tr("standard input") : QFileInfo(m_path).fileName()),
                m_source->getFileSize());
    m_source->applyLimits(context);
    stage.advance(m_source->getFilePosition());
    std::vector<Block> blocks(getPipelineSlotCount(context));
    const auto parseBlock = [&](std::size_t slot, std::size_t /*worker*/) {
        Block& block = blocks[slot];
        prepareBlock(block, minFieldCount, m_options.shouldSkipBadRows);
        if (!block.parser) {
            block.parser = makeParser();
        }
        block.parser->parseRows(*block.rows);
    };
    const auto commitBlock = [&](std::size_t slot) {
        const Block& block = blocks[slot];
        accumulateRowCounts(block, m_options.shouldSkipBadRows);
        block.parser->commitRows();
        stage.advance(block.bytesOnDisk);
    };
    runPipeline(context, {[&](std::size_t slot) { return readNextBlock(blocks[slot]); }, parseBlock, commitBlock});
    return m_statistics;
}

void TableReader::searchRows(const RunContext& context, std::size_t minFieldCount,
                             const std::function<bool(const RowCursor&)>& isMatch) const {
    if (m_path == "-" || !QFileInfo(m_path).isFile()) {
        return;
    }
    TableReader secondReader(m_path, m_options, m_isKnownName);
    secondReader.scanRows(context, minFieldCount, true, isMatch);
}

std::uint64_t TableReader::forEachRow(const RunContext& context, std::size_t minFieldCount,
                                      const std::function<void(RowCursor&)>& visitRow) {
    scanRows(context, minFieldCount, m_options.shouldSkipBadRows, [&](RowCursor& row) {
        visitRow(row);
        return false;
    });
    return m_statistics.malformedCount;
}

void TableReader::scanRows(const RunContext& context, std::size_t minFieldCount, bool shouldSkipBadRows,
                           const std::function<bool(RowCursor&)>& shouldStop) {
    m_source->applyLimits(context);
    for (Block block; readNextBlock(block);) {
        context.throwIfCancelled();
        prepareBlock(block, minFieldCount, shouldSkipBadRows);
        RowCursor& rows = *block.rows;
        while (rows.readNextRow() && !block.batch->isTruncated()) {
            if (shouldStop(rows)) {
                return;
            }
        }
        accumulateRowCounts(block, shouldSkipBadRows);
    }
}

} // namespace tiescope
