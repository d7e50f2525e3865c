#include "ui/shell/study_import_dialog.h"

#include <QComboBox>
#include <QFileInfo>
#include <QLineEdit>

#include <ranges>

namespace tiescope {

namespace {

QStringList listStudyColumnTitles() {
    return getStudyColumns() | std::views::transform(&StudyColumn::title) | std::ranges::to<QStringList>();
}

} // namespace

StudyImportDialog::StudyImportDialog(const QString& file, Workspace& workspace, QWidget* parent)
    : ImportDialog(tr("Import a study"), {file},
                   listStudyColumnTitles() + QStringList{tr("Scale item"), tr("Reversed item"), tr("Feature")},
                   workspace, parent),
      m_scaleEdit(new QLineEdit), m_answersEdit(new QLineEdit), m_missingCodesEdit(new QLineEdit) {
    setFirstMultiColumnRole(getStudyRoleIndex(StudyRole::Item));
    m_scaleEdit->setObjectName("scale");
    m_scaleEdit->setPlaceholderText(tr("such as 1-7"));
    m_scaleEdit->setToolTip(tr("The lowest and the highest possible answer, between which items are reversed."));
    addOption(tr("Scale"), m_scaleEdit);
    m_answersEdit->setObjectName("answers");
    m_answersEdit->setPlaceholderText(tr("such as never, sometimes, often"));
    m_answersEdit->setToolTip(tr("The scale's answers in words, from the lowest to the highest."));
    addOption(tr("Answers"), m_answersEdit);
    m_missingCodesEdit->setObjectName("missing-codes");
    m_missingCodesEdit->setPlaceholderText(tr("such as -99, 999"));
    m_missingCodesEdit->setToolTip(
        tr("The numbers that mean no answer, or “none”. They are inferred if this is empty."));
    addOption(tr("Codes for no answer"), m_missingCodesEdit);
    addReadOptions();
    const QComboBox* destinationBox =
        addDestinationRow(workspace.study() ? tr("Replace the open project's study") : tr("Add to the open project"));
    connect(destinationBox, &QComboBox::currentIndexChanged, this, &StudyImportDialog::updatePreview);
}

StudyOptions StudyImportDialog::buildStudyOptions() const {
    const auto getRoleColumns = [this](StudyRole role) { return getAssignedColumns(getStudyRoleIndex(role)); };
    using enum StudyRole;
    StudyOptions studyOptions{.read = getReadOptions(),
                              .items = getRoleColumns(Item),
                              .reversedItems = getRoleColumns(ReversedItem),
                              .features = getRoleColumns(Feature),
                              .usesOnlyNamedFeatures = hasAssignedRoles()};
    for (std::size_t role = 0; role < studyOptions.columns.size(); ++role) {
        studyOptions.columns[role] = getAssignedColumn(role);
    }
    studyOptions.scale = m_scaleEdit->text().trimmed();
    studyOptions.answers = m_answersEdit->text().split(',', Qt::SkipEmptyParts);
    studyOptions.missingCodes = m_missingCodesEdit->text().split(',', Qt::SkipEmptyParts);
    if (const std::shared_ptr<const Study> study = workspace().study();
        study && (destinationPath() == workspace().getTiesData()->projectPath() ||
                  QFileInfo(files().front()) == QFileInfo(study->file))) {
        studyOptions.storedChoices = study->importChoices;
    }
    return studyOptions;
}

std::function<ImportPreview(const RunContext&)> StudyImportDialog::makePreviewJob() const {
    return [file = files().front(), studyOptions = buildStudyOptions()](const RunContext& context) {
        return previewStudy(file, studyOptions, context);
    };
}

void StudyImportDialog::runImport(const JobStoppedCallback& onStopped) {
    workspace().importStudy(destinationPath(), files().front(), buildStudyOptions(), onStopped);
}

} // namespace tiescope
