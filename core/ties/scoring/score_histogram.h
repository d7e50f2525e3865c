#pragma once

#include "core/ties/features/feature.h"

namespace tiescope {

/// A histogram of a score over all directed pairs that co-occur. Scores with the same exponent and the same first 12
/// mantissa bits share a bucket.
class ScoreHistogram {
public:
    /// Returns the pass that computes the histogram of `score`.
    static std::shared_ptr<const TypedPass<ScoreHistogram>> makePass(const PairEngine& engine, const FeatureRef& score);

    void serializeFields(auto& archive) { archive(m_buckets); }
    void append(const ScoreHistogram& later);
    [[nodiscard]] bool isValid(const PairEngine& engine) const;

    /// Splits log(1 + score) into two clusters with the least squared error, and returns the lowest score of the upper
    /// cluster. Returns nullopt if all scores share one bucket.
    [[nodiscard]] std::optional<double> computeTwoMeansThreshold() const;

    /// Returns the lowest threshold that keeps at most `maxPairCount` directed pairs, or nullopt if the histogram is
    /// empty.
    [[nodiscard]] std::optional<double> computeTopPairsThreshold(std::uint64_t maxPairCount) const;

private:
    struct Bucket {
        double count = 0;
        double minScore = std::numeric_limits<double>::infinity();
        double maxScore = 0;

        void merge(const Bucket& other) {
            *this = {count + other.count, std::min(minScore, other.minScore), std::max(maxScore, other.maxScore)};
        }
        [[nodiscard]] double estimateLogSum() const { return count * std::log1p((minScore + maxScore) / 2); }
    };

    using Buckets = std::vector<Bucket>;
    static Buckets makeEmptyBuckets();
    static ScoreHistogram fromOccupiedBuckets(Buckets buckets);

    Buckets m_buckets; ///< The non-empty buckets, in ascending order.
};

} // namespace tiescope
