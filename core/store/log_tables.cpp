#include "core/store/log_tables.h"

#include "core/store/column_codec.h"
#include "core/store/statements.h"

#include <array>
#include <format>

namespace tiescope {

namespace {

std::string getSqlTableName(NameTable table) {
    return std::array{"people", "teams", "places"}[static_cast<std::size_t>(table)];
}

} // namespace

std::size_t countNames(const Project& project, NameTable table) {
    return static_cast<std::size_t>(
        project.database().execAndGet("SELECT count(*) FROM " + getSqlTableName(table)).getInt64());
}

std::optional<std::size_t> findEmptyName(const Project& project, NameTable table) {
    SQLite::Statement select(project.database(), "SELECT id FROM " + getSqlTableName(table) + " WHERE name = ''");
    return select.executeStep() ? std::optional(readCountColumn(project, select, 0)) : std::nullopt;
}

std::vector<std::uint32_t> readFormat1EventCounts(const Project& project, const RunContext& context) {
    SQLite::Statement select(project.database(), "SELECT events FROM people ORDER BY id");
    std::vector<std::uint32_t> counts;
    while (select.executeStep()) {
        context.throwIfCancelled();
        counts.push_back(select.getColumn(0).getUInt());
    }
    return counts;
}

StringList readNames(const Project& project, NameTable table, const RunContext& context) {
    SQLite::Statement select(project.database(), "SELECT id, name FROM " + getSqlTableName(table) + " ORDER BY id");
    StringList names;
    while (select.executeStep()) {
        context.throwIfCancelled();
        if (readCountColumn(project, select, 0) != names.size()) {
            throw project.makeCorruptionError();
        }
        names.add(readBytesColumn(select, 1));
    }
    return names;
}

void replaceNamesFrom(Project& project, NameTable table, std::size_t keptCount, const StringList& names,
                      const RunContext& context) {
    project.database().exec("DELETE FROM " + getSqlTableName(table) +
                            (keptCount == 0 ? "" : " WHERE id >= " + std::to_string(keptCount)));
    const bool isPeople = table == NameTable::People;
    insertRows(project, getSqlTableName(table), isPeople ? 3 : 2, names.size(),
               [&](std::size_t row, RowBinder& values) {
                   context.throwIfCancelled();
                   values.bindInteger(keptCount + row).bindText(names[row]);
                   // Only format 1 kept the event counts here.
                   if (isPeople) {
                       values.bindInteger(0);
                   }
               });
}

namespace {

std::size_t countArrayParts(std::size_t size) {
    return (size + maxColumnRowCount - 1) / maxColumnRowCount;
}

} // namespace

std::optional<std::vector<std::uint64_t>> readLogArray(const Project& project, const QString& name, std::size_t size) {
    SQLite::Statement select(project.database(), "SELECT content FROM log_arrays WHERE name = ?");
    select.bind(1, name.toStdString());
    if (!select.executeStep()) {
        return std::nullopt;
    }
    const std::string_view packed = readBytesColumn(select, 0);
    if (countArrayParts(size) > packed.size()) {
        throw CorruptColumnsError();
    }
    const ColumnUnpacker columns(packed, countArrayParts(size));
    std::vector<std::uint64_t> values;
    std::vector<std::uint64_t> part;
    for (std::size_t partIndex = 0; values.size() < size; ++partIndex) {
        columns.readColumn(partIndex, std::min(maxColumnRowCount, size - values.size()), part);
        values.append_range(part);
    }
    return values;
}

void writeLogArray(Project& project, const QString& name, std::span<const std::uint64_t> values) {
    ColumnPacker packer;
    for (std::size_t first = 0; first < values.size(); first += maxColumnRowCount) {
        packer.addColumn(values.subspan(first, std::min(maxColumnRowCount, values.size() - first)),
                         [](std::uint64_t value) { return value; });
    }
    const std::string packed = packer.takePackedBytes();
    SQLite::Statement insert(project.database(), "INSERT OR REPLACE INTO log_arrays VALUES (?, ?)");
    insert.bind(1, name.toStdString());
    insert.bindNoCopy(2, packed.data(), static_cast<int>(packed.size()));
    insert.exec();
}

void removeLogArrays(Project& project) {
    project.database().exec("DELETE FROM log_arrays");
}

std::vector<ChunkInfo> readChunkInfos(const Project& project) {
    SQLite::Statement select(project.database(),
                             "SELECT id, events, members, first_time, last_time, layer, meetings, end_time, "
                             "cooccurrences, contents, hash FROM log_chunks LEFT JOIN chunk_details ON chunk = id "
                             "ORDER BY layer, meetings, first_time, last_time, id");
    std::vector<ChunkInfo> infos;
    while (select.executeStep()) {
        const auto readTime = [&](int column) {
            return std::clamp<Micros>(select.getColumn(column).getInt64(), 2 * earliestTime, 2 * latestTime);
        };
        infos.push_back({.eventCount = readCountColumn(project, select, 1),
                         .memberCount = readCountColumn(project, select, 2),
                         .firstTime = readTime(3),
                         .lastTime = readTime(4),
                         .id = select.getColumn(0).getInt64(),
                         .layer = select.getColumn(5).getText(),
                         .holdsMeetings = select.getColumn(6).getInt() != 0,
                         .endTime = readTime(7),
                         .cooccurrenceCount = readCountColumn(project, select, 8),
                         .contents = select.getColumn(9).getUInt(),
                         .contentHash = static_cast<std::uint64_t>(select.getColumn(10).getInt64())});
    }
    return infos;
}

std::string readChunk(const Project& project, std::int64_t chunkId) {
    SQLite::Statement select(project.database(), "SELECT columns FROM log_chunks WHERE id = ?");
    select.bind(1, chunkId);
    if (!select.executeStep()) {
        throw project.makeCorruptionError();
    }
    return std::string(readBytesColumn(select, 0));
}

void removeChunk(Project& project, std::int64_t chunkId) {
    project.database().exec(std::format("PRAGMA secure_delete = FAST; DELETE FROM log_chunks WHERE id = {0}; "
                                        "PRAGMA secure_delete = ON; DELETE FROM chunk_details WHERE chunk = {0}",
                                        chunkId));
}

std::int64_t addChunk(Project& project, const ChunkInfo& info, std::string_view packedColumns) {
    insertRows(project, "log_chunks", 6, 1, [&](std::size_t /*row*/, RowBinder& values) {
        values.bindNull()
            .bindInteger(info.eventCount)
            .bindInteger(info.memberCount)
            .bindInteger(info.firstTime)
            .bindInteger(info.lastTime)
            .bindBlob(packedColumns);
    });
    const std::int64_t chunkId = project.database().getLastInsertRowid();
    insertRows(project, "chunk_details", 7, 1, [&](std::size_t /*row*/, RowBinder& values) {
        values.bindInteger(chunkId)
            .bindText(info.layer)
            .bindInteger(info.holdsMeetings)
            .bindInteger(info.endTime)
            .bindInteger(info.cooccurrenceCount)
            .bindInteger(info.contents)
            .bindInteger(info.contentHash);
    });
    return chunkId;
}

} // namespace tiescope
