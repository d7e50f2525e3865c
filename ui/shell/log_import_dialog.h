#pragma once

#include "ui/shell/import_dialog.h"

namespace tiescope {

/// Previews the first of the log `files` and imports all of them into a new project or the open one.
class LogImportDialog : public ImportDialog {
    Q_OBJECT

public:
    LogImportDialog(const QStringList& files, Workspace& workspace, QWidget* parent);

    /// Starts from how `record` was read, and replaces that import of the open project.
    void replaceImport(const ImportRecord& record);

private:
    void reactToPreview(const ImportPreview& preview) override;
    [[nodiscard]] std::function<ImportPreview(const RunContext&)> makePreviewJob() const override;
    void runImport(const JobStoppedCallback& onStopped) override;

    /// Leaves out the radius, whose text may be invalid.
    [[nodiscard]] ImportOptions buildImportOptions() const;

    QComboBox* m_timeZoneBox;
    QComboBox* m_dateFormatBox;
    QComboBox* m_timeUnitBox;
    QComboBox* m_durationUnitBox;
    QLineEdit* m_layerEdit;
    QComboBox* m_directionBox;
    QLineEdit* m_radiusEdit;
    QComboBox* m_listSeparatorBox;
    QCheckBox* m_attributesBox;
    QComboBox* m_destinationBox = nullptr;
    std::optional<std::int64_t> m_replacedImportId;
};

} // namespace tiescope
