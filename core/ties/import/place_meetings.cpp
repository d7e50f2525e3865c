#include "core/base/error.h"
#include "core/base/text.h"
#include "core/ties/import/meeting_finder.h"

#include <algorithm>
#include <ranges>

namespace tiescope {

namespace {

class PlaceMeetingFinder final : public MeetingFinder {
public:
    PlaceMeetingFinder(std::size_t personCount, std::size_t placeCount, Micros window)
        : m_window(window), m_visitsByPlace(placeCount), m_arrivalStates(personCount) {}

    void addArrivals(std::span<Visit> arrivals, const MeetingConsumer& consumeMeeting) override {
        std::ranges::sort(arrivals, {}, [](const Visit& visit) {
            return std::tuple(visit.member.place, visit.duration, visit.member.person);
        });
        const auto isSamePlace = [](const Visit& a, const Visit& b) { return a.member.place == b.member.place; };
        for (const auto& placeArrivals : arrivals | std::views::chunk_by(isSamePlace)) {
            addPlaceArrivals(placeArrivals, consumeMeeting);
        }
    }

private:
    /// Of a person who checks in with the arrivals numbered `batchNumber`.
    struct ArrivalState {
        std::uint64_t batchNumber = 0;
        Micros previousTime = noVisitTime; ///< Their previous check-in at that place.
    };

    /// Drops the visits that are over or are replaced by one of `arrivals`, and returns those that can still meet.
    std::span<const Visit> updatePresentVisits(std::vector<Visit>& visits, std::span<const Visit> arrivals) {
        const Micros time = arrivals.front().time;
        ++m_batchNumber;
        for (const Visit& arrival : arrivals) {
            if (arrival.duration == 0) {
                m_arrivalStates[arrival.member.person] = {.batchNumber = m_batchNumber};
            }
        }
        std::erase_if(visits, [&](const Visit& visit) {
            if (visit.duration > 0) {
                return visit.time + visit.duration <= time;
            }
            ArrivalState& state = m_arrivalStates[visit.member.person];
            if (state.batchNumber == m_batchNumber) {
                state.previousTime = visit.time;
                return true;
            }
            return time - visit.time >= 2 * m_window;
        });
        const auto isPresent = [&](const Visit& visit) { return visit.duration > 0 || time - visit.time < m_window; };
        return {visits.begin(), std::ranges::partition(visits, isPresent).begin()};
    }

    void addPlaceArrivals(std::span<const Visit> arrivals, const MeetingConsumer& consumeMeeting) {
        std::vector<Visit>& visits = m_visitsByPlace[arrivals.front().member.place];
        const std::span<const Visit> present = updatePresentVisits(visits, arrivals);
        const std::size_t presentCount = present.size() + arrivals.size();
        if (presentCount > maxMemberCount) {
            throw Error(
                Text::tr("More than %L1 people are together at one time, which is the limit.").arg(maxMemberCount),
                ErrorHint::Columns);
        }
        const auto reportMeeting = [&](const Visit& earlier, const Visit& later) {
            if (earlier.member.person != later.member.person) {
                const Micros overlap = std::min(earlier.time + earlier.duration - later.time, later.duration);
                consumeMeeting({earlier, later, std::max<Micros>(overlap, 0), presentCount});
            }
        };
        for (const Visit& arrival : arrivals) {
            const Micros previousTime = m_arrivalStates[arrival.member.person].previousTime;
            for (const Visit& earlier : present) {
                if (earlier.duration > 0 ||
                    (arrival.duration == 0 && isNearestVisit(arrival.time, previousTime, earlier.time, m_window))) {
                    reportMeeting(earlier, arrival);
                }
            }
            for (const Visit& longer : std::span(
                     std::ranges::upper_bound(arrivals, arrival.duration, {}, &Visit::duration), arrivals.end())) {
                reportMeeting(longer, arrival);
            }
        }
        visits.append_range(arrivals);
    }

    Micros m_window;
    std::vector<std::vector<Visit>> m_visitsByPlace; ///< Ongoing stays, and each person's latest check-in.
    std::vector<ArrivalState> m_arrivalStates;
    std::uint64_t m_batchNumber = 0;
};

} // namespace

std::unique_ptr<MeetingFinder> makePlaceMeetingFinder(std::size_t personCount, std::size_t placeCount, Micros window) {
    return std::make_unique<PlaceMeetingFinder>(personCount, placeCount, window);
}

} // namespace tiescope
