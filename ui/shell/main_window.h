#pragma once

#include "core/project/import_preview.h"
#include "ui/pages/page.h"

#include <QMainWindow>

class QMenu;
class QStackedWidget;

namespace tiescope {

class Banner;
class Sidebar;

/// The application window. Owns the workspace, the menus and the pages, and handles navigation between pages.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Classifies `files` in the background, then opens the project among them or shows the matching import dialogs.
    void openFiles(const QStringList& files);
    /// Opens the sample project with a simulated match log.
    void openTiesSample();

    [[nodiscard]] Workspace& workspace() { return m_workspace; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addFileMenu();
    void addEditMenu();
    void addExportActions(QMenu& fileMenu);
    void addPreferenceMenus(QMenu& viewMenu);
    void showReportExportDialog();
    void addHelpMenu();
    void addPages(QMenu& viewMenu);
    /// Shows the page with `pageKey`, or the Start page if the key is unknown.
    void showPage(const QString& pageKey);
    void showOpenedProject();
    void updateProjectTitle();
    /// Navigates to `pageKey` and warns about `firstBadRowMessage`. Each step is skipped if its argument is empty.
    void showImportResult(const QString& pageKey, const QString& firstBadRowMessage);
    void showStudyImportDialog(const QString& file);
    /// Shows the import dialog for the logs, else the labels, else the attributes in `files`. After a successful
    /// import, continues with the remaining files.
    void showNextImportDialog(ClassifiedFiles files);

    Workspace m_workspace;
    JobChannel m_fileClassificationChannel{m_workspace.jobs()};
    WindowActions m_actions;
    bool m_isQuitConfirmed = false;
    QStringList m_pageKeys;
    Sidebar* m_sidebar;
    QStackedWidget* m_pages;
    Banner* m_banner;
};

} // namespace tiescope
