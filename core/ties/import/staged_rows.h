#pragma once

#include "core/base/large_vector.h"
#include "core/base/string_pool.h"
#include "core/ties/log/layer.h"
#include "core/ties/log/log_chunk.h"

#include <deque>
#include <span>

namespace tiescope {

/// The name lists that the person, team and place codes of a Member index into.
struct LogNames {
    StringList people;
    StringList teams;
    StringList places;
};

/// Maps each code of one LogNames to the code of the same name in another.
struct Recoding {
    std::vector<std::uint32_t> people;
    std::vector<std::uint32_t> teams;
    std::vector<std::uint32_t> places;

    [[nodiscard]] Member operator()(const Member& member) const {
        return {people[member.person], teams[member.team], places[member.place], member.counts};
    }
};

/// The names of a log while they are being collected.
struct NamePools {
    StringPool people;
    StringPool teams;
    StringPool places;

    /// Moves the names out.
    LogNames takeNames() { return {people.takeStrings(), teams.takeStrings(), places.takeStrings()}; }
};

/// Maps the codes of `source` to those of `target`, and adds a name to `target` only when a member uses it.
class LazyRecoding {
public:
    /// Both arguments must outlive this object.
    LazyRecoding(const LogNames& source, NamePools& target);

    void recodeMembers(std::span<Member> members);

private:
    const LogNames& m_source;
    NamePools& m_target;
    Recoding m_codes;
};

/// Decodes a stored chunk. Throws CorruptColumnsError if it is inconsistent with `shape`, or if a code is out of range
/// for `nameCounts`, the numbers of people, teams and places. The chunk must not hold derived meetings.
LogChunk unpackStoredChunk(std::string_view packed, LogShape shape, const std::array<std::size_t, 3>& nameCounts);

/// Rows of a log in memory, in any order.
class StagedRows {
public:
    /// A copy of a LogChunk.
    struct ChunkCopy {
        std::span<const Entry> entries;
        std::span<const Member> members;
        StringList eventIds;

        [[nodiscard]] std::span<const Member> getMembers(std::size_t entryIndex) const {
            return members.subspan(entries[entryIndex].firstMember, entries[entryIndex].memberCount);
        }
        /// Appends the entry at `entryIndex`, with its members and event id, to `destination`.
        void copyEntry(std::size_t entryIndex, LogChunk& destination) const;
    };

    /// Estimates the memory needed to hold and sort rows with these totals.
    static std::uint64_t estimateBytes(std::uint64_t entryCount, std::uint64_t memberCount, std::uint64_t idBytes);

    /// Copies `chunk`, and maps its codes by `recoding` unless that is null.
    void addChunk(const LogChunk& chunk, const Recoding* recoding = nullptr);
    /// Removes all rows, but keeps the slabs that held them for reuse.
    void clear();

    [[nodiscard]] const std::vector<ChunkCopy>& chunks() const { return m_chunks; }
    /// The sum of estimateBytes() over the chunks added since the last clear().
    [[nodiscard]] std::uint64_t byteCount() const { return m_byteCount; }

private:
    /// An arena whose allocations have stable addresses. Its slabs grow until they benefit from huge pages.
    template <typename Item>
    struct SlabArena {
        std::deque<LargeVector<Item>> slabs;
        std::size_t currentSlabIndex = 0;

        std::span<Item> allocate(std::size_t itemCount);
        void clear();
    };

    std::vector<ChunkCopy> m_chunks;
    SlabArena<Entry> m_entries;
    SlabArena<Member> m_members;
    std::uint64_t m_byteCount = 0;
};

} // namespace tiescope
