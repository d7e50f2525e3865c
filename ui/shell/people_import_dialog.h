#pragma once

#include "ui/shell/import_dialog.h"

namespace tiescope {

/// Previews a table of people's attributes and imports it into the open project.
class PeopleImportDialog : public ImportDialog {
    Q_OBJECT

public:
    PeopleImportDialog(const QString& file, Workspace& workspace, QWidget* parent);

private:
    [[nodiscard]] AttributeOptions buildAttributeOptions() const;
    [[nodiscard]] std::function<ImportPreview(const RunContext&)> makePreviewJob() const override;
    void runImport(const JobStoppedCallback& onStopped) override;

    QLineEdit* m_namesEdit;
    QCheckBox* m_keepOthersBox;
};

} // namespace tiescope
