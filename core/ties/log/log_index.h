#pragma once

#include "core/base/ids.h"
#include "core/base/large_vector.h"
#include "core/ties/log/log_chunk.h"
#include "core/ties/log/log_summary.h"
#include "core/ties/log/stored_people.h"

#include <algorithm>
#include <span>

namespace tiescope {

/// Which data a LogIndex holds. With less detail, more people fit in memory.
enum class IndexDetail : std::uint8_t {
    PlaceWeekdays, ///< The place and weekday of each membership; no events
    Cooccurrences, ///< The members and the time of each event
    Full,          ///< Both, plus teams, cooperation counts and durations
};

/// An in-memory index of the events of a set of people: event → members, and person → memberships in time order.
struct LogIndex {
    static constexpr std::uint32_t weekdayCount = 7;
    /// The `placeWeekdayKey` of a derived meeting, whose visits are events of their own.
    static constexpr std::uint32_t noPlaceWeekdayKey = UINT32_MAX;

    struct Event {
        std::int64_t bin : 40;
        std::int64_t day : 24; ///< In the project's time zone.
        /// The index of the event's first member in `eventMembers`.
        std::uint32_t memberOffset;
        std::uint16_t presentCount; ///< The members and, around a derived meeting, the bystanders.
        std::uint8_t layer;         ///< An index into LogSummary::layers.
        bool isMeeting : 1;         ///< Derived from two visits.
        bool isDirected : 1;        ///< The first member addressed the second.
        bool isMissed : 1;

        [[nodiscard]] std::uint16_t getMemberCount() const { return isMeeting ? 2 : presentCount; }
    };

    /// One person's participation in one event.
    struct Membership {
        std::uint32_t event;
        /// place × weekdayCount + weekday, where weekday 0 is Monday or the first day of a study.
        std::uint32_t placeWeekdayKey;
        std::uint16_t memberIndex; ///< The index among the event's members.
        CooperationCounts counts;
    };

    IndexDetail detail = IndexDetail::Full;
    std::span<const PersonId> people; ///< The indexed people, in ascending order.
    LargeVector<Event> events;
    LargeVector<Micros> times;
    /// For each event, the number of bins that it covers after its first. Empty if all are 0.
    LargeVector<std::uint32_t> extraBinCounts;
    LargeVector<Micros> durations;      ///< For each event. Empty below IndexDetail::Full, or if the log has none.
    LargeVector<std::uint64_t> weights; ///< For each event, its weight × unitWeight. Empty if the log has none.
    /// For each event, its person ids, followed at IndexDetail::Full by their teams.
    LargeVector<std::uint32_t> eventMembers;
    LargeVector<Membership> memberships; ///< Grouped by person. Filled only at IndexDetail::Full.
    /// At the other levels of detail: only the `event` or only the `placeWeekdayKey` of each membership.
    LargeVector<std::uint32_t> compactMemberships;
    /// The first membership index of each of `people`, followed by the end index.
    std::vector<std::uint32_t> membershipOffsets;

    /// Whether `people`, which must not be empty, is a range of consecutive ids.
    [[nodiscard]] bool hasContiguousPeople() const {
        return toIndex(people.back()) - toIndex(people.front()) + 1 == people.size();
    }

    /// Returns the index of `person` in `people`, which must contain them.
    [[nodiscard]] std::size_t findPersonPosition(PersonId person) const {
        return hasContiguousPeople()
                   ? toIndex(person) - toIndex(people.front())
                   : static_cast<std::size_t>(std::ranges::lower_bound(people, person) - people.begin());
    }

    /// Returns the half-open range of the membership indexes of `person`.
    [[nodiscard]] std::pair<std::size_t, std::size_t> getMembershipRange(PersonId person) const {
        const std::size_t position = findPersonPosition(person);
        return {membershipOffsets[position], membershipOffsets[position + 1]};
    }

    /// Requires IndexDetail::Cooccurrences or Full.
    [[nodiscard]] std::uint32_t getEventIndex(std::size_t membershipIndex) const {
        return detail == IndexDetail::Full ? memberships[membershipIndex].event : compactMemberships[membershipIndex];
    }
    /// Requires IndexDetail::PlaceWeekdays or Full.
    [[nodiscard]] std::uint32_t getPlaceWeekdayKey(std::size_t membershipIndex) const {
        return detail == IndexDetail::Full ? memberships[membershipIndex].placeWeekdayKey
                                           : compactMemberships[membershipIndex];
    }

    [[nodiscard]] std::int64_t getLastBin(std::uint32_t eventIndex) const {
        return events[eventIndex].bin + (extraBinCounts.empty() ? 0 : extraBinCounts[eventIndex]);
    }
};

/// The facts about a log that are available without reading its chunks.
struct LogMetadata {
    LogSummary summary;
    TiesSettings settings;
    PersonCounts personCounts; ///< By PersonId.

    [[nodiscard]] std::uint64_t getMembershipCount(PersonId person) const {
        return personCounts.events[toIndex(person)] + personCounts.meetings[toIndex(person)];
    }

    /// Estimates the fraction of the log, from 0 to 1, that lies in the events of a set of people who have
    /// `membershipCount` memberships in total.
    [[nodiscard]] double estimateIndexedFraction(std::uint64_t membershipCount) const;
    /// Estimates the size of a LogIndex for people who have `membershipCount` memberships in total.
    [[nodiscard]] std::uint64_t estimateIndexBytes(std::uint64_t membershipCount, IndexDetail detail) const;
};

/// Fills `index`, whose `people` and `detail` must be set, in one pass over the chunks, reusing its buffers. Calls
/// `onChunk` from worker threads with the member count of each chunk. Throws CorruptColumnsError on corrupt data.
void loadLogIndex(LogIndex& index, const Project& project, const LogMetadata& log, const RunContext& context,
                  const std::function<void(std::size_t memberCount)>& onChunk);

} // namespace tiescope
