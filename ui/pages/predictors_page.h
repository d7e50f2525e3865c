#pragma once

#include "core/ties/analyses/evaluation.h"
#include "ui/pages/page.h"

namespace tiescope {

class Banner;
class FigureCard;
class TableCard;
class ThresholdCard;

/// Shows Table I of the paper, the curves of the checked predictors, and the threshold of the selected predictor.
class PredictorsPage : public Page {
    Q_OBJECT

public:
    PredictorsPage(Workspace& workspace, const WindowActions& actions);

private:
    void refreshContent() override;
    void showEvaluation(Evaluation evaluation);
    void saveModel();
    void showCurves();
    void showSelectedPredictorAndThreshold();
    void onCheckStateChanged();
    void onRowSelected();
    void onCurveMarkerDragged(QPointF point);
    void onDistributionMarkerDragged(QPointF point);

    std::shared_ptr<const Evaluation> m_evaluation;
    const Predictor* m_selectedPredictor = nullptr; ///< Points into `m_evaluation`.
    Banner* m_noticeBanner;
    QLabel* m_methodLabel;
    TableCard* m_tableCard;
    FigureCard* m_curveCard;
    ThresholdCard* m_thresholdCard;
    FigureCard* m_distributionCard;
    QSplitter* m_splitter;
};

} // namespace tiescope
