#include "ui/pages/study_page.h"

#include "core/dyads/analyses/dyad_prediction.h"
#include "core/dyads/analyses/stream_overview.h"
#include "core/dyads/analyses/study_overview.h"
#include "core/media/expression_model.h"
#include "ui/pages/extraction_dialog.h"
#include "ui/pages/recordings_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/icons.h"

#include <QFile>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace tiescope {

struct StudyPage::Overview {
    Report report;
    Table rows;
    Table streams;
    ExtractionSettings settings;
    QStringList missingPaths;
    bool isExpressionModelMissing = false;
};

StudyPage::StudyPage(Workspace& workspace, const WindowActions& actions)
    : Page({"study", tr("Study"), tr("Who met whom, what they reported, and what is known of them"),
            RequiredInput::Study},
           workspace, actions),
      m_predictionJob(workspace.jobs()), m_noticeBanner(new Banner(true)), m_nextStepBanner(new Banner(true)),
      m_missingFilesBanner(new Banner(true)), m_extractButton(new QPushButton(tr("Extract features…"))),
      m_viewTabs(new QTabBar), m_recordingsView(new RecordingsView(workspace)),
      m_featuresCard(new TableCard("study-features", tr("Features"), workspace, 22)),
      m_outcomeCard(new FigureCard("outcome", workspace)),
      m_rowsCard(new TableCard("study-rows", tr("Rows"), workspace, 22)),
      m_predictionsCard(new TableCard("predictions", tr("Predictions"), workspace, 22)) {
    auto* applyModelButton = new QPushButton(loadThemedIcon("models"), tr("Apply a saved model…"));
    applyModelButton->setObjectName("apply-model");
    m_extractButton->setObjectName("extraction-settings");
    m_nextStepBanner->setObjectName("next-step");
    m_missingFilesBanner->setObjectName("missing-files");
    toolLayout()->addWidget(m_extractButton);
    toolLayout()->addWidget(applyModelButton);
    toolLayout()->addWidget(makeActionButton(actions.importStudy));
    auto* tileLayout = new QHBoxLayout;
    for (const char* key : {"dyads", "people", "rated_rows", "unrated_rows", "feature_count", "alpha"}) {
        tileLayout->addWidget(m_tiles.emplace_back(new StatTile(key)), 1);
    }
    auto* viewStack = new QStackedWidget;
    viewStack->addWidget(m_recordingsView);
    viewStack->addWidget(
        makeSplitter(Qt::Vertical, {{makeSplitter(Qt::Horizontal, {{m_featuresCard, 2}, {m_outcomeCard, 1}}), 1},
                                    {makeSplitter(Qt::Horizontal, {{m_rowsCard, 2}, {m_predictionsCard, 1}}), 1}}));
    m_viewTabs->addTab(tr("Recordings"));
    m_viewTabs->addTab(tr("Features"));
    m_viewTabs->setObjectName("study-views");
    m_viewTabs->setAccessibleName(tr("Study"));
    m_viewTabs->setExpanding(false);
    m_viewTabs->setDrawBase(false);
    contentLayout()->addWidget(m_missingFilesBanner);
    contentLayout()->addWidget(m_nextStepBanner);
    contentLayout()->addWidget(m_noticeBanner);
    contentLayout()->addLayout(tileLayout);
    contentLayout()->addWidget(m_viewTabs);
    contentLayout()->addWidget(viewStack, 1);

    connect(m_viewTabs, &QTabBar::currentChanged, viewStack, &QStackedWidget::setCurrentIndex);
    connect(m_extractButton, &QPushButton::clicked, this,
            [this] { (new ExtractionDialog(m_extractionSettings, this->workspace(), this))->open(); });
    connect(applyModelButton, &QPushButton::clicked, this, [this] {
        showOpenDialog(this, tr("Apply a saved model"), tr("Models (*.json);;All files (*)"), false,
                       [this](const QStringList& files) { applySavedModel(files.front()); });
    });
}

void StudyPage::refreshContent() {
    m_predictionJob.discardPendingQuery();
    m_predictionsCard->hide();
    const auto loadOverview = [study = workspace().study(),
                               project = workspace().getTiesData()->projectPath()](const RunContext& context) {
        Overview overview{describeStudy(*study), makeStudyRowTable(*study, true), makeStreamStateTable(*study)};
        readProject(project, context,
                    [&](const Project& transaction) { overview.settings = readExtractionSettings(transaction); });
        overview.missingPaths = findMissingFiles(*study, overview.settings);
        overview.isExpressionModelMissing = overview.settings.expressionModel.isEmpty() &&
                                            !QFile::exists(getDefaultModelDownload().file) &&
                                            std::ranges::any_of(study->rows, [](const StudyRow& row) {
                                                return !row.recordings.getFile(TraceKind::Video).isEmpty();
                                            });
        return overview;
    };
    loadInBackground(loadOverview, [this](Overview overview) { showOverview(std::move(overview)); });
}

void StudyPage::showOverview(Overview overview) {
    const Report& report = overview.report;
    const Study& study = *workspace().study();
    m_extractionSettings = overview.settings;
    for (StatTile* tile : m_tiles) {
        tile->setField(report.getField(tile->objectName()));
        tile->setHidden(report.getField(tile->objectName()).value == Cell());
    }
    m_noticeBanner->showMessage(Banner::Severity::Info, joinTexts(report.notices));
    showMissingFiles(overview.missingPaths);
    m_nextStepBanner->showMessage(Banner::Severity::Warning, {});
    if (study.hasPendingExtraction()) {
        m_nextStepBanner->showMessage(Banner::Severity::Warning,
                                      tr("The table lists recordings, which have yet to be turned into features."));
        m_nextStepBanner->showActionButton(tr("Extract features"),
                                           [this] { workspace().extractFeatures(m_extractionSettings); });
    } else if (overview.isExpressionModelMissing) {
        m_nextStepBanner->showMessage(
            Banner::Severity::Warning,
            tr("Expressions in videos need a model. FER+ can be downloaded from Hugging Face, and no data is sent. "
               "A model of your own can be chosen under “Extract features…”."));
        m_nextStepBanner->showActionButton(tr("Download and extract"),
                                           [this] { workspace().extractFeatures(m_extractionSettings, true); });
    }
    if (const bool hasRecordings = study.hasRecordings(); !hasRecordings || m_viewTabs->isHidden()) {
        m_viewTabs->setCurrentIndex(hasRecordings ? 0 : 1);
    }
    m_viewTabs->setVisible(study.hasRecordings());
    m_extractButton->setVisible(study.hasRecordings());
    if (study.hasRecordings()) {
        m_recordingsView->showStreams(std::move(overview.streams));
    }
    m_featuresCard->model()->setTable(report.getTable("features"));
    m_rowsCard->model()->setTable(std::move(overview.rows));
    m_outcomeCard->setHidden(report.figures.empty());
    if (!report.figures.empty()) {
        m_outcomeCard->setFigures(report.figures);
    }
}

void StudyPage::showMissingFiles(const QStringList& paths) {
    if (paths.isEmpty()) {
        m_missingFilesBanner->showMessage(Banner::Severity::Warning, {});
        return;
    }
    m_missingFilesBanner->showMessage(
        Banner::Severity::Warning,
        tr("Missing files: %L1, such as %2. Features that were extracted from them are kept.")
            .arg(paths.size())
            .arg(paths.front().section('/', -2)));
    m_missingFilesBanner->showActionButton(tr("Locate…"), [this] {
        showDirectoryDialog(this, tr("Choose the folder that holds the missing files"),
                            [this](const QString& directory) { workspace().locateFiles(directory); });
    });
}

void StudyPage::applySavedModel(const QString& modelPath) {
    const auto showPredictions = [this, modelPath](const Report& report) {
        m_predictionsCard->model()->setTable(report.getTable("predictions"));
        m_predictionsCard->show();
        m_viewTabs->setCurrentIndex(1);
        if (workspace().study()->hasRecordings()) {
            m_recordingsView->setPredictionModel(modelPath);
        }
        Q_EMIT workspace().statusMessagePosted(joinTexts(report.notices));
    };
    m_predictionJob.startQuery(
        tr("Applying the model"),
        [study = workspace().study(), modelPath](const RunContext& /*context*/) {
            return tiescope::applySavedModel(*study, modelPath);
        },
        showPredictions, workspace().makeFailureReporter());
}

} // namespace tiescope
