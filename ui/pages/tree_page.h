#pragma once

#include "core/ties/analyses/tree_diagram.h"
#include "ui/pages/page.h"

class QMenu;
class QSlider;

namespace tiescope {

class Banner;
class FigureCard;
class TableCard;

/// Shows one tree with a pruning slider, and the comparison of feature sets. Clicking a node opens its pairs.
class TreePage : public Page {
    Q_OBJECT

public:
    TreePage(Workspace& workspace, const WindowActions& actions);

    void fillReportOptions(ReportOptions& options) const override;

private:
    void refreshContent() override;
    Card* makePruningCard();
    void loadTrees(bool shouldCompareSets);
    void showAnalysis(TreeAnalysis analysis, bool hasSetComparison);
    void showPrunedTree();
    void populateFeatureMenu(const FeatureList& menuFeatures);
    void setSelectedFeatures(const QStringList& keys);
    /// Returns the stored feature keys that the project has, or those of the set "paper" if there are none.
    [[nodiscard]] QStringList getSelectedFeatures() const;

    std::shared_ptr<const DisplayedTree> m_tree;
    std::vector<std::uint32_t> m_treeNodeIndices;
    std::vector<QStringList> m_featureSets;
    Banner* m_noticeBanner;
    QMenu* m_featureMenu;
    FigureCard* m_diagramCard;
    QSlider* m_pruningSlider;
    QLabel* m_crossValidationLabel;
    std::vector<StatTile*> m_tiles;
    TableCard* m_comparisonCard;
};

} // namespace tiescope
