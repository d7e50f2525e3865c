#pragma once

#include "core/base/time.h"
#include "core/ties/log/log_chunk.h"
#include "core/ties/simulation/sim_population.h"

#include <functional>

namespace tiescope {

/// One simulated game between two teams of four.
struct SimGame {
    static constexpr std::size_t playerCount = 8;

    /// One player in a game, with their team and their assists, indirect assists and betrayals.
    struct Participant {
        std::uint32_t player;
        bool isBlue;
        CooperationCounts counts;
    };

    Micros time;
    std::size_t playlist;
    std::array<Participant, playerCount> players;
};

/// Puts simulated players into games of four against four. Friends queue as a party and stay together for a whole
/// session; strangers may stay in a lobby for another game.
class SimMatchmaker {
public:
    static constexpr Micros roundLength = 10 * oneMinute;

    SimMatchmaker(const SimPopulation& population, Random random);

    /// Simulates `gameCount` games, evenly spaced over the round that begins at `startTime`, and passes each to
    /// `consumeGame`. `gameCount * SimGame::playerCount` must be less than half the population size.
    void playRound(Micros startTime, std::size_t gameCount, const std::function<void(const SimGame&)>& consumeGame);

private:
    struct Party {
        std::array<std::uint32_t, 4> players{};
        std::size_t memberCount = 0;
        std::size_t playlist = 0;
        int remainingGameCount = 0;
    };
    using Lobby = std::vector<Party>;

    Party createParty(Micros now, std::size_t freeSlotCount, std::optional<std::size_t> playlist);
    std::uint32_t drawHost(Micros now, std::optional<std::size_t> playlist);
    void fillLobby(Lobby& lobby, Micros now);
    SimGame playGame(Lobby& lobby, Micros time);
    void setPartyOffline(const Party& party);

    const SimPopulation& m_population;
    Random m_random;
    std::vector<bool> m_isOnline;
    std::vector<Lobby> m_lobbies; ///< Parties that stayed in their lobby after the last round.
    std::array<Lobby, SimPopulation::playlistCount> m_queuesByPlaylist; ///< Parties that returned to matchmaking.
};

} // namespace tiescope
