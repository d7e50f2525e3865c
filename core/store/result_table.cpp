#include "core/store/result_table.h"

#include "core/base/text.h"
#include "core/runtime/parallel.h"
#include "core/store/column_codec.h"
#include "core/store/statements.h"

#include <cstring>
#include <mutex>

namespace tiescope {

namespace {

constexpr std::size_t resultPartBytes = std::size_t{1} << 20;

std::size_t countResultParts(std::size_t bytes) {
    return (bytes + resultPartBytes - 1) / resultPartBytes;
}

template <typename Byte>
std::span<Byte> getResultPart(std::span<Byte> bytes, std::size_t partIndex) {
    return bytes.subspan(partIndex * resultPartBytes,
                         std::min(resultPartBytes, bytes.size() - partIndex * resultPartBytes));
}

SQLite::Statement prepareResultStatement(const Project& project, const char* sql, const QString& name) {
    SQLite::Statement statement(project.database(), sql);
    statement.bind(1, name.toStdString());
    return statement;
}

} // namespace

bool hasResult(const Project& project, const CacheKey& key) {
    SQLite::Statement row =
        prepareResultStatement(project, "SELECT recipe FROM results WHERE name = ? AND part = 0", key.name);
    return row.executeStep() && readBytesColumn(row, 0) == key.formatInputs().toStdString();
}

void removeLogResults(Project& project) {
    project.database().exec("DELETE FROM results WHERE name NOT LIKE 'dyads-%'");
}

ResultWriter::ResultWriter(Project& project, CacheKey key, const RunContext& context)
    : m_project(project), m_key(std::move(key)), m_context(context) {
    prepareResultStatement(project, "DELETE FROM results WHERE name = ?", m_key.name).exec();
}

void ResultWriter::writeBytes(std::span<const std::byte> bytes) {
    const auto compressPart = [&](std::size_t partIndex, std::size_t /*worker*/) {
        ColumnPacker packer;
        packer.addByteColumn({reinterpret_cast<const char*>(getResultPart(bytes, partIndex).data()),
                              getResultPart(bytes, partIndex).size()});
        return packer.takePackedBytes();
    };
    mapInOrder(m_context, countResultParts(bytes.size()), compressPart, [&](const std::string& packed) {
        insertRows(m_project, "results", 4, 1, [&](std::size_t /*row*/, RowBinder& values) {
            values.bindText(m_key.name).bindInteger(m_nextPartIndex++).bindText(m_key.formatInputs()).bindBlob(packed);
        });
    });
}

std::size_t ResultReader::readLength(std::size_t itemSize) {
    std::uint64_t length = 0;
    readField(length);
    SQLite::Statement countStatement =
        prepareResultStatement(m_project, "SELECT count(*) FROM results WHERE name = ?", m_name);
    if (!countStatement.executeStep() ||
        length > readCountColumn(m_project, countStatement, 0) * resultPartBytes / itemSize) {
        throw CorruptColumnsError();
    }
    m_context.requireMemory(length * itemSize);
    return length;
}

void ResultReader::readBytes(std::span<std::byte> bytes) {
    std::mutex databaseMutex;
    const std::size_t firstPartIndex = std::exchange(m_nextPartIndex, m_nextPartIndex + countResultParts(bytes.size()));
    parallelFor(m_context, m_nextPartIndex - firstPartIndex, [&](std::size_t partIndex, std::size_t /*worker*/) {
        std::string packed;
        {
            const std::scoped_lock lock(databaseMutex);
            SQLite::Statement row =
                prepareResultStatement(m_project, "SELECT content FROM results WHERE name = ? AND part = ?", m_name);
            row.bind(2, static_cast<std::int64_t>(firstPartIndex + partIndex));
            packed = row.executeStep() ? readBytesColumn(row, 0) : "";
        }
        const ColumnUnpacker columns(packed, 1);
        const std::string_view content = columns.readByteColumn(0);
        if (content.size() != getResultPart(bytes, partIndex).size()) {
            throw CorruptColumnsError();
        }
        std::memcpy(getResultPart(bytes, partIndex).data(), content.data(), content.size());
    });
}

bool readResult(const QString& projectPath, const CacheKey& key, const RunContext& context,
                const std::function<void(ResultReader&)>& readFields) {
    bool isFound = false;
    readProject(projectPath, context, [&](const Project& transaction) {
        try {
            if (hasResult(transaction, key)) {
                ResultReader reader(transaction, key.name, context);
                readFields(reader);
                isFound = true;
            }
        } catch (const CorruptColumnsError&) {
            isFound = false;
        }
    });
    return isFound;
}

void storeResult(const QString& projectPath, const CacheKey& key, const RunContext& context,
                 const std::function<void(ResultWriter&)>& writeFields) {
    const Stage stage(context, Text::tr("Keeping the result"), 0);
    changeProject(projectPath, context, [&](Project& transaction) {
        ResultWriter writer(transaction, key, context);
        writeFields(writer);
    });
}

} // namespace tiescope
