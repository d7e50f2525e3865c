#include "core/base/text.h"
#include "core/dyads/extraction/attribution.h"
#include "core/dyads/extraction/conversation.h"

#include <algorithm>

namespace tiescope {

namespace {

struct AttributedGameEvents {
    std::vector<GameEvent> own;
    std::vector<GameEvent> others;
    bool isAttributed = true;
    QString note;
};

AttributedGameEvents loadGameEvents(const StudyRow& row, bool isSharedFile, const DyadSources& sources) {
    const QString file = row.recordings.getFile(TraceKind::Game);
    const auto& trace = sources.traceLoader.getTrace<GameTrace>(file, TraceKind::Game);
    std::vector<SpeakerOwnership> ownership;
    for (const QString& name : {row.person, row.recordings.speaker, QString()}) {
        if (std::ranges::count(ownership, SpeakerOwnership::Own) == 0) {
            ownership = attributeParties(trace.parties, row.dyad, name, isSharedFile, file);
        }
    }
    AttributedGameEvents gameEvents{.isAttributed = std::ranges::count(ownership, SpeakerOwnership::Own) > 0,
                                    .note = trace.note};
    const double shift = sources.clock.getShift({file, TraceKind::Game});
    for (GameEvent event : trace.events) {
        event.time += shift;
        if (ownership[event.partyIndex] != SpeakerOwnership::OtherDyad) {
            (ownership[event.partyIndex] == SpeakerOwnership::Own ? gameEvents.own : gameEvents.others)
                .push_back(event);
        }
    }
    return gameEvents;
}

/// The role and the gem times in one person's events of a round.
struct RoundEvents {
    GameRole role{};
    std::vector<double> gemTimes;
};

std::map<std::uint16_t, RoundEvents> groupEventsByRound(const std::vector<GameEvent>& events, bool isSinglePerson,
                                                        const QString& file) {
    std::map<std::uint16_t, RoundEvents> rounds;
    for (const GameEvent& event : events) {
        RoundEvents& round = rounds[event.round];
        if (isSinglePerson && event.role != GameRole::Unknown) {
            if (round.role != GameRole::Unknown && round.role != event.role) {
                throw Error(
                    {file},
                    Text::tr("The game log has both roles in round %1. A log of two people needs a column person.")
                        .arg(event.round));
            }
            round.role = event.role;
        }
        if (event.action == GameAction::Gem) {
            round.gemTimes.push_back(event.time);
        }
    }
    return rounds;
}

GameRole getOppositeRole(GameRole partnerRole) {
    if (partnerRole == GameRole::Unknown) {
        return partnerRole;
    }
    return partnerRole == GameRole::Pusher ? GameRole::Collector : GameRole::Pusher;
}

GameplayData buildGameplayData(const AttributedGameEvents& gameEvents, bool isPartnerKnown, const QString& file) {
    std::map<std::uint16_t, RoundEvents> own = groupEventsByRound(gameEvents.own, true, file);
    std::map<std::uint16_t, RoundEvents> others = groupEventsByRound(gameEvents.others, gameEvents.isAttributed, file);
    for (const auto& entry : others) {
        own.try_emplace(entry.first);
    }
    GameplayData gameplay;
    for (auto& [roundIndex, round] : own) {
        const RoundEvents& partnerRound = others[roundIndex];
        // Each person's log may list the gems of both, and their clocks may differ by a constant.
        const double lag = round.gemTimes.size() > 2 && !partnerRound.gemTimes.empty()
                               ? round.gemTimes.front() - partnerRound.gemTimes.front()
                               : 0;
        const auto isSameTime = [lag](double first, double second) {
            return std::abs(first - second - lag) < 0.25 || (qIsNaN(first) && qIsNaN(second));
        };
        if (!std::ranges::equal(round.gemTimes, partnerRound.gemTimes, isSameTime)) {
            round.gemTimes.insert(round.gemTimes.end(), partnerRound.gemTimes.begin(), partnerRound.gemTimes.end());
        }
        const bool isScoreKnown = isPartnerKnown || round.role == GameRole::Collector || !round.gemTimes.empty();
        gameplay.rounds.push_back(
            {round.role == GameRole::Unknown ? getOppositeRole(partnerRound.role) : round.role,
             isScoreKnown ? std::optional(static_cast<double>(round.gemTimes.size())) : std::nullopt});
        std::ranges::copy_if(round.gemTimes, std::back_inserter(gameplay.gemTimes),
                             [](double time) { return !qIsNaN(time); });
    }
    std::ranges::sort(gameplay.gemTimes);
    if (gameEvents.isAttributed) {
        std::ranges::copy_if(gameEvents.own, std::back_inserter(gameplay.pushes.emplace()),
                             [](const GameEvent& event) { return event.action > GameAction::Gem; });
    }
    return gameplay;
}

} // namespace

void addGameplayStream(ParticipantStreams& participant, const StudyRow& row, const StudyRow& partner,
                       const DyadSources& sources) {
    using enum StreamStatus::State;
    const QString file = row.recordings.getFile(TraceKind::Game);
    if (file.isEmpty()) {
        return;
    }
    StreamStatus& status = participant[Stream::Play];
    participant.methods[Stream::Play] = "game-log";
    try {
        const bool isSharedFile = file == partner.recordings.getFile(TraceKind::Game);
        AttributedGameEvents gameEvents = loadGameEvents(row, isSharedFile, sources);
        bool isPartnerKnown = isSharedFile || !gameEvents.others.empty();
        QString partnerError;
        try {
            if (!isPartnerKnown && !partner.recordings.getFile(TraceKind::Game).isEmpty()) {
                gameEvents.others = loadGameEvents(partner, false, sources).own;
                isPartnerKnown = true;
            }
        } catch (const Error& error) {
            partnerError = ' ' + error.text();
        }
        const GameplayData& gameplay = participant.streamData[Stream::Play].emplace<GameplayData>(
            buildGameplayData(gameEvents, isPartnerKnown, file));
        if (!gameEvents.isAttributed) {
            status = {
                Partial,
                Text::tr(
                    "Roles and pushes are unknown, since the game log does not name this person in a column person.")};
        } else if (std::ranges::any_of(gameplay.rounds,
                                       [](const GameplayData::Round& round) { return !round.score; })) {
            status = {Partial, Text::tr("The gems of a round as pusher need the partner's game log.") + partnerError};
        } else if (gameplay.rounds.size() < 2) {
            status = {Partial, Text::tr("The game log has only one round.")};
        } else {
            status = {Ready, gameEvents.note};
        }
    } catch (const Error& error) {
        status = {Missing, error.text()};
    }
}

} // namespace tiescope
