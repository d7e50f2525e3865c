#pragma once

#include "core/io/dates.h"

#include <QJsonArray>

#include <map>

namespace tiescope {

/// A summary of the UTC offsets with which a log's dates were written, from which their time zone is inferred.
class UtcOffsetSamples {
public:
    /// Ignores a time without an offset.
    void addTime(const ParsedTime& time) {
        if (time.utcOffsetMinutes) {
            addRange(*time.utcOffsetMinutes, {time.time, time.time, 1});
        }
    }
    void merge(const UtcOffsetSamples& other);

    [[nodiscard]] bool isEmpty() const { return m_ranges.empty(); }

    /// The name of the zone whose clock the dates show: a fixed offset such as "UTC-08:00" if there is just one, and
    /// otherwise the tzdata zone that agrees with the most rows. It is "UTC" without samples. Throws Error if no zone
    /// agrees with 90% of the rows.
    [[nodiscard]] QString inferZoneName() const;

    [[nodiscard]] QJsonArray toJson() const;
    static UtcOffsetSamples fromJson(const QJsonArray& json);

private:
    /// The rows with one offset in one period of four weeks. Its two ends bracket any change of the clocks.
    struct Range {
        Micros firstTime = 0;
        Micros lastTime = 0;
        std::int64_t rowCount = 0;
    };

    void addRange(int offsetMinutes, const Range& range);
    [[nodiscard]] std::int64_t countAgreeingRows(const QTimeZone& zone) const;

    std::map<std::pair<std::int64_t, int>, Range> m_ranges; ///< By period and offset in minutes.
};

} // namespace tiescope
