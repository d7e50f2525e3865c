#include "ui/pages/models_page.h"

#include "core/dyads/extraction/feature_sets.h"
#include "core/project/project_report.h"
#include "ui/pages/result_details.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/combo_boxes.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/icons.h"

#include <QJsonArray>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>

namespace tiescope {

ModelsPage::ModelsPage(Workspace& workspace, const WindowActions& actions)
    : Page({"models", tr("Models"), tr("How well behaviour predicts affiliation"), RequiredInput::Study}, workspace,
           actions),
      m_taskBox(makeComboBox("task", {{tr("Predict the rating"), {}}, {tr("Predict high or low"), {}}})),
      m_protocolBox(makeComboBox("protocol", {{tr("Nested protocol"), {}}, {tr("As published (optimistic)"), {}}})),
      m_modelMenu(new QMenu(this)), m_noticeBanner(new Banner(false)),
      m_scoresCard(new FigureCard("scores", workspace)),
      m_resultsCard(new TableCard("results", tr("Evidence"), workspace, 22)),
      m_selectedFeaturesCard(new TableCard("chosen-features", tr("The best set"), workspace, 22)),
      m_resultDetails(new ResultDetails(workspace)) {
    createToolbarControls();
    m_resultsCard->addSubtitle(tr("Choose a row to see its predictions."));
    contentLayout()->addWidget(m_noticeBanner);
    contentLayout()->addWidget(
        makeSplitter(Qt::Horizontal,
                     {{makeSplitter(Qt::Vertical, {{m_scoresCard, 63}, {m_selectedFeaturesCard, 37}}), 38},
                      {makeSplitter(Qt::Vertical, {{m_resultsCard, 1}, {m_resultDetails, 1}}), 62}}),
        1);
    connect(m_resultsCard->view()->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &ModelsPage::showSelectedResult);
}

void ModelsPage::createToolbarControls() {

    for (qsizetype index = 0; index < getModelKeys().size(); ++index) {
        const auto kind = static_cast<ModelKind>(index);
        QAction* action = m_modelMenu->addAction(getModelTitle(kind), this, &ModelsPage::storeSelectedOptions);
        action->setObjectName("model-" + getModelKeys()[index]);
        action->setCheckable(true);
    }
    auto* modelMenuButton = new QPushButton(tr("Models"));
    modelMenuButton->setMenu(m_modelMenu);
    auto* saveButton = new QPushButton(loadThemedIcon("export"), tr("Save model…"));
    saveButton->setObjectName("save-model");
    saveButton->setToolTip(
        tr("Trains the chosen row's model on all rated rows that have its set, to apply to new dyads."));
    m_taskBox->setAccessibleName(tr("Task"));
    m_protocolBox->setAccessibleName(tr("Protocol"));
    for (QWidget* control : std::initializer_list<QWidget*>{m_taskBox, m_protocolBox, modelMenuButton, saveButton}) {
        toolLayout()->addWidget(control);
    }
    connect(m_taskBox, &QComboBox::activated, this, [this](int taskIndex) {
        workspace().setViewValue("task", getTaskKeys()[taskIndex]);
        showSelectedTaskResults();
    });
    connect(m_protocolBox, &QComboBox::activated, this, &ModelsPage::storeSelectedOptions);
    connect(saveButton, &QPushButton::clicked, this, &ModelsPage::trainAndSaveSelectedModel);
    connect(&workspace(), &Workspace::dataAboutToChange, this, [this] { ++m_runId; });
    keepToolsVisible();
}

void ModelsPage::storeSelectedOptions() {
    QJsonArray selectedModelKeys;
    for (qsizetype index = 0; index < getModelKeys().size(); ++index) {
        if (m_modelMenu->actions()[index]->isChecked()) {
            selectedModelKeys << getModelKeys()[index];
        }
    }
    workspace().setViewValue("models", selectedModelKeys);
    workspace().setViewValue("published", m_protocolBox->currentIndex() == 1);
    invalidateContent();
}

DyadOptions ModelsPage::buildDyadOptions() const {
    DyadOptions options{.protocol =
                            workspace().getViewValue("published").toBool() ? Protocol::Published : Protocol::Nested,
                        .cacheProjectPath = workspace().getTiesData()->projectPath()};
    std::vector<ModelKind> selectedModels;
    for (qsizetype index = 0; index < getModelKeys().size(); ++index) {
        if (workspace().getViewValue("models").toArray().contains(getModelKeys()[index])) {
            selectedModels.push_back(static_cast<ModelKind>(index));
        }
    }
    options.models = selectedModels.empty() ? options.models : selectedModels;
    return options;
}

void ModelsPage::fillReportOptions(ReportOptions& options) const {
    options.dyadOptions = this->buildDyadOptions();
}

void ModelsPage::refreshContent() {
    const DyadOptions dyadOptions = buildDyadOptions();
    m_protocolBox->setCurrentIndex(static_cast<int>(dyadOptions.protocol));
    m_taskBox->setCurrentIndex(workspace().getViewValue("task") == "classify" ? static_cast<int>(Task::Classify)
                                                                              : static_cast<int>(Task::Regress));
    for (qsizetype index = 0; QAction* action : m_modelMenu->actions()) {
        action->setChecked(std::ranges::contains(dyadOptions.models, static_cast<ModelKind>(index++)));
    }
    m_detailsResultIndex.reset();
    m_resultIndexByRow.clear();
    m_evaluation = {};
    const auto showPartialEvaluation = workspace().jobs().makeMainThreadCallback<DyadEvaluation>(
        this, [this, runId = ++m_runId](DyadEvaluation evaluation) {
            if (runId == m_runId) {
                showEvaluation(std::move(evaluation));
            }
        });
    loadInBackground(
        [study = workspace().study(), dyadOptions, showPartialEvaluation](const RunContext& context) {
            return evaluateDyads(*study, dyadOptions, context, showPartialEvaluation);
        },
        [this](DyadEvaluation evaluation) { showEvaluation(std::move(evaluation)); });
}

void ModelsPage::showEvaluation(DyadEvaluation evaluation) {
    m_evaluation = std::move(evaluation);
    if (m_evaluation.dyadResults.results.empty()) {
        return;
    }
    setState(State::Ready);
    m_noticeBanner->showMessage(m_protocolBox->currentIndex() == 0 ? Banner::Severity::Info : Banner::Severity::Warning,
                                joinTexts(m_evaluation.report.notices));
    if (const Table& selectedFeatures = m_evaluation.report.getTable("chosen_features");
        selectedFeatures.rows != m_selectedFeaturesCard->model()->table().rows) {
        m_selectedFeaturesCard->model()->setTable(selectedFeatures);
    }
    m_selectedFeaturesCard->setHidden(m_evaluation.dyadResults.selectedFeatures.empty());
    showSelectedTaskResults();
}

void ModelsPage::showSelectedTaskResults() {
    if (m_evaluation.dyadResults.results.empty()) {
        return;
    }
    const auto task = static_cast<Task>(m_taskBox->currentIndex());
    Table table = m_evaluation.report.getTable("results");
    const std::vector<std::vector<Cell>> rows = std::exchange(table.rows, {});
    table.columns[table.getColumnIndex("task")].title.clear();
    table.columns[table.getColumnIndex("score")].title = task == Task::Classify ? tr("Macro F1") : tr("R²");
    m_resultIndexByRow.clear();
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (const DyadResult& result = m_evaluation.dyadResults.results[index]; result.task == task) {
            m_resultIndexByRow.push_back(index);
            table.rows.push_back(rows[index]);
            table.rows.back()[table.getColumnIndex("set")] = getFeatureSetTitle(result.set);
            table.rows.back()[table.getColumnIndex("model")] = getModelTitle(result.model);
        }
    }
    const auto row = static_cast<std::size_t>(std::ranges::find(m_resultIndexByRow, m_detailsResultIndex) -
                                              m_resultIndexByRow.begin());
    const int scrollPosition = m_resultsCard->view()->verticalScrollBar()->value();
    m_resultsCard->model()->setTable(std::move(table));
    m_resultsCard->view()->selectRow(row < m_resultIndexByRow.size() ? static_cast<int>(row) : 0);
    m_resultsCard->view()->verticalScrollBar()->setValue(scrollPosition);
    m_scoresCard->setFigures({m_evaluation.report.getFigure("scores-" + getTaskKeys()[static_cast<qsizetype>(task)])});
    showSelectedResult();
}

const DyadResult* ModelsPage::getSelectedResult() const {
    const auto row = static_cast<std::size_t>(m_resultsCard->view()->getSelectedRow());
    return row < m_resultIndexByRow.size() ? &m_evaluation.dyadResults.results[m_resultIndexByRow[row]] : nullptr;
}

void ModelsPage::showSelectedResult() {
    const DyadResult* result = getSelectedResult();
    const bool hasScores = result != nullptr && !result->scores.empty();
    m_resultDetails->setVisible(hasScores);
    if (result != nullptr) {
        const auto index = static_cast<std::size_t>(result - m_evaluation.dyadResults.results.data());
        if (std::exchange(m_detailsResultIndex, index) != index && hasScores) {
            m_resultDetails->showResult(m_evaluation, *result);
        }
    }
}

void ModelsPage::trainAndSaveSelectedModel() {
    const DyadResult* result = getSelectedResult();
    if (result == nullptr) {
        Q_EMIT workspace().statusMessagePosted(tr("Choose a result first."));
        return;
    }
    showSaveDialog(this, tr("Save model"), "affiliation-model.json", tr("Models (*.json)"),
                   [this, study = workspace().study(),
                    trainingOptions = TrainingOptions{result->set, result->model, result->task}](const QString& path) {
                       workspace().exportFile(path, [=](const RunContext& context) {
                           trainAndSaveModel(*study, trainingOptions, path, context);
                       });
                   });
}

} // namespace tiescope
