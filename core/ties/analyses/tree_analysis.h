#pragma once

#include "core/learn/classification_tree.h"
#include "core/ties/analyses/evaluation.h"

namespace tiescope {

/// The options of analyseTrees().
struct TreeAnalysisOptions {
    QStringList features;          ///< Feature or set names. Empty selects the set "paper".
    bool shouldCompareSets = true; ///< Whether to also evaluate each of the paper's feature sets.
    SplitOptions splits;
};

/// The tree grown on the first train/test split, with the class counts of the test half in each node.
struct DisplayedTree {
    FeatureList features;                  ///< Indexed by the feature index of a node.
    std::vector<double> featureMeanValues; ///< The mean of each feature over all co-occurring pairs.
    PrunedTree pruned;
    ClassCounts testCounts;
    std::vector<PersonId> testRespondents; ///< Sorted ascending.

    /// Returns whether the labelled pair at `row` is in the test half and its decision path includes `node`.
    [[nodiscard]] bool isTestPairInNode(const PairTable& pairs, std::size_t row, std::uint32_t node) const;
};

/// The result of analyseTrees().
struct TreeAnalysis {
    DisplayedTree tree;
    std::vector<FeatureList> featureSets; ///< One for each row of the table "feature_sets".
    FeatureList availableFeatures;        ///< All features that a tree could use.
    Report report;
};

/// Grows and tests a pruned classification tree on each train/test split (Figure 2 of the paper), and optionally
/// compares the paper's five feature sets.
TreeAnalysis analyseTrees(const TiesData& data, const TreeAnalysisOptions& options, const RunContext& context);

} // namespace tiescope
