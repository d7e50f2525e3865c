#pragma once

#include "core/base/string_list.h"
#include "core/base/time.h"
#include "core/store/project.h"

#include <span>

namespace tiescope {

/// A database table that maps consecutive codes from 0 to names.
enum class NameTable : std::uint8_t { People, Teams, Places };

std::size_t countNames(const Project& project, NameTable table);
/// Returns the code of the empty name, if `table` has it.
std::optional<std::size_t> findEmptyName(const Project& project, NameTable table);
/// Returns the names in the order of their codes. Throws Error if the stored codes are not consecutive.
StringList readNames(const Project& project, NameTable table, const RunContext& context);
/// Keeps the first `keptCount` names of `table`, and replaces the others with `names`.
void replaceNamesFrom(Project& project, NameTable table, std::size_t keptCount, const StringList& names,
                      const RunContext& context);

/// Returns the event count of each person of a log that was written in format 1, in the order of their codes.
std::vector<std::uint32_t> readFormat1EventCounts(const Project& project, const RunContext& context);

/// Returns the array `name`, or nullopt if there is none. Throws CorruptColumnsError unless it has `size` values.
std::optional<std::vector<std::uint64_t>> readLogArray(const Project& project, const QString& name, std::size_t size);
void writeLogArray(Project& project, const QString& name, std::span<const std::uint64_t> values);
void removeLogArrays(Project& project);

/// The metadata of a log chunk, which is available without unpacking the chunk.
struct ChunkInfo {
    std::size_t eventCount = 0;
    std::size_t memberCount = 0; ///< Without repeats.
    Micros firstTime = 0;
    Micros lastTime = 0; ///< The start of the last event.
    std::int64_t id = 0;

    // A chunk of format 1 has none of the following.
    QString layer;
    bool holdsMeetings = false; ///< Its events were derived from the layer's other chunks.
    Micros endTime = 0;         ///< The latest time that a row reaches, with its duration.
    std::uint64_t cooccurrenceCount = 0;
    std::uint32_t contents = 0;    ///< Bits of LogContent.
    std::uint64_t contentHash = 0; ///< A sum over the rows, so it does not depend on their codes, order or chunks.
};

/// Returns the chunks by layer, with each layer's meetings last, and then in time order.
std::vector<ChunkInfo> readChunkInfos(const Project& project);
/// Returns the packed columns of a chunk. Throws Error if the chunk is missing.
std::string readChunk(const Project& project, std::int64_t chunkId);
/// Deletes a chunk without overwriting its pages. A caller that does not store its rows again calls eraseFreePages().
void removeChunk(Project& project, std::int64_t chunkId);
/// Stores a chunk under a new id, which it returns. `info.id` is ignored.
std::int64_t addChunk(Project& project, const ChunkInfo& info, std::string_view packedColumns);

} // namespace tiescope
