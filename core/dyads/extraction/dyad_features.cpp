#include "core/dyads/extraction/dyad_features.h"

#include "core/dyads/extraction/extractors.h"
#include "core/stats/summaries.h"

#include <algorithm>

namespace tiescope {

double computeMeanOrNan(std::span<const double> values) {
    return values.empty() ? qQNaN() : computeMean(values);
}

double computeDeviationOrNan(std::span<const double> values) {
    return values.size() < 2 ? qQNaN() : computeStandardDeviation(values);
}

Interval DyadFeatureInput::clipToWindow(Interval span) const {
    return window ? Interval{std::max(window->low, span.low), std::min(window->high, span.high)} : span;
}

DyadFeatureValues computeDyadFeatures(const Conversation& conversation, std::size_t participantIndex,
                                      std::optional<Interval> window) {
    const DyadFeatureInput input{.conversation = conversation,
                                 .own = conversation.participants[participantIndex],
                                 .partner = conversation.participants[1 - participantIndex],
                                 .window = window};
    DyadFeatureValues features;
    for (const StreamType& type : getStreamTypes()) {
        if (!input.own[type.stream].isUsable()) {
            continue;
        }
        for (const ExtractedFeatureSet& set : type.featureSets) {
            for (DyadFeatureValue& feature : set.computeFeatures(input)) {
                if (!window || feature.windowScaling != DyadFeatureValue::WindowScaling::WholeConversationOnly) {
                    feature.set = set.key;
                    features.push_back(std::move(feature));
                }
            }
        }
    }
    return features;
}

} // namespace tiescope
