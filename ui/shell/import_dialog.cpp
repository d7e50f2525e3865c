#include "ui/shell/import_dialog.h"

#include "core/base/text.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/combo_boxes.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/widget_factories.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QHeaderView>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QTableWidget>

namespace tiescope {

namespace {

constexpr std::size_t maxPreviewRowCount = 60;
constexpr std::size_t maxPreviewColumnCount = 200;
constexpr int optionColumnCount = 3;

QString findUnusedProjectPath(const QString& inputPath) {
    const QString stem = QDir(getDocumentsDirectory()).filePath(QFileInfo(inputPath).baseName());
    QString path = stem + ".tiescope";
    for (int copyNumber = 2; QFile::exists(path); ++copyNumber) {
        path = QString("%1 %2.tiescope").arg(stem).arg(copyNumber);
    }
    return path;
}

QString formatDialogHint(ErrorHint hint) {
    switch (hint) {
    case ErrorHint::Columns:
    case ErrorHint::LabelColumns:
    case ErrorHint::StudyColumns:
        return Text::tr("Choose each column's role under its name.");
    case ErrorHint::TimeFormat:
        return Text::tr("Choose under “Dates”.");
    case ErrorHint::TimeUnit:
        return Text::tr("Choose under “Unit of times”.");
    case ErrorHint::TimeZone:
        return Text::tr("Choose under “Time zone”.");
    case ErrorHint::Encoding:
        return Text::tr("Choose under “Encoding”.");
    case ErrorHint::SkipBadRows:
        return Text::tr("Correct the file, or tick “Skip bad rows”.");
    case ErrorHint::Direction:
        return Text::tr("Choose under “Direction”.");
    case ErrorHint::Sheet:
        return Text::tr("Choose under “Sheet”.");
    default:
        return {};
    }
}

} // namespace

ImportDialog::ImportDialog(const QString& title, const QStringList& files, QStringList roleTitles, Workspace& workspace,
                           QWidget* parent)
    : QDialog(parent), m_files(files), m_roleTitles(std::move(roleTitles)), m_workspace(workspace),
      m_previewChannel(workspace.jobs()), m_sheetChannel(workspace.jobs()), m_layout(new QVBoxLayout(this)),
      m_banner(new Banner(false)), m_table(new QTableWidget), m_optionLayout(new QGridLayout),
      m_encodingBox(makeEncodingComboBox()), m_sheetBox(makeComboBox("sheet", {{tr("Automatic"), ""}})),
      m_nullMarkerEdit(new QLineEdit), m_skipBadRowsBox(new QCheckBox(tr("Skip bad rows"))) {
    setWindowTitle(title);
    resize(980, 600);
    const QString name = QFileInfo(files.front()).fileName();
    m_table->setAccessibleName(tr("Preview"));
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->setShowGrid(false);
    m_table->setAlternatingRowColors(true);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(22);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_table->horizontalHeader()->setMaximumSectionSize(260);
    m_nullMarkerEdit->setPlaceholderText(tr("such as -1"));
    m_skipBadRowsBox->setObjectName("skip-bad-rows");

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_importButton = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_importButton->setObjectName("import");

    m_layout->setContentsMargins(spacing::page, spacing::page, spacing::page, spacing::page);
    m_layout->setSpacing(spacing::wide);
    m_layout->addWidget(new ElidedLabel(
        TextStyle::Title, files.size() == 1 ? name : tr("%1 and %2 more").arg(name).arg(files.size() - 1)));
    addSheetRow();
    m_layout->addWidget(m_banner);
    m_layout->addWidget(m_table, 1);
    m_layout->addLayout(m_optionLayout);
    m_layout->addWidget(buttons);
    buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
    m_importButton->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::submitImport);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, &QObject::deleteLater);
}

void ImportDialog::openWithPreview() {
    updatePreview();
    open();
}

void ImportDialog::addOption(const QString& title, QWidget* control, ErrorHint resolvedHint) {
    const int optionIndex = m_optionLayout->count() / 2;
    QLabel* label = makeLabel(title, TextStyle::Muted);
    label->setBuddy(control);
    m_optionLayout->addWidget(label, optionIndex / optionColumnCount, 2 * (optionIndex % optionColumnCount),
                              Qt::AlignRight);
    m_optionLayout->addWidget(control, optionIndex / optionColumnCount, 2 * (optionIndex % optionColumnCount) + 1);
    m_optionLayout->setColumnStretch(2 * (optionIndex % optionColumnCount) + 1, 1);
    m_controlsByHint[resolvedHint] = control;
    if (const auto* box = qobject_cast<QComboBox*>(control)) {
        connect(box, &QComboBox::currentTextChanged, this, &ImportDialog::updatePreview);
    } else if (const auto* lineEdit = qobject_cast<QLineEdit*>(control)) {
        connect(lineEdit, &QLineEdit::textChanged, this, &ImportDialog::updatePreview);
    } else if (const auto* checkBox = qobject_cast<QCheckBox*>(control)) {
        connect(checkBox, &QCheckBox::toggled, this, &ImportDialog::updatePreview);
    }
}

void ImportDialog::addSheetRow() {
    QLabel* label = makeLabel(tr("Sheet"), TextStyle::Muted);
    label->setBuddy(m_sheetBox);
    m_sheetBox->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* row = new QWidget;
    auto* rowLayout = new QHBoxLayout(row);
    rowLayout->setContentsMargins({});
    rowLayout->addWidget(label);
    rowLayout->addWidget(m_sheetBox);
    rowLayout->addStretch();
    m_layout->addWidget(row);
    row->hide();
    m_controlsByHint[ErrorHint::Sheet] = m_sheetBox;
    connect(m_sheetBox, &QComboBox::currentIndexChanged, this, [this] {
        m_assignedRoles.reset();
        m_preview = {};
        fillPreviewTable();
        updatePreview();
    });
    // The preview reports why a file cannot be read.
    m_sheetChannel.startQuery(
        tr("Reading the file"),
        [path = m_files.front()](const RunContext& /*context*/) { return listTableSheets(path); },
        [this, row](const QStringList& names) {
            for (const QString& sheetName : names) {
                m_sheetBox->addItem(sheetName, sheetName);
            }
            row->setVisible(names.size() > 1);
        },
        [](const std::optional<Error>& /*error*/) {});
}

void ImportDialog::addReadOptions() {
    addOption(tr("Encoding"), m_encodingBox, ErrorHint::Encoding);
    addOption(tr("Id that means nobody"), m_nullMarkerEdit);
    addOption({}, m_skipBadRowsBox, ErrorHint::SkipBadRows);
}

QComboBox* ImportDialog::addDestinationRow(const QString& openProjectCaption) {
    QComboBox* destinationBox = makeComboBox("destination", {{tr("Save as a new project"), {}}});
    destinationBox->setAccessibleName(tr("Where it goes"));
    if (const std::shared_ptr<const TiesData> currentData = m_workspace.getTiesData();
        currentData && !currentData->isSimulated()) {
        destinationBox->addItem(openProjectCaption, currentData->projectPath());
    }
    m_pathEdit = new QLineEdit(findUnusedProjectPath(m_files.front()));
    m_pathEdit->setObjectName("project-path");
    m_pathEdit->setAccessibleName(tr("Project file"));
    auto* browseButton = new QPushButton(tr("Choose…"));
    browseButton->setAutoDefault(false);
    auto* row = new QHBoxLayout;
    row->addWidget(destinationBox);
    row->addWidget(m_pathEdit, 1);
    row->addWidget(browseButton);
    m_layout->insertLayout(m_layout->count() - 1, row);
    connect(browseButton, &QPushButton::clicked, this, [this] {
        showSaveDialog(this, tr("New project"), m_pathEdit->text(), tr("Tiescope projects (*.tiescope)"),
                       [this](const QString& path) { m_pathEdit->setText(path); });
    });
    connect(destinationBox, &QComboBox::currentIndexChanged, this, [this, destinationBox, browseButton](int index) {
        m_pathEdit->setText(index == 1 ? destinationBox->currentData().toString()
                                       : findUnusedProjectPath(m_files.front()));
        m_pathEdit->setDisabled(index == 1);
        browseButton->setDisabled(index == 1);
    });
    return destinationBox;
}

QString ImportDialog::destinationPath() const {
    return m_pathEdit->text();
}

QStringList ImportDialog::getAssignedColumns(std::size_t role) const {
    QStringList columnNumbers;
    for (const auto& [column, assignedRole] : m_assignedRoles.value_or(std::map<std::size_t, std::size_t>())) {
        if (assignedRole == role) {
            columnNumbers << QString::number(column + 1);
        }
    }
    return columnNumbers;
}

QString ImportDialog::getAssignedColumn(std::size_t role) const {
    return getAssignedColumns(role).value(0, m_assignedRoles ? QString(noColumnKeyword) : QString());
}

ReadOptions ImportDialog::getReadOptions() const {
    return {.encoding = m_encodingBox->currentData().toString(),
            .shouldSkipBadRows = m_skipBadRowsBox->isChecked(),
            .missingValueMarkers = m_nullMarkerEdit->text().split(',', Qt::SkipEmptyParts),
            .sheet = m_sheetBox->currentData().toString()};
}

void ImportDialog::updatePreview() {
    m_importButton->setEnabled(false);
    m_previewChannel.startQuery(
        tr("Reading the file"), makePreviewJob(), [this](ImportPreview preview) { showPreview(std::move(preview)); },
        [this](const std::optional<Error>& error) { showError(error.value_or(Error(tr("Cancelled.")))); });
}

void ImportDialog::showPreview(ImportPreview preview) {
    m_preview = std::move(preview);
    fillPreviewTable();
    m_importButton->setEnabled(!m_preview.blockingError);
    if (m_preview.blockingError) {
        showError(*m_preview.blockingError);
    } else {
        m_banner->showMessage(Banner::Severity::Info, m_preview.summary);
    }
}

void ImportDialog::showError(const Error& error) {
    const ErrorHint hint = error.hint();
    const QString hintText = formatDialogHint(hint);
    m_banner->showMessage(hintText.isEmpty() ? Banner::Severity::Critical : Banner::Severity::Warning,
                          error.text() + ' ' + hintText);
    if ((hint == ErrorHint::Columns || hint == ErrorHint::LabelColumns) && !m_assignedRoles) {
        m_banner->showActionButton(tr("Use the roles shown"), [this] {
            m_assignedRoles = m_preview.roles;
            updatePreview();
        });
    }
    if (hint != ErrorHint::None && m_controlsByHint.contains(hint) &&
        qobject_cast<QLineEdit*>(focusWidget()) == nullptr) {
        m_controlsByHint[hint]->setFocus();
    }
}

void ImportDialog::fillPreviewTable() {
    const TableLayout& layout = m_preview.layout;
    const int timeColumnCount = m_preview.times.isEmpty() ? 0 : 1;
    const std::size_t sampleRowCount = std::min(layout.sampleRows.size(), maxPreviewRowCount);
    m_table->clear();
    m_table->setColumnCount(timeColumnCount + static_cast<int>(std::min(layout.columnCount(), maxPreviewColumnCount)));
    m_table->setRowCount(1 + static_cast<int>(sampleRowCount));
    m_table->setRowHeight(0, 28);
    QStringList titles(timeColumnCount, tr("Time as understood"));
    for (int row = 0; timeColumnCount > 0 && std::cmp_less(row, sampleRowCount); ++row) {
        auto* item = new QTableWidgetItem(m_preview.times[row].isEmpty() ? tr("unreadable") : m_preview.times[row]);
        item->setForeground(m_preview.times[row].isEmpty() ? Theme::fromPalette(palette()).danger
                                                           : Theme::fromPalette(palette()).accent);
        m_table->setItem(row + 1, 0, item);
    }
    for (std::size_t column = 0; column < std::min(layout.columnCount(), maxPreviewColumnCount); ++column) {
        const int tableColumn = timeColumnCount + static_cast<int>(column);
        const std::map<std::size_t, std::size_t> columnRoles = m_assignedRoles.value_or(m_preview.roles);
        const bool hasRole = columnRoles.contains(column);
        titles << (layout.hasHeader ? layout.getColumnTitle(column) : tr("Column %1").arg(column + 1));
        QComboBox* box = makeComboBox(QString("role-%1").arg(column + 1), {});
        box->addItems(QStringList{tr("Not used")} + m_roleTitles);
        box->setAccessibleName(tr("Role of %1").arg(titles.back()));
        box->setCurrentIndex(hasRole ? 1 + static_cast<int>(columnRoles.at(column)) : 0);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumWidth(std::max(88, fontMetrics().horizontalAdvance(box->currentText()) + 34));
        box->setMaxVisibleItems(box->count());
        connect(box, &QComboBox::currentIndexChanged, this,
                [this, column](int index) { assignRole(column, index - 1); });
        m_table->setCellWidget(0, tableColumn, box);
        for (std::size_t row = 0; row < sampleRowCount; ++row) {
            auto* item = new QTableWidgetItem(toQString(layout.sampleRows[row][column]).left(200));
            item->setForeground(hasRole ? palette().text() : palette().placeholderText());
            m_table->setItem(static_cast<int>(row) + 1, tableColumn, item);
        }
    }
    m_table->setHorizontalHeaderLabels(titles);
    m_table->resizeColumnsToContents();
    for (int column = 0; column < m_table->columnCount(); ++column) {
        m_table->setColumnWidth(column, m_table->columnWidth(column) + spacing::wide);
    }
}

void ImportDialog::assignRole(std::size_t column, int role) {
    std::map<std::size_t, std::size_t> columnRoles = m_assignedRoles.value_or(m_preview.roles);
    columnRoles.erase(column);
    if (const auto assignedRole = static_cast<std::size_t>(role); role >= 0) {
        std::erase_if(columnRoles, [&](const auto& other) {
            return other.second == assignedRole && assignedRole < m_firstMultiColumnRole;
        });
        columnRoles[column] = assignedRole;
    }
    m_assignedRoles = columnRoles;
    updatePreview();
}

void ImportDialog::submitImport() {
    if (m_pathEdit != nullptr && m_pathEdit->isEnabled() && QFile::exists(destinationPath())) {
        showError(Error({destinationPath()}, tr("This file exists already. Give the new project another name.")));
        return;
    }
    hide();
    const QMetaObject::Connection importedConnection = connect(&m_workspace, &Workspace::importFinished, this, [this] {
        Q_EMIT succeeded();
        deleteLater();
    });
    runImport([dialog = QPointer(this), importedConnection,
               reportFailure = m_workspace.makeFailureReporter()](const std::optional<Error>& error) {
        disconnect(importedConnection);
        if (dialog && error) {
            dialog->open();
            dialog->showError(*error);
        } else {
            reportFailure(error);
            if (dialog) {
                dialog->deleteLater();
            }
        }
    });
}

} // namespace tiescope
