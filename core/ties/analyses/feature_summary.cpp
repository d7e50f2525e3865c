#include "core/ties/analyses/feature_summary.h"

#include "core/base/text.h"
#include "core/ties/dataset/scores.h"
#include "core/ties/engine/pass.h"

#include <Eigen/Core>

namespace tiescope {

namespace {

struct FeatureTotals {
    std::uint64_t pairCount = 0;
    std::vector<double> sums;
    std::vector<double> maxima;

    void serializeFields(auto& archive) { archive(pairCount, sums); }
    [[nodiscard]] bool isValid(const PairEngine& /*engine*/) const { return sums.size() == maxima.size(); }

    void reserveBuffers(std::size_t featureCount) {
        sums.resize(featureCount);
        maxima.resize(featureCount, std::numeric_limits<double>::lowest());
    }

    void accumulate(const PairBatch& batch, const FeatureList& features) {
        reserveBuffers(features.size());
        pairCount += batch.size();
        // A tile of pairs stays in the L1 cache while each feature reads it.
        constexpr int tileSize = 512;
        constexpr int laneCount = 8;
        using Lanes = Eigen::Array<double, laneCount, 1>;
        Eigen::Array<double, tileSize + laneCount, 1> values;

        for (std::size_t first = 0; first < batch.size(); first += tileSize) {
            const PairBatch tileBatch = batch.slice(first, tileSize);
            const auto size = static_cast<Eigen::Index>(tileBatch.size());
            // Zero padding changes neither the sum nor the maximum, since no feature is negative.
            values.segment<laneCount>(size).setZero();
            for (std::size_t index = 0; index < features.size(); ++index) {
                features[index]->compute(tileBatch, values.data());
                Lanes sum = Lanes::Zero();
                Lanes maximum = sum;
                for (Eigen::Index offset = 0; offset < size; offset += laneCount) {
                    sum += values.segment<laneCount>(offset);
                    maximum = maximum.max(values.segment<laneCount>(offset));
                }
                sums[index] += sum.sum();
                maxima[index] = std::max(maxima[index], maximum.maxCoeff());
            }
        }
    }

    void accumulate(const FeatureTotals& other) {
        reserveBuffers(other.sums.size());
        pairCount += other.pairCount;
        for (std::size_t index = 0; index < sums.size(); ++index) {
            sums[index] += other.sums[index];
            maxima[index] = std::max(maxima[index], other.maxima[index]);
        }
    }
};

FeatureTotals computeFeatureTotals(const PairEngine& engine, const FeatureList& features, const RunContext& context) {
    FeatureTotals totals;
    scanPairs<FeatureTotals>(
        engine, engine.getPersonIds(), prepareScan(engine, features, context), Text::tr("Computing features"), context,
        [&](FeatureTotals& block, const PairBatch& batch) { block.accumulate(batch, features); },
        [&](const FeatureTotals& block) { totals.accumulate(block); });
    return totals;
}

} // namespace

std::vector<double> computeFeatureMeans(const PairEngine& engine, const FeatureList& features,
                                        const RunContext& context) {
    FeatureTotals emptyTotals;
    emptyTotals.reserveBuffers(features.size());
    FeatureTotals totals = *getOrComputeStoredResult(
        engine, engine.makeCacheKey("sums", hashFeatures(features)), context,
        [&] { return computeFeatureTotals(engine, features, context); }, emptyTotals);
    for (double& sum : totals.sums) {
        sum /= static_cast<double>(totals.pairCount);
    }
    return totals.sums;
}

Report summarizeFeatures(const TiesData& data, const QStringList& featureNames, const RunContext& context) {
    const FeatureList features = selectScores(data, featureNames, context);
    const FeatureTotals totals = computeFeatureTotals(data.getPairEngine(context), features, context);

    Table table{"features",
                Text::tr("Features"),
                {{"name", Text::tr("Feature")},
                 {"mean", Text::tr("Mean"), Format::Number},
                 {"max", Text::tr("Maximum"), Format::Number}}};
    const bool hasPairs = totals.pairCount > 0;
    for (std::size_t featureIndex = 0; featureIndex < features.size(); ++featureIndex) {
        table.rows.push_back({features[featureIndex]->key,
                              hasPairs ? totals.sums[featureIndex] / static_cast<double>(totals.pairCount) : Cell(),
                              hasPairs ? totals.maxima[featureIndex] : Cell()});
    }
    return {.fields = {makeCountField("pairs", Text::tr("Directed pairs that met"), totals.pairCount)},
            .tables = {table},
            .notices = hasPairs ? MessageList() : MessageList{Text::tr("Nobody met anybody: no event has two people.")},
            .provenance = data.makeProvenance()};
}

} // namespace tiescope
