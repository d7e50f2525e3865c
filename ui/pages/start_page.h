#pragma once

#include "ui/pages/page.h"

namespace tiescope {

/// Shows buttons to import a log or a study, and to open a sample, a project or a recent project.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage(Workspace& workspace, const WindowActions& actions);

private:
    void addToRecentProjects();
    void showRecentProjects();

    Workspace& m_workspace;
    QWidget* m_recentProjectList;
};

} // namespace tiescope
