#include "core/ties/import/event_order.h"

#include "core/runtime/parallel_sort.h"

#include <map>

namespace tiescope {

namespace {

std::uint64_t computeEntryKey(const EventRules& rules, const StagedRows::ChunkCopy& piece, std::size_t entry,
                              const Recoding& recoding) {
    if (rules.shape == LogShape::Groups) {
        // Reading the last bytes as a big-endian integer keeps sequential ids in their original order.
        const std::string_view id = piece.eventIds[entry];
        std::uint64_t key = 0;
        for (const char character : id.substr(id.size() - std::min(id.size(), sizeof key))) {
            key = key << 8 | static_cast<unsigned char>(character);
        }
        return key;
    }
    const Member* members = &piece.members[piece.entries[entry].firstMember];
    if (rules.shape == LogShape::CheckIns) {
        return recoding.places[members[0].place];
    }
    const std::uint64_t person = recoding.people[members[0].person];
    if (rules.shape == LogShape::Positions) {
        return person;
    }
    const std::uint64_t other = recoding.people[members[1].person];
    return rules.isDirected || person < other ? person << 32 | other : other << 32 | person;
}

/// `makeRef(piece, ref)` converts an EntryRef whose key is not yet set into a Ref.
template <typename Ref, typename RefFactory>
LargeVector<Ref> buildEntryRefs(const StagedRows& rows, const TiesSettings& settings, const RunContext& context,
                                RefFactory makeRef) {
    std::vector<std::size_t> pieceOffsets{0};
    for (const StagedRows::ChunkCopy& piece : rows.chunks()) {
        pieceOffsets.push_back(pieceOffsets.back() + piece.entries.size());
    }
    LargeVector<Ref> entries(pieceOffsets.back());
    const QTimeZone zone = parseTimeZone(settings.timeZone);
    PerWorker<ZoneClock> clocks(context);
    parallelFor(context, rows.chunks().size(), [&](std::size_t index, std::size_t worker) {
        const StagedRows::ChunkCopy& piece = rows.chunks()[index];
        ZoneClock& clock = clocks.getOrCreate(worker, zone);
        for (std::uint32_t entryIndex = 0; entryIndex < piece.entries.size(); ++entryIndex) {
            const Entry& entry = piece.entries[entryIndex];
            const Micros time =
                entry.isWallClock ? clock.toInstant(entry.time + entry.wallShiftSeconds * oneSecond) : entry.time;
            entries[pieceOffsets[index] + entryIndex] =
                makeRef(piece, EntryRef{0, time, static_cast<std::uint32_t>(index), entryIndex});
        }
    });
    return entries;
}

void groupEntriesByEventId(EventOrder& order, const StagedRows& rows, const RunContext& context) {
    const auto compareIds = [&](const EntryRef& a, const EntryRef& b) {
        return a.key != b.key ? a.key <=> b.key
                              : rows.chunks()[a.piece].eventIds[a.entry] <=> rows.chunks()[b.piece].eventIds[b.entry];
    };
    parallelSort(context, order.entries, [&](const EntryRef& a, const EntryRef& b) {
        const auto idOrder = compareIds(a, b);
        return std::is_neq(idOrder) ? std::is_lt(idOrder)
                                    : std::tie(a.time, a.piece, a.entry) < std::tie(b.time, b.piece, b.entry);
    });
    for (std::uint32_t index = 0; index < order.entries.size(); ++index) {
        if (index % UINT16_MAX == 0) {
            context.throwIfCancelled();
        }
        const EntryRef& entry = order.entries[index];
        const bool hasSameId = index > 0 && std::is_eq(compareIds(order.entries[index - 1], entry));
        if (hasSameId && entry.time - order.entries[index - 1].time <= maxEventGap) {
            ++order.events.back().entryCount;
        } else {
            order.events.push_back({entry.time, index, 1});
            order.reusedIdCount += hasSameId ? 1 : 0;
        }
    }
    parallelSort(context, order.events, [](const EventRef& a, const EventRef& b) {
        return std::tie(a.time, a.firstEntry) < std::tie(b.time, b.firstEntry);
    });
}

/// Splits `run`, whose entries have one time and one key, into events. Check-ins form one event for each duration. The
/// n-th copies of a message in the coarse imports form one event, so that overlapping files do not add up.
void addSimultaneousEvents(EventOrder& order, const EventRef& run, const StagedRows& rows, const EventRules& rules,
                           const Recoding& recoding) {
    const std::span entries = std::span(order.entries).subspan(run.firstEntry, run.entryCount);
    const auto getEntry = [&](const EntryRef& ref) -> const Entry& {
        return rows.chunks()[ref.piece].entries[ref.entry];
    };
    if (rules.shape != LogShape::CheckIns) {
        // The entry that counts must not depend on the order of the rows in the file.
        std::ranges::sort(entries, std::greater(), [&](const EntryRef& ref) {
            const Entry& entry = getEntry(ref);
            const Member first = recoding(rows.chunks()[ref.piece].members[entry.firstMember]);
            return std::tuple(entry.duration, DurationState{entry.durationState}, entry.getScaledWeight(), first.place,
                              ~first.person, -entry.importId);
        });
    }
    std::vector<std::pair<std::int64_t, EntryRef>> numbered;
    std::map<std::uint16_t, std::int64_t> copyCounts;
    for (const EntryRef& ref : entries) {
        const Entry& entry = getEntry(ref);
        const bool isSeparateMessage = rules.isDirected && rules.coarseImportIds.contains(entry.importId);
        const std::int64_t copyIndex = isSeparateMessage ? copyCounts[entry.importId]++ : 0;
        numbered.emplace_back(rules.shape == LogShape::CheckIns ? entry.duration : copyIndex, ref);
    }
    std::ranges::stable_sort(numbered, {}, [](const auto& item) { return item.first; });
    for (std::uint32_t index = 0; index < numbered.size(); ++index) {
        entries[index] = numbered[index].second;
        if (index == 0 || numbered[index].first != numbered[index - 1].first) {
            order.events.push_back({run.time, run.firstEntry + index, 0});
        }
        ++order.events.back().entryCount;
    }
}

} // namespace

LargeVector<KeyedEntry> sortEntriesByGroupingKey(const StagedRows& rows, LogShape shape, const TiesSettings& settings,
                                                 const RunContext& context) {
    LargeVector<KeyedEntry> entries = buildEntryRefs<KeyedEntry>(
        rows, settings, context, [&](const StagedRows::ChunkCopy& piece, const EntryRef& ref) {
            SpillKey key{ref.time, 0};
            if (shape == LogShape::Groups) {
                // The hash separates ids that share their last 8 bytes.
                key = {static_cast<std::int64_t>(computeEntryKey({}, piece, ref.entry, {})),
                       std::hash<std::string_view>()(piece.eventIds[ref.entry]) & UINT16_MAX};
            }
            return KeyedEntry{key, ref.piece, ref.entry};
        });
    parallelSort(context, entries, std::less());
    return entries;
}

LargeVector<KeyedEntry> listEntriesInEventOrder(const EventOrder& order) {
    LargeVector<KeyedEntry> entries;
    entries.reserve(order.entries.size());
    for (const EventRef& event : order.events) {
        for (const EntryRef& entry : order.getEntries(event)) {
            entries.push_back({{event.time, entry.key}, entry.piece, entry.entry});
        }
    }
    return entries;
}

EventOrder orderEvents(const StagedRows& rows, const EventRules& rules, const Recoding& recoding,
                       const TiesSettings& settings, const RunContext& context) {
    EventOrder order{.entries = buildEntryRefs<EntryRef>(
                         rows, settings, context, [&](const StagedRows::ChunkCopy& piece, EntryRef ref) {
                             ref.key = computeEntryKey(rules, piece, ref.entry, recoding);
                             return ref;
                         })};
    order.events.reserve(order.entries.size());
    if (rules.shape == LogShape::Groups) {
        groupEntriesByEventId(order, rows, context);
        return order;
    }
    if (rules.shape == LogShape::Contacts) {
        // Case folding can turn a contact into a self-contact.
        std::erase_if(order.entries, [](const EntryRef& entry) { return entry.key >> 32 == (entry.key & UINT32_MAX); });
    }
    parallelSort(context, order.entries, [](const EntryRef& a, const EntryRef& b) {
        return std::tie(a.time, a.key, a.piece, a.entry) < std::tie(b.time, b.key, b.piece, b.entry);
    });
    for (std::uint32_t first = 0, end = 1; first < order.entries.size(); first = end++) {
        const EntryRef entry = order.entries[first];
        while (end < order.entries.size() && order.entries[end].time == entry.time &&
               order.entries[end].key == entry.key) {
            ++end;
        }
        if (end - first == 1) {
            order.events.push_back({entry.time, first, 1});
        } else {
            context.throwIfCancelled();
            addSimultaneousEvents(order, {entry.time, first, end - first}, rows, rules, recoding);
        }
    }
    return order;
}

} // namespace tiescope
