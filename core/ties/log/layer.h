#pragma once

#include "core/base/time.h"
#include "core/store/log_tables.h"

#include <bitset>
#include <utility>

namespace tiescope {

/// How a log records co-occurrence: by a shared event id, as contacts of two people, by place, or by coordinates.
enum class LogShape : std::uint8_t { Groups, Contacts, CheckIns, Positions };

/// The meaning of a log column. New roles go at the end, because the fingerprints of imports list them in order.
enum class Role : std::uint8_t {
    Event,
    Time,
    Date,
    Person,
    Other,
    Team,
    Place,
    Assists,
    IndirectAssists,
    Betrayals,
    Duration,
    End,
    EndDate,
    Weight,
    Latitude,
    Longitude,
    Layer,
    Members, ///< The only role that several columns can have.
};
inline constexpr std::size_t roleCount = 18;

inline constexpr std::size_t maxLayerCount = 32;

/// The properties that all files of one layer must share.
struct LogKind {
    LogShape shape = LogShape::Groups;
    std::bitset<roleCount> roles; ///< Which optional columns exist: team, place and the counts.
    bool isRelative = false;      ///< Times count from the start of a study.

    [[nodiscard]] bool hasRole(Role role) const { return roles[static_cast<std::size_t>(role)]; }
    /// Whether meetings are derived from the rows, which are visits of one person each.
    [[nodiscard]] bool derivesMeetings() const { return shape >= LogShape::CheckIns; }
    bool operator==(const LogKind&) const = default;

    [[nodiscard]] QJsonObject toJson() const;
    /// Throws CorruptColumnsError for an unknown shape.
    static LogKind fromJson(const QJsonObject& json);
};

/// Bit flags for what the rows of a chunk, a layer or a log contain. The values are stored in project files.
enum class LogContent : std::uint8_t {
    WallClockTimes = 1,
    Durations = 2,
    MissedCalls = 4,
    Weights = 8,
    Direction = 16,
    Repeats = 32,
};

/// Totals over the chunks of a layer or a log.
struct LogTotals {
    std::uint64_t eventCount = 0; ///< Without derived meetings.
    std::uint64_t rowCount = 0;
    std::uint64_t meetingCount = 0;      ///< Derived from visits that began at different times or places.
    std::uint64_t membershipCount = 0;   ///< The members of all events and meetings.
    std::uint64_t cooccurrenceCount = 0; ///< Summed over all directed pairs, without weights.
    std::uint64_t reusedEventIdCount = 0;
    Micros firstTime = 0;
    Micros lastTime = 0;
    std::uint32_t contents = 0; ///< Bits of LogContent.

    [[nodiscard]] bool hasContent(LogContent content) const { return (contents & std::to_underlying(content)) != 0; }
    void addTotals(const LogTotals& other);
    void addChunk(const ChunkInfo& chunk, LogShape shape);
};

/// One kind of interaction in a project's log, such as calls or check-ins.
struct Layer {
    QString name;
    LogKind kind;
    bool isDirected = false; ///< In a contact, the person addressed the other.
    double radius = 0;       ///< The metres within which two positions meet.
    LogTotals totals;
    /// The layer is as format 1 stored it: its chunks and imports have no details, and check-ins are grouped by bin.
    bool isFormat1 = false;

    [[nodiscard]] bool ownsChunk(const ChunkInfo& chunk) const { return isFormat1 || chunk.layer == name; }

    [[nodiscard]] QJsonObject toJson() const;
    /// Throws CorruptColumnsError if a value is out of range.
    static Layer fromJson(const QJsonObject& json);
    /// Reads the property "ties.log" of format 1, which describes the only layer.
    static Layer fromFormat1Json(QJsonObject json);
};

/// Returns the stored name of `shape`, which is also the default name of its layer.
QString getShapeKey(LogShape shape);
/// Returns the translated name of `shape`.
QString getShapeTitle(LogShape shape);

/// Returns `text` as a layer's name: in lower case, and with "_" for the characters that separate names in options.
QString normalizeLayerName(const QString& text);

} // namespace tiescope
