#pragma once

#include "core/base/large_vector.h"
#include "core/base/random.h"

#include <span>
#include <string>

namespace tiescope {

/// The synthetic players of a simulated log: their activity levels, preferred times and friendships.
class SimPopulation {
public:
    static constexpr std::size_t playlistCount = 7;

    /// The preferences of one player.
    struct Player {
        std::uint8_t playlist;    ///< Index of the preferred playlist.
        std::uint8_t weekdayMask; ///< One bit for each preferred day of the week.
        std::uint8_t peakHour;    ///< Preferred hour of the day, 0 to 23.
        float helpfulness;        ///< Multiplier of the mean numbers of assists.
    };

    /// An entry in a player's friend list.
    struct Friend {
        std::uint32_t player;
        float joinProbability; ///< The probability of joining a session. Low for casual friends.
    };

    SimPopulation(std::size_t playerCount, double meanFriendCount, Random random);

    [[nodiscard]] std::size_t size() const { return m_players.size(); }
    const Player& operator[](std::uint32_t player) const { return m_players[player]; }

    [[nodiscard]] std::span<const Friend> getFriends(std::uint32_t player) const {
        return {m_friends.data() + m_friendOffsets[player], m_friends.data() + m_friendOffsets[player + 1]};
    }

    /// Draws a random player with probability proportional to their activity.
    std::uint32_t drawPlayer(Random& random) const;

    /// Returns a gamertag that is unique to `player`.
    static std::string makePlayerName(std::uint32_t player);

private:
    void generateFriendships(double meanFriendCount, Random& random);
    [[nodiscard]] std::uint32_t findPlayerAtQuantile(double activityQuantile, std::uint32_t firstCandidate) const;

    LargeVector<Player> m_players;
    LargeVector<double> m_cumulativeActivity;
    /// The first player of each equal-width bucket of cumulative activity, where drawPlayer() starts its search.
    LargeVector<std::uint32_t> m_firstPlayerInBucket;
    LargeVector<std::size_t> m_friendOffsets;
    LargeVector<Friend> m_friends;
};

} // namespace tiescope
