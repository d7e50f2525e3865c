#include "ui/shell/people_import_dialog.h"

#include <QCheckBox>
#include <QLineEdit>

namespace tiescope {

PeopleImportDialog::PeopleImportDialog(const QString& file, Workspace& workspace, QWidget* parent)
    : ImportDialog(tr("Import people's attributes"), {file}, {tr("Person"), tr("Attribute")}, workspace, parent),
      m_namesEdit(new QLineEdit), m_keepOthersBox(new QCheckBox(tr("Keep the project's other attributes"))) {
    setFirstMultiColumnRole(1);
    addReadOptions();
    m_namesEdit->setObjectName("attribute-names");
    m_namesEdit->setPlaceholderText(tr("such as class, gender"));
    m_keepOthersBox->setChecked(true);
    m_keepOthersBox->setEnabled(workspace.getTiesData()->hasAttributes());
    addOption(tr("Names"), m_namesEdit);
    addOption({}, m_keepOthersBox);
}

AttributeOptions PeopleImportDialog::buildAttributeOptions() const {
    return {.readOptions = getReadOptions(),
            .personColumn = getAssignedColumns(0).value(0),
            .attributeColumns = getAssignedColumns(1),
            .names = splitList(m_namesEdit->text())};
}

std::function<ImportPreview(const RunContext&)> PeopleImportDialog::makePreviewJob() const {
    return [data = workspace().getTiesData(), file = files().front(), attributeOptions = buildAttributeOptions()](
               const RunContext& context) { return previewAttributes(*data, file, attributeOptions, context); };
}

void PeopleImportDialog::runImport(const JobStoppedCallback& onStopped) {
    workspace().importAttributes(files().front(), buildAttributeOptions(), m_keepOthersBox->isChecked(), onStopped);
}

} // namespace tiescope
