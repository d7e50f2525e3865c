#pragma once

#include "core/project/import_preview.h"
#include "ui/workspace/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QLineEdit;
class QPushButton;
class QTableWidget;
class QVBoxLayout;

namespace tiescope {

class Banner;

/// The base class of import dialogs. Previews the first rows of a file with a role for each column, and updates the
/// preview when an option changes. The dialog is hidden during the import, and reopens with the error if it fails.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    void openWithPreview();

Q_SIGNALS:
    void succeeded();

protected:
    ImportDialog(const QString& title, const QStringList& files, QStringList roleTitles, Workspace& workspace,
                 QWidget* parent);

    /// Returns a job that computes the preview on a worker thread, with a snapshot of the current options.
    [[nodiscard]] virtual std::function<ImportPreview(const RunContext&)> makePreviewJob() const = 0;
    /// Starts the import. `onStopped` is called if it fails or is cancelled.
    virtual void runImport(const JobStoppedCallback& onStopped) = 0;

    /// Adds `control` to the option grid. It receives the focus when an error with `resolvedHint` is shown.
    void addOption(const QString& title, QWidget* control, ErrorHint resolvedHint = ErrorHint::None);
    void addReadOptions();
    /// Adds the controls that select a new project or the open one as the destination, and returns their combo box.
    QComboBox* addDestinationRow(const QString& openProjectCaption);
    /// Allows each role with an index of at least `role` to be assigned to several columns.
    void setFirstMultiColumnRole(std::size_t role) { m_firstMultiColumnRole = role; }
    void updatePreview();

    [[nodiscard]] ReadOptions getReadOptions() const;
    [[nodiscard]] bool hasAssignedRoles() const { return m_assignedRoles.has_value(); }
    /// Returns the 1-based numbers of the columns with `role`. Empty until the user has assigned roles.
    [[nodiscard]] QStringList getAssignedColumns(std::size_t role) const;
    /// Returns the 1-based number of the column with `role`, or "none". Empty until the user has assigned roles.
    [[nodiscard]] QString getAssignedColumn(std::size_t role) const;
    [[nodiscard]] QString destinationPath() const;
    [[nodiscard]] const QStringList& files() const { return m_files; }
    [[nodiscard]] Workspace& workspace() const { return m_workspace; }

private:
    /// Adds the choice of sheet, which stays hidden unless a background job finds several in the first file.
    void addSheetRow();
    void showPreview(ImportPreview preview);
    void fillPreviewTable();
    void showError(const Error& error);

    /// Assigns `role` to `column`, or marks the column as unused if `role` is negative.
    void assignRole(std::size_t column, int role);
    void submitImport();

    QStringList m_files;
    QStringList m_roleTitles;
    Workspace& m_workspace;
    JobChannel m_previewChannel;
    JobChannel m_sheetChannel;
    ImportPreview m_preview;
    std::optional<std::map<std::size_t, std::size_t>> m_assignedRoles;
    std::size_t m_firstMultiColumnRole = SIZE_MAX;
    QLineEdit* m_pathEdit = nullptr;
    std::map<ErrorHint, QWidget*> m_controlsByHint;
    QVBoxLayout* m_layout;
    Banner* m_banner;
    QTableWidget* m_table;
    QGridLayout* m_optionLayout;
    QComboBox* m_encodingBox;
    QComboBox* m_sheetBox;
    QLineEdit* m_nullMarkerEdit;
    QCheckBox* m_skipBadRowsBox;
    QPushButton* m_importButton;
};

} // namespace tiescope
