#pragma once

#include "core/ties/log/log_chunk.h"
#include "core/ties/log/stored_people.h"

namespace tiescope {

/// Returns the metadata of `chunk`, which must be in stored order, apart from its id, layer and hash.
ChunkInfo describeChunk(const LogChunk& chunk, LogShape shape, bool holdsMeetings);

/// What one chunk contributes to the PersonCounts of its layer.
class ChunkMemberships {
public:
    ChunkMemberships() = default;
    ChunkMemberships(const LogChunk& chunk, const ChunkInfo& info);

    void addTo(PersonCounts& counts) const { apply(counts, 1); }
    void subtractFrom(PersonCounts& counts) const { apply(counts, UINT64_MAX); }

private:
    void apply(PersonCounts& counts, std::uint64_t factor) const;

    bool m_holdsMeetings = false;
    std::vector<std::uint32_t> m_people;
    std::vector<std::uint64_t> m_extraWeights; ///< One for each of `m_people`, or empty without weights.
};

} // namespace tiescope
