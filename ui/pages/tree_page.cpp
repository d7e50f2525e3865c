#include "ui/pages/tree_page.h"

#include "core/project/project_report.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/result_cards.h"

#include <QJsonArray>
#include <QMenu>
#include <QPushButton>
#include <QSlider>

namespace tiescope {

TreePage::TreePage(Workspace& workspace, const WindowActions& actions)
    : Page({"tree", tr("Tree"), tr("How features combine to find friends")}, workspace, actions),
      m_noticeBanner(new Banner(true)), m_featureMenu(new QMenu(this)),
      m_diagramCard(new FigureCard("tree", workspace)), m_pruningSlider(new QSlider(Qt::Horizontal)),
      m_crossValidationLabel(makeWrappedLabel({})),
      m_comparisonCard(new TableCard("feature-sets", tr("Feature sets"), workspace, 21)) {
    auto* featureButton = new QPushButton(tr("Features"));
    featureButton->setMenu(m_featureMenu);
    toolLayout()->addWidget(featureButton);
    m_diagramCard->addSubtitle(
        tr("Grown on half of the respondents; the leaves count the other half. Click a box to see its pairs."));
    m_comparisonCard->addSubtitle(tr("Means over all splits. Choose a row to see its tree."));
    auto* bottomLayout = new QHBoxLayout;
    bottomLayout->addWidget(makePruningCard(), 2);
    bottomLayout->addWidget(m_comparisonCard, 3);
    contentLayout()->addWidget(m_noticeBanner);
    contentLayout()->addWidget(m_diagramCard, 1);
    contentLayout()->addLayout(bottomLayout);

    connect(m_pruningSlider, &QSlider::valueChanged, this, &TreePage::showPrunedTree);
    connect(m_comparisonCard->view()->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (const int row = m_comparisonCard->view()->getSelectedRow(); row >= 0) {
            setSelectedFeatures(m_featureSets[static_cast<std::size_t>(row)]);
        }
    });
    connect(m_diagramCard->view(), &FigureView::nodeClicked, this, [this](std::size_t diagramNodeIndex) {
        const auto isInNode = [tree = m_tree, node = m_treeNodeIndices[diagramNodeIndex]](const PairTable& pairs,
                                                                                          std::size_t row) {
            return tree->isTestPairInNode(pairs, row, node);
        };
        Q_EMIT this->workspace().pairsRequested({tr("Test pairs in the tree's node"), isInNode});
    });
}

Card* TreePage::makePruningCard() {
    auto* card = new Card(tr("Pruning"));
    m_pruningSlider->setAccessibleName(tr("Size of the tree"));
    m_pruningSlider->setToolTip(tr("From the root alone to the whole tree"));
    m_pruningSlider->setPageStep(3);
    auto* tileLayout = new QHBoxLayout;
    for (const char* key : {"leaves", "auc", "error_rate", "baseline_error_rate"}) {
        tileLayout->addWidget(m_tiles.emplace_back(new StatTile(key, StatTile::Appearance::Plain)), 1);
    }
    card->bodyLayout()->addWidget(m_pruningSlider);
    card->bodyLayout()->addWidget(m_crossValidationLabel);
    card->bodyLayout()->addStretch();
    card->bodyLayout()->addLayout(tileLayout);
    return card;
}

QStringList TreePage::getSelectedFeatures() const {
    const QJsonArray storedKeys = workspace().getViewValue("tree_features").toArray();
    QStringList selectedKeys = workspace().getTiesData()->getFeatureKeys();
    selectedKeys.removeIf([&](const QString& key) { return !storedKeys.contains(key); });
    return selectedKeys.isEmpty()
               ? collectFeatureKeys(
                     selectFeatureSet(getAvailableFeatures(workspace().getTiesData()->getLogSummary()), "paper")
                         .value_or(FeatureList()))
               : selectedKeys;
}

void TreePage::fillReportOptions(ReportOptions& options) const {
    options.treeFeatures = workspace().getTiesData()->hasLog() ? getSelectedFeatures() : QStringList();
}

void TreePage::setSelectedFeatures(const QStringList& keys) {
    const QStringList previousKeys = getSelectedFeatures();
    workspace().setViewValue("tree_features", QJsonArray::fromStringList(keys));
    if (getSelectedFeatures() != previousKeys) {
        loadTrees(false);
    }
}

void TreePage::populateFeatureMenu(const FeatureList& menuFeatures) {
    m_featureMenu->clear();
    const QStringList selectedKeys = getSelectedFeatures();
    for (const FeatureRef& feature : menuFeatures) {
        const QString& key = feature->key;
        QAction* action = m_featureMenu->addAction(feature->title);
        action->setObjectName("use-" + key);
        action->setCheckable(true);
        action->setChecked(selectedKeys.contains(key));
        action->setDisabled(selectedKeys == QStringList{key});
        connect(action, &QAction::triggered, this, [this, key](bool isChecked) {
            QStringList keys = getSelectedFeatures();
            keys.removeAll(key);
            setSelectedFeatures(isChecked ? keys << key : keys);
        });
    }
}

void TreePage::refreshContent() {
    loadTrees(true);
}

void TreePage::loadTrees(bool shouldCompareSets) {
    loadInBackground(
        [data = workspace().getTiesData(), options = TreeAnalysisOptions{getSelectedFeatures(), shouldCompareSets}](
            const RunContext& context) { return analyseTrees(*data, options, context); },
        [this, shouldCompareSets](TreeAnalysis analysis) { showAnalysis(std::move(analysis), shouldCompareSets); },
        !shouldCompareSets);
}

void TreePage::showAnalysis(TreeAnalysis analysis, bool hasSetComparison) {
    if (hasSetComparison) {
        const Table& table = analysis.report.getTable("feature_sets");
        std::vector<TableModel::RowHeader> rowHeaders;
        m_featureSets.clear();
        for (const FeatureList& set : analysis.featureSets) {
            QStringList titles;
            QStringList& featureKeys = m_featureSets.emplace_back();
            for (const FeatureRef& feature : set) {
                titles << feature->title;
                featureKeys << feature->key;
            }
            rowHeaders.push_back({std::get<QString>(table.getCell(rowHeaders.size(), "title")), titles.join(", ")});
        }
        m_comparisonCard->model()->setTable(table, std::move(rowHeaders), "auc");
    }
    const int selectedRow = m_comparisonCard->view()->getSelectedRow();
    if (selectedRow < 0 || m_featureSets[static_cast<std::size_t>(selectedRow)] != getSelectedFeatures()) {
        const auto set = std::ranges::find(m_featureSets, getSelectedFeatures());
        m_comparisonCard->view()->clearSelection();
        m_comparisonCard->view()->selectRow(static_cast<int>(set - m_featureSets.begin()));
    }

    m_tree = std::make_shared<const DisplayedTree>(std::move(analysis.tree));
    m_noticeBanner->showMessage(Banner::Severity::Info, joinTexts(analysis.report.notices));
    m_crossValidationLabel->setText(
        tr("Cross-validation chose a size of %1. Mean AUC over all splits: %2.")
            .arg(analysis.report.getField("leaves").formatValue(), analysis.report.getField("auc").formatValue()));
    populateFeatureMenu(analysis.availableFeatures);
    const QSignalBlocker signalBlocker(m_pruningSlider);
    m_pruningSlider->setRange(0, static_cast<int>(m_tree->pruned.path.getPruningAlphas().size()) - 1);
    m_pruningSlider->setValue(m_pruningSlider->maximum() - static_cast<int>(m_tree->pruned.chosenStep));
    showPrunedTree();
}

void TreePage::showPrunedTree() {
    TreeDrawing drawing =
        drawTree(*m_tree, static_cast<std::size_t>(m_pruningSlider->maximum() - m_pruningSlider->value()));
    m_treeNodeIndices = std::move(drawing.treeNodeIndices);
    m_diagramCard->setFigures({drawing.figure});
    for (std::size_t tileIndex = 0; tileIndex < m_tiles.size(); ++tileIndex) {
        m_tiles[tileIndex]->setField(drawing.scores[tileIndex]);
    }
}

} // namespace tiescope
