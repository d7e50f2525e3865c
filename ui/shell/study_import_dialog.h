#pragma once

#include "ui/shell/import_dialog.h"

namespace tiescope {

/// Previews a study table, lets the user assign column roles and the rating scale, and imports the table.
class StudyImportDialog : public ImportDialog {
    Q_OBJECT

public:
    StudyImportDialog(const QString& file, Workspace& workspace, QWidget* parent);

private:
    [[nodiscard]] std::function<ImportPreview(const RunContext&)> makePreviewJob() const override;
    void runImport(const JobStoppedCallback& onStopped) override;
    [[nodiscard]] StudyOptions buildStudyOptions() const;

    QLineEdit* m_scaleEdit;
    QLineEdit* m_answersEdit;
    QLineEdit* m_missingCodesEdit;
};

} // namespace tiescope
