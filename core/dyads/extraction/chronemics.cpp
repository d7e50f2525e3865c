#include "core/dyads/extraction/dyad_features.h"

#include <algorithm>

namespace tiescope {

namespace {

struct TurnTaking {
    std::array<double, 2> turnCounts{}; ///< The person's, and the partner's.
    double backchannelCount = 0;
    std::vector<double> responseGaps;
};

bool isContainedInAny(const Interval& segment, const Intervals& others) {
    const auto next = std::ranges::upper_bound(others, segment.low, {}, &Interval::low);
    return next != others.begin() && next[-1].high >= segment.high;
}

TurnTaking computeTurnTaking(const Intervals& own, const Intervals& partner) {
    TurnTaking result;
    std::vector<std::pair<Interval, std::size_t>> turnSegments;
    for (const Interval& segment : own) {
        if (isContainedInAny(segment, partner)) {
            ++result.backchannelCount;
        } else {
            turnSegments.emplace_back(segment, 0);
        }
    }
    for (const Interval& segment : partner) {
        if (!isContainedInAny(segment, own)) {
            turnSegments.emplace_back(segment, 1);
        }
    }
    std::ranges::sort(turnSegments, {}, [](const auto& entry) { return entry.first.low; });
    for (std::size_t index = 0; index < turnSegments.size(); ++index) {
        const auto& [segment, speaker] = turnSegments[index];
        if (index == 0 || turnSegments[index - 1].second != speaker) {
            ++result.turnCounts[speaker];
            if (index > 0 && speaker == 0) {
                result.responseGaps.push_back(segment.low - turnSegments[index - 1].first.high);
            }
        }
    }
    return result;
}

double computeMedianOrNan(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? qQNaN() : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

DyadFeatureValues computeInteractionFeatures(const Intervals& own, const Intervals& partner, Interval span) {
    using enum DyadFeatureValue::WindowScaling;
    Intervals combinedSpeech = own;
    combinedSpeech.insert(combinedSpeech.end(), partner.begin(), partner.end());
    combinedSpeech = mergeIntervals(combinedSpeech);
    const Intervals silences = findIntervalGaps(combinedSpeech, span);
    const TurnTaking turnStatistics = computeTurnTaking(own, partner);
    const double ownTime = sumIntervalLengths(own);
    const double partnerTime = sumIntervalLengths(partner);
    return {{"CountConversationalTurns", turnStatistics.turnCounts[0], Cumulative},
            {"IsDominantSpeakTime", ownTime > partnerTime + 1e-6 ? 1.0 : 0.0},
            {"IsDominantConvTurns", turnStatistics.turnCounts[0] > turnStatistics.turnCounts[1] ? 1.0 : 0.0},
            {"TimeSilence", sumIntervalLengths(silences), Cumulative},
            {"FractionTimeSilence", sumIntervalLengths(silences) / (span.high - span.low)},
            {"AverageSilenceLength", computeMeanOrNan(computeIntervalLengths(silences))},
            {"FirstSilenceLength", (combinedSpeech.empty() ? span.high : combinedSpeech.front().low) - span.low,
             WholeConversationOnly},
            {"chronemics:response_gap", computeMedianOrNan(turnStatistics.responseGaps)},
            {"chronemics:overlap",
             std::max(0.0, std::round(1e6 * (ownTime + partnerTime - sumIntervalLengths(combinedSpeech))) / 1e6),
             Cumulative},
            {"chronemics:backchannels", turnStatistics.backchannelCount, Cumulative},
            {"chronemics:balance", 1 - std::abs(ownTime - partnerTime) / (ownTime + partnerTime)}};
}

} // namespace

DyadFeatureValues computeChronemicFeatures(const Intervals& own, const std::optional<Intervals>& partner,
                                           Interval span) {
    const Intervals segments = clipIntervals(own, span);
    const Intervals pauses =
        segments.empty() ? Intervals() : findIntervalGaps(segments, {segments.front().low, segments.back().high});
    DyadFeatureValues features{
        {"TimeSpeaking", sumIntervalLengths(segments), DyadFeatureValue::WindowScaling::Cumulative},
        {"CountSpeechSegments", static_cast<double>(segments.size()), DyadFeatureValue::WindowScaling::Cumulative},
        {"AvgSpeechSegmentLength", computeMeanOrNan(computeIntervalLengths(segments))},
        {"AvgPauseSegmentLength", computeMeanOrNan(computeIntervalLengths(pauses))},
        {"SDSpeechSegmentLength", computeDeviationOrNan(computeIntervalLengths(segments))}};
    if (partner) {
        features.append_range(computeInteractionFeatures(segments, clipIntervals(*partner, span), span));
    }
    return features;
}

} // namespace tiescope
