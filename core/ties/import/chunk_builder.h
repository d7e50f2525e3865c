#pragma once

#include "core/base/excluded_rows.h"
#include "core/ties/import/chunk_totals.h"
#include "core/ties/import/event_order.h"
#include "core/ties/import/stored_names.h"

namespace tiescope {

/// A packed chunk of the log, with its statistics.
struct BuiltChunk {
    ChunkInfo info;
    std::string packed;
    ChunkMemberships memberships;
    ExcludedRows repeats;
};

/// Converts staged events into a stored chunk, in which a person occurs at most once per event. Not thread-safe: use
/// one instance per thread.
class ChunkBuilder {
public:
    /// The arguments must outlive the builder.
    ChunkBuilder(const Layer& layer, const SortedNames& names, const NameCodes& storedNames);

    /// Packs `events`, which must not be empty. Fills `repeats` only if `shouldListRepeats`. Throws Error if an event
    /// exceeds the limit on members or rows.
    BuiltChunk buildChunk(const StagedRows& rows, const EventOrder& order, std::span<const EventRef> events,
                          bool shouldListRepeats);

private:
    struct Row {
        Member member;
        const EntryRef* source;
    };

    void addEvent(std::span<const EntryRef> entries);
    void addWholeEntry(LogChunk& chunk, const EntryRef& source, EntryKind kind) const;
    bool tryAddEventWithoutRepeats(std::span<const EntryRef> entries);
    void addEventWithRepeats(std::span<const EntryRef> entries);
    void addRows(LogChunk& chunk, std::vector<Row>& rows, EntryKind kind) const;
    void appendOrMergeEntry(LogChunk& chunk, const EntryRef& source, EntryKind kind, bool canMerge) const;
    [[nodiscard]] ExcludedRows listRepeats() const;
    [[nodiscard]] std::uint64_t hashContent() const;

    [[nodiscard]] const Entry& getEntry(const EntryRef& source) const {
        return m_pieces[source.piece].entries[source.entry];
    }
    [[nodiscard]] std::span<const Member> getMembers(const EntryRef& source) const {
        return m_pieces[source.piece].getMembers(source.entry);
    }

    const Layer& m_layer;
    LogShape m_shape;
    const Recoding& m_recoding;
    const LogNames& m_names;
    const NameCodes& m_storedNames;
    std::span<const StagedRows::ChunkCopy> m_pieces;
    LogChunk m_chunk;
    LogChunk m_repeatChunk;
    std::vector<std::uint32_t> m_lastEventNumbers; ///< For each person, to detect a repeat within one event.
    std::uint32_t m_eventNumber = 0;
};

} // namespace tiescope
