#include "core/ties/analyses/population_auc.h"

#include "core/stats/roc.h"
#include "core/ties/labels/pair_queries.h"

namespace tiescope {

std::vector<ExpectedRanking> estimatePopulationRankings(const TiesData& data, const FeatureList& features,
                                                        const RunContext& context) {
    PairQuery query{data.makeRecipe(combinedScoreKey, context).population->people, features};
    query.people.erase(std::ranges::unique(query.people).begin(), query.people.end());
    query.features.push_back(data.getTrainedCombination(context).score);
    const PairTable pairs = collectPairs(data.getPairEngine(context), query, {}, context);
    // Each pair stands for this many, which are friends in proportion to its probability.
    const auto copyCount = static_cast<std::uint32_t>(std::max<std::size_t>(INT32_MAX / pairs.size(), 1));
    std::vector<ExpectedRanking> rankings(features.size());
    parallelFor(context, features.size(), [&](std::size_t index, std::size_t /*worker*/) {
        const RankedColumn ranked = rankColumn(pairs.columns[index]);
        ClassCounts counts(ranked.distinctValues.size());
        for (std::size_t row = 0; row < pairs.size(); ++row) {
            const auto friendCount = static_cast<std::uint32_t>(std::lround(pairs.columns.back()[row] * copyCount));
            counts[ranked.levels[row]][0] += copyCount - friendCount;
            counts[ranked.levels[row]][1] += friendCount;
        }
        if (computeAuc(counts) < 0.5) {
            std::ranges::reverse(counts);
        }
        rankings[index] = {computeAuc(counts), computeAveragePrecision(counts)};
    });
    return rankings;
}

} // namespace tiescope
