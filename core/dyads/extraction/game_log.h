#pragma once

#include "core/words/transcript.h"

#include <QHash>

namespace tiescope {

enum class GameRole : std::uint8_t { Unknown, Collector, Pusher };
enum class GameAction : std::uint8_t { Other, Gem, HorizontalPush, VerticalPush };

/// One row of a game log. `partyIndex` refers to GameTrace::parties.
struct GameEvent {
    double time = 0; ///< In seconds on the log's clock; NaN if the log has none.
    std::uint32_t partyIndex = 0;
    std::uint16_t round = 0;
    GameRole role{};
    GameAction action{};
};

/// The parsed contents of a game log.
struct GameTrace {
    std::vector<SpeakerIdentity> parties;
    std::vector<GameEvent> events;
    QString note;
};

/// Reads rows of time, round, role and action, and in a shared log also person and dyad. Throws Error if the round,
/// role or action column is missing, or if the file uses unrecognized names for the counted actions.
GameTrace readGameLog(const QString& path, const RunContext& context);

/// Assigns indices to the parties of a file, in order of first appearance.
class PartyIndexer {
public:
    explicit PartyIndexer(std::vector<SpeakerIdentity>& parties) : m_parties(parties) {}

    /// Returns the index of `party`, and appends it to `parties` if it is new.
    std::uint32_t operator()(const SpeakerIdentity& party);

private:
    std::vector<SpeakerIdentity>& m_parties;
    QHash<QStringList, std::uint32_t> m_indices;
};

} // namespace tiescope
