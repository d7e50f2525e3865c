#include "ui/pages/settings_card.h"

#include "ui/models/table_model.h"
#include "ui/widgets/combo_boxes.h"

#include <QFormLayout>
#include <QLineEdit>

namespace tiescope {

namespace {

QComboBox* makeDurationBox(const QString& objectName, const QStringList& durations) {
    QComboBox* box = makeComboBox(objectName, {});
    box->setEditable(true);
    box->setInsertPolicy(QComboBox::NoInsert);
    box->setCompleter(nullptr);
    box->addItems(durations);
    return box;
}

} // namespace

SettingsCard::SettingsCard(Workspace& workspace)
    : Card(tr("Settings")), m_workspace(workspace),
      m_binWidthBox(makeDurationBox("bin", {"20s", "1m", "5m", "10m", "30m", "1h", "1d"})),
      m_maxLagBox(makeDurationBox("max-lag", {"1h", "12h", "1d", "7d", "30d", "all"})),
      m_timeZoneBox(makeTimeZoneComboBox()) {
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(spacing::wide);
    const std::vector<ReportField> fields = TiesSettings().makeReportFields();
    std::size_t row = 0;
    for (QComboBox* box : {m_binWidthBox, m_maxLagBox, m_timeZoneBox}) {
        const Column& setting = fields[row++].column;
        QLabel* nameLabel = makeLabel(setting.title, TextStyle::Muted);
        nameLabel->setBuddy(box);
        nameLabel->setToolTip(makePlainTooltip(setting.help));
        box->setToolTip(nameLabel->toolTip());
        form->addRow(nameLabel, box);
        connect(box, &QComboBox::activated, this, &SettingsCard::applySettings);
        connect(box->lineEdit(), &QLineEdit::editingFinished, this, &SettingsCard::applySettings);
    }
    bodyLayout()->addLayout(form);
    bodyLayout()->addSpacing(spacing::tight);
    bodyLayout()->addWidget(makeWrappedLabel(tr("These apply at once, with no new import, and can be undone.")));
    bodyLayout()->addStretch();
}

void SettingsCard::showSettings() {
    m_displayedSettings = m_workspace.getTiesData()->settings();
    m_binWidthBox->setCurrentText(formatDuration(m_displayedSettings.binWidth));
    m_maxLagBox->setCurrentText(m_displayedSettings.formatMaxLag());
    m_timeZoneBox->setCurrentText(m_displayedSettings.timeZone);
    m_timeZoneBox->setEnabled(!m_workspace.getTiesData()->getLogSummary().isRelative);
}

void SettingsCard::applySettings() {
    try {
        TiesSettings requestedSettings = m_displayedSettings;
        requestedSettings.setBinWidth(m_binWidthBox->currentText());
        requestedSettings.setMaxLag(m_maxLagBox->currentText());
        if (m_timeZoneBox->currentText() != m_displayedSettings.timeZone) {
            requestedSettings.setTimeZone(m_timeZoneBox->currentText());
        }
        requestedSettings.validate();
        if (std::exchange(m_displayedSettings, requestedSettings) != requestedSettings) {
            m_workspace.changeSettings(requestedSettings);
        }
    } catch (const Error& error) {
        showSettings();
        Q_EMIT m_workspace.errorOccurred(error);
    }
}

} // namespace tiescope
