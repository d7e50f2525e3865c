#include "core/learn/tree.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace tiescope {

namespace {

constexpr std::size_t wordBits = 64;

// A relative tolerance, so that rounding errors do not decide between splits of equal gain: the first is kept.

constexpr double splitGainTolerance = 1e-10;

template <typename Visitor>
void forEachSetBit(std::uint64_t bits, std::size_t word, Visitor visit) {
    for (; bits != 0; bits &= bits - 1) {
        visit(static_cast<std::uint32_t>(word * wordBits + static_cast<std::size_t>(std::countr_zero(bits))));
    }
}

} // namespace

TreeGrower::TreeGrower(std::span<const RankedColumn> columns, std::span<const double> target)
    : m_columns(columns), m_target(target), m_rankedTarget(rankColumn(target)) {
    std::size_t maxLevelCount = m_rankedTarget.distinctValues.size();
    for (const RankedColumn& column : columns) {
        maxLevelCount = std::max(maxLevelCount, column.distinctValues.size());
    }
    m_bins.assign(maxLevelCount, HistogramBin{});
    m_usedBins.resize(maxLevelCount / wordBits + 1);
    m_usedWords.resize(m_usedBins.size() / wordBits + 1);
    m_samples.resize(target.size() + 1);
    m_scratch.resize(target.size() + 1);
}

Tree::Node TreeGrower::computeNodeStatistics(std::span<const Sample> samples) const {
    // Using offsets from the first row's target makes the error of a pure node exactly 0.
    const double origin = m_target[samples.front().row];
    if (samples.size() == 1) {
        return {.weight = samples.front().sums[0], .mean = origin};
    }
    double weight = 0;
    double sum = 0;
    double squares = 0;
    for (const Sample& sample : samples) {
        const double offset = m_target[sample.row] - origin;
        weight += sample.sums[0];
        sum += sample.sums[0] * offset;
        squares += sample.sums[0] * offset * offset;
    }
    const double shift = sum / weight;
    return {.weight = weight, .mean = origin + shift, .squaredError = squares - sum * shift};
}

template <bool HasFewLevels>
void TreeGrower::scanColumn(const RankedColumn& column, std::uint32_t feature, std::span<const Sample> samples,
                            const Tree::Node& node, std::size_t minLeafSize, SplitCandidate& best) {
    const std::uint32_t* levels = column.levels.data();
    HistogramBin* bins = m_bins.data();
    std::uint64_t usedBinMask = 0;
    for (const Sample& sample : samples) {
        const std::uint32_t level = levels[sample.row];
        bins[level].sums += sample.sums;
        ++bins[level].rowCount;
        if (HasFewLevels) {
            usedBinMask |= std::uint64_t{1} << level;
        } else {
            m_usedBins[level / wordBits] |= std::uint64_t{1} << level % wordBits;
            m_usedWords[level / wordBits / wordBits] |= std::uint64_t{1} << level / wordBits % wordBits;
        }
    }

    Sums leftSums{};
    std::size_t leftRowCount = 0;
    std::uint32_t previousLevel = 0;
    double gainToBeat = best.gain;
    const double mean = node.mean;
    const double weight = node.weight;
    const auto evaluateLevel = [&](std::uint32_t level) {
        // The squared error decreases by the node's weight × centredLeftSum² / weightProduct. Cross-multiplying avoids
        // a division.
        const double centredLeftSum = leftSums[1] - mean * leftSums[0];
        const double weightProduct = leftSums[0] * (weight - leftSums[0]);
        if (centredLeftSum * centredLeftSum > gainToBeat * weightProduct && leftRowCount >= minLeafSize &&
            samples.size() - leftRowCount >= minLeafSize) [[unlikely]] {
            gainToBeat = centredLeftSum * centredLeftSum / weightProduct * (1 + splitGainTolerance);
            best = {gainToBeat, feature, previousLevel, level};
        }
        leftSums += bins[level].sums;
        leftRowCount += bins[level].rowCount;
        bins[level] = HistogramBin();
        previousLevel = level;
    };
    if constexpr (HasFewLevels) {
        forEachSetBit(usedBinMask, 0, evaluateLevel);
    } else {
        for (std::size_t group = 0; group <= column.distinctValues.size() / wordBits / wordBits; ++group) {
            forEachSetBit(std::exchange(m_usedWords[group], 0), group, [&](std::size_t word) {
                forEachSetBit(std::exchange(m_usedBins[word], 0), word, evaluateLevel);
            });
        }
    }
}

void TreeGrower::evaluateColumnSplits(const RankedColumn& column, std::uint32_t feature,
                                      std::span<const Sample> samples, const Tree::Node& node, std::size_t minLeafSize,
                                      SplitCandidate& best) {
    if (column.distinctValues.size() <= wordBits) {
        scanColumn<true>(column, feature, samples, node, minLeafSize, best);
    } else {
        scanColumn<false>(column, feature, samples, node, minLeafSize, best);
    }
}

TreeGrower::SplitCandidate TreeGrower::findBestSplit(std::span<const Sample> samples, const Tree::Node& node,
                                                     const TreeOptions& options, Random& random) {
    SplitCandidate best{.gain = 1e-14 * node.squaredError / node.weight};
    // The best split on the target itself bounds the gain. Most nodes are small, and there a feature soon reaches that
    // bound, which ends the search.
    constexpr std::size_t maxSmallNodeSize = 10;
    SplitCandidate idealSplit{.gain = samples.size() > maxSmallNodeSize ? std::numeric_limits<double>::infinity() : 0};
    if (samples.size() > 2 && samples.size() <= maxSmallNodeSize) {
        evaluateColumnSplits(m_rankedTarget, Tree::noFeature, samples, node, 1, idealSplit);
    }
    const double sufficientGain = idealSplit.gain * (1 - splitGainTolerance);
    for (std::size_t triedCount = 0;
         triedCount < m_features.size() &&
         (best.feature == Tree::noFeature || (triedCount < options.featuresPerSplit && best.gain < sufficientGain));
         ++triedCount) {
        if (options.featuresPerSplit <= m_features.size()) {
            std::swap(m_features[triedCount],
                      m_features[triedCount + random.nextIntegerBelow(m_features.size() - triedCount)]);
        }
        evaluateColumnSplits(m_columns[m_features[triedCount]], m_features[triedCount], samples, node,
                             options.minLeafSize, best);
    }
    return best;
}

/// A stable partition, so that columns are always read in ascending row order. Returns the left child's row count.
std::size_t TreeGrower::partitionSamples(std::span<Sample> samples, const SplitCandidate& split) {
    const std::uint32_t* levels = m_columns[split.feature].levels.data();
    std::size_t leftCount = 0;
    std::size_t rightCount = 0;
    for (const Sample sample : samples) {
        const std::size_t goesLeft = levels[sample.row] <= split.leftLevel ? 1 : 0;
        samples[leftCount] = m_scratch[rightCount] = sample;
        leftCount += goesLeft;
        rightCount += 1 - goesLeft;
    }
    std::copy_n(m_scratch.begin(), rightCount, samples.subspan(leftCount).begin());
    return leftCount;
}

Tree TreeGrower::growTree(std::span<const double> weights, std::span<const std::uint32_t> features,
                          const TreeOptions& options, Random& random, const RunContext& context) {
    std::size_t sampleCount = 0;
    for (std::uint32_t row = 0; row < weights.size(); ++row) {
        m_samples[sampleCount] = {Sums{weights[row], weights[row] * m_target[row]}, row};
        sampleCount += weights[row] > 0 ? 1 : 0;
    }

    m_features.assign(features.begin(), features.end());

    Tree tree;
    tree.nodes.reserve(std::min<std::size_t>(2 * sampleCount, 4096));
    m_pendingNodes.clear();
    const auto addNode = [&](std::span<Sample> samples, std::size_t depth) {
        const Tree::Node& node = tree.nodes.emplace_back(computeNodeStatistics(samples));
        if (depth < options.maxDepth && samples.size() >= std::max(options.minSplitSize, 2 * options.minLeafSize) &&
            node.squaredError > 0) {
            m_pendingNodes.push_back({static_cast<std::uint32_t>(tree.nodes.size() - 1), depth, samples});
        }
    };
    addNode(std::span(m_samples).first(sampleCount), 0);
    while (!m_pendingNodes.empty()) {
        const auto [index, depth, samples] = m_pendingNodes.back();
        m_pendingNodes.pop_back();
        Tree::Node& node = tree.nodes[index];
        if (samples.size() > 1000) {
            context.throwIfCancelled();
        }
        const SplitCandidate split = findBestSplit(samples, node, options, random);
        if (split.feature == Tree::noFeature) {
            continue;
        }
        const std::vector<double>& values = m_columns[split.feature].distinctValues;
        const double midpoint = values[split.leftLevel] / 2 + values[split.rightLevel] / 2;
        node.feature = split.feature;
        node.threshold = midpoint < values[split.rightLevel] ? midpoint : values[split.leftLevel];
        node.left = static_cast<std::uint32_t>(tree.nodes.size());
        const std::size_t leftCount = partitionSamples(samples, split);
        addNode(samples.first(leftCount), depth + 1);
        addNode(samples.subspan(leftCount), depth + 1);
    }
    return tree;
}

} // namespace tiescope
