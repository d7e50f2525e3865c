#pragma once

#include "core/ties/analyses/pair_inspection.h"
#include "ui/widgets/result_cards.h"

class QComboBox;
class QStackedLayout;

namespace tiescope {

/// Shows the features, label and timelines of the workspace's selected pair.
class PairInspector : public QWidget {
    Q_OBJECT

public:
    explicit PairInspector(Workspace& workspace);

    void loadSelectedPair();

private:
    void showPair(const PairInspection& inspection);
    void showHint(const QString& text);

    Workspace& m_workspace;
    JobChannel m_inspectionChannel;
    QStackedLayout* m_stack;
    QLabel* m_hintLabel;
    TableCard* m_featureCard;
    QComboBox* m_labelBox;
    SelectedPair m_displayedPair;
    QLabel* m_summaryLabel;
    FigureCard* m_timelineCard;
    FigureCard* m_lagCard;
    FigureCard* m_weekCard;
};

} // namespace tiescope
