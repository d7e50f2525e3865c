#include "core/ties/simulation/sim_population.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace tiescope {

SimPopulation::SimPopulation(std::size_t playerCount, double meanFriendCount, Random random)
    : m_players(playerCount), m_cumulativeActivity(playerCount), m_firstPlayerInBucket(std::bit_floor(playerCount)) {
    double totalActivity = 0;
    for (std::size_t player = 0; player < playerCount; ++player) {
        // Log-normal: most players are casual, and a few play a hundred times as much.
        m_cumulativeActivity[player] = totalActivity += std::exp(1.4 * std::min(random.nextNormal(), 3.0));
        const double playlistDraw = random.nextUniform();
        const std::uint64_t weekdayBits = random.nextBits();
        m_players[player] = {
            static_cast<std::uint8_t>(playlistDraw * playlistDraw * playlistCount),
            static_cast<std::uint8_t>(weekdayBits | 1U << random.nextIntegerBelow(7)),
            static_cast<std::uint8_t>(static_cast<int>(43 + 3 * std::clamp(random.nextNormal(), -4.0, 4.0)) % 24),
            static_cast<float>(std::exp(0.4 * random.nextNormal()))};
    }
    std::uint32_t first = 0;
    for (std::size_t bucket = 0; bucket < m_firstPlayerInBucket.size(); ++bucket) {
        m_firstPlayerInBucket[bucket] = first = findPlayerAtQuantile(
            static_cast<double>(bucket) / static_cast<double>(m_firstPlayerInBucket.size()), first);
    }
    generateFriendships(meanFriendCount, random);
}

void SimPopulation::generateFriendships(double meanFriendCount, Random& random) {
    std::vector<std::pair<std::uint32_t, Friend>> directedEdges;
    const auto addFriendship = [&](std::size_t a, std::size_t b, double casualProbability) {
        const auto joinProbability =
            static_cast<float>(random.nextBernoulli(casualProbability) ? 0.01 + 0.05 * random.nextUniform()
                                                                       : 0.15 + 0.45 * random.nextUniform());
        if (a != b) {
            directedEdges.push_back({static_cast<std::uint32_t>(a), {static_cast<std::uint32_t>(b), joinProbability}});
            directedEdges.push_back({static_cast<std::uint32_t>(b), {static_cast<std::uint32_t>(a), joinProbability}});
        }
    };
    // Two thirds of friendships lie within small groups; the rest link a uniformly drawn player to one drawn by
    // activity.
    const double density = std::min(0.16 * meanFriendCount, 0.95);
    for (std::size_t first = 0; first < size();) {
        const std::size_t end =
            std::min(first + std::min<std::size_t>(static_cast<std::size_t>(random.nextGeometric(3)), 14), size());
        for (std::size_t a = first; a < end; ++a) {
            m_players[a].playlist = random.nextBernoulli(density) ? m_players[first].playlist : m_players[a].playlist;
            for (std::size_t b = a + 1; b < end; ++b) {
                if (random.nextBernoulli(density)) {
                    addFriendship(a, b, 0.25);
                }
            }
        }
        first = end;
    }
    while (static_cast<double>(directedEdges.size()) < meanFriendCount * static_cast<double>(size())) {
        const std::size_t uniformPlayer = random.nextIntegerBelow(size());
        addFriendship(uniformPlayer, drawPlayer(random), 0.7);
    }

    const auto getEndpoints = [](const auto& edge) { return std::pair(edge.first, edge.second.player); };
    std::ranges::stable_sort(directedEdges, {}, getEndpoints);
    directedEdges.erase(std::ranges::unique(directedEdges, {}, getEndpoints).begin(), directedEdges.end());
    m_friendOffsets.assign(size() + 1, 0);
    for (const auto& [player, companion] : directedEdges) {
        ++m_friendOffsets[player + 1];
        m_friends.push_back(companion);
    }
    std::partial_sum(m_friendOffsets.begin(), m_friendOffsets.end(), m_friendOffsets.begin());
}

std::uint32_t SimPopulation::findPlayerAtQuantile(double activityQuantile, std::uint32_t firstCandidate) const {
    const double activity = activityQuantile * m_cumulativeActivity.back();
    while (m_cumulativeActivity[firstCandidate] < activity) {
        ++firstCandidate;
    }
    return firstCandidate;
}

std::uint32_t SimPopulation::drawPlayer(Random& random) const {
    const double activityQuantile = random.nextUniform();
    return findPlayerAtQuantile(activityQuantile,
                                m_firstPlayerInBucket[static_cast<std::size_t>(
                                    activityQuantile * static_cast<double>(m_firstPlayerInBucket.size()))]);
}

std::string SimPopulation::makePlayerName(std::uint32_t player) {
    static constexpr std::array<std::string_view, 32> adjectives{
        "Amber", "Bold",  "Brisk", "Calm", "Coral", "Dusky", "Eager", "Fair",  "Fleet", "Frost", "Glad",
        "Gold",  "Hazy",  "Icy",   "Jade", "Keen",  "Lone",  "Lucky", "Misty", "Neon",  "Noble", "Odd",
        "Pale",  "Quick", "Rusty", "Shy",  "Sly",   "Solar", "Swift", "Tidy",  "Wild",  "Zesty"};
    static constexpr std::array<std::string_view, 32> animals{
        "Ant",   "Bear",  "Bison", "Crab",  "Crane", "Crow",  "Dingo", "Eel",   "Elk",  "Finch", "Fox",
        "Gecko", "Hare",  "Hawk",  "Heron", "Ibis",  "Koala", "Lark",  "Lynx",  "Mole", "Moth",  "Newt",
        "Orca",  "Otter", "Owl",   "Puma",  "Raven", "Seal",  "Stoat", "Tapir", "Wolf", "Yak"};
    // An odd multiplier permutes the 1,024 names, so that friends, whose indices are adjacent, get dissimilar names.
    const std::uint32_t cycle = player / 1024;
    const std::uint32_t nameIndex = (player * 397 + cycle * 211) % 1024;
    return std::string(adjectives[nameIndex / 32]).append(animals[nameIndex % 32]).append(std::to_string(cycle + 1));
}

} // namespace tiescope
