#pragma once

#include "core/ties/log/log_chunk.h"

#include <functional>
#include <memory>
#include <span>

namespace tiescope {

/// One person's check-in, stay or fix.
struct Visit {
    Micros time = 0;
    Micros duration = 0; ///< Above 0 only for a stay.
    Member member{};
    Position position;
};

/// Two visits that coincide. The meeting begins when `later` does.
struct Meeting {
    const Visit& earlier;
    const Visit& later;
    Micros duration = 0;
    std::size_t presentCount = 2; ///< The visits at the place at that moment.
};

using MeetingConsumer = std::function<void(const Meeting&)>;

/// Finds meetings in one sweep over visits in time order. A meeting depends only on the visits that reach into the
/// two windows before it, so a sweep can start anywhere.
class MeetingFinder {
public:
    virtual ~MeetingFinder() = default;

    /// Adds all the visits that begin at one time, which it may reorder, and reports their meetings. Throws Error if
    /// more than maxMemberCount people are together.
    virtual void addArrivals(std::span<Visit> arrivals, const MeetingConsumer& consumeMeeting) = 0;
};

/// A time that is more than any window before every visit.
inline constexpr Micros noVisitTime = 2 * earliestTime;

/// Whether a visit without a duration at `time` pairs with someone else's latest one at `otherTime`. They must be less
/// than `window` apart, and the same person's visit before it, at `previousTime`, must not be nearer to the other's.
inline bool isNearestVisit(Micros time, Micros previousTime, Micros otherTime, Micros window) {
    return time - otherTime < window && std::abs(otherTime - previousTime) >= time - otherTime;
}

/// Returns the finder for check-ins and stays at named places. It omits the pairs with the same start, duration and
/// place, which already share an event.
std::unique_ptr<MeetingFinder> makePlaceMeetingFinder(std::size_t personCount, std::size_t placeCount, Micros window);

/// Returns the finder for fixes that are at most `radius` metres apart.
std::unique_ptr<MeetingFinder> makePositionMeetingFinder(std::size_t personCount, double radius, Micros window);

} // namespace tiescope
