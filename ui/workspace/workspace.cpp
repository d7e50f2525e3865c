#include "ui/workspace/workspace.h"

#include "core/base/json.h"
#include "core/dyads/extraction/extraction.h"
#include "core/dyads/extraction/missing_files.h"
#include "core/media/model_download.h"
#include "core/project/project_commands.h"
#include "core/ties/analyses/overview.h"
#include "core/ties/dataset/scores.h"
#include "core/ties/dataset/tie_scorers.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>

namespace tiescope {

namespace {

/// An undo command whose change is already applied when it is pushed, so that the first redo() does nothing.
class AppliedUndoCommand : public QUndoCommand {
public:
    /// Consecutive commands with the same `mergeId` merge. An id of -1 disables merging.
    AppliedUndoCommand(const QString& title, std::function<void()> undo, std::function<void()> redo, int mergeId = -1)
        : QUndoCommand(title), m_undo(std::move(undo)), m_redo(std::move(redo)), m_mergeId(mergeId) {}

    void undo() override { m_undo(); }

    void redo() override {
        if (!std::exchange(m_isFirstRedo, false)) {
            m_redo();
        }
    }

    [[nodiscard]] int id() const override { return m_mergeId; }

    bool mergeWith(const QUndoCommand* nextCommand) override {
        m_redo = dynamic_cast<const AppliedUndoCommand&>(*nextCommand).m_redo;
        return true;
    }

private:
    std::function<void()> m_undo;
    std::function<void()> m_redo;
    int m_mergeId;
    bool m_isFirstRedo = true;
};

} // namespace

Workspace::Workspace() {
    m_viewSaveTimer.setSingleShot(true);
    m_viewSaveTimer.setInterval(700);
    connect(&m_viewSaveTimer, &QTimer::timeout, this, &Workspace::saveViewState);
}

Workspace::~Workspace() {
    m_jobs.disconnect();
    if (m_viewSaveTimer.isActive()) {
        saveViewState();
    }
}

JobStoppedCallback Workspace::makeFailureReporter() {
    return [this](const std::optional<Error>& error) {
        if (error) {
            Q_EMIT errorOccurred(*error);
        } else {
            Q_EMIT statusMessagePosted(tr("Cancelled. Nothing has changed."));
        }
    };
}

void Workspace::runCommand(const QString& project, bool opensProject, const QString& title,
                           const std::optional<ProjectCommand>& command, const CommandFinishedCallback& onFinished,
                           const JobStoppedCallback& onStopped) {
    const auto executeAndReload = [this, path = QFileInfo(project).absoluteFilePath(), previousData = m_tiesData,
                                   opensProject, command, onFinished](const RunContext& context) {
        const TiesData* reusableData =
            previousData && previousData->projectPath() == path ? previousData.get() : nullptr;
        RunContext readContext = context;
        CommandResult result;
        if (command) {
            result = executeCommand(path, *command, context, reusableData);
            reusableData = result.previousSnapshot.get();
            // The change is committed, so the reload must finish even if the user cancels now.
            readContext.stopToken = {};
        }
        auto data = std::make_shared<const TiesData>(path, readContext, reusableData);
        result.previousSnapshot.reset();
        QJsonObject viewState;
        std::shared_ptr<const Study> study;
        readProject(path, readContext, [&](const Project& transaction) {
            viewState = transaction.getProperty("view");
            if (std::optional<Study> stored = readStudy(transaction)) {
                study = std::make_shared<const Study>(std::move(*stored));
            }
        });
        return [this, data, study, viewState, opensProject, onFinished, result] {
            if (!opensProject && m_tiesData->projectPath() != data->projectPath()) {
                return;
            }
            setProjectState(data, study, viewState);
            if (opensProject) {
                Q_EMIT projectOpened();
            }
            if (onFinished) {
                onFinished(result);
            }
        };
    };
    m_jobs.startJob(JobRunner::Kind::Change, title, executeAndReload, onStopped);
}

void Workspace::setProjectState(std::shared_ptr<const TiesData> data, std::shared_ptr<const Study> study,
                                const QJsonObject& viewState) {
    const bool isDifferentProject = !m_tiesData || m_tiesData->projectPath() != data->projectPath();
    if (isDifferentProject && m_viewSaveTimer.isActive()) {
        saveViewState();
    }
    Q_EMIT dataAboutToChange(!isDifferentProject && m_tiesData->labelEdits() != data->labelEdits() &&
                             m_tiesData->settings() == data->settings());
    m_tiesData = std::move(data);
    m_study = std::move(study);
    if (isDifferentProject) {
        m_viewState = viewState;
        m_undoStack.clear();
    }
    Q_EMIT dataChanged();
}

void Workspace::pushUndoStep(const QString& title, const CommandResult& result) {
    const QString project = m_tiesData->projectPath();
    // Undo and redo alternate, and changes run serially, so each executes the inverse stored by the previous one.
    const auto nextCommand = std::make_shared<std::optional<ProjectCommand>>(result.undoCommand);
    const ProjectCommand toggleCommand{
        .applyChange = [nextCommand](const CommandTarget& target, const RunContext& context) {
            CommandResult toggled = *nextCommand ? (*nextCommand)->applyChange(target, context) : CommandResult();
            *nextCommand = toggled.undoCommand;
            return toggled;
        }};
    const auto toggleChange = [this, project, title, toggleCommand] {
        runCommand(project, false, title, toggleCommand, {}, [this](const std::optional<Error>& error) {
            // The stack no longer matches the project.
            m_undoStack.clear();
            makeFailureReporter()(error);
        });
    };
    m_undoStack.push(new AppliedUndoCommand(title, toggleChange, toggleChange));
}

void Workspace::runUndoableCommand(const QString& title, const ProjectCommand& command,
                                   const CommandFinishedCallback& onFinished, const JobStoppedCallback& onStopped) {
    const auto recordChange = [this, title, onFinished](const CommandResult& result) {
        pushUndoStep(title, result);
        if (onFinished) {
            onFinished(result);
        }
    };
    runCommand(m_tiesData->projectPath(), false, title, command, recordChange, onStopped);
}

void Workspace::openProject(const QString& project) {
    runCommand(project, true, tr("Opening the project"), std::nullopt, {}, makeFailureReporter());
}

void Workspace::openSample(const QString& project, void (*createProject)(const QString&, const RunContext&)) {
    const auto createSample = [createProject](const CommandTarget& target, const RunContext& context) {
        if (!target.snapshot) {
            QFileInfo(target.projectPath).dir().mkpath(".");
            createProject(target.projectPath, context);
        }
        return CommandResult();
    };
    runCommand(project, true, tr("Making the sample"),
               ProjectCommand{.applyChange = createSample, .canCreateProject = true}, {}, makeFailureReporter());
}

void Workspace::importStudy(const QString& project, const QString& file, const StudyOptions& options,
                            const JobStoppedCallback& onStopped) {
    const auto announceImport = [this](const CommandResult& /*result*/) { Q_EMIT importFinished("study", {}); };
    runCommand(project, true, tr("Importing the study"), makeImportStudyCommand(file, options), announceImport,
               onStopped);
}

void Workspace::extractFeatures(const ExtractionSettings& settings, bool shouldDownloadModel) {
    const ProjectCommand command{
        .applyChange = [settings, shouldDownloadModel](const CommandTarget& target, const RunContext& context) {
            if (shouldDownloadModel) {
                downloadModel(getDefaultModelDownload(), context);
            }
            return makeExtractFeaturesCommand(settings).applyChange(target, context);
        }};
    runCommand(m_tiesData->projectPath(), false, tr("Extracting features"), command, {},
               [this](const std::optional<Error>& error) {
                   if (error) {
                       Q_EMIT errorOccurred(*error);
                   } else {
                       Q_EMIT statusMessagePosted(
                           tr("Cancelled. The next extraction resumes after the finished recordings."));
                   }
               });
}

void Workspace::locateFiles(const QString& directory) {
    const auto announceCounts = [this](const CommandResult& result) {
        Q_EMIT statusMessagePosted(tr("Files located: %L1 of %L2.")
                                       .arg(std::get<double>(result.report.getField("files_located").value), 0, 'f', 0)
                                       .arg(result.report.getTable("files").rows.size()));
    };
    runCommand(m_tiesData->projectPath(), false, tr("Locating files"), makeLocateFilesCommand(directory),
               announceCounts, makeFailureReporter());
}

void Workspace::importLog(const QString& project, const QStringList& files, const ImportOptions& options,
                          const JobStoppedCallback& onStopped) {
    const auto announceImport = [this](const CommandResult& result) {
        pushUndoStep(tr("Import log"), result);
        const Table& badRows = result.report.getTable("bad_rows");
        Q_EMIT importFinished("data",
                              badRows.rows.empty() ? QString() : std::get<QString>(badRows.getCell(0, "problem")));
        Q_EMIT statusMessagePosted(joinTexts(result.report.notices));
    };
    runCommand(project, true, tr("Importing the log"), makeImportLogCommand(files, options), announceImport, onStopped);
}

void Workspace::importLabels(const QString& file, const LabelOptions& options, const JobStoppedCallback& onStopped) {
    const auto announceImport = [this](const CommandResult& /*result*/) { Q_EMIT importFinished({}, {}); };
    runUndoableCommand(tr("Import labels"), makeImportLabelsCommand(file, options), announceImport, onStopped);
}

void Workspace::importAttributes(const QString& file, const AttributeOptions& options, bool keepsOthers,
                                 const JobStoppedCallback& onStopped) {
    const auto announceImport = [this](const CommandResult& /*result*/) { Q_EMIT importFinished({}, {}); };
    runUndoableCommand(tr("Import attributes"), makeImportAttributesCommand({file}, options, keepsOthers),
                       announceImport, onStopped);
}

void Workspace::editAttributes(const std::function<void(Attributes&)>& editTable, const JobStoppedCallback& onStopped) {
    runUndoableCommand(tr("Change attributes"), makeEditAttributesCommand(editTable), {}, onStopped);
}

void Workspace::removeImport(std::int64_t importId) {
    std::vector<std::int64_t> format1Ids;
    for (const ImportRecord& record : m_tiesData->imports()) {
        if (readImportDetails(record, m_tiesData->getLogSummary()).isFormat1) {
            format1Ids.push_back(record.id);
        }
    }
    const std::vector importIds = std::ranges::contains(format1Ids, importId) ? format1Ids : std::vector{importId};
    const auto announceRemoval = [this, count = importIds.size()](const CommandResult& /*result*/) {
        Q_EMIT statusMessagePosted(tr("Files removed: %1. Edit › Undo brings them back.").arg(count));
    };
    runUndoableCommand(tr("Remove file"), makeRemoveImportsCommand(importIds), announceRemoval, makeFailureReporter());
}

void Workspace::saveCopy(const QString& path) {
    if (m_viewSaveTimer.isActive()) {
        saveViewState();
    }
    const auto writeCopy = [this, projectPath = m_tiesData->projectPath(), copyPath = path](const RunContext& context) {
        copyProject(projectPath, copyPath, true, context);
        return [this, copyPath] { Q_EMIT statusMessagePosted(tr("Saved %1").arg(QDir::toNativeSeparators(copyPath))); };
    };
    m_jobs.startJob(JobRunner::Kind::Change, tr("Saving a copy"), writeCopy, makeFailureReporter());
}

void Workspace::editLabel(const SelectedPair& pair, std::optional<Label> label) {
    runUndoableCommand(tr("Label a pair"), makeEditLabelCommand(pair.person, pair.other, label), {},
                       makeFailureReporter());
}

void Workspace::importTieModel(const QString& file) {
    const auto selectModel = [this](const CommandResult& /*result*/) { setThreshold({savedModelScoreKey}); };
    runCommand(m_tiesData->projectPath(), false, tr("Reading the model"), makeImportModelCommand(file), selectModel,
               makeFailureReporter());
}

void Workspace::changeSettings(const TiesSettings& settings) {
    runUndoableCommand(tr("Change settings"), makeChangeSettingsCommand(settings), {},
                       [this](const std::optional<Error>& error) {
                           makeFailureReporter()(error);
                           Q_EMIT dataChanged();
                       });
}

void Workspace::mergeIdsIgnoringCase() {
    // Read the settings when the command executes, because a queued command may change them first.
    const ProjectCommand command{.applyChange = [](const CommandTarget& target, const RunContext& context) {
        return makeChangeSettingsCommand(target.snapshot->settings(), true).applyChange(target, context);
    }};
    runCommand(m_tiesData->projectPath(), false, tr("Merging ids"), command, {}, makeFailureReporter());
}

QString Workspace::formatSavedMessage(const QString& path) const {
    return (getPseudonyms().isEnabled() ? tr("Saved %1, with pseudonyms") : tr("Saved %1"))
        .arg(QDir::toNativeSeparators(path));
}

void Workspace::exportFile(const QString& path, const std::function<void(const RunContext&)>& writeOutput) {
    const auto runExport = [this, message = formatSavedMessage(path), writeOutput](const RunContext& context) {
        writeOutput(context);
        return [this, message] { Q_EMIT statusMessagePosted(message); };
    };
    m_jobs.startJob(JobRunner::Kind::Export, tr("Exporting"), runExport, makeFailureReporter());
}

Threshold Workspace::getThreshold() const {
    const QJsonObject stored = m_viewState["threshold"].toObject();
    const QString score = stored["score"].toString();
    const TieScorer* scorer = findTieScorer(score);
    const bool isScorerAvailable = scorer != nullptr && scorer->hasInputs(*m_tiesData);
    if (score.isEmpty() || !m_tiesData->hasLog() ||
        !(isScorerAvailable || m_tiesData->getFeatureKeys().contains(score))) {
        return {};
    }
    return {score, toOptionalNumber(stored["value"])};
}

void Workspace::setThreshold(const Threshold& threshold, bool isDragging) {
    const auto makeThresholdSetter = [this](const Threshold& requestedThreshold) {
        return [this, requestedThreshold] {
            setViewValue("threshold", QJsonObject{{"score", requestedThreshold.score},
                                                  {"value", toJsonOrNull(requestedThreshold.value)}});
            Q_EMIT thresholdChanged();
        };
    };
    if (const Threshold previousThreshold = this->getThreshold(); threshold != previousThreshold) {
        makeThresholdSetter(threshold)();
        m_undoStack.push(new AppliedUndoCommand(tr("Change threshold"), makeThresholdSetter(previousThreshold),
                                                makeThresholdSetter(threshold), isDragging ? m_dragId : -1));
    }
}

std::optional<SelectedPair> Workspace::getSelectedPair() const {
    const QJsonArray ids = m_viewState["pair"].toArray();
    return ids.size() == 2 ? std::optional(SelectedPair{ids[0].toString(), ids[1].toString()}) : std::nullopt;
}

void Workspace::selectPair(const SelectedPair& pair) {
    if (getSelectedPair() != pair) {
        setViewValue("pair", QJsonArray{pair.person, pair.other});
        Q_EMIT selectionChanged();
    }
}

void Workspace::setViewValue(const QString& key, const QJsonValue& value) {
    if (m_tiesData && m_viewState.value(key) != value) {
        m_viewState[key] = value;
        m_viewSaveTimer.start();
    }
}

void Workspace::saveViewState() {
    m_viewSaveTimer.stop();
    const auto writeViewState = [data = m_tiesData, viewState = m_viewState](const RunContext& context) {
        data->verifyLog(context);
        changeProject(data->projectPath(), context,
                      [&](Project& transaction) { transaction.setProperty("view", viewState); });
        return nullptr;
    };
    // Errors are ignored so that a read-only project can be browsed.
    m_jobs.startJob(JobRunner::Kind::BackgroundChange, {}, writeViewState,
                    [](const std::optional<Error>& /*error*/) {});
}

} // namespace tiescope
