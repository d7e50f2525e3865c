#pragma once

#include "core/store/log_tables.h"
#include "core/ties/log/log_index.h"

namespace tiescope {

/// Throws the column corruption error unless `isIntact`.
inline void requireIntactColumns(bool isIntact) {
    if (!isIntact) {
        throw CorruptColumnsError();
    }
}

/// One chunk's contribution to a LogIndex. Event and member indices are relative to the start of the chunk.
struct ChunkIndex {
    struct Membership {
        std::uint32_t personIndex; ///< The person's index among the people of the LogIndex.
        LogIndex::Membership membership;
    };

    std::vector<LogIndex::Event> events;
    std::vector<Micros> times;
    std::vector<std::uint32_t> extraBinCounts;
    std::vector<Micros> durations;
    std::vector<std::uint64_t> weights;
    LargeVector<std::uint32_t> memberData;
    std::vector<std::vector<Membership>> memberships; ///< Partitioned by person into a power-of-two number of lists.
};

/// Extracts from stored chunks the events of the people in a LogIndex. Not thread-safe: use one instance per thread.
class ChunkIndexer {
public:
    /// `isRequested` has one entry per person of the log. It is unused if the people of `index` are a contiguous range.
    /// `personRanks` is the result of readPersonRanks().
    ChunkIndexer(const LogIndex& index, const LogMetadata& log, const std::vector<bool>& isRequested,
                 const std::vector<std::uint32_t>& personRanks)
        : m_index(index), m_log(log), m_isRequested(isRequested), m_personRanks(personRanks),
          m_clock(log.summary.makeClock(log.settings)) {}

    /// Replaces the contents of `result`, whose membership lists the caller has sized. Throws as requireIntactColumns()
    /// does if `packed` is corrupt or contradicts `info`.
    void indexChunk(const PackedChunk& packed, const ChunkInfo& info, std::size_t layerIndex, ChunkIndex& result);

private:
    void findRequestedMembers(std::size_t memberCount);
    void readDetailColumns(const PackedChunk& packed);
    void addEventTimesAndMembers(const Entry& event, Micros wallTime, ChunkIndex& result) const;
    void addEvent(const Entry& event, std::span<const std::uint32_t> requestedMembers, ChunkIndex& result);

    const LogIndex& m_index;
    const LogMetadata& m_log;
    const std::vector<bool>& m_isRequested;
    const std::vector<std::uint32_t>& m_personRanks;
    std::uint8_t m_layerIndex = 0;
    bool m_holdsMeetings = false;
    ZoneClock m_clock;
    std::vector<std::uint32_t> m_people;
    LargeVector<std::uint32_t> m_requestedMembers; ///< Indices of the members who are requested people.
    std::vector<std::uint32_t> m_teams;
    std::vector<std::uint32_t> m_places;
    std::array<std::vector<std::uint16_t>, 3> m_counts;
};

} // namespace tiescope
