#include "ui/shell/log_import_dialog.h"

#include "core/base/text.h"
#include "ui/widgets/combo_boxes.h"

#include <QCheckBox>
#include <QLineEdit>

namespace tiescope {

namespace {

QStringList getLogRoleTitles() {
    QStringList titles;
    for (const RoleInfo& roleInfo : getLogRoles()) {
        titles << roleInfo.title;
    }
    return titles;
}

/// The item data of the choices is the value of an enumeration, a bool or a char.
template <typename Value>
std::optional<Value> getChosenValue(const QComboBox& box) {
    return box.currentData().isValid() ? std::optional(static_cast<Value>(box.currentData().toInt())) : std::nullopt;
}

template <typename Value>
void chooseValue(QComboBox& box, const std::optional<Value>& value) {
    box.setCurrentIndex(value ? std::max(box.findData(static_cast<int>(*value)), 0) : 0);
}

QComboBox* makeUnitComboBox(const QString& objectName, const QString& automaticTitle) {
    using enum TimeUnit;
    return makeComboBox(objectName, {{automaticTitle, {}},
                                     {Text::tr("Seconds"), static_cast<int>(Seconds)},
                                     {Text::tr("Milliseconds"), static_cast<int>(Milliseconds)},
                                     {Text::tr("Microseconds"), static_cast<int>(Microseconds)},
                                     {Text::tr("Nanoseconds"), static_cast<int>(Nanoseconds)},
                                     {Text::tr("Minutes"), static_cast<int>(Minutes)},
                                     {Text::tr("Hours"), static_cast<int>(Hours)},
                                     {Text::tr("Days"), static_cast<int>(Days)}});
}

ImportOptions addRadius(ImportOptions options, const QString& radiusText) {
    options.file.radius = radiusText.trimmed().isEmpty() ? std::nullopt : std::optional(parseRadius(radiusText));
    return options;
}

} // namespace

LogImportDialog::LogImportDialog(const QStringList& files, Workspace& workspace, QWidget* parent)
    : ImportDialog(tr("Import a log"), files, getLogRoleTitles(), workspace, parent),
      m_timeZoneBox(makeTimeZoneComboBox()),
      m_dateFormatBox(makeComboBox("dates", {{tr("As they are written"), ""},
                                             {tr("Day first"), "dmy"},
                                             {tr("Month first"), "mdy"},
                                             {tr("Year first"), "ymd"},
                                             {tr("Spreadsheet day numbers"), "excel"}})),
      m_timeUnitBox(makeUnitComboBox("unit", tr("From their size"))),
      m_durationUnitBox(makeUnitComboBox("duration-unit", tr("As the file suggests"))), m_layerEdit(new QLineEdit),
      m_directionBox(makeComboBox(
          "direction", {{tr("As the file suggests"), {}}, {tr("The person addressed the other"), 1}, {tr("None"), 0}})),
      m_radiusEdit(new QLineEdit), m_listSeparatorBox(makeComboBox("list-separator", {{tr("As the file suggests"), {}},
                                                                                      {tr("Never"), 0},
                                                                                      {"ana; bo", int{';'}},
                                                                                      {"ana, bo", int{','}},
                                                                                      {"ana|bo", int{'|'}},
                                                                                      {"ana/bo", int{'/'}},
                                                                                      {"ana+bo", int{'+'}},
                                                                                      {"ana bo", int{' '}}})),
      m_attributesBox(new QCheckBox) {
    setFirstMultiColumnRole(toIndex(Role::Members));
    m_layerEdit->setObjectName("layer");
    m_layerEdit->setPlaceholderText(tr("such as calls"));
    m_radiusEdit->setObjectName("radius");
    m_radiusEdit->setPlaceholderText(tr("metres, for coordinates"));
    m_attributesBox->setObjectName("keep-attributes");
    addOption(tr("Layer"), m_layerEdit, ErrorHint::Layer);
    addOption(tr("Direction"), m_directionBox);
    addOption(tr("Radius"), m_radiusEdit, ErrorHint::Radius);
    m_timeZoneBox->setToolTip(
        tr("Where the people were. It decides their weekdays, and the meaning of dates without a zone. "
           "Automatic is the project's zone, that of the dates' offsets, or UTC."));
    m_timeZoneBox->insertItem(0, tr("Automatic"));
    m_timeZoneBox->setCurrentIndex(0);
    addOption(tr("Time zone"), m_timeZoneBox, ErrorHint::TimeZone);
    addOption(tr("Dates"), m_dateFormatBox, ErrorHint::TimeFormat);
    addOption(tr("Unit of times"), m_timeUnitBox, ErrorHint::TimeUnit);
    addOption(tr("Unit of durations"), m_durationUnitBox);
    addOption(tr("Several in a cell"), m_listSeparatorBox, ErrorHint::ListSeparator);
    addOption({}, m_attributesBox);
    m_attributesBox->hide();
    addReadOptions();
    m_destinationBox = addDestinationRow(tr("Add to the open project"));
    connect(m_destinationBox, &QComboBox::currentIndexChanged, this, &LogImportDialog::updatePreview);
}

ImportOptions LogImportDialog::buildImportOptions() const {
    ImportOptions options{.file = {getReadOptions()}};
    if (m_timeZoneBox->currentText() != m_timeZoneBox->itemText(0)) {
        options.timeZone = m_timeZoneBox->currentText();
    }
    for (std::size_t roleIndex = 0; roleIndex < roleCount && hasAssignedRoles(); ++roleIndex) {
        options.file.columns[fromIndex<Role>(roleIndex)] = getAssignedColumn(roleIndex);
    }
    options.file.time.setFormat(m_dateFormatBox->currentData().toString());
    if (hasAssignedRoles() && !getAssignedColumns(toIndex(Role::Members)).isEmpty()) {
        options.file.columns[Role::Members] = getAssignedColumns(toIndex(Role::Members)).join(',');
    }
    options.file.time.unit = getChosenValue<TimeUnit>(*m_timeUnitBox);
    options.file.durationUnit = getChosenValue<TimeUnit>(*m_durationUnitBox);
    options.file.layer = m_layerEdit->text();
    options.file.isDirected = getChosenValue<bool>(*m_directionBox);
    options.file.listSeparator = getChosenValue<char>(*m_listSeparatorBox);
    options.shouldKeepAttributes = !m_attributesBox->isHidden() && m_attributesBox->isChecked();
    options.replacedImportId = m_replacedImportId;
    return options;
}

void LogImportDialog::replaceImport(const ImportRecord& record) {
    setWindowTitle(tr("Change columns"));
    m_replacedImportId = record.id;
    if (m_destinationBox->count() == 1) {
        m_destinationBox->addItem(tr("Add to the open project"), workspace().getTiesData()->projectPath());
    }
    m_destinationBox->setItemText(1, tr("Replace its rows in the open project"));
    m_destinationBox->setCurrentIndex(1);
    m_destinationBox->setEnabled(false);
    const LogFileOptions options = readImportDetails(record, workspace().getTiesData()->getLogSummary()).options;
    std::map<std::size_t, std::size_t> roles;
    for (const auto& [role, choice] : options.columns) {
        for (const QString& number : choice.split(',')) {
            if (number.toUInt() > 0) {
                roles[number.toUInt() - 1] = toIndex(role);
            }
        }
    }
    presetReading(options.read, roles);
    m_layerEdit->setText(options.layer);
    m_radiusEdit->setText(options.radius ? QString::number(*options.radius, 'f', QLocale::FloatingPointShortest)
                                         : QString());
    const int orderIndex = options.time.order ? 1 + static_cast<int>(*options.time.order) : 0;
    m_dateFormatBox->setCurrentIndex(options.time.usesSpreadsheetDays ? m_dateFormatBox->findData("excel")
                                                                      : orderIndex);
    chooseValue(*m_timeUnitBox, options.time.unit);
    chooseValue(*m_durationUnitBox, options.durationUnit);
    chooseValue(*m_directionBox, options.isDirected);
    chooseValue(*m_listSeparatorBox, options.listSeparator);
}

void LogImportDialog::reactToPreview(const ImportPreview& preview) {
    m_attributesBox->setText(
        tr("Keep as attributes: %1")
            .arg(fontMetrics().elidedText(preview.offeredAttributes.join(", "), Qt::ElideRight, 120)));
    m_attributesBox->setToolTip(tr("These columns are constant for each person."));
    m_attributesBox->setVisible(!preview.offeredAttributes.isEmpty());
}

std::function<ImportPreview(const RunContext&)> LogImportDialog::makePreviewJob() const {
    return [file = files().front(), importOptions = buildImportOptions(), radiusText = m_radiusEdit->text(),
            projectPath = m_destinationBox->currentData().toString()](const RunContext& context) {
        return previewLog(file, addRadius(importOptions, radiusText), context, projectPath);
    };
}

void LogImportDialog::runImport(const JobStoppedCallback& onStopped) {
    workspace().importLog(destinationPath(), files(), addRadius(buildImportOptions(), m_radiusEdit->text()), onStopped);
}

} // namespace tiescope
