#pragma once

#include "core/ties/analyses/network_explorer.h"
#include "ui/pages/page.h"

class QComboBox;

namespace tiescope {

class Banner;
class FigureCard;
class NetworkDrawingCard;
class ThresholdSlider;

/// Shows the inferred network at the workspace's threshold: its totals, its drawing, and Figures 5 and 6 of the paper.
class NetworkPage : public Page {
    Q_OBJECT

public:
    NetworkPage(Workspace& workspace, const WindowActions& actions);

private:
    void refreshContent() override;
    void showExplorer(std::shared_ptr<const NetworkExplorer> explorer, NetworkLayout layout);
    void applySelectedScore();
    void onThresholdChanged();
    void computeStatistics();
    void showReport(const Report& report);
    void exportNetwork(const QString& format);
    /// Returns the workspace's threshold if it is set for the displayed score, and otherwise the default threshold.
    [[nodiscard]] double getEffectiveThreshold() const;

    std::shared_ptr<const NetworkExplorer> m_explorer;
    /// The workspace's score at the last load. The explorer uses the default score if this one is unavailable.
    QString m_requestedScore;
    JobChannel m_statisticsChannel;
    bool m_isComputingStatistics = false;
    QComboBox* m_scoreBox;
    ThresholdSlider* m_slider;
    QLabel* m_agreementLabel;
    std::vector<StatTile*> m_tiles;
    Banner* m_noticeBanner;
    NetworkDrawingCard* m_drawingCard;
    FigureCard* m_degreeCard;
    FigureCard* m_structureCard;
};

} // namespace tiescope
