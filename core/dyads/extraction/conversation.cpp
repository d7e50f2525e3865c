#include "core/dyads/extraction/conversation.h"

#include "core/dyads/extraction/extractors.h"

#include <algorithm>

namespace tiescope {

double Conversation::computeDuration() const {
    double end = speechEnd;
    for (const ParticipantStreams& participant : participants) {
        end = std::max(end, participant.blinkSpan.high);
        if (participant.expressions && participant.hasExpressionTimestamps && !participant.expressions->empty()) {
            end = std::fmax(end, participant.expressions->back().time);
        }
        for (const SpokenTurn& turn : participant.words ? participant.words->turns : std::vector<SpokenTurn>()) {
            end = std::fmax(end, turn.time.value_or(Interval()).high);
        }
        if (const auto* gameplay = participant.findStreamData<GameplayData>(Stream::Play);
            gameplay != nullptr && !gameplay->gemTimes.empty()) {
            end = std::fmax(end, gameplay->gemTimes.back());
        }
    }
    return std::min(end, 3 * maxRecordingSeconds);
}

Conversation buildConversation(const DyadRows& rows, TraceLoader& traceLoader, const ExtractionSettings& settings,
                               const StudyConstraints& constraints) {
    const DyadClock clock(rows, traceLoader);
    const DyadSources sources{traceLoader, clock, settings, constraints};
    Conversation conversation;
    for (const Extractor& extractor : getExtractors()) {
        // A function that several extractors share is called for the first of them.
        if (std::ranges::find(getExtractors(), extractor.addStreams, &Extractor::addStreams)->kind == extractor.kind) {
            extractor.addStreams(conversation, rows, sources);
        }
    }
    return conversation;
}

} // namespace tiescope
