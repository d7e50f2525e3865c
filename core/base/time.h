#pragma once

#include <QString>
#include <QTimeZone>

#include <cstdint>
#include <map>
#include <optional>

namespace tiescope {

/// Microseconds: an instant since 1970, or a duration.
using Micros = std::int64_t;

inline constexpr Micros oneSecond = 1'000'000;
inline constexpr Micros oneMinute = 60 * oneSecond;
inline constexpr Micros oneHour = 60 * oneMinute;
inline constexpr Micros oneDay = 24 * oneHour;
inline constexpr Micros oneWeek = 7 * oneDay;

/// The bounds of supported instants: the years 1 to 9999.
inline constexpr Micros earliestTime = -62'135'596'800 * oneSecond;
inline constexpr Micros latestTime = 253'402'300'800 * oneSecond;

/// Divides, rounding toward negative infinity. `divisor` must be positive.
constexpr std::int64_t floorDivide(std::int64_t value, std::int64_t divisor) {
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

constexpr double toSeconds(Micros time) {
    return static_cast<double>(time) / oneSecond;
}

/// Parses a duration such as "10m", "1.5h" or "7d". Returns nullopt if `text` is invalid.
std::optional<Micros> parseDuration(const QString& text);
/// Formats `duration` for parseDuration(), in the largest of d, h, m and s that divides it. Truncates to seconds.
QString formatDuration(Micros duration);

/// Formats `duration` as translated text, such as "10 min".
QString formatDurationForDisplay(Micros duration);

/// Returns the zone for a tzdata name or alias in any letter case, or for an offset such as "UTC+02:00". Throws Error
/// if `name` is unknown.
QTimeZone parseTimeZone(const QString& name);

/// Converts between instants and a zone's wall-clock time. It caches each interval of constant UTC offset, since
/// QTimeZone lookups are slow. Not thread-safe.
class ZoneClock {
public:
    explicit ZoneClock(QTimeZone zone) { m_zone.swap(zone); }

    Micros toWallTime(Micros instant) { return instant + getOffsetInterval(instant).offset; }

    /// An ambiguous `wallTime` resolves to its first occurrence. A skipped one uses the offset before the transition.
    Micros toInstant(Micros wallTime);

private:
    struct UtcOffsetInterval {
        Micros from = 0;
        Micros to = 0;
        Micros offset = 0;
    };

    UtcOffsetInterval getOffsetInterval(Micros instant) {
        if (instant < m_lastInterval.from || instant >= m_lastInterval.to) {
            m_lastInterval = findOffsetInterval(instant);
        }
        return m_lastInterval;
    }
    UtcOffsetInterval findOffsetInterval(Micros instant);

    QTimeZone m_zone;
    UtcOffsetInterval m_lastInterval;
    std::map<Micros, UtcOffsetInterval> m_intervalsByEnd;
};

} // namespace tiescope
