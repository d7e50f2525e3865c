#include "core/ties/simulation/sim_matchmaker.h"

#include <algorithm>

namespace tiescope {

namespace {

// From the paper: friends play 12 games in a row, and strangers 1.25.
constexpr double meanGamesWithFriends = 12;
constexpr double meanGamesAlone = 4;
constexpr double stayInLobbyProbability = 0.42;

} // namespace

SimMatchmaker::SimMatchmaker(const SimPopulation& population, Random random)
    : m_population(population), m_random(random), m_isOnline(population.size()) {}

std::uint32_t SimMatchmaker::drawHost(Micros now, std::optional<std::size_t> playlist) {
    const Micros hour = now / oneHour % 24;
    const Micros weekday = now / oneDay % 7;
    for (int attempt = 0;; ++attempt) {
        // After 50 attempts, accept any offline player, since all the active ones may be online.
        const bool usesPreferences = attempt < 50;
        const auto player = usesPreferences
                                ? m_population.drawPlayer(m_random)
                                : static_cast<std::uint32_t>(m_random.nextIntegerBelow(m_population.size()));
        const SimPopulation::Player& preferences = m_population[player];
        const Micros hoursFromPeak = std::abs((hour - preferences.peakHour + 36) % 24 - 12);
        const double acceptProbability = ((preferences.weekdayMask >> weekday & 1) != 0 ? 1 : 0.3) *
                                         (hoursFromPeak <= 3 ? 1 : 0.3) *
                                         (playlist.value_or(preferences.playlist) == preferences.playlist ? 1 : 0.25);
        if (!m_isOnline[player] && (!usesPreferences || m_random.nextBernoulli(acceptProbability))) {
            return player;
        }
    }
}

SimMatchmaker::Party SimMatchmaker::createParty(Micros now, std::size_t freeSlotCount,
                                                std::optional<std::size_t> playlist) {
    const std::uint32_t host = drawHost(now, playlist);
    Party party{.players = {host}, .memberCount = 1, .playlist = playlist.value_or(m_population[host].playlist)};
    m_isOnline[host] = true;
    const std::span<const SimPopulation::Friend> friends = m_population.getFriends(host);
    bool hasCloseFriend = false;
    if (!friends.empty() && m_random.nextBernoulli(0.4)) {
        const std::size_t firstFriendIndex = m_random.nextIntegerBelow(friends.size());
        for (std::size_t invitedCount = 0;
             invitedCount < friends.size() && party.memberCount < std::min(freeSlotCount, party.players.size());
             ++invitedCount) {
            const SimPopulation::Friend& companion = friends[(firstFriendIndex + invitedCount) % friends.size()];
            if (!m_isOnline[companion.player] && m_random.nextBernoulli(companion.joinProbability)) {
                m_isOnline[companion.player] = true;
                party.players[party.memberCount++] = companion.player;
                hasCloseFriend = hasCloseFriend || companion.joinProbability > 0.1F;
            }
        }
    }
    party.remainingGameCount = m_random.nextGeometric(hasCloseFriend ? meanGamesWithFriends : meanGamesAlone);
    return party;
}

void SimMatchmaker::fillLobby(Lobby& lobby, Micros now) {
    if (lobby.empty()) {
        Lobby& longestQueue = *std::ranges::max_element(m_queuesByPlaylist, {}, &Lobby::size);
        lobby.push_back(longestQueue.empty() ? createParty(now, SimGame::playerCount, std::nullopt)
                                             : longestQueue.back());
        longestQueue.resize(longestQueue.empty() ? 0 : longestQueue.size() - 1);
    }
    const std::size_t playlist = lobby.front().playlist;
    Lobby& queue = m_queuesByPlaylist[playlist];
    std::size_t freeSlotCount = SimGame::playerCount;
    for (const Party& party : lobby) {
        freeSlotCount -= party.memberCount;
    }
    while (freeSlotCount > 0) {
        const auto fittingParty = std::ranges::find_if(
            queue.rbegin(), queue.rend(), [&](const Party& party) { return party.memberCount <= freeSlotCount; });
        if (fittingParty == queue.rend() || m_random.nextBernoulli(0.3)) {
            lobby.push_back(createParty(now, freeSlotCount, playlist));
        } else {
            lobby.push_back(std::exchange(*fittingParty, queue.back()));
            queue.pop_back();
        }
        freeSlotCount -= lobby.back().memberCount;
    }
}

SimGame SimMatchmaker::playGame(Lobby& lobby, Micros time) {
    SimGame game{.time = time, .playlist = lobby.front().playlist};
    const bool hasVehicles = game.playlist % 3 == 1;
    for (const Party& party : lobby) {
        std::for_each_n(party.players.begin(), party.memberCount,
                        [&](std::uint32_t player) { __builtin_prefetch(&m_population[player]); });
    }
    m_random.shuffle(lobby);
    std::size_t slotIndex = 0;
    constexpr std::size_t teamSize = SimGame::playerCount / 2;
    for (const Party& party : lobby) {
        // A party that spans both halves of the slots is split across the teams, which raises its betrayal rate.
        const std::size_t redMemberCount = std::min(party.memberCount, teamSize - std::min(slotIndex, teamSize));
        for (std::size_t memberIndex = 0; memberIndex < party.memberCount; ++memberIndex, ++slotIndex) {
            const bool isBlue = slotIndex >= teamSize;
            const std::size_t sameTeamMemberCount = isBlue ? party.memberCount - redMemberCount : redMemberCount;
            const double helpfulness = m_population[party.players[memberIndex]].helpfulness;
            const auto drawCount = [&](double mean) { return static_cast<std::uint16_t>(m_random.nextPoisson(mean)); };
            game.players[slotIndex] = {
                party.players[memberIndex],
                isBlue,
                {drawCount(helpfulness * (sameTeamMemberCount > 1 ? 2.6 : 1.2)),
                 drawCount(hasVehicles ? helpfulness * (sameTeamMemberCount > 1 ? 0.6 : 0.1) : 0),
                 drawCount(sameTeamMemberCount < party.memberCount ? 0.5 : 0.05)}};
        }
    }
    return game;
}

void SimMatchmaker::setPartyOffline(const Party& party) {
    for (const std::uint32_t player : std::span(party.players).first(party.memberCount)) {
        m_isOnline[player] = false;
    }
}

void SimMatchmaker::playRound(Micros startTime, std::size_t gameCount,
                              const std::function<void(const SimGame&)>& consumeGame) {
    m_random.shuffle(m_lobbies);
    for (; m_lobbies.size() > gameCount; m_lobbies.pop_back()) {
        for (const Party& party : m_lobbies.back()) {
            m_queuesByPlaylist[party.playlist].push_back(party);
        }
    }
    m_lobbies.resize(gameCount);
    for (Lobby& queue : m_queuesByPlaylist) {
        m_random.shuffle(queue);
    }
    for (std::size_t gameIndex = 0; gameIndex < gameCount; ++gameIndex) {
        const Micros time =
            startTime + static_cast<Micros>(gameIndex * (roundLength / oneSecond) / gameCount) * oneSecond;
        fillLobby(m_lobbies[gameIndex], time);
        consumeGame(playGame(m_lobbies[gameIndex], time));
    }

    // Parties that are still queued go offline.
    for (Lobby& queue : m_queuesByPlaylist) {
        for (const Party& party : queue) {
            setPartyOffline(party);
        }
        queue.clear();
    }
    for (Lobby& lobby : m_lobbies) {
        for (Party& party : std::exchange(lobby, {})) {
            if (--party.remainingGameCount == 0) {
                setPartyOffline(party);
            } else {
                (m_random.nextBernoulli(stayInLobbyProbability) ? lobby : m_queuesByPlaylist[party.playlist])
                    .push_back(party);
            }
        }
    }
}

} // namespace tiescope
