#pragma once

#include "ui/pages/page.h"

class QTabBar;

namespace tiescope {

class Banner;
class FigureCard;
class RecordingsView;
class TableCard;

/// Shows the study's totals, recordings, features with their missing values, and a saved model's predictions.
class StudyPage : public Page {
    Q_OBJECT

public:
    StudyPage(Workspace& workspace, const WindowActions& actions);

private:
    struct Overview;

    void refreshContent() override;
    void showOverview(Overview overview);
    void showMissingFiles(const QStringList& paths);
    /// Applies the model file at `modelPath` to the study on a worker thread, and shows the predictions.
    void applySavedModel(const QString& modelPath);

    JobChannel m_predictionJob;
    ExtractionSettings m_extractionSettings;
    Banner* m_noticeBanner;
    Banner* m_nextStepBanner;
    Banner* m_missingFilesBanner;
    QPushButton* m_extractButton;
    QTabBar* m_viewTabs;
    std::vector<StatTile*> m_tiles;
    RecordingsView* m_recordingsView;
    TableCard* m_featuresCard;
    FigureCard* m_outcomeCard;
    TableCard* m_rowsCard;
    TableCard* m_predictionsCard;
};

} // namespace tiescope
