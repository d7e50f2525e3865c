#pragma once

#include "ui/pages/page.h"

namespace tiescope {

class Banner;
class FigureCard;
class ImportsCard;
class SettingsCard;

/// Shows the imported and excluded rows, the label coverage, the activity over time and the settings.
class DataPage : public Page {
    Q_OBJECT

public:
    DataPage(Workspace& workspace, const WindowActions& actions);

private:
    void refreshContent() override;
    void showLogSummary(const Report& logReport, const std::optional<Report>& attributes);
    void showLabelSummary(const std::optional<Report>& labelReport);
    void showNotices(const Report& logReport, const std::optional<Report>& labelReport);
    void confirmCaseMerge();

    Banner* m_noticeBanner;
    std::vector<StatTile*> m_tiles;
    FigureCard* m_rhythmCard;
    FigureCard* m_activityCard;
    ReportFieldList* m_logFields;
    ReportFieldList* m_labelFields;
    QLabel* m_labelNote;
    SettingsCard* m_settingsCard;
    ImportsCard* m_importsCard;
    QPushButton* m_attributesButton;
};

} // namespace tiescope
