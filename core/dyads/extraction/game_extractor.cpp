#include "core/base/text.h"
#include "core/dyads/extraction/extractors.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tiescope {

namespace {

DyadFeatureValues computePerformanceFeatures(const GameplayData& gameplay) {
    const auto collectScores = [&](std::optional<GameRole> role) {
        std::vector<double> scores;
        for (const GameplayData::Round& round : gameplay.rounds) {
            if (!role || round.role == role) {
                scores.push_back(round.score.value_or(qQNaN()));
            }
        }
        return scores;
    };
    std::vector<double> scores = collectScores({});
    const double average = computeMeanOrNan(scores);
    const double overall = qIsNaN(average) ? average : std::accumulate(scores.begin(), scores.end(), 0.0);
    const double minScore = qIsNaN(average) ? average : std::ranges::min(scores);
    const double maxScore = qIsNaN(average) ? average : std::ranges::max(scores);
    scores.resize(2, qQNaN());
    const double collector = computeMeanOrNan(collectScores(GameRole::Collector));
    const double pusher = computeMeanOrNan(collectScores(GameRole::Pusher));
    DyadFeatureValues features{{"ScoreRound1", scores[0]},
                               {"ScoreRound2", scores[1]},
                               {"ScoreCollector", collector},
                               {"ScorePusher", pusher},
                               {"ScoreDiffRounds", scores[1] - scores[0]},
                               {"ScoreAbsDiffRounds", std::abs(scores[1] - scores[0])},
                               {"ScoreDiffRole", collector - pusher},
                               {"ScoreAbsDiffRole", std::abs(collector - pusher)},
                               {"ScoreOverall", overall},
                               {"ScoreMean", average},
                               {"ScoreMin", minScore},
                               {"ScoreMax", maxScore}};
    for (DyadFeatureValue& feature : features) {
        feature.windowScaling = DyadFeatureValue::WindowScaling::WholeConversationOnly;
    }
    return features;
}

DyadFeatureValues computeBehaviourFeatures(const std::vector<GameEvent>& pushes, std::optional<Interval> window) {
    const bool hasTimestamps = std::ranges::none_of(pushes, [](const GameEvent& push) { return qIsNaN(push.time); });
    const auto makeCountFeature = [&](const char* name, GameAction action) {
        const auto isCounted = [&](const GameEvent& push) {
            return push.action == action && (!window || (push.time >= window->low && push.time < window->high));
        };
        return DyadFeatureValue{name, static_cast<double>(std::ranges::count_if(pushes, isCounted)),
                                hasTimestamps ? DyadFeatureValue::WindowScaling::Cumulative
                                              : DyadFeatureValue::WindowScaling::WholeConversationOnly};
    };
    return {makeCountFeature("CountVerticalPushes", GameAction::VerticalPush),
            makeCountFeature("CountHorizontalPushes", GameAction::HorizontalPush)};
}

DyadFeatureValues computePerformanceSet(const DyadFeatureInput& input) {
    const auto* gameplay = input.own.findStreamData<GameplayData>(Stream::Play);
    return gameplay != nullptr ? computePerformanceFeatures(*gameplay) : DyadFeatureValues();
}

DyadFeatureValues computeBehaviourSet(const DyadFeatureInput& input) {
    const auto* gameplay = input.own.findStreamData<GameplayData>(Stream::Play);
    return gameplay != nullptr && gameplay->pushes ? computeBehaviourFeatures(*gameplay->pushes, input.window)
                                                   : DyadFeatureValues();
}

void addBothGameplayStreams(Conversation& conversation, const DyadRows& rows, const DyadSources& sources) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
        addGameplayStream(conversation.participants[index], rows[index], rows[1 - index], sources);
    }
}

} // namespace

Extractor makeGameExtractor() {
    return {.kind = TraceKind::Game,
            .version = "game-3",
            .fileColumn = {"game-log", Text::tr("Game log"), Text::tr("The file with their play"),
                           makeFileColumnAliases({"gamelog"})},
            .streams = {{Stream::Play,
                         "play",
                         Text::tr("Play"),
                         {{"performance", computePerformanceSet}, {"behaviour", computeBehaviourSet}}}},
            .readsText = true,
            .extractTrace = [](const ExtractorInput& input) -> Trace {
                return readGameLog(input.job.key.file, input.context);
            },
            .serializeTrace = serializeGameTrace,
            .deserializeTrace = deserializeGameTrace,
            .addStreams = addBothGameplayStreams};
}

} // namespace tiescope
