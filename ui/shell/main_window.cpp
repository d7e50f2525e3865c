#include "ui/shell/main_window.h"

#include "ui/pages/data_page.h"
#include "ui/pages/history_page.h"
#include "ui/pages/models_page.h"
#include "ui/pages/network_page.h"
#include "ui/pages/pairs_page.h"
#include "ui/pages/predictors_page.h"
#include "ui/pages/sensitivity_page.h"
#include "ui/pages/sql_page.h"
#include "ui/pages/start_page.h"
#include "ui/pages/study_page.h"
#include "ui/pages/tree_page.h"
#include "ui/shell/label_import_dialog.h"
#include "ui/shell/log_import_dialog.h"
#include "ui/shell/people_import_dialog.h"
#include "ui/shell/progress_strip.h"
#include "ui/shell/sidebar.h"
#include "ui/shell/study_import_dialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/icons.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>

namespace tiescope {

namespace {

/// Disables height-for-width, which would re-wrap the text of all pages, including hidden ones, on every layout pass.
class PageStack : public QStackedWidget {
public:
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

QStringList getDroppedLocalPaths(const QMimeData& mimeData) {
    QStringList files;
    for (const QUrl& url : mimeData.urls()) {
        if (url.isLocalFile()) {
            files << url.toLocalFile();
        }
    }
    return files;
}

} // namespace

MainWindow::MainWindow() : m_sidebar(new Sidebar), m_pages(new PageStack), m_banner(new Banner(true)) {
    setAcceptDrops(true);
    resize(1280, 720);
    restoreGeometry(QSettings().value("geometry").toByteArray());
    addFileMenu();
    addEditMenu();
    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    addPages(*viewMenu);
    addPreferenceMenus(*viewMenu);
    addHelpMenu();

    m_banner->setObjectName("error-banner");
    auto* progressStrip = new ProgressStrip(m_workspace.jobs());
    auto* bannerRow = new QHBoxLayout;
    bannerRow->setContentsMargins(spacing::page, spacing::normal, spacing::page, 0);
    bannerRow->addWidget(m_banner);
    setCentralWidget(new QWidget);
    auto* layout = new QGridLayout(centralWidget());
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_sidebar, 0, 0, 3, 1);
    layout->addLayout(bannerRow, 0, 1);
    layout->addWidget(m_pages, 1, 1);
    layout->addWidget(progressStrip, 2, 1);
    layout->setRowStretch(1, 1);

    connect(&m_workspace, &Workspace::errorOccurred, this,
            [this](const Error& error) { m_banner->showMessage(Banner::Severity::Critical, error.text()); });
    connect(&m_workspace, &Workspace::statusMessagePosted, progressStrip, &ProgressStrip::showAnnouncement);
    connect(&m_workspace, &Workspace::projectOpened, this, &MainWindow::showOpenedProject);
    connect(&m_workspace, &Workspace::dataChanged, this, [this] {
        m_actions.importLabels->setEnabled(m_workspace.getTiesData()->hasLog());
        m_actions.importPeople->setEnabled(m_workspace.getTiesData()->hasLog());
        m_actions.showLeftOut->setEnabled(true);
    });
    connect(&m_workspace, &Workspace::importFinished, this, &MainWindow::showImportResult);
    connect(&m_workspace, &Workspace::pairsRequested, this, [this] { showPage("pairs"); });
    connect(&m_workspace, &Workspace::pairRequested, this, [this] { showPage("pairs"); });
    connect(&m_workspace, &Workspace::importChangeRequested, this, [this](const ImportRecord& record) {
        auto* dialog = new LogImportDialog({record.file}, m_workspace, this);
        dialog->replaceImport(record);
        dialog->openWithPreview();
    });
    connect(m_sidebar, &Sidebar::pageSelected, this, [this](int page) { showPage(m_pageKeys[page]); });
    showPage("start");
}

MainWindow::~MainWindow() {
    // Pages and dialogs reference m_workspace, which is destroyed before QWidget deletes its children.
    m_workspace.disconnect();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::addPages(QMenu& viewMenu) {
    const auto addPage = [&](const QString& key, const QString& title, QWidget* page) {
        m_pageKeys << key;
        m_pages->addWidget(page);
        m_sidebar->addPage(key, title);
        viewMenu.addAction(loadThemedIcon(key), title,
                           QKeySequence(key == "sql" ? "Ctrl+E" : QString("Ctrl+%1").arg(m_pageKeys.size() % 10)), this,
                           [this, key] { showPage(key); });
    };
    addPage("start", tr("Start"), new StartPage(m_workspace, m_actions));
    const auto addSection = [&](const QString& title, std::initializer_list<Page*> pages) {
        m_sidebar->addSection(title);
        for (Page* page : pages) {
            addPage(page->descriptor().key, page->descriptor().title, page);
        }
    };
    addSection(tr("Ties"), {new DataPage(m_workspace, m_actions), new PairsPage(m_workspace, m_actions),
                            new PredictorsPage(m_workspace, m_actions), new HistoryPage(m_workspace, m_actions),
                            new TreePage(m_workspace, m_actions), new NetworkPage(m_workspace, m_actions),
                            new SensitivityPage(m_workspace, m_actions)});
    addSection(tr("Dyads"), {new StudyPage(m_workspace, m_actions), new ModelsPage(m_workspace, m_actions)});
    addSection(tr("Project"), {new SqlPage(m_workspace, m_actions)});
}

void MainWindow::showPage(const QString& pageKey) {
    const int pageIndex = static_cast<int>(std::max<qsizetype>(m_pageKeys.indexOf(pageKey), 0));
    m_sidebar->setCurrentPage(pageIndex);
    m_pages->setCurrentIndex(pageIndex);
    if (pageIndex > 0) {
        m_workspace.setViewValue("page", pageKey);
    }
}

void MainWindow::updateProjectTitle() {
    const TiesData& project = *m_workspace.getTiesData();
    setWindowTitle(QFileInfo(project.projectPath()).completeBaseName());
    const QString note = project.isSimulated() ? tr("Simulated data, not real people") : tr("Changes save themselves");
    m_sidebar->setProjectCaption(
        windowTitle(), m_workspace.getPseudonyms().isEnabled() ? note + '\n' + tr("Exports use pseudonyms") : note);
}

void MainWindow::showOpenedProject() {
    const TiesData& project = *m_workspace.getTiesData();
    updateProjectTitle();
    m_banner->hide();
    const QString defaultPageKey =
        project.hasSurvey() ? "predictors" : (m_workspace.study() && !project.hasLog() ? "study" : "data");
    showPage(m_workspace.getViewValue("page").toString(defaultPageKey));
}

void MainWindow::showImportResult(const QString& pageKey, const QString& firstBadRowMessage) {
    if (!pageKey.isEmpty()) {
        showPage(pageKey);
    }
    if (!firstBadRowMessage.isEmpty()) {
        m_banner->showMessage(Banner::Severity::Warning,
                              tr("Bad rows were skipped. The first: %1").arg(firstBadRowMessage));
        m_banner->showActionButton(m_actions.showLeftOut->text(), [this] { m_actions.showLeftOut->trigger(); });
    }
}

void MainWindow::openFiles(const QStringList& files) {
    const auto openClassifiedFiles = [this](const ClassifiedFiles& classifiedFiles) {
        if (!classifiedFiles.projectPath.isEmpty()) {
            m_workspace.openProject(classifiedFiles.projectPath);
        } else if (!classifiedFiles.studyPath.isEmpty()) {
            showStudyImportDialog(classifiedFiles.studyPath);
        } else if (!classifiedFiles.logPaths.isEmpty() || m_actions.importLabels->isEnabled()) {
            showNextImportDialog(classifiedFiles);
        } else {
            showNextImportDialog({.logPaths = {classifiedFiles.labelsPath.isEmpty() ? classifiedFiles.attributesPath
                                                                                    : classifiedFiles.labelsPath}});
        }
    };
    m_fileClassificationChannel.startQuery(
        tr("Reading the file"), [files](const RunContext& /*context*/) { return classifyFiles(files); },
        openClassifiedFiles, m_workspace.makeFailureReporter());
}

void MainWindow::showNextImportDialog(ClassifiedFiles files) {
    ImportDialog* dialog = nullptr;
    if (!files.logPaths.isEmpty()) {
        dialog = new LogImportDialog(std::exchange(files.logPaths, {}), m_workspace, this);
    } else if (!files.labelsPath.isEmpty()) {
        dialog = new LabelImportDialog(std::exchange(files.labelsPath, {}), m_workspace, this);
    } else if (!files.attributesPath.isEmpty()) {
        dialog = new PeopleImportDialog(std::exchange(files.attributesPath, {}), m_workspace, this);
    } else {
        return;
    }
    connect(dialog, &ImportDialog::succeeded, this, [this, files] { showNextImportDialog(files); });
    dialog->openWithPreview();
}

void MainWindow::showStudyImportDialog(const QString& file) {
    (new StudyImportDialog(file, m_workspace, this))->openWithPreview();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!getDroppedLocalPaths(*event->mimeData()).isEmpty()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    openFiles(getDroppedLocalPaths(*event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (m_workspace.jobs().hasExportOrChangeJob() && !m_isQuitConfirmed) {
        event->ignore();
        auto* messageBox = new QMessageBox(QMessageBox::Warning, tr("Quit"),
                                           tr("An import, a change or an export is still running. Quit without it?"),
                                           QMessageBox::Yes | QMessageBox::No, this);
        messageBox->setAttribute(Qt::WA_DeleteOnClose);
        connect(
            messageBox->button(QMessageBox::Yes), &QAbstractButton::clicked, this,
            [this] {
                m_isQuitConfirmed = true;
                close();
            },
            Qt::QueuedConnection);
        messageBox->open();
        return;
    }
    QSettings().setValue("geometry", saveGeometry());
    QMainWindow::closeEvent(event);
}

} // namespace tiescope
