#pragma once

#include "core/ties/import/row_spill.h"
#include "core/ties/log/log_summary.h"

#include <set>

namespace tiescope {

/// An event id that recurs after a gap longer than this starts a new event.
inline constexpr Micros maxEventGap = 6 * oneHour;

/// A reference to an entry of a staged log, with its sort keys.
struct EntryRef {
    /// The two people of a contact, the place of a check-in, the person of a fix, or the last 8 bytes of an event id.
    std::uint64_t key;
    Micros time; ///< A UTC instant, not a wall-clock time.
    std::uint32_t piece;
    std::uint32_t entry;
};

/// An event's start time and its range in `EventOrder::entries`.
struct EventRef {
    Micros time;
    std::uint32_t firstEntry;
    std::uint32_t entryCount;
};

/// The grouping of a staged log's entries into events.
struct EventOrder {
    LargeVector<EntryRef> entries; ///< The entries of an event are contiguous and in time order.
    LargeVector<EventRef> events;  ///< In time order.
    /// The number of events that reuse an event id after more than `maxEventGap`.
    std::uint64_t reusedIdCount = 0;

    [[nodiscard]] std::span<const EntryRef> getEntries(const EventRef& event) const {
        return std::span(entries).subspan(event.firstEntry, event.entryCount);
    }
};

/// What decides which rows of a layer form one event.
struct EventRules {
    LogShape shape = LogShape::Groups;
    bool isDirected = false;
    /// The imports whose times are all whole minutes. In a directed layer, their identical rows are separate messages.
    std::set<std::uint16_t> coarseImportIds;
};

/// Groups the entries of `rows` into events and sorts those by time. `recoding` is unused for LogShape::Groups.
/// The first entry of a contact or a fix is the one that counts, and any others are repeats.
EventOrder orderEvents(const StagedRows& rows, const EventRules& rules, const Recoding& recoding,
                       const TiesSettings& settings, const RunContext& context);

/// Returns the entries sorted by a key that all entries of an event share: the event id for groups, and otherwise
/// the time.
LargeVector<KeyedEntry> sortEntriesByGroupingKey(const StagedRows& rows, LogShape shape, const TiesSettings& settings,
                                                 const RunContext& context);

/// Returns the entries in the event order of `order`, keyed by their event's time and their own key.
LargeVector<KeyedEntry> listEntriesInEventOrder(const EventOrder& order);

} // namespace tiescope
