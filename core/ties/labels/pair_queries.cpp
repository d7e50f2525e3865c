#include "core/ties/labels/pair_queries.h"

#include "core/base/text.h"
#include "core/stats/ranking.h"
#include "core/ties/engine/pass.h"

#include <limits>

namespace tiescope {

namespace {

template <typename Predicate>
void addPairsWhere(PairTable& table, const PairBatch& batch, const PairQuery& query, const LabelLookup& labels,
                   Predicate shouldInclude) {
    // Each block starts with a default-constructed table.
    if (table.features.size() != query.features.size()) {
        table = PairTable(query.features);
    }
    const std::size_t firstNewRow = table.size();
    table.appendFromBatch(batch, findBatchPositions(batch, [&](std::size_t position) {
                              return shouldInclude(position) &&
                                     (!query.isLabelledOnly ||
                                      labels.getLabel(batch.person, batch.others[position]) != Label::Unknown);
                          }));
    for (std::size_t row = firstNewRow; row < table.size(); ++row) {
        table.labels[row] = labels.getLabel(batch.person, table.others[row]);
    }
}

/// Returns the indexes of up to `maxCount` of the highest `values`, in descending order of value. The sort is stable.
std::vector<std::uint32_t> findHighestRows(std::span<const double> values, std::size_t maxCount) {
    std::vector<std::uint32_t> rows = computeSortOrder(values, Qt::DescendingOrder);
    rows.resize(std::min(maxCount, rows.size()));
    return rows;
}

} // namespace

void addPairs(PairTable& table, const PairBatch& batch, const PairQuery& query, const LabelLookup& labels) {
    addPairsWhere(table, batch, query, labels, [](std::size_t /*position*/) { return true; });
}

PairTable collectPairs(const PairEngine& engine, const PairQuery& query, const LabelLookup& labels,
                       const RunContext& context) {
    PairTable allPairs(query.features);
    scanPairs<PairTable>(
        engine, query.people, prepareScan(engine, query.features, context), Text::tr("Computing features"), context,
        [&](PairTable& table, const PairBatch& batch) { addPairs(table, batch, query, labels); },
        [&](const PairTable& table) {
            context.requireMemory((allPairs.size() + table.size()) * (query.features.size() + 1) * sizeof(double));
            allPairs.append(table);
        });
    return allPairs;
}

PairTable getCachedTopPairs(const PairEngine& engine, const FeatureList& features, const LabelLookup& labels,
                            std::size_t maxCount, const RunContext& context) {
    PairTable pairs = *getOrComputeStoredResult(
        engine, engine.makeCacheKey("strongest", hashFeatures(features) + QString::number(maxCount)), context,
        [&] {
            return findTopPairs(engine, {engine.getPersonIds(), features}, {}, features.front(), maxCount, context);
        },
        PairTable(features));
    pairs.labels.resize(pairs.size());
    std::ranges::transform(pairs.people, pairs.others, pairs.labels.begin(),
                           [&](PersonId person, PersonId other) { return labels.getLabel(person, other); });
    return pairs;
}

PairTable findTopPairs(const PairEngine& engine, const PairQuery& query, const LabelLookup& labels,
                       const FeatureRef& score, std::size_t maxCount, const RunContext& context) {
    PairQuery scoredQuery = query;
    const bool isScoreExtra = !findFeature(query.features, score->key);
    if (isScoreExtra) {
        scoredQuery.features.push_back(score);
    }
    // Blocks arrive in order and earlier pairs win on equal scores, so a later pair must exceed the cutoff.
    std::atomic<double> cutoff = -std::numeric_limits<double>::infinity();
    PairTable best(scoredQuery.features);
    const auto addCandidates = [&](PairTable& table, const PairBatch& batch) {
        const std::vector<double> scores = computeFeatureValues(*score, batch);
        addPairsWhere(table, batch, scoredQuery, labels, [&, blockCutoff = cutoff.load()](std::size_t position) {
            return scores[position] > blockCutoff;
        });
    };
    scanPairs<PairTable>(engine, query.people, prepareScan(engine, scoredQuery.features, context),
                         Text::tr("Finding the strongest pairs"), context, addCandidates, [&](const PairTable& table) {
                             best.append(table);
                             if (maxCount > 0 && best.size() / 2 > maxCount) {
                                 std::vector<std::uint32_t> rows = findHighestRows(best.getColumn(score), maxCount);
                                 cutoff = best.getColumn(score)[rows.back()];
                                 std::ranges::sort(rows);
                                 best = best.selectRows(rows);
                             }
                         });
    best = best.selectRows(findHighestRows(best.getColumn(score), maxCount));
    if (isScoreExtra) {
        best.features.pop_back();
        best.columns.pop_back();
    }
    return best;
}

} // namespace tiescope
