#pragma once

#include "core/ties/labels/label_lookup.h"

namespace tiescope {

/// Selects the directed pairs of `people`, who must be in ascending order, and the features to compute for them.
struct PairQuery {
    std::vector<PersonId> people;
    FeatureList features;
    bool isLabelledOnly = false;
};

/// Appends the pairs of `batch` that match `query` to `table`, with their features and labels.
void addPairs(PairTable& table, const PairBatch& batch, const PairQuery& query, const LabelLookup& labels);

/// Returns all pairs that match `query`, sorted by person and then by other.
PairTable collectPairs(const PairEngine& engine, const PairQuery& query, const LabelLookup& labels,
                       const RunContext& context);

/// Returns findTopPairs() over all people, scored by the first of `features`. The result is cached according to the
/// engine's ResultPolicy.
PairTable getCachedTopPairs(const PairEngine& engine, const FeatureList& features, const LabelLookup& labels,
                            std::size_t maxCount, const RunContext& context);

/// Returns up to `maxCount` pairs in descending order of `score`. Equal scores are ordered by person and then by other.
PairTable findTopPairs(const PairEngine& engine, const PairQuery& query, const LabelLookup& labels,
                       const FeatureRef& score, std::size_t maxCount, const RunContext& context);

} // namespace tiescope
