#pragma once

#include "core/dyads/extraction/extraction_settings.h"
#include "core/dyads/import/study_file.h"
#include "core/project/project_command.h"
#include "core/ties/analyses/pair_browsing.h"
#include "core/ties/import/attribute_file.h"
#include "core/ties/import/label_file.h"
#include "core/ties/import/log_import.h"
#include "ui/workspace/job_runner.h"

#include <QTimer>
#include <QUndoStack>

namespace tiescope {

/// The score and the cut-off value that classify a pair as a tie.
struct Threshold {
    QString score;               ///< The key of a score or feature. Empty selects the default score.
    std::optional<double> value; ///< If unset, the default threshold rule selects the value.

    bool operator==(const Threshold&) const = default;
};

/// A pair identified by person ids, which stay valid when the log changes.
struct SelectedPair {
    QString person;
    QString other;

    bool operator==(const SelectedPair&) const = default;
};

/// Holds the open project and the state that all pages share: threshold, selected pair, undo stack and job runner.
/// Methods that open or change a project return immediately and run on a worker thread.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();
    ~Workspace() override;

    /// Returns the current snapshot, or null if no project is open. Each project change replaces the snapshot.
    [[nodiscard]] std::shared_ptr<const TiesData> getTiesData() const { return m_tiesData; }
    /// Returns null if the project has no study.
    [[nodiscard]] std::shared_ptr<const Study> study() const { return m_study; }
    [[nodiscard]] QStringList inputFiles() const { return m_tiesData->inputFiles(); }
    /// Returns the id mapping that every export applies. Requires an open project.
    [[nodiscard]] Pseudonyms getPseudonyms() const {
        return m_tiesData->makePseudonyms(m_viewState["pseudonyms"].toBool());
    }
    JobRunner& jobs() { return m_jobs; }
    QUndoStack& undoStack() { return m_undoStack; }

    void openProject(const QString& project);
    /// Opens the sample at `project`, and first calls `createProject` if it does not exist yet.
    void openSample(const QString& project, void (*createProject)(const QString&, const RunContext&));
    void importStudy(const QString& project, const QString& file, const StudyOptions& options,
                     const JobStoppedCallback& onStopped);
    /// Extracts the study's features. If `shouldDownloadModel`, downloads the default expression model first.
    void extractFeatures(const ExtractionSettings& settings, bool shouldDownloadModel = false);
    /// Searches `directory` for the study's missing files.
    void locateFiles(const QString& directory);
    void importLog(const QString& project, const QStringList& files, const ImportOptions& options,
                   const JobStoppedCallback& onStopped);
    void importLabels(const QString& file, const LabelOptions& options, const JobStoppedCallback& onStopped);
    void importAttributes(const QString& file, const AttributeOptions& options, const JobStoppedCallback& onStopped);
    /// Overrides the label of `pair`. An empty `label` removes the override, so that the survey's label applies.
    void editLabel(const SelectedPair& pair, std::optional<Label> label);
    /// Imports the tie model in `file`, saved from another project, and selects it as the score.
    void importTieModel(const QString& file);
    void changeSettings(const TiesSettings& settings);
    /// Merges person ids that differ only in letter case. Cannot be undone.
    void mergeIdsIgnoringCase();

    /// Returns the status message for a file saved at `path`, which mentions pseudonyms if they are enabled.
    [[nodiscard]] QString formatSavedMessage(const QString& path) const;
    /// Runs `writeOutput` on a worker thread, then posts a status message that names `path`.
    void exportFile(const QString& path, const std::function<void(const RunContext&)>& writeOutput);

    /// Returns the stored threshold, or the default if its score is unavailable in this project.
    [[nodiscard]] Threshold getThreshold() const;
    /// Sets the threshold undoably. Calls with `isDragging` merge into one undo command until endThresholdDrag().
    void setThreshold(const Threshold& threshold, bool isDragging = false);
    void endThresholdDrag() { ++m_dragId; }

    [[nodiscard]] std::optional<SelectedPair> getSelectedPair() const;
    void selectPair(const SelectedPair& pair);

    /// Returns an entry of the view state, the UI state that is saved in the project 700 ms after its last change.
    [[nodiscard]] QJsonValue getViewValue(const QString& key) const { return m_viewState[key]; }
    void setViewValue(const QString& key, const QJsonValue& value);

    /// Returns a callback that emits errorOccurred() for a failed job, or a status message for a cancelled one.
    [[nodiscard]] JobStoppedCallback makeFailureReporter();

Q_SIGNALS:
    /// Emitted before the snapshot is replaced. `hasOnlyLabelEdits`: the label edits differ and the settings do not.
    void dataAboutToChange(bool hasOnlyLabelEdits);
    void dataChanged();
    void projectOpened(); ///< Emitted after dataChanged() if the user requested this project.
    /// `pageKey` names the page that shows the imported data, and `firstBadRowProblem` describes the first skipped
    /// row. Either may be empty.
    void importFinished(const QString& pageKey, const QString& firstBadRowProblem);
    void thresholdChanged();
    void selectionChanged();
    void errorOccurred(const Error& error);
    void statusMessagePosted(const QString& message);

    /// Any page may emit these two signals to navigate to the Pairs page.
    void pairsRequested(const PairFilter& filter);
    void pairRequested(const SelectedPair& pair);

private:
    using CommandFinishedCallback = std::function<void(const CommandResult& result)>;

    /// Executes `command`, if any, on a worker. Afterwards, reloads the project if it is still the open one or if
    /// `opensProject`, and then calls `onFinished`, which may be empty.
    void runCommand(const QString& project, bool opensProject, const QString& title,
                    const std::optional<ProjectCommand>& command, const CommandFinishedCallback& onFinished,
                    const JobStoppedCallback& onStopped);
    /// Calls runCommand() on the open project, and pushes the inverse of `command` onto the undo stack.
    void runUndoableCommand(const QString& title, const ProjectCommand& command,
                            const CommandFinishedCallback& onFinished, const JobStoppedCallback& onStopped);
    /// Replaces the snapshot and the study. For a different project, also loads `viewState` and clears the undo stack.
    void setProjectState(std::shared_ptr<const TiesData> data, std::shared_ptr<const Study> study,
                         const QJsonObject& viewState);
    void saveViewState();

    std::shared_ptr<const TiesData> m_tiesData;
    std::shared_ptr<const Study> m_study;
    QJsonObject m_viewState;
    QTimer m_viewSaveTimer;
    QUndoStack m_undoStack;
    int m_dragId = 0;
    JobRunner m_jobs;
};

} // namespace tiescope
