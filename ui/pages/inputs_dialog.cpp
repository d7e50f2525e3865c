#include "ui/pages/inputs_dialog.h"

#include "core/ties/scoring/survey_answers.h"
#include "ui/models/table_model.h"
#include "ui/widgets/widget_factories.h"

#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace tiescope {

InputsDialog::InputsDialog(const FeatureList& features, Workspace& workspace, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Inputs of the combined model"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(420, 560);
    auto* list = new QListWidget;
    list->setObjectName("inputs");
    list->setAccessibleName(windowTitle());
    const auto addInput = [&](const QString& key, const QString& title, const QString& help) {
        auto* item = new QListWidgetItem(title, list);
        item->setData(Qt::UserRole, key);
        item->setToolTip(makePlainTooltip(help));
        item->setCheckState(workspace.getTiesData()->settings().excludedInputs.contains(key) ? Qt::Unchecked
                                                                                             : Qt::Checked);
    };
    addInput(answersInputKey, tr("Other people's answers"),
             tr("Whether other respondents named the two people, and named them together."));
    for (const FeatureRef& feature : features) {
        addInput(feature->key, feature->title, feature->help);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("apply-inputs");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(makeWrappedLabel(tr("The project keeps this choice, and every page follows it.")));
    layout->addWidget(list);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this, list, &workspace] {
        TiesSettings settings = workspace.getTiesData()->settings();
        settings.excludedInputs.clear();
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Unchecked) {
                settings.excludedInputs << list->item(row)->data(Qt::UserRole).toString();
            }
        }
        workspace.changeSettings(settings);
        accept();
    });
}

} // namespace tiescope
