#include "ui/pages/predictors_page.h"

#include "core/charts/score_figures.h"
#include "core/ties/dataset/scores.h"
#include "ui/pages/inputs_dialog.h"
#include "ui/pages/threshold_card.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/result_cards.h"

#include <QJsonArray>
#include <QPushButton>
#include <QSplitter>

namespace tiescope {

PredictorsPage::PredictorsPage(Workspace& workspace, const WindowActions& actions)
    : Page({"predictors", tr("Predictors"), tr("Which features reveal friendship")}, workspace, actions),
      m_noticeBanner(new Banner(true)), m_methodLabel(new ElidedLabel(TextStyle::Muted)),
      m_tableCard(new TableCard("predictors", tr("Together and one at a time"), workspace, 22)),
      m_curveCard(new FigureCard("curves", workspace)), m_thresholdCard(new ThresholdCard(workspace)),
      m_distributionCard(new FigureCard("distributions", workspace)) {
    auto* saveButton = new QPushButton(loadThemedIcon("export"), tr("Save the combined model…"));
    saveButton->setObjectName("save-tie-model");
    connect(saveButton, &QPushButton::clicked, this, &PredictorsPage::saveModel);
    toolLayout()->addWidget(m_methodLabel);
    auto* inputsButton = new QPushButton(tr("Inputs…"));
    inputsButton->setObjectName("choose-inputs");
    // The button is visible only once the features are loaded.
    connect(inputsButton, &QPushButton::clicked, this, [this, &workspace] {
        (new InputsDialog(workspace.getTiesData()->getFeatures({}), workspace, this))->open();
    });
    toolLayout()->addWidget(inputsButton);
    toolLayout()->addWidget(saveButton);
    m_tableCard->addSubtitle(tr("Tick a row to draw its curve, and choose one to set its threshold."));
    m_splitter = makeSplitter(
        Qt::Vertical,
        {{m_tableCard, 1},
         {makeSplitter(Qt::Horizontal, {{m_curveCard, 500}, {m_thresholdCard, 310}, {m_distributionCard, 270}}), 1}});
    contentLayout()->addWidget(m_noticeBanner);
    contentLayout()->addWidget(m_splitter, 1);

    connect(m_tableCard->model(), &TableModel::checkStateChanged, this, &PredictorsPage::onCheckStateChanged);
    connect(m_tableCard->view()->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &PredictorsPage::onRowSelected);
    connect(&workspace, &Workspace::thresholdChanged, this, &PredictorsPage::showSelectedPredictorAndThreshold);
    for (const auto& [card, dragHandler] : {std::pair{m_curveCard, &PredictorsPage::onCurveMarkerDragged},
                                            {m_distributionCard, &PredictorsPage::onDistributionMarkerDragged}}) {
        connect(card->view(), &FigureView::markerDragged, this, dragHandler);
        connect(card->view(), &FigureView::markerReleased, &workspace, &Workspace::endThresholdDrag);
    }
}

void PredictorsPage::saveModel() {
    showSaveDialog(
        this, tr("Save the combined model"), "ties-model.json", tr("Models (*.json)"), [this](const QString& path) {
            workspace().exportFile(path, [data = workspace().getTiesData(), path](const RunContext& context) {
                const SplitOptions splits{.seed = data->seed()};
                saveCombinedModel(*data, data->makeRecipe(combinedScoreKey, context),
                                  splits.makeSplits(data->getLabelledPairs(context)), splits.seed, path, context);
            });
        });
}

void PredictorsPage::refreshContent() {
    loadInBackground(
        [data = workspace().getTiesData()](const RunContext& context) {
            QStringList scoreKeys = QStringList{"all"} + listBuiltInScoreKeys(*data);
            for (const TieScorer& scorer : getTieScorers()) {
                scoreKeys << (scorer.isImported ? getScoreKeyIfAvailable(*data, scorer.key, context) : QString());
            }
            scoreKeys.removeAll(QString());
            return evaluatePredictors(*data, {scoreKeys}, context);
        },
        [this](Evaluation evaluation) { showEvaluation(std::move(evaluation)); });
}

void PredictorsPage::showEvaluation(Evaluation evaluation) {
    m_evaluation = std::make_shared<const Evaluation>(std::move(evaluation));
    m_selectedPredictor = nullptr;
    const Report& report = m_evaluation->report;
    const QJsonArray checkedKeys = workspace().getViewValue("ticked").toArray(
        {combinedScoreKey, logOnlyScoreKey, savedModelScoreKey, "autocorrelation", "pair_frequency",
         "normalized_frequency", "schedule_entropy", "assists"});
    std::vector<TableModel::RowHeader> rowHeaders;
    for (const Predictor& predictor : m_evaluation->predictors) {
        const Feature& feature = *predictor.feature;
        rowHeaders.push_back(
            {feature.title,
             feature.symbol.isEmpty() ? feature.help : tr("%1 In the paper: %2.").arg(feature.help, feature.symbol),
             makeSeriesIcon(predictor.feature->style), checkedKeys.contains(feature.key)});
    }
    m_tableCard->model()->setTable(report.getTable("predictors"), std::move(rowHeaders), "auc");
    resizeFirstPaneToContent(*m_splitter);
    m_methodLabel->setText(formatProvenance(report));
    m_noticeBanner->showMessage(Banner::Severity::Info, joinTexts(report.notices));
    showCurves();
    showSelectedPredictorAndThreshold();
}

void PredictorsPage::showCurves() {
    std::vector<Figure> figures{m_evaluation->report.getFigure("roc"),
                                m_evaluation->report.getFigure("precision-recall")};
    for (Figure& figure : figures) {
        std::erase_if(figure.series, [&](const Series& series) {
            return std::ranges::contains(m_evaluation->predictors, series.style,
                                         [](const Predictor& predictor) { return predictor.feature->style; });
        });
    }
    for (std::size_t row = 0; const Predictor& predictor : m_evaluation->predictors) {
        if (m_tableCard->model()->isRowChecked(row++)) {
            figures[0].series.push_back(predictor.roc);
            figures[1].series.push_back(predictor.precisionRecall);
        }
    }
    figures.push_back(m_evaluation->report.getFigure("calibration"));
    m_curveCard->setFigures(std::move(figures));
}

void PredictorsPage::showSelectedPredictorAndThreshold() {
    const Threshold threshold = workspace().getThreshold();
    if (!m_evaluation) {
        return;
    }
    const Predictor* requestedPredictor = m_evaluation->findPredictor(threshold.score);
    const Predictor* predictor = requestedPredictor != nullptr ? requestedPredictor : &m_evaluation->predictors.front();
    const auto row = static_cast<std::size_t>(predictor - m_evaluation->predictors.data());
    if (std::exchange(m_selectedPredictor, predictor) != predictor) {
        m_tableCard->view()->selectRow(static_cast<int>(row));
        m_thresholdCard->setPredictor({m_evaluation, predictor}, m_evaluation->unmetFriendCount);
        m_distributionCard->setFigures({predictor->distributions});
    }
    const double value =
        requestedPredictor != nullptr && threshold.value ? *threshold.value : predictor->bestF1Threshold;
    const ConfusionMatrix confusion = predictor->curve.getConfusionMatrix(predictor->curve.findCutIndex(value));
    const bool isCurveVisible = m_tableCard->model()->isRowChecked(row);
    m_thresholdCard->showThreshold(value);
    m_curveCard->setMarker(0, isCurveVisible ? std::optional(Marker{confusion.falsePositiveRate(), confusion.recall()})
                                             : std::nullopt);
    m_curveCard->setMarker(1, isCurveVisible && confusion.precision()
                                  ? std::optional(Marker{confusion.recall(), confusion.precision()})
                                  : std::nullopt);
    m_distributionCard->setMarker(0, Marker{value});
}

void PredictorsPage::onCheckStateChanged() {
    QJsonArray checkedKeys;
    for (std::size_t row = 0; row < m_evaluation->predictors.size(); ++row) {
        if (m_tableCard->model()->isRowChecked(row)) {
            checkedKeys << m_evaluation->predictors[row].feature->key;
        }
    }
    workspace().setViewValue("ticked", checkedKeys);
    showCurves();
    showSelectedPredictorAndThreshold();
}

void PredictorsPage::onRowSelected() {
    if (const int row = m_tableCard->view()->getSelectedRow(); row >= 0) {
        const QString& score = m_evaluation->predictors[static_cast<std::size_t>(row)].feature->key;
        if (m_selectedPredictor == nullptr || score != m_selectedPredictor->feature->key) {
            workspace().setThreshold({score});
        }
    }
}

void PredictorsPage::onCurveMarkerDragged(QPointF point) {
    const ThresholdCurve& curve = m_selectedPredictor->curve;
    const std::size_t cutIndex =
        (m_curveCard->currentFigureIndex() == 0 ? findCutNearRocPoint
                                                : findCutNearPrecisionRecallPoint)(curve, point.x(), point.y());
    workspace().setThreshold({m_selectedPredictor->feature->key, curve.getCutScore(cutIndex)}, true);
}

void PredictorsPage::onDistributionMarkerDragged(QPointF point) {
    const ThresholdCurve& curve = m_selectedPredictor->curve;
    workspace().setThreshold({m_selectedPredictor->feature->key,
                              curve.getCutScore(std::min(curve.findCutIndex(point.x()), curve.cutCount() - 1))},
                             true);
}

} // namespace tiescope
