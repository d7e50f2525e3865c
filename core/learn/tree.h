#pragma once

#include "core/base/large_vector.h"
#include "core/base/random.h"
#include "core/runtime/run_context.h"
#include "core/stats/ranking.h"

#include <limits>

namespace tiescope {

/// A binary tree in one array. A child always comes after its parent.
struct Tree {
    static constexpr std::uint32_t noFeature = UINT32_MAX;

    struct Node {
        std::uint32_t feature = noFeature;
        /// The index of the child for values ≤ `threshold`. The right child is `left` + 1.
        std::uint32_t left = 0;
        double threshold = 0;
        double weight = 0;
        double mean = 0;         ///< The target's mean; for classes, the share of positives.
        double squaredError = 0; ///< The weighted sum of squared deviations from `mean`.

        [[nodiscard]] bool isLeaf() const { return feature == noFeature; }
    };

    std::vector<Node> nodes;

    /// Returns the index of the leaf that a row reaches. `getValue(feature)` returns the row's value of a feature.
    template <typename ValueGetter>
    [[nodiscard]] std::uint32_t findLeaf(ValueGetter getValue) const {
        std::uint32_t index = 0;
        while (!nodes[index].isLeaf()) {
            index = nodes[index].left + (getValue(nodes[index].feature) <= nodes[index].threshold ? 0 : 1);
        }
        return index;
    }
};

/// Limits on the growth of a tree.
struct TreeOptions {
    std::size_t maxDepth = std::numeric_limits<std::size_t>::max();
    std::size_t minLeafSize = 1;  ///< In rows, regardless of their weights.
    std::size_t minSplitSize = 2; ///< The minimum row count of a node that is split.
    std::size_t featuresPerSplit = std::numeric_limits<std::size_t>::max();
};

/// Grows CART trees (Breiman et al. 1984) by least squares. For a target of 0 and 1 that equals the Gini criterion, so
/// the same code classifies. Columns are ranked once, after which a node costs time linear in its rows and needs no
/// sorting. Reuses its buffers between trees, so use one instance per thread.
class TreeGrower {
public:
    /// `columns` and `target` must outlive the grower.
    TreeGrower(std::span<const RankedColumn> columns, std::span<const double> target);

    /// Rows of weight 0 are excluded; at least one must remain. `random` selects the candidate features of each split.
    Tree growTree(std::span<const double> weights, std::span<const std::uint32_t> features, const TreeOptions& options,
                  Random& random, const RunContext& context);

private:
    using Sums = double __attribute__((vector_size(16))); ///< Sum of weights, and weighted sum of the target.

    struct Sample {
        Sums sums;
        std::uint32_t row;
    };
    struct HistogramBin {
        Sums sums;
        std::uint32_t rowCount;
    };
    struct SplitCandidate {
        double gain = 0;
        std::uint32_t feature = Tree::noFeature;
        std::uint32_t leftLevel = 0; ///< The highest level on the left; `rightLevel` is the lowest on the right.
        std::uint32_t rightLevel = 0;
    };
    struct PendingNode {
        std::uint32_t node;
        std::size_t depth;
        std::span<Sample> samples;
    };

    [[nodiscard]] Tree::Node computeNodeStatistics(std::span<const Sample> samples) const;
    SplitCandidate findBestSplit(std::span<const Sample> samples, const Tree::Node& node, const TreeOptions& options,
                                 Random& random);
    void evaluateColumnSplits(const RankedColumn& column, std::uint32_t feature, std::span<const Sample> samples,
                              const Tree::Node& node, std::size_t minLeafSize, SplitCandidate& best);
    template <bool HasFewLevels>
    void scanColumn(const RankedColumn& column, std::uint32_t feature, std::span<const Sample> samples,
                    const Tree::Node& node, std::size_t minLeafSize, SplitCandidate& best);
    std::size_t partitionSamples(std::span<Sample> samples, const SplitCandidate& split);

    std::span<const RankedColumn> m_columns;
    std::span<const double> m_target;
    RankedColumn m_rankedTarget;
    std::vector<std::uint32_t> m_features;
    LargeVector<Sample> m_samples;
    LargeVector<Sample> m_scratch;
    LargeVector<HistogramBin> m_bins;       ///< One per level; all zero between uses.
    std::vector<std::uint64_t> m_usedBins;  ///< One bit per bin, set if the bin is in use.
    std::vector<std::uint64_t> m_usedWords; ///< One bit per word of `m_usedBins`, set if it is nonzero.
    std::vector<PendingNode> m_pendingNodes;
};

} // namespace tiescope
