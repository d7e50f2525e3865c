#include "core/ties/scoring/significance.h"

#include "core/base/text.h"
#include "core/ties/features/null_model.h"

#include <cmath>

namespace tiescope {

namespace {

SignificantPairs findSignificantPairs(const PairEngine& engine, const RunContext& context) {
    constexpr double falseDiscoveryRate = 0.01;
    constexpr double binsPerNat = 64;
    constexpr double maxScore = 64;
    std::vector<std::uint64_t> histogram(static_cast<std::size_t>(maxScore * binsPerNat) + 1);
    scoreRecurringPairs(engine, context, [&](std::span<const RecurringPair> /*pairs*/, std::span<const double> scores) {
        for (const double score : scores) {
            ++histogram[static_cast<std::size_t>(qBound(0.0, score, maxScore) * binsPerNat)];
        }
    });

    const double personCount = getNullModel(engine, context).activePersonCount;
    const double possiblePairCount = std::max(1.0, personCount * (personCount - 1) / 2);
    SignificantPairs significant{maxScore};
    std::uint64_t cumulativeCount = 0;
    for (std::size_t bin = histogram.size() - 1; bin > 0; --bin) {
        cumulativeCount += histogram[bin];
        const double score = static_cast<double>(bin) / binsPerNat;
        if (score >=
            std::log(possiblePairCount / (falseDiscoveryRate * std::max(1.0, static_cast<double>(cumulativeCount))))) {
            significant = {score, cumulativeCount};
        }
    }
    return significant;
}

void computeSignificance(const PairBatch& pairs, double* values) {
    const auto& nullModel = pairs.getPassResult<NullModel>();
    for (std::size_t pairIndex = 0; pairIndex < pairs.size(); ++pairIndex) {
        values[pairIndex] = !isRecurring(pairs.temporalStats[pairIndex], pairs.engine.summary())
                                ? 0
                                : nullModel.computeSurprise({pairs.person, pairs.others[pairIndex],
                                                             pairs.counters[pairIndex].sharedEventCount()});
    }
}

} // namespace

const FeatureRef& getSignificanceScore() {
    static const FeatureRef score = std::make_shared<const Feature>(Feature{
        .key = "significance",
        .title = Text::tr("Significance"),
        .help =
            Text::tr("−ln of the chance that strangers share this many events, given how often and how long strangers "
                     "meet in this log. It is 0 for two who never met again after their first exchange."),
        .family = FeatureFamily::Score,
        .format = Format::Number,
        .scale = Scale::LogFromZero,
        .isSymmetric = true,
        .compute = computeSignificance,
        .depth = ScanDepth::TemporalStats,
        .requiredPasses = {makeNullModelPass},
        .style = fromIndex<SeriesStyle>(59)});
    return score;
}

const SignificantPairs& getSignificantPairs(const PairEngine& engine, const RunContext& context) {
    const CacheKey key = engine.makeCacheKey("significant");
    return engine.pinnedResults().pinResult(
        key, engine.cache().getOrCompute(key, context, [&] { return findSignificantPairs(engine, context); }));
}

std::vector<Edge> collectSignificantEdges(const PairEngine& engine, double threshold, const RunContext& context) {
    std::vector<Edge> edges;
    scoreRecurringPairs(engine, context, [&](std::span<const RecurringPair> pairs, std::span<const double> scores) {
        for (std::size_t pairIndex = 0; pairIndex < pairs.size(); ++pairIndex) {
            if (scores[pairIndex] >= threshold) {
                edges.push_back({pairs[pairIndex].first, pairs[pairIndex].second, scores[pairIndex]});
            }
        }
        context.requireMemory(edges.size() * sizeof(Edge));
    });
    return edges;
}

} // namespace tiescope
