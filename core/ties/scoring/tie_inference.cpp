#include "core/ties/scoring/tie_inference.h"

#include "core/base/text.h"
#include "core/runtime/parallel_sort.h"
#include "core/ties/engine/pass.h"
#include "core/ties/scoring/significance.h"

#include <QLocale>

namespace tiescope {

namespace {

struct InferredEdges {
    double threshold = 0;
    std::vector<Edge> edges;

    void serializeFields(auto& archive) { archive(threshold, edges); }
    void append(const InferredEdges& nextPart) { edges.append_range(nextPart.edges); }
    [[nodiscard]] bool isValid(const PairEngine& engine) const {
        return std::ranges::all_of(edges, [&](const Edge& edge) {
            return edge.first < edge.second && toIndex(edge.second) < engine.getPersonCount() &&
                   edge.weight >= threshold;
        });
    }
};

CacheKey makeEdgeCacheKey(const PairEngine& engine, const Feature& score) {
    return engine.makeCacheKey("ties", score.key + score.inputHash);
}

/// Returns those pairs of `people` whose score is at least `threshold`. An asymmetric score may yield a pair twice.
InferredEdges scanForEdges(const PairEngine& engine, const FeatureRef& score, double threshold, PersonBlock people,
                           const RunContext& context) {
    const Feature& scoreFeature = *score;
    const auto collectEdges = [&](InferredEdges& blockEdges, const PairBatch& batch) {
        const std::vector<double> scores = computeFeatureValues(scoreFeature, batch);
        for (std::size_t pairIndex = 0; pairIndex < batch.size(); ++pairIndex) {
            const PersonId other = batch.others[pairIndex];
            if (scores[pairIndex] >= threshold && (!scoreFeature.isSymmetric || batch.person < other)) {
                blockEdges.edges.push_back(
                    {std::min(batch.person, other), std::max(batch.person, other), scores[pairIndex]});
            }
        }
    };
    InferredEdges allEdges{threshold};
    scanPairs<InferredEdges>(engine, people, prepareScan(engine, {score}, context), Text::tr("Finding ties"), context,
                             collectEdges, [&](const InferredEdges& blockEdges) {
                                 context.requireMemory((allEdges.edges.size() + blockEdges.edges.size()) *
                                                       sizeof(Edge));
                                 allEdges.append(blockEdges);
                             });
    return allEdges;
}

TypedPass<InferredEdges> makeEdgePass(const PairEngine& engine, const FeatureRef& score, double threshold) {
    // Unlike the stored edges, which serve any higher threshold, a shard's file holds those of exactly this one.
    CacheKey key = makeEdgeCacheKey(engine, *score);
    key.inputHash += ' ' + QString::number(threshold, 'g', QLocale::FloatingPointShortest);
    return {engine, key, std::bind_front(scanForEdges, std::cref(engine), score, threshold)};
}

/// The null model already lists every pair with a positive significance.
bool usesRecurringPairs(const FeatureRef& score, double threshold) {
    return score == getSignificanceScore() && threshold > 0;
}

/// Sorts `edges` by person ids, and keeps only the highest weight of each pair.
void keepStrongerDirection(std::vector<Edge>& edges, const RunContext& context) {
    parallelSort(context, edges, [](const Edge& a, const Edge& b) {
        return std::tie(a.first, a.second, b.weight) < std::tie(b.first, b.second, a.weight);
    });
    edges.erase(
        std::ranges::unique(edges, {}, [](const Edge& edge) { return std::pair(edge.first, edge.second); }).begin(),
        edges.end());
}

} // namespace

std::optional<double> findCachedEdgeThreshold(const PairEngine& engine, const Feature& score,
                                              const RunContext& context) {
    double threshold = 0;
    const bool isCached = readResult(engine.getResultStorage().projectPath, makeEdgeCacheKey(engine, score), context,
                                     [&](ResultReader& reader) { reader(threshold); });
    return isCached && qIsFinite(threshold) ? std::optional(threshold) : std::nullopt;
}

PassRef findEdgePass(const PairEngine& engine, const FeatureRef& score, double threshold, const RunContext& context) {
    if (usesRecurringPairs(score, threshold) ||
        findCachedEdgeThreshold(engine, *score, context).value_or(qInf()) <= threshold) {
        return nullptr;
    }
    return std::make_shared<TypedPass<InferredEdges>>(makeEdgePass(engine, score, threshold));
}

std::vector<Edge> inferEdges(const PairEngine& engine, const FeatureRef& score, double threshold,
                             const RunContext& context) {
    if (usesRecurringPairs(score, threshold)) {
        std::vector<Edge> edges = collectSignificantEdges(engine, threshold, context);
        keepStrongerDirection(edges, context);
        return edges;
    }
    const CacheKey key = makeEdgeCacheKey(engine, *score);
    // The caller takes the edges, so they are cached in the project only.
    const ResultStorage storage = engine.getResultStorage();
    const auto coversThreshold = [&](const InferredEdges& stored) {
        return stored.threshold <= threshold && stored.isValid(engine);
    };
    if (std::optional<InferredEdges> cached = storage.loadResult(key, InferredEdges(), coversThreshold, context)) {
        std::erase_if(cached->edges, [&](const Edge& edge) { return edge.weight < threshold; });
        keepStrongerDirection(cached->edges, context);
        return std::move(cached->edges);
    }
    InferredEdges inferred = makeEdgePass(engine, score, threshold).mergeOrCompute(context);
    keepStrongerDirection(inferred.edges, context);
    storage.saveResult(key, inferred, context);
    return std::move(inferred.edges);
}

} // namespace tiescope
