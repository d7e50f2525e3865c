#include "ui/pages/imports_card.h"

#include "ui/models/table_model.h"
#include "ui/widgets/table_view.h"

#include <QFileInfo>
#include <QPushButton>

namespace tiescope {

ImportsCard::ImportsCard(Workspace& workspace)
    : Card(tr("Files")), m_workspace(workspace), m_model(new TableModel(this)),
      m_view(new TableView(m_model, tr("Files"))), m_changeButton(new QPushButton(tr("Change columns…"))),
      m_removeButton(new QPushButton(tr("Remove"))) {
    m_view->setObjectName("imports");
    m_changeButton->setObjectName("change-import");
    m_removeButton->setObjectName("remove-import");
    headerLayout()->addWidget(m_changeButton);
    headerLayout()->addWidget(m_removeButton);
    bodyLayout()->addWidget(m_view);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ImportsCard::updateButtons);
    connect(m_changeButton, &QPushButton::clicked, this,
            [this] { Q_EMIT m_workspace.importChangeRequested(*findSelectedImport()); });
    connect(m_removeButton, &QPushButton::clicked, this, [this] {
        m_workspace.removeImport(findSelectedImport()->id);
        m_view->clearSelection();
    });
}

void ImportsCard::showImports() {
    const TiesData& tiesData = *m_workspace.getTiesData();
    const LogSummary& log = tiesData.getLogSummary();
    m_imports = tiesData.imports();
    std::ranges::stable_sort(m_imports, {}, [&](const ImportRecord& record) {
        return log.findLayer(readImportDetails(record, log).layers.value(0));
    });
    Table table{.columns = {{"file", tr("File")},
                            {"layer", tr("Layer"), Format::Text, tr("An arrow marks a directed layer.")},
                            {"rows", tr("Rows"), Format::Count}}};
    std::vector<TableModel::RowHeader> rowHeaders;
    for (const ImportRecord& record : m_imports) {
        QStringList layers = readImportDetails(record, log).layers;
        for (QString& name : layers) {
            const std::optional<std::size_t> layerIndex = log.findLayer(name);
            name += layerIndex && log.layers[*layerIndex].isDirected ? " →" : "";
        }
        table.rows.push_back({record.file, layers.join(", "), makeNumberCell(record.rowCounts.readRowCount)});
        rowHeaders.push_back({.title = QFileInfo(record.file).fileName(), .help = record.file});
    }
    m_model->setTable(table, rowHeaders);
    updateButtons();
}

const ImportRecord* ImportsCard::findSelectedImport() const {
    const auto row = static_cast<std::size_t>(m_view->getSelectedRow());
    return row < m_imports.size() ? &m_imports[row] : nullptr;
}

void ImportsCard::updateButtons() {
    const ImportRecord* record = findSelectedImport();
    const bool hasFile = record != nullptr && QFileInfo(record->file).isFile();
    m_removeButton->setEnabled(record != nullptr);
    m_changeButton->setEnabled(hasFile);
    m_changeButton->setToolTip(record != nullptr && !hasFile ? tr("The file is no longer where it was imported from.")
                                                             : QString());
}

} // namespace tiescope
