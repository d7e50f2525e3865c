#pragma once

#include "ui/shell/import_dialog.h"

namespace tiescope {

/// Previews a friendship label file and imports it into the open project.
class LabelImportDialog : public ImportDialog {
    Q_OBJECT

public:
    LabelImportDialog(const QString& file, Workspace& workspace, QWidget* parent);

private:
    [[nodiscard]] std::function<ImportPreview(const RunContext&)> makePreviewJob() const override;
    void runImport(const JobStoppedCallback& onStopped) override;
    [[nodiscard]] LabelOptions buildLabelOptions() const;

    QComboBox* m_layoutBox;
    QComboBox* m_directionBox;
    QComboBox* m_surveyTypeBox;
    QLineEdit* m_friendValuesEdit;
};

} // namespace tiescope
