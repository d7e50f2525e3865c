#include "ui/pages/extraction_dialog.h"

#include "ui/widgets/combo_boxes.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widget_factories.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tiescope {

ExtractionDialog::ExtractionDialog(const ExtractionSettings& settings, Workspace& workspace, QWidget* parent)
    : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Extraction settings"));
    setMinimumWidth(620);
    auto* form = new QFormLayout(this);
    form->setSpacing(spacing::normal);
    QLineEdit* dictionaryEdit = addFileRow(*form, tr("Dictionary"), tr("Tiescope's English word lists"),
                                           tr("Dictionaries (*.dic *.dicx);;All files (*)"));
    dictionaryEdit->setObjectName("dictionary");
    QLineEdit* modelEdit =
        addFileRow(*form, tr("Expression model"), tr("FER+, once it is downloaded"), tr("ONNX models (*.onnx)"));
    modelEdit->setObjectName("expression-model");
    QComboBox* encodingBox = makeEncodingComboBox();
    // The command line accepts encodings that the combo box does not list.
    if (!settings.encoding.isEmpty() && encodingBox->findData(settings.encoding) < 0) {
        encodingBox->addItem(settings.encoding, settings.encoding);
    }
    form->addRow(tr("Encoding of transcripts"), encodingBox);

    const auto addSpinBoxRow = [&](const QString& title, const QString& unit, int maxValue, double defaultValue) {
        auto* spinBox = new QSpinBox;
        spinBox->setRange(0, maxValue);
        spinBox->setSuffix(unit);
        spinBox->setToolTip(tr("Default: %L1").arg(defaultValue));
        form->addRow(title, spinBox);
        return spinBox;
    };
    QSpinBox* maxMissingFaceBox = addSpinBoxRow(tr("Blinks allow a missing face in"), tr("% of frames"), 100,
                                                100 * ExtractionSettings().maxMissingFaceFraction);
    QSpinBox* minTrackedSecondsBox = addSpinBoxRow(tr("Blinks need a face tracked for"), tr(" s on end"), 86'400,
                                                   ExtractionSettings().minTrackedSeconds);
    minTrackedSecondsBox->setObjectName("blink-tracked");
    auto* paperOnlyBox = new QCheckBox(tr("Only the paper's 75 features"));
    form->addRow(QString(), paperOnlyBox);
    form->addRow(
        makeWrappedLabel(tr("The project keeps these settings. Only files that a change bears on are read again.")));

    const auto showSettings = [=](const ExtractionSettings& values) {
        dictionaryEdit->setText(values.dictionary);
        modelEdit->setText(values.expressionModel);
        encodingBox->setCurrentIndex(std::max(0, encodingBox->findData(values.encoding)));
        maxMissingFaceBox->setValue(static_cast<int>(std::lround(100 * values.maxMissingFaceFraction)));
        minTrackedSecondsBox->setValue(static_cast<int>(std::lround(values.minTrackedSeconds)));
        paperOnlyBox->setChecked(values.usesPaperFeaturesOnly);
    };
    showSettings(settings);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(tr("Extract features"), QDialogButtonBox::AcceptRole)->setObjectName("start-extraction");
    QPushButton* restoreButton = buttons->addButton(tr("Restore defaults"), QDialogButtonBox::ResetRole);
    restoreButton->setObjectName("restore-defaults");
    restoreButton->setAutoDefault(false);
    connect(restoreButton, &QPushButton::clicked, this, [showSettings] { showSettings({}); });
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::accepted, this, [=, &workspace] {
        workspace.extractFeatures({.dictionary = dictionaryEdit->text().trimmed(),
                                   .expressionModel = modelEdit->text().trimmed(),
                                   .encoding = encodingBox->currentData().toString(),
                                   .maxMissingFaceFraction = maxMissingFaceBox->value() / 100.0,
                                   .minTrackedSeconds = static_cast<double>(minTrackedSecondsBox->value()),
                                   .usesPaperFeaturesOnly = paperOnlyBox->isChecked()});
    });
}

QLineEdit* ExtractionDialog::addFileRow(QFormLayout& form, const QString& title, const QString& placeholderText,
                                        const QString& filter) {
    auto* pathEdit = new QLineEdit;
    pathEdit->setPlaceholderText(placeholderText);
    pathEdit->setAccessibleName(title);
    pathEdit->setClearButtonEnabled(true);
    auto* browseButton = new QPushButton(tr("Choose…"));
    browseButton->setAutoDefault(false);
    connect(browseButton, &QPushButton::clicked, this, [this, pathEdit, title, filter] {
        showOpenDialog(this, title, filter, false,
                       [pathEdit](const QStringList& files) { pathEdit->setText(files.front()); });
    });
    auto* row = new QHBoxLayout;
    row->addWidget(pathEdit, 1);
    row->addWidget(browseButton);
    form.addRow(title, row);
    return pathEdit;
}

} // namespace tiescope
