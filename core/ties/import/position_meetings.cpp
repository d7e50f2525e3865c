#include "core/base/error.h"
#include "core/base/text.h"
#include "core/ties/import/meeting_finder.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace tiescope {

namespace {

constexpr double earthRadiusMetres = 6'371'008.8;

/// Keeps each person's latest fix in a hashed grid over the space around the globe, which unlike a grid of latitude and
/// longitude has no seam and no poles. A cell is twice the radius wide, so eight cells hold all neighbours.
class PositionMeetingFinder final : public MeetingFinder {
public:
    PositionMeetingFinder(std::size_t personCount, double radius, Micros window)
        : m_window(window), m_cellsPerEarthRadius(1 / (4 * std::sin(radius / earthRadiusMetres / 2))),
          m_nodes(personCount), m_fixes(personCount), m_bucketHeads(std::bit_ceil(8 * personCount), noPerson) {}

    void addArrivals(std::span<Visit> arrivals, const MeetingConsumer& consumeMeeting) override {
        m_previousTimes.clear();
        for (const Visit& arrival : arrivals) {
            m_previousTimes.push_back(m_nodes[arrival.member.person].time);
            moveToFix(arrival);
        }
        for (std::size_t index = 0; index < arrivals.size(); ++index) {
            findNeighbours(arrivals[index], m_previousTimes[index], consumeMeeting);
        }
    }

private:
    static constexpr std::uint32_t noPerson = UINT32_MAX;
    using Point = std::array<double, 3>;
    using Cell = std::array<std::int64_t, 3>;

    /// A person's latest fix, in the doubly linked list of its bucket.
    struct Node {
        Point point{}; ///< In units of cells.
        Micros time = noVisitTime;
        std::uint32_t next = noPerson;
        std::uint32_t* incomingLink = nullptr; ///< Null unless the node is in a list.
    };

    [[nodiscard]] Point toPoint(Position position) const {
        constexpr double radiansPerUnit = std::numbers::pi / 180 / Position::unitsPerDegree;
        const double latitude = position.latitude * radiansPerUnit;
        const double longitude = position.longitude * radiansPerUnit;
        const double ringRadius = m_cellsPerEarthRadius * std::cos(latitude);
        return {ringRadius * std::cos(longitude), ringRadius * std::sin(longitude),
                m_cellsPerEarthRadius * std::sin(latitude)};
    }

    static Cell toCell(const Point& point, double shift) {
        Cell cell{};
        std::ranges::transform(point, cell.begin(),
                               [=](double value) { return static_cast<std::int64_t>(std::floor(value + shift)); });
        return cell;
    }

    /// The low bits are the parities of the coordinates, so the eight cells around a point have distinct buckets.
    [[nodiscard]] std::size_t getBucketIndex(const Cell& cell) const {
        std::uint64_t hash = 0;
        std::uint64_t parities = 0;
        for (const std::int64_t coordinate : cell) {
            const auto bits = static_cast<std::uint64_t>(coordinate);
            hash = std::rotr((hash ^ (bits >> 1)) * 0x9e3779b97f4a7c15, 32);
            parities = parities << 1 | (bits & 1);
        }
        return (hash << 3 | parities) & (m_bucketHeads.size() - 1);
    }

    void unlinkNode(Node& node) {
        if (node.incomingLink != nullptr) {
            *node.incomingLink = node.next;
            if (node.next != noPerson) {
                m_nodes[node.next].incomingLink = node.incomingLink;
            }
            node.incomingLink = nullptr;
        }
    }

    void moveToFix(const Visit& fix) {
        const std::uint32_t person = fix.member.person;
        Node& node = m_nodes[person];
        unlinkNode(node);
        const Point point = toPoint(fix.position);
        std::uint32_t& head = m_bucketHeads[getBucketIndex(toCell(point, 0))];
        node = {point, fix.time, std::exchange(head, person), &head};
        if (node.next != noPerson) {
            m_nodes[node.next].incomingLink = &node.next;
        }
        m_fixes[person] = fix;
    }

    static bool isWithinRadius(const Point& a, const Point& b) {
        const Point offset{a[0] - b[0], a[1] - b[1], a[2] - b[2]};
        return offset[0] * offset[0] + offset[1] * offset[1] + offset[2] * offset[2] <= 0.25;
    }

    void findNeighbours(const Visit& fix, Micros previousTime, const MeetingConsumer& consumeMeeting) {
        const std::uint32_t person = fix.member.person;
        const Point point = m_nodes[person].point;
        const Cell corner = toCell(point, -0.5);
        std::size_t neighbourCount = 0;
        for (std::int64_t octant = 0; octant < 8; ++octant) {
            const Cell cell{corner[0] + (octant & 1), corner[1] + (octant >> 1 & 1), corner[2] + (octant >> 2)};
            for (std::uint32_t other = m_bucketHeads[getBucketIndex(cell)]; other != noPerson;
                 other = m_nodes[other].next) {
                Node& node = m_nodes[other];
                if (fix.time - node.time >= m_window) {
                    unlinkNode(node);
                } else if (isWithinRadius(point, node.point)) {
                    ++neighbourCount;
                    if (node.time == fix.time ? other < person
                                              : isNearestVisit(fix.time, previousTime, node.time, m_window)) {
                        consumeMeeting({m_fixes[other], fix});
                    }
                }
            }
        }
        if (neighbourCount > maxMemberCount) {
            throw Error(
                Text::tr("More than %L1 people are together at one time, which is the limit.").arg(maxMemberCount),
                ErrorHint::Radius);
        }
    }

    Micros m_window;
    double m_cellsPerEarthRadius;
    std::vector<Node> m_nodes;
    std::vector<Visit> m_fixes;
    std::vector<std::uint32_t> m_bucketHeads;
    std::vector<Micros> m_previousTimes;
};

} // namespace

std::unique_ptr<MeetingFinder> makePositionMeetingFinder(std::size_t personCount, double radius, Micros window) {
    return std::make_unique<PositionMeetingFinder>(personCount, radius, window);
}

} // namespace tiescope
