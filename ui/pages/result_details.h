#pragma once

#include "core/dyads/analyses/dyad_evaluation.h"
#include "core/dyads/analyses/dyad_prediction.h"
#include "ui/widgets/result_cards.h"

namespace tiescope {

class ThresholdSlider;

/// Shows one result of the Models page: its held-out predictions, a threshold slider for classification, and its
/// predictions for unrated rows.
class ResultDetails : public QWidget {
    Q_OBJECT

public:
    explicit ResultDetails(Workspace& workspace);

    /// Shows `result`, which belongs to `evaluation`, and starts predicting any unrated rows on a worker thread.
    void showResult(const DyadEvaluation& evaluation, const DyadResult& result);

private:
    void showConfusionAtThreshold(double threshold);

    Workspace& m_workspace;
    JobChannel m_predictionJob;
    ThresholdCurve m_curve;
    FigureCard* m_figureCard;
    Card* m_thresholdCard;
    ThresholdSlider* m_slider;
    ReportFieldList* m_confusionFields;
    TableCard* m_unratedCard;
};

} // namespace tiescope
