#include "ui/pages/result_details.h"

#include "core/charts/score_figures.h"
#include "ui/widgets/threshold_slider.h"

namespace tiescope {

ResultDetails::ResultDetails(Workspace& workspace)
    : m_workspace(workspace), m_predictionJob(workspace.jobs()), m_figureCard(new FigureCard("result", workspace)),
      m_thresholdCard(new Card(tr("Threshold"))), m_slider(new ThresholdSlider), m_confusionFields(new ReportFieldList),
      m_unratedCard(new TableCard("unrated", tr("Unrated rows"), workspace, 22)) {
    m_thresholdCard->bodyLayout()->addWidget(m_slider);
    m_thresholdCard->bodyLayout()->addWidget(m_confusionFields);
    m_thresholdCard->bodyLayout()->addStretch();
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(spacing::normal + 2);
    layout->addWidget(m_figureCard, 4);
    layout->addWidget(m_thresholdCard, 3);
    layout->addWidget(m_unratedCard, 3);
    connect(m_slider, &ThresholdSlider::thresholdEdited, this, &ResultDetails::showConfusionAtThreshold);
    connect(m_figureCard->view(), &FigureView::markerDragged, this, [this](QPointF point) {
        showConfusionAtThreshold(m_curve.getCutScore(findCutNearRocPoint(m_curve, point.x(), point.y())));
    });
    connect(&workspace, &Workspace::dataAboutToChange, this, [this] { m_predictionJob.discardPendingQuery(); });
}

void ResultDetails::showResult(const DyadEvaluation& evaluation, const DyadResult& result) {
    m_figureCard->setFigures({makeRocOrScatterFigure(evaluation, result)});
    m_thresholdCard->setVisible(result.task == Task::Classify);
    if (result.task == Task::Classify) {
        m_curve = computeThresholdCurve(evaluation, result);
        m_slider->setSteps(tr("High is a score at or above"), makeThresholdSteps(m_curve),
                           {{0.5, tr("The model's own")}});
        showConfusionAtThreshold(0.5);
    }
    m_unratedCard->hide();
    m_predictionJob.discardPendingQuery();
    if (const std::shared_ptr<const Study> study = m_workspace.study();
        study && study->rows.size() > evaluation.reportedRatings.size()) {
        const auto showUnratedPredictions = [this](Table table) {
            m_unratedCard->model()->setTable(std::move(table));
            m_unratedCard->show();
        };
        m_predictionJob.startQuery(
            tr("Predicting the unrated rows"),
            [study, options = TrainingOptions{result.set, result.model, result.task}](const RunContext& context) {
                return predictUnratedRows(*study, options, context);
            },
            showUnratedPredictions, m_workspace.makeFailureReporter());
    }
}

void ResultDetails::showConfusionAtThreshold(double threshold) {
    const ConfusionMatrix counts = m_curve.getConfusionMatrix(m_curve.findCutIndex(threshold));
    m_slider->setValue(threshold);
    m_figureCard->setMarker(0, Marker{counts.falsePositiveRate(), counts.recall()});
    m_confusionFields->setFields(
        {makeCountField("high_found", tr("High, and predicted high"), counts.truePositives),
         makeCountField("high_missed", tr("High, but predicted low"), counts.falseNegatives),
         makeCountField("low_missed", tr("Low, but predicted high"), counts.falsePositives),
         makeCountField("low_found", tr("Low, and predicted low"), counts.trueNegatives),
         {{"macro_f1", tr("Macro F1"), Format::Score,
           tr("Computed from each row's mean prediction over the repeats. The score is optimistic for a "
              "threshold that was tuned on these predictions.")},
          counts.macroF1()}});
}

} // namespace tiescope
