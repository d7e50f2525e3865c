#include "core/base/language.h"
#include "core/base/text.h"
#include "core/project/sample.h"
#include "ui/shell/appearance.h"
#include "ui/shell/main_window.h"
#include "ui/shell/manual.h"
#include "ui/shell/report_export.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/excluded_rows_dialog.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/icons.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QStandardPaths>

namespace tiescope {

namespace {

/// Adds a submenu of mutually exclusive (key, title) `choices`. `onSelected` receives the key of the clicked entry.
void addExclusiveChoiceMenu(QMenu& parent, const QString& title,
                            const std::vector<std::pair<QString, QString>>& choices, const QString& selectedKey,
                            const std::function<void(const QString&)>& onSelected) {
    QMenu* menu = parent.addMenu(title);
    auto* group = new QActionGroup(menu);
    for (const auto& [key, name] : choices) {
        QAction* action =
            group->addAction(menu->addAction(name, menu, [onSelected, choiceKey = key] { onSelected(choiceKey); }));
        action->setObjectName("choose-" + key);
        action->setCheckable(true);
        action->setChecked(key == selectedKey);
    }
}

QString getSampleProjectPath(const QString& name) {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)).filePath(name + ".tiescope");
}

} // namespace

void MainWindow::addFileMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    const QString tableFileFilter =
        tr("Tables (*.csv *.tsv *.txt *.dat *.xlsx *.xlsm *.parquet *.json *.jsonl *.ndjson *.sav *.zsav *.dta "
           "*.gz *.zst);;All files (*)");
    m_actions.importLog = menu->addAction(
        loadThemedIcon("import"), tr("&Import log…"), Qt::CTRL | Qt::Key_I, this, [this, tableFileFilter] {
            showOpenDialog(this, tr("Import a log"), tableFileFilter, true,
                           [this](const QStringList& files) { showNextImportDialog({.logPaths = files}); });
        });
    m_actions.importLabels = menu->addAction(
        loadThemedIcon("labels"), tr("Import &labels…"), Qt::CTRL | Qt::Key_L, this, [this, tableFileFilter] {
            showOpenDialog(this, tr("Import labels"), tableFileFilter, false,
                           [this](const QStringList& files) { showNextImportDialog({.labelsPath = files.front()}); });
        });
    m_actions.importLabels->setObjectName("import-labels");
    m_actions.importLabels->setEnabled(false);
    m_actions.importPeople =
        menu->addAction(loadThemedIcon("pairs"), tr("Import &attributes…"), this, [this, tableFileFilter] {
            showOpenDialog(
                this, tr("Import people's attributes"), tableFileFilter, false,
                [this](const QStringList& files) { showNextImportDialog({.attributesPath = files.front()}); });
        });
    m_actions.importPeople->setObjectName("import-people");
    m_actions.importPeople->setEnabled(false);
    m_actions.importStudy = menu->addAction(
        loadThemedIcon("study"), tr("Import s&tudy…"), Qt::CTRL | Qt::Key_T, this, [this, tableFileFilter] {
            showOpenDialog(this, tr("Import a study"), tableFileFilter, false,
                           [this](const QStringList& files) { showStudyImportDialog(files.front()); });
        });
    m_actions.showLeftOut =
        menu->addAction(tr("Rows left out…"), this, [this] { (new ExcludedRowsDialog(m_workspace, this))->open(); });
    m_actions.showLeftOut->setObjectName("show-left-out");
    m_actions.showLeftOut->setEnabled(false);
    menu->addSeparator();
    m_actions.openProject =
        menu->addAction(loadThemedIcon("open"), tr("&Open project…"), QKeySequence::Open, this, [this] {
            showOpenDialog(this, tr("Open a project"), tr("Tiescope projects (*.tiescope);;All files (*)"), false,
                           [this](const QStringList& files) { m_workspace.openProject(files.front()); });
        });
    m_actions.openSample =
        menu->addAction(loadThemedIcon("sample"), tr("Open the &sample log"), this, &MainWindow::openTiesSample);
    m_actions.openStudySample = menu->addAction(loadThemedIcon("sample"), tr("Open the sample stud&y"), this, [this] {
        m_workspace.openSample(getSampleProjectPath("Study sample"), createStudySample);
    });
    menu->addSeparator();
    addExportActions(*menu);
    menu->addSeparator();
    menu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::openTiesSample() {
    m_workspace.openSample(getSampleProjectPath("Match sample"), createTiesSample);
}

void MainWindow::addEditMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Edit"));
    menu->addActions({m_workspace.undoStack().createUndoAction(this), m_workspace.undoStack().createRedoAction(this)});
    menu->actions()[0]->setShortcuts(QKeySequence::Undo);
    menu->actions()[1]->setShortcuts(QKeySequence::Redo);
    // Announce undo and redo, because the affected value may be on a hidden page.
    connect(menu->actions()[0], &QAction::triggered, this, [this] {
        Q_EMIT m_workspace.statusMessagePosted(tr("Undone: %1").arg(m_workspace.undoStack().redoText()));
    });
    connect(menu->actions()[1], &QAction::triggered, this, [this] {
        Q_EMIT m_workspace.statusMessagePosted(tr("Redone: %1").arg(m_workspace.undoStack().undoText()));
    });
}

void MainWindow::addExportActions(QMenu& fileMenu) {
    QAction* reportAction = fileMenu.addAction(loadThemedIcon("export"), tr("Export &report…"), Qt::CTRL | Qt::Key_R,
                                               this, &MainWindow::showReportExportDialog);
    QAction* pseudonymsAction = fileMenu.addAction(tr("&Pseudonyms in exports"), this, [this](bool isEnabled) {
        m_workspace.setViewValue("pseudonyms", isEnabled);
        updateProjectTitle();
    });
    pseudonymsAction->setObjectName("use-pseudonyms");
    pseudonymsAction->setCheckable(true);
    reportAction->setEnabled(false);
    pseudonymsAction->setEnabled(false);
    connect(&m_workspace, &Workspace::dataChanged, this, [this, reportAction, pseudonymsAction] {
        reportAction->setEnabled(true);
        pseudonymsAction->setEnabled(true);
        pseudonymsAction->setChecked(m_workspace.getPseudonyms().isEnabled());
    });
}

void MainWindow::showReportExportDialog() {
    showSaveDialog(this, tr("Export report"), windowTitle() + ".html", tr("Web pages (*.html)"),
                   [this](const QString& path) {
                       ReportOptions options;
                       for (const Page* page : findChildren<Page*>()) {
                           page->fillReportOptions(options);
                       }
                       tiescope::startReportExport(m_workspace, options, path);
                   });
}

void MainWindow::addPreferenceMenus(QMenu& viewMenu) {
    viewMenu.addSeparator();
    addExclusiveChoiceMenu(viewMenu, tr("&Theme"),
                           {{"system", tr("As the &system")}, {"light", tr("&Light")}, {"dark", tr("&Dark")}},
                           loadThemeSetting(), saveAndApplyTheme);
    auto languageChoices = listLanguages();
    languageChoices.insert(languageChoices.begin(), {"system", tr("As the &system")});
    addExclusiveChoiceMenu(
        viewMenu, tr("L&anguage"), languageChoices, loadLanguageSetting(), [this](const QString& language) {
            saveLanguageSetting(language);
            m_banner->showMessage(Banner::Severity::Info, tr("The language changes when Tiescope is next started."));
        });
}

void MainWindow::addHelpMenu() {
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    menu->addAction(tr("&Manual"), Qt::Key_F1, this, [this] { showManual(this); });
    menu->addAction(tr("&About Tiescope"), this, [this] {
        QMessageBox::about(
            this, tr("About Tiescope"),
            tr("Tiescope %1\n\nIt follows Merritt, Jacobs, Mason and Clauset (2013) on ties, and Frommel, Sagl, "
               "Depping, Johanson, Miller and Mandryk (2020) on dyads. The word lists and the German translation are "
               "model-written.\n\nFree software under the GNU General Public License, version 3 or later.")
                .arg(getApplicationVersion()));
    });
}

} // namespace tiescope
