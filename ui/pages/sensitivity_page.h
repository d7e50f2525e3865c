#pragma once

#include "ui/pages/page.h"

namespace tiescope {

class Banner;
class FigureCard;
class TableCard;

/// Shows how AUC and the network change with bin width and maximum lag.
class SensitivityPage : public Page {
    Q_OBJECT

public:
    SensitivityPage(Workspace& workspace, const WindowActions& actions);

private:
    void refreshContent() override;

    QString m_scoreKey;
    std::vector<TiesSettings> m_rowSettings; ///< The settings of each table row.
    QLabel* m_methodLabel;
    Banner* m_noticeBanner;
    std::array<FigureCard*, 2> m_figureCards;
    TableCard* m_tableCard;
};

} // namespace tiescope
