#include "core/ties/import/staged_rows.h"

#include <algorithm>
#include <functional>

namespace tiescope {

LazyRecoding::LazyRecoding(const LogNames& source, NamePools& target)
    : m_source(source), m_target(target),
      m_codes{std::vector(source.people.size(), UINT32_MAX), std::vector(source.teams.size(), UINT32_MAX),
              std::vector(source.places.size(), UINT32_MAX)} {}

void LazyRecoding::recodeMembers(std::span<Member> members) {
    const auto recode = [](std::uint32_t& code, std::vector<std::uint32_t>& codes, const StringList& names,
                           StringPool& pool) {
        if (codes[code] == UINT32_MAX) {
            codes[code] = pool.intern(names[code]);
        }
        code = codes[code];
    };
    for (Member& member : members) {
        recode(member.person, m_codes.people, m_source.people, m_target.people);
        recode(member.team, m_codes.teams, m_source.teams, m_target.teams);
        recode(member.place, m_codes.places, m_source.places, m_target.places);
    }
}

LogChunk unpackStoredChunk(std::string_view packed, LogShape shape, const std::array<std::size_t, 3>& nameCounts) {
    LogChunk chunk = PackedChunk(packed).unpackAll();
    const auto hasValidCodes = [&](const Member& member) {
        return member.person < nameCounts[0] && member.team < nameCounts[1] && member.place < nameCounts[2];
    };
    const auto isPair = [](const Entry& entry) { return entry.memberCount == 2; };
    if (!std::ranges::all_of(chunk.members, hasValidCodes) ||
        chunk.eventIds.size() != (shape == LogShape::Groups ? chunk.entries.size() : 0) ||
        (shape == LogShape::Contacts && !std::ranges::all_of(chunk.entries, isPair))) {
        throw CorruptColumnsError();
    }
    return chunk;
}

template <typename Item>
std::span<Item> StagedRows::SlabArena<Item>::allocate(std::size_t itemCount) {
    while (currentSlabIndex < slabs.size() &&
           slabs[currentSlabIndex].capacity() - slabs[currentSlabIndex].size() < itemCount) {
        ++currentSlabIndex;
    }
    if (currentSlabIndex == slabs.size()) {
        slabs.emplace_back().reserve(itemCount << std::min<std::size_t>(2 * currentSlabIndex, 6));
    }
    slabs[currentSlabIndex].resize(slabs[currentSlabIndex].size() + itemCount);
    return std::span(slabs[currentSlabIndex]).last(itemCount);
}

template <typename Item>
void StagedRows::SlabArena<Item>::clear() {
    // Free the unused slabs: they were too small, and would be skipped again.
    std::erase_if(slabs, [](const LargeVector<Item>& slab) { return slab.empty(); });
    for (LargeVector<Item>& slab : slabs) {
        slab.clear();
    }
    currentSlabIndex = 0;
}

void StagedRows::ChunkCopy::copyEntry(std::size_t entryIndex, LogChunk& destination) const {
    destination.entries.emplace_back(entries[entryIndex]).firstMember =
        static_cast<std::uint32_t>(destination.members.size());
    destination.members.insert(destination.members.end(), getMembers(entryIndex).begin(), getMembers(entryIndex).end());
    if (eventIds.size() > 0) {
        destination.eventIds.add(eventIds[entryIndex]);
    }
}

std::uint64_t StagedRows::estimateBytes(std::uint64_t entryCount, std::uint64_t memberCount, std::uint64_t idBytes) {
    constexpr std::uint64_t sortBytesPerEntry = 72;
    return entryCount * (sizeof(Entry) + sortBytesPerEntry) + memberCount * sizeof(Member) + idBytes;
}

void StagedRows::addChunk(const LogChunk& chunk, const Recoding* recoding) {
    if (chunk.entries.empty()) {
        return;
    }
    m_byteCount += estimateBytes(chunk.entries.size(), chunk.members.size(), chunk.eventIds.bytes().size());
    const std::span<Entry> entries = m_entries.allocate(chunk.entries.size());
    const std::span<Member> members = m_members.allocate(chunk.members.size());
    std::ranges::copy(chunk.entries, entries.begin());
    if (recoding != nullptr) {
        std::ranges::transform(chunk.members, members.begin(), std::cref(*recoding));
    } else {
        std::ranges::copy(chunk.members, members.begin());
    }
    m_chunks.push_back({entries, members, chunk.eventIds});
}

void StagedRows::clear() {
    m_chunks.clear();
    m_entries.clear();
    m_members.clear();
    m_byteCount = 0;
}

} // namespace tiescope
