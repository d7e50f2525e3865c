#pragma once

#include "core/ties/analyses/history.h"
#include "ui/pages/page.h"

namespace tiescope {

class Banner;
class FigureCard;
class TableCard;

/// Shows AUC by the length of a respondent's history. Clicking a bin opens its pairs.
class HistoryPage : public Page {
    Q_OBJECT

public:
    HistoryPage(Workspace& workspace, const WindowActions& actions);

private:
    void refreshContent() override;
    void showLengthsWithoutLabels(const Figure& lengthFigure);
    void requestPairsInBin(std::size_t binIndex);

    std::vector<HistoryBin> m_bins;
    Banner* m_missingLabelsBanner;
    QLabel* m_methodLabel;
    FigureCard* m_curveCard;
    FigureCard* m_lengthCard;
    TableCard* m_tableCard;
};

} // namespace tiescope
