#include "ui/pages/network_page.h"

#include "core/ties/analyses/network_export.h"
#include "ui/pages/network_drawing_card.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/combo_boxes.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/threshold_slider.h"

#include <QMenu>
#include <QPushButton>
#include <QSplitter>

namespace tiescope {

NetworkPage::NetworkPage(Workspace& workspace, const WindowActions& actions)
    : Page({"network", tr("Network"), tr("The ties that the log implies")}, workspace, actions),
      m_statisticsChannel(workspace.jobs()), m_scoreBox(makeComboBox("network-score", {})),
      m_slider(new ThresholdSlider), m_agreementLabel(new ElidedLabel(TextStyle::Muted)),
      m_noticeBanner(new Banner(false)), m_drawingCard(new NetworkDrawingCard(workspace)),
      m_degreeCard(new FigureCard("degrees", workspace)), m_structureCard(new FigureCard("structure", workspace)) {
    QLabel* scoreLabel = makeLabel(tr("Score"), TextStyle::Muted);
    scoreLabel->setBuddy(m_scoreBox);
    m_scoreBox->setPlaceholderText("–");
    m_scoreBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* formatMenu = new QMenu(this);
    formatMenu->addAction(tr("GraphML…"), this, [this] { exportNetwork("graphml"); })->setObjectName("export-graphml");
    formatMenu->addAction(tr("Edge list (CSV)…"), this, [this] { exportNetwork("csv"); });
    formatMenu->addAction(tr("Edge list (workbook)…"), this, [this] { exportNetwork("xlsx"); });
    auto* exportButton = new QPushButton(loadThemedIcon("export"), tr("Export network"));
    exportButton->setMenu(formatMenu);
    for (QWidget* tool : std::initializer_list<QWidget*>{scoreLabel, m_scoreBox, exportButton}) {
        toolLayout()->addWidget(tool);
    }
    m_agreementLabel->setObjectName("agreement");

    auto* sliderCard = new Card;
    sliderCard->bodyLayout()->addWidget(m_slider);
    auto* totalsCard = new Card;
    auto* tileLayout = new QHBoxLayout;
    tileLayout->setSpacing(0);
    totalsCard->bodyLayout()->addLayout(tileLayout);
    totalsCard->bodyLayout()->addWidget(m_agreementLabel);
    for (const char* key :
         {"nodes", "edges", "median_degree", "max_degree", "components", "largest_component", "mean_clustering"}) {
        tileLayout->addWidget(m_tiles.emplace_back(new StatTile(key, StatTile::Appearance::Plain)),
                              key == QLatin1StringView("median_degree") ? 6 : 5);
    }
    auto* topLayout = new QHBoxLayout;
    topLayout->addWidget(sliderCard, 37);
    topLayout->addWidget(totalsCard, 63);
    contentLayout()->addLayout(topLayout);
    contentLayout()->addWidget(m_noticeBanner);
    contentLayout()->addWidget(
        makeSplitter(Qt::Horizontal, {{m_drawingCard, 57},
                                      {makeSplitter(Qt::Vertical, {{m_degreeCard, 1}, {m_structureCard, 1}}), 43}}),
        1);

    connect(m_scoreBox, &QComboBox::activated, this, &NetworkPage::applySelectedScore);
    keepToolsVisible();
    connect(m_slider, &ThresholdSlider::thresholdEdited, this, [this](double value, bool isDragging) {
        // The threshold editor emits its value on focus loss, which a reload can cause after resetting `m_explorer`.
        if (m_explorer) {
            this->workspace().setThreshold({m_explorer->score()->key, value}, isDragging);
        }
    });
    connect(m_slider, &ThresholdSlider::dragFinished, &workspace, &Workspace::endThresholdDrag);
    connect(&workspace, &Workspace::thresholdChanged, this, &NetworkPage::onThresholdChanged);
    connect(&workspace, &Workspace::dataAboutToChange, this, [this] {
        m_statisticsChannel.discardPendingQuery();
        m_explorer.reset();
    });
}

void NetworkPage::refreshContent() {
    m_statisticsChannel.discardPendingQuery();
    m_isComputingStatistics = false;
    m_explorer.reset();
    struct LoadedNetwork {
        std::shared_ptr<const NetworkExplorer> explorer;
        NetworkLayout layout;
        Report report;
    };
    m_requestedScore = workspace().getThreshold().score;
    const auto loadNetwork = [data = workspace().getTiesData(),
                              requestedThreshold = workspace().getThreshold()](const RunContext& context) {
        const Threshold validThreshold = getScoreKeyIfAvailable(*data, requestedThreshold.score, context).isEmpty()
                                             ? Threshold()
                                             : requestedThreshold;
        auto explorer =
            std::make_shared<const NetworkExplorer>(data, validThreshold.score, validThreshold.value, context);
        return LoadedNetwork{
            explorer, explorer->computeLayout({}, context),
            explorer->buildReportAtThreshold(validThreshold.value.value_or(explorer->defaultThreshold()), context)};
    };
    loadInBackground(loadNetwork, [this](LoadedNetwork loaded) {
        showExplorer(std::move(loaded.explorer), std::move(loaded.layout));
        showReport(loaded.report);
    });
}

void NetworkPage::applySelectedScore() {
    if (const QString key = m_scoreBox->currentData().toString(); !key.isEmpty()) {
        workspace().setThreshold({key});
        return;
    }
    m_scoreBox->setCurrentIndex(m_explorer ? m_scoreBox->findData(m_explorer->score()->key) : 0);
    showOpenDialog(this, tr("Apply a saved model"), tr("Models (*.json);;All files (*)"), false,
                   [this](const QStringList& files) { workspace().importTieModel(files.front()); });
}

double NetworkPage::getEffectiveThreshold() const {
    const Threshold workspaceThreshold = workspace().getThreshold();
    return workspaceThreshold.value && workspaceThreshold.score == m_explorer->score()->key
               ? *workspaceThreshold.value
               : m_explorer->defaultThreshold();
}

void NetworkPage::showExplorer(std::shared_ptr<const NetworkExplorer> explorer, NetworkLayout layout) {
    m_explorer = std::move(explorer);
    m_scoreBox->clear();
    for (const FeatureRef& feature : m_explorer->selectableScores()) {
        m_scoreBox->addItem(makeSeriesIcon(feature->style), feature->title, feature->key);
    }
    m_scoreBox->addItem(loadThemedIcon("open"), tr("Apply a saved model…"));
    m_scoreBox->setMaxVisibleItems(m_scoreBox->count());
    m_scoreBox->setCurrentIndex(m_scoreBox->findData(m_explorer->score()->key));

    std::vector<Tick> marks;
    QStringList ruleDescriptions;
    for (const auto& [rule, value] : m_explorer->ruleThresholds()) {
        const ThresholdRuleInfo& info = getThresholdRules()[toIndex(rule)];
        marks.push_back({value, info.title});
        ruleDescriptions
            << QString("<b>%1</b> (%2): %3").arg(info.title, formatNumber(value, Format::Number), info.help);
    }
    const auto getStepValue = [sharedExplorer = m_explorer](std::size_t step) {
        return sharedExplorer->distinctWeights()[step];
    };
    const auto findStepIndex = [sharedExplorer = m_explorer](double value) {
        return static_cast<std::size_t>(std::ranges::lower_bound(sharedExplorer->distinctWeights(), value) -
                                        sharedExplorer->distinctWeights().begin());
    };
    m_slider->setSteps(tr("A tie is a score at or above"),
                       {m_explorer->distinctWeights().size(), getStepValue, findStepIndex,
                        [sharedExplorer = m_explorer](std::size_t step) {
                            return sharedExplorer->getEdgesAtThreshold(sharedExplorer->distinctWeights()[step]).size();
                        }},
                       marks);
    m_slider->setToolTip(ruleDescriptions.join("<p>"));
    m_slider->setValue(getEffectiveThreshold());
    m_drawingCard->setNetwork(m_explorer, std::move(layout), getEffectiveThreshold());
}

void NetworkPage::onThresholdChanged() {
    const QString score = workspace().getThreshold().score;
    if (!m_explorer || (score != m_requestedScore && score != m_explorer->score()->key) ||
        !m_explorer->isInRange(getEffectiveThreshold())) {
        invalidateContent();
        return;
    }
    m_slider->setValue(getEffectiveThreshold());
    m_tiles[0]->setText(formatCount(m_explorer->countPeopleAtThreshold(getEffectiveThreshold())));
    m_tiles[1]->setText(formatCount(m_explorer->getEdgesAtThreshold(getEffectiveThreshold()).size()));
    m_drawingCard->showThreshold(getEffectiveThreshold());
    if (!m_isComputingStatistics) {
        computeStatistics();
    }
}

/// Only one job runs at a time and a threshold change does not cancel it, so the plots keep updating during a long
/// drag.
void NetworkPage::computeStatistics() {
    m_isComputingStatistics = true;
    const double value = getEffectiveThreshold();
    const auto showStatistics = [this, value](const Report& report) {
        m_isComputingStatistics = false;
        showReport(report);
        if (getEffectiveThreshold() != value) {
            onThresholdChanged();
        }
    };
    m_statisticsChannel.startQuery(
        tr("Measuring the network"),
        [explorer = m_explorer, value](const RunContext& context) {
            return explorer->buildReportAtThreshold(value, context);
        },
        showStatistics,
        [this](const std::optional<Error>& error) {
            m_isComputingStatistics = false;
            showErrorOrCancellation(error);
        });
}

void NetworkPage::showReport(const Report& report) {
    for (StatTile* tile : m_tiles) {
        tile->setField(report.getField(tile->objectName()));
    }
    const bool hasLabelAgreement = m_explorer->ruleThresholds().contains(ThresholdRule::BestF1);
    std::vector<ReportField> agreementFields;
    for (const char* key : {"precision", "recall", "recall_all_friends", "f1", "f1_keep_all"}) {
        if (hasLabelAgreement) {
            agreementFields.push_back(report.getField(key));
        }
    }
    m_agreementLabel->setText(hasLabelAgreement
                                  ? tr("On the labelled pairs: %1").arg(formatReportFields(agreementFields))
                                  : tr("Not checked against labels"));
    m_noticeBanner->showMessage(Banner::Severity::Info, joinTexts(report.notices));
    std::array<std::vector<Figure>, 2> figures;
    for (const Figure& figure : report.figures) {
        figures[figure.key == "degrees" || figure.key == "respondent-degrees" ? 0 : 1].push_back(figure);
    }
    std::ranges::reverse(figures[0]);
    m_degreeCard->parentWidget()->setHidden(report.figures.empty());
    if (!report.figures.empty()) {
        m_degreeCard->setFigures(std::move(figures[0]));
        m_structureCard->setFigures(std::move(figures[1]));
    }
}

void NetworkPage::exportNetwork(const QString& format) {
    if (!m_explorer) {
        return;
    }
    showSaveDialog(this, tr("Export network"), "network." + format, QString("*.%1").arg(format),
                   [this, explorer = m_explorer, value = getEffectiveThreshold(),
                    pseudonyms = workspace().getPseudonyms()](const QString& path) {
                       workspace().exportFile(path, [=](const RunContext& context) {
                           tiescope::exportNetwork(explorer->tiesData(), explorer->getEdgesAtThreshold(value), path,
                                                   context, pseudonyms);
                       });
                   });
}

} // namespace tiescope
