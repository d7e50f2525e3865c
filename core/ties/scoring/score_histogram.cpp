#include "core/ties/scoring/score_histogram.h"

#include "core/base/text.h"
#include "core/ties/engine/pass.h"

#include <algorithm>
#include <bit>

namespace tiescope {

namespace {

constexpr double maxBucketedScore = 0x1p64;

/// Returns the bucket index from the exponent and the first 12 mantissa bits of `score`, clamped to [2^-32, 2^64].
std::size_t getScoreBucketIndex(double score) {
    constexpr double minBucketedScore = 0x1p-32;
    return (std::bit_cast<std::uint64_t>(qBound(minBucketedScore, score, maxBucketedScore)) -
            std::bit_cast<std::uint64_t>(minBucketedScore)) >>
           40;
}

} // namespace

ScoreHistogram::Buckets ScoreHistogram::makeEmptyBuckets() {
    return Buckets(getScoreBucketIndex(maxBucketedScore) + 1);
}

ScoreHistogram ScoreHistogram::fromOccupiedBuckets(Buckets buckets) {
    std::erase_if(buckets, [](const Bucket& bucket) { return bucket.count == 0; });
    ScoreHistogram histogram;
    histogram.m_buckets = std::move(buckets);
    return histogram;
}

std::shared_ptr<const TypedPass<ScoreHistogram>> ScoreHistogram::makePass(const PairEngine& engine,
                                                                          const FeatureRef& score) {
    const auto appendScores = [score](std::vector<double>& scores, const PairBatch& batch) {
        scores.resize(scores.size() + batch.size());
        score->compute(batch, scores.data() + scores.size() - batch.size());
    };
    const auto countScores = [&engine, score, appendScores](PersonBlock people, const RunContext& context) {
        Buckets buckets = makeEmptyBuckets();
        const auto addScores = [&](const std::vector<double>& scores) {
            for (const double value : scores) {
                buckets[getScoreBucketIndex(value)].merge({1, value, value});
            }
        };
        scanPairs<std::vector<double>>(engine, people, prepareScan(engine, {score}, context),
                                       Text::tr("Clustering the scores"), context, appendScores, addScores);
        return fromOccupiedBuckets(std::move(buckets));
    };
    return std::make_shared<TypedPass<ScoreHistogram>>(engine, engine.makeCacheKey("scores", hashFeatures({score})),
                                                       countScores);
}

void ScoreHistogram::append(const ScoreHistogram& later) {
    Buckets buckets = makeEmptyBuckets();
    m_buckets.append_range(later.m_buckets);
    for (const Bucket& bucket : m_buckets) {
        buckets[getScoreBucketIndex(bucket.minScore)].merge(bucket);
    }
    *this = fromOccupiedBuckets(std::move(buckets));
}

bool ScoreHistogram::isValid(const PairEngine& /*engine*/) const {
    return std::ranges::all_of(
        m_buckets, [](const Bucket& bucket) { return bucket.count > 0 && qIsFinite(bucket.estimateLogSum()); });
}

std::optional<double> ScoreHistogram::computeTwoMeansThreshold() const {
    double count = 0;
    double sum = 0;
    for (const Bucket& bucket : m_buckets) {
        count += bucket.count;
        sum += bucket.estimateLogSum();
    }
    std::optional<double> threshold;
    double maxBetweenVariance = 0;
    double lowCount = 0;
    double lowSum = 0;
    for (std::size_t bucket = 1; bucket < m_buckets.size(); ++bucket) {
        lowCount += m_buckets[bucket - 1].count;
        lowSum += m_buckets[bucket - 1].estimateLogSum();
        if (const double betweenVariance =
                std::pow(lowSum - sum * lowCount / count, 2) / (lowCount * (count - lowCount));
            betweenVariance > maxBetweenVariance) {
            maxBetweenVariance = betweenVariance;
            threshold = m_buckets[bucket].minScore;
        }
    }
    return threshold;
}

std::optional<double> ScoreHistogram::computeTopPairsThreshold(std::uint64_t maxPairCount) const {
    if (m_buckets.empty()) {
        return std::nullopt;
    }
    double threshold = std::floor(m_buckets.back().maxScore) + 1;
    double keptCount = 0;
    for (auto bucket = m_buckets.rbegin();
         bucket != m_buckets.rend() && keptCount + bucket->count <= static_cast<double>(maxPairCount); ++bucket) {
        keptCount += bucket->count;
        threshold = bucket->minScore;
    }
    return threshold;
}

} // namespace tiescope
