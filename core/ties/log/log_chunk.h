#pragma once

#include "core/base/string_list.h"
#include "core/base/time.h"
#include "core/store/column_codec.h"

#include <array>
#include <utility>

namespace tiescope {

/// The maximum number of members of one event. Scanning an event takes time quadratic in this number.
inline constexpr std::size_t maxMemberCount = 20'000;
/// A chunk is closed once it has this many members.
inline constexpr std::size_t membersPerChunk = std::size_t{1} << 16;
/// The maximum of each value in CooperationCounts.
inline constexpr std::uint64_t maxCooperationCount = UINT16_MAX;
inline constexpr Micros maxContactDuration = 366 * oneDay;
/// Weights are stored as whole multiples of 1 / unitWeight, so that their sums do not depend on the order of the rows.
inline constexpr std::uint64_t unitWeight = 1'000'000;
inline constexpr std::uint64_t maxWeight = 1'000'000'000;

/// The numbers of assists, indirect assists and betrayals, in that order.
using CooperationCounts = std::array<std::uint16_t, 3>;

/// One person's participation in an event. `person`, `team` and `place` are indexes into the log's name lists.
struct Member {
    std::uint32_t person;
    std::uint32_t team;
    std::uint32_t place;
    CooperationCounts counts;
};

/// How an Entry relates to its event. The values are stored in project files.
enum class EntryKind : std::uint8_t {
    StartsEvent,
    JoinsEvent, ///< Adds members to the event of the previous entry.
    /// Duplicate members of an event. Kept because other settings or a change of the imports may make them count.
    Repeat,
};

/// What a row's duration of 0 means. The values are stored in project files.
enum class DurationState : std::uint8_t {
    Plain,
    Absent, ///< The row has no duration, as a text message.
    Missed, ///< The duration was written as 0 or less, as that of a missed call.
};

/// A point on the Earth, in units of 10⁻⁷ degrees, about a centimetre.
struct Position {
    static constexpr double unitsPerDegree = 1e7;

    std::int32_t latitude = 0;
    std::int32_t longitude = 0;
};

/// The rows of one import that share an event, a time and a duration. Its members are `memberCount` consecutive
/// elements of LogChunk::members, starting at `firstMember`. A contact has the sender first.
struct Entry {
    Micros time = 0;
    Micros duration = 0;
    /// For a contact, its weight × unitWeight, or 0 for a weight of 1. For a fix, the bits of its Position. For a
    /// derived meeting, the number of people who were present.
    std::uint64_t payload = 0;
    std::uint32_t firstMember = 0;
    std::uint32_t memberCount = 0;
    std::int32_t wallShiftSeconds = 0; ///< If `isWallClock`: the seconds from `time` to the time as written.
    std::uint16_t importId = 0;        ///< 0 for all imports of format 1.
    EntryKind kind = EntryKind::StartsEvent;
    /// The time was written without a time zone.
    bool isWallClock : 1 = false;
    DurationState durationState : 2 = DurationState::Plain;

    /// Requires a contact.
    [[nodiscard]] std::uint64_t getScaledWeight() const { return payload == 0 ? unitWeight : payload; }
};

/// A block of log rows. A stored chunk holds whole events in time order, followed by their Repeat entries.
struct LogChunk {
    std::vector<Entry> entries;
    std::vector<Member> members;
    StringList eventIds; ///< One per entry if the log's shape is Groups; otherwise empty.

    void clear() {
        entries.clear();
        members.clear();
        eventIds.clear();
    }
};

/// Serializes `chunk` as 15 compressed columns, the format that PackedChunk reads.
std::string packChunk(const LogChunk& chunk,
                      ColumnPacker::CompressionLevel effort = ColumnPacker::CompressionLevel::Default);

/// Decompresses the columns of a serialized chunk on demand. All methods throw CorruptColumnsError on corrupt data.
class PackedChunk {
public:
    enum class MemberColumn : std::uint8_t { Person, Team, Place, Assists, IndirectAssists, Betrayals };

    /// `packed` is not copied and must outlive this object.
    explicit PackedChunk(std::string_view packed);

    [[nodiscard]] std::vector<Entry> unpackEntries() const;

    /// Decompresses `column` into `values`, one value per member.
    template <typename Value>
    void unpackMemberColumn(MemberColumn column, std::vector<Value>& values) const {
        m_columns.readColumn(firstMemberColumn + static_cast<std::size_t>(column), m_memberCount, values);
    }

    [[nodiscard]] LogChunk unpackAll() const;

private:
    static constexpr std::size_t firstMemberColumn = 7;

    ColumnUnpacker m_columns;
    std::vector<std::uint32_t> m_entrySizes;
    std::size_t m_memberCount = 0;
};

} // namespace tiescope
