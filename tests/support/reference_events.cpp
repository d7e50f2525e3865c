#include "tests/support/reference_events.h"

#include <cmath>
#include <format>
#include <numbers>
#include <ranges>

namespace tiescope {

namespace {

std::vector<ReferenceEvent> groupRowsIntoEvents(ReferenceLayer& layer) {
    const LogShape shape = layer.shape;
    std::ranges::sort(layer.rows, [](const ReferenceRow& a, const ReferenceRow& b) {
        return std::tie(a.time, b.duration, b.weight, b.counts, b.team, b.place) <
               std::tie(b.time, a.duration, a.weight, a.counts, a.team, a.place);
    });
    std::map<std::string, std::vector<ReferenceEvent>> eventsById;
    std::map<std::string, int> copyCounts;
    for (const ReferenceRow& row : layer.rows) {
        if (row.person == row.other) {
            continue;
        }
        const std::string message = std::format("{} {} {}", row.person, row.other, row.time);
        const std::map<LogShape, std::string> ids{
            {LogShape::Groups, row.event},
            {LogShape::Contacts,
             layer.isDirected
                 ? std::format("{} {}", message, copyCounts[std::format("{} {}", message, row.fileIndex)]++)
                 : std::format("{} {} {}", std::min(row.person, row.other), std::max(row.person, row.other), row.time)},
            {LogShape::CheckIns, std::format("{} {} {}", row.place, row.time, row.duration)},
            {LogShape::Positions, message}};
        std::vector<ReferenceEvent>& eventsWithId = eventsById[ids.at(shape)];
        if (eventsWithId.empty() || row.time - eventsWithId.back().lastRowTime > std::int64_t{6} * 3600) {
            eventsWithId.push_back({.start = row.time,
                                    .duration = std::max<std::int64_t>(row.duration, 0),
                                    .sender = layer.isDirected ? row.person : "",
                                    .weight = row.weight,
                                    .isMissed = shape == LogShape::Contacts && row.duration <= 0});
        }
        ReferenceEvent& event = eventsWithId.back();
        event.lastRowTime = row.time;
        event.members.emplace(row.person, row);
        if (shape == LogShape::Contacts) {
            event.members.emplace(row.other, row);
        }
    }
    return eventsById | std::views::values | std::views::join | std::ranges::to<std::vector>();
}

double computeHaversineMetres(const ReferenceRow& a, const ReferenceRow& b) {
    constexpr double radiansPerDegree = std::numbers::pi / 180;
    const auto haversine = [](double degrees) { return std::pow(std::sin(degrees * radiansPerDegree / 2), 2); };
    return 2 * 6'371'008.8 *
           std::asin(std::sqrt(haversine(a.latitude - b.latitude) + std::cos(a.latitude * radiansPerDegree) *
                                                                        std::cos(b.latitude * radiansPerDegree) *
                                                                        haversine(a.longitude - b.longitude)));
}

/// Whether `visit` has no duration, and its person has no later such visit at the place up to `time`.
bool isLatestInstant(std::span<const ReferenceRow> visits, const ReferenceRow& visit, std::int64_t time) {
    return visit.duration == 0 && std::ranges::none_of(visits, [&](const ReferenceRow& other) {
               return other.person == visit.person && other.place == visit.place && other.duration == 0 &&
                      other.time > visit.time && other.time <= time;
           });
}

bool isPresentAt(std::span<const ReferenceRow> visits, const ReferenceRow& visit, std::int64_t time,
                 std::int64_t binSeconds) {
    return visit.time <= time &&
           (visit.duration > 0 ? time < visit.time + visit.duration
                               : time - visit.time < binSeconds && isLatestInstant(visits, visit, time));
}

bool hasMeeting(const ReferenceLayer& layer, std::span<const ReferenceRow> visits, const ReferenceRow& earlier,
                const ReferenceRow& later, std::int64_t binSeconds) {
    if (earlier.person == later.person || earlier.place != later.place ||
        !isPresentAt(visits, earlier, later.time, binSeconds) ||
        (layer.shape == LogShape::Positions && computeHaversineMetres(earlier, later) > layer.radius)) {
        return false;
    }
    if (earlier.time == later.time) {
        return layer.shape == LogShape::Positions ? earlier.person < later.person : earlier.duration > later.duration;
    }
    const auto isNearer = [&](const ReferenceRow& other) {
        return other.person == later.person && other.place == later.place && other.duration == 0 &&
               other.time < later.time && std::abs(other.time - earlier.time) < later.time - earlier.time;
    };
    return earlier.duration > 0 || (later.duration == 0 && std::ranges::none_of(visits, isNearer));
}

} // namespace

std::vector<ReferenceEvent> buildReferenceEvents(ReferenceLayer layer, std::int64_t binSeconds) {
    std::vector<ReferenceEvent> events = groupRowsIntoEvents(layer);
    std::vector<ReferenceRow> visits;
    for (const ReferenceEvent& event : layer.shape >= LogShape::CheckIns ? events : std::vector<ReferenceEvent>()) {
        visits.append_range(event.members | std::views::values);
    }
    for (const auto& [earlier, later] : std::views::cartesian_product(visits, visits)) {
        if (!hasMeeting(layer, visits, earlier, later, binSeconds)) {
            continue;
        }
        const auto presentCount = std::ranges::count_if(visits, [&](const ReferenceRow& visit) {
            return visit.place == later.place && isPresentAt(visits, visit, later.time, binSeconds);
        });
        events.push_back(
            {.start = later.time,
             .duration = std::max<std::int64_t>(
                 std::min(earlier.time + earlier.duration, later.time + later.duration) - later.time, 0),
             .members = {{earlier.person, earlier}, {later.person, later}},
             .presentCount = layer.shape == LogShape::Positions ? 2 : static_cast<std::size_t>(presentCount)});
    }
    return events;
}

} // namespace tiescope
