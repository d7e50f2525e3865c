#include "ui/widgets/export_dialog.h"

#include "core/base/text.h"
#include "core/export/table_file.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widget_factories.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

namespace tiescope {

namespace {

QSpinBox* makeSpinBox(int minimum, int maximum, int value, const QString& unit) {
    auto* box = new QSpinBox;
    box->setRange(minimum, maximum);
    box->setValue(value);
    box->setSuffix(' ' + unit);
    box->setKeyboardTracking(false);
    return box;
}

} // namespace

ExportDialog::ExportDialog(Figure figure, Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_figure(workspace.getPseudonyms().applyPseudonyms(std::move(figure))), m_workspace(workspace),
      m_formatBox(new QComboBox),
      m_widthBox(makeSpinBox(50, 500, qRound(computeNaturalSize(m_figure).millimetres.width()), tr("mm"))),
      m_heightBox(makeSpinBox(30, 500, qRound(computeNaturalSize(m_figure).millimetres.height()), tr("mm"))),
      m_resolutionBox(makeSpinBox(72, 1200, FigureSize().dotsPerInch, tr("dpi"))), m_previewLabel(new QLabel) {
    setWindowTitle(tr("Export figure"));
    setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& format : figureFormats()) {
        m_formatBox->addItem(format.toUpper(), format);
    }
    // Restore the last export size, unless the figure has a natural size of its own, as a tree does.
    if (const QSettings settings; computeNaturalSize(m_figure).millimetres == FigureSize().millimetres) {
        m_widthBox->setValue(settings.value("figure/width", m_widthBox->value()).toInt());
        m_heightBox->setValue(settings.value("figure/height", m_heightBox->value()).toInt());
    }
    m_resolutionBox->setValue(QSettings().value("figure/resolution", m_resolutionBox->value()).toInt());
    m_previewLabel->setFixedSize(620, 420);
    m_previewLabel->setAlignment(Qt::AlignCenter);
    m_previewLabel->setAccessibleName(tr("Preview"));

    auto* form = new QFormLayout;
    form->addRow(tr("&Format"), m_formatBox);
    form->addRow(tr("&Width"), m_widthBox);
    form->addRow(tr("&Height"), m_heightBox);
    form->addRow(tr("&Resolution"), m_resolutionBox);
    form->addRow(
        makeWrappedLabel(tr("One column of a journal is about 85 mm wide. Text keeps its size, 8 to 9 points.")));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* saveButton = buttons->addButton(tr("Save…"), QDialogButtonBox::AcceptRole);
    auto* layout = new QGridLayout(this);
    layout->setSpacing(spacing::page);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->addWidget(m_previewLabel, 0, 0, 2, 1);
    layout->addLayout(form, 0, 1);
    layout->addWidget(buttons, 1, 1, Qt::AlignBottom);
    saveButton->setDefault(true);

    connect(m_formatBox, &QComboBox::currentIndexChanged, this, &ExportDialog::updatePreview);
    connect(m_widthBox, &QSpinBox::valueChanged, this, &ExportDialog::updatePreview);
    connect(m_heightBox, &QSpinBox::valueChanged, this, &ExportDialog::updatePreview);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        const QString format = m_formatBox->currentData().toString();
        showSaveDialog(this, windowTitle(), m_figure.key + '.' + format,
                       QString("%1 (*.%2)").arg(m_formatBox->currentText(), format),
                       [this](const QString& path) { saveFigure(path); });
    });
    updatePreview();
}

FigureSize ExportDialog::getSelectedSize() const {
    return {QSizeF(m_widthBox->value(), m_heightBox->value()), m_resolutionBox->value()};
}

void ExportDialog::updatePreview() {
    m_resolutionBox->setEnabled(m_formatBox->currentData() == "png");
    const QSizeF inches = getSelectedSize().millimetres / 25.4;
    const double previewDpi =
        std::min({m_previewLabel->width() / inches.width(), m_previewLabel->height() / inches.height(), 130.0});
    QImage image =
        renderFigure(m_figure, {getSelectedSize().millimetres, static_cast<int>(previewDpi * devicePixelRatio())});
    image.setDevicePixelRatio(devicePixelRatio());
    m_previewLabel->setPixmap(QPixmap::fromImage(image));
}

void ExportDialog::saveFigure(const QString& path) {
    QSettings settings;
    settings.setValue("figure/resolution", m_resolutionBox->value());
    if (computeNaturalSize(m_figure).millimetres == FigureSize().millimetres) {
        settings.setValue("figure/width", m_widthBox->value());
        settings.setValue("figure/height", m_heightBox->value());
    }
    try {
        exportFigure(m_figure, path, getSelectedSize());
        Q_EMIT m_workspace.statusMessagePosted(m_workspace.formatSavedMessage(path));
    } catch (const std::exception& exception) {
        Q_EMIT m_workspace.errorOccurred(convertToError(exception));
    }
    accept();
}

void showTableExportDialog(const Table& table, Workspace& workspace, QWidget* parent) {
    showTableSaveDialog(parent, Text::tr("Export table"), table.key, [table, &workspace](const QString& path) {
        workspace.exportFile(path, [table, path, inputPaths = workspace.inputFiles(),
                                    pseudonyms = workspace.getPseudonyms()](const RunContext& /*context*/) {
            writeTable(pseudonyms.applyPseudonyms(table), path, inputPaths);
        });
    });
}

} // namespace tiescope
