#include "ui/widgets/excluded_rows_dialog.h"

#include "core/ties/analyses/overview.h"
#include "ui/widgets/result_cards.h"

#include <QDialogButtonBox>
#include <QVBoxLayout>

namespace tiescope {

ExcludedRowsDialog::ExcludedRowsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_queryChannel(workspace.jobs()) {
    setWindowTitle(tr("Rows left out"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(940, 520);
    auto* card = new TableCard("left-out", windowTitle(), workspace, 22);
    QLabel* noteLabel = makeWrappedLabel(tr("Working…"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(card, 1);
    layout->addWidget(noteLabel);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_queryChannel.startQuery(
        windowTitle(),
        [projectPath = workspace.getTiesData()->projectPath()](const RunContext& context) {
            return describeExcludedRows(projectPath, context);
        },
        [card, noteLabel](const Report& report) {
            card->model()->setTable(report.getTable("left_out"));
            noteLabel->setText(joinTexts(report.notices));
        },
        [noteLabel](const std::optional<Error>& error) {
            noteLabel->setText(error ? error->text() : tr("Cancelled"));
        });
}

} // namespace tiescope
