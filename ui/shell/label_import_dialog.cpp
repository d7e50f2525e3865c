#include "ui/shell/label_import_dialog.h"

#include "ui/widgets/combo_boxes.h"

#include <QLineEdit>

namespace tiescope {

LabelImportDialog::LabelImportDialog(const QString& file, Workspace& workspace, QWidget* parent)
    : ImportDialog(tr("Import labels"), {file}, {tr("Respondent"), tr("Person named"), tr("Label")}, workspace, parent),
      m_layoutBox(makeComboBox("layout", {{tr("As the file suggests"), {}},
                                          {tr("A row for each pair"), {}},
                                          {tr("A row for each respondent"), {}},
                                          {tr("A square matrix"), {}}})),
      m_directionBox(makeComboBox("direction", {{tr("As the file suggests"), {}},
                                                {tr("The first named the second"), false},
                                                {tr("Each row holds both ways"), true}})),
      m_surveyTypeBox(makeComboBox(
          "survey",
          {{tr("As the file suggests"), {}}, {tr("Anyone (open)"), false}, {tr("Only participants (closed)"), true}})),
      m_friendValuesEdit(new QLineEdit) {
    m_friendValuesEdit->setObjectName("friend-values");
    m_friendValuesEdit->setPlaceholderText(tr("such as friend, partner"));
    addOption(tr("Layout"), m_layoutBox);
    addOption(tr("Direction"), m_directionBox, ErrorHint::Direction);
    addOption(tr("Who could be named"), m_surveyTypeBox);
    addReadOptions();
    addOption(tr("Values for friends"), m_friendValuesEdit, ErrorHint::FriendValues);
}

LabelOptions LabelImportDialog::buildLabelOptions() const {
    const auto getOptionalBool = [](const QComboBox* box) {
        return box->currentData().isValid() ? std::optional(box->currentData().toBool()) : std::nullopt;
    };
    return {.readOptions = getReadOptions(),
            .personColumn = getAssignedColumn(0),
            .otherColumn = getAssignedColumn(1),
            .labelColumn = getAssignedColumn(2),
            .isUndirected = getOptionalBool(m_directionBox),
            .isClosed = getOptionalBool(m_surveyTypeBox),
            .layout = m_layoutBox->currentIndex() == 0
                          ? std::nullopt
                          : std::optional(static_cast<LabelLayout>(m_layoutBox->currentIndex() - 1)),
            .friendValues = splitList(m_friendValuesEdit->text())};
}

std::function<ImportPreview(const RunContext&)> LabelImportDialog::makePreviewJob() const {
    return [data = workspace().getTiesData(), file = files().front(), labelOptions = buildLabelOptions()](
               const RunContext& context) { return previewLabels(*data, file, labelOptions, context); };
}

void LabelImportDialog::runImport(const JobStoppedCallback& onStopped) {
    workspace().importLabels(files().front(), buildLabelOptions(), onStopped);
}

} // namespace tiescope
