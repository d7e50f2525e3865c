#include "ui/pages/attributes_dialog.h"

#include "ui/widgets/banner.h"
#include "ui/widgets/combo_boxes.h"
#include "ui/widgets/widget_factories.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>

namespace tiescope {

namespace {

/// In the order of the combo box.
enum class AttributeKind : std::uint8_t { Category, Number, Removed };

struct AttributeChange {
    QString storedName;
    QString newName;
    AttributeKind kind{};
};

void applyAttributeChanges(const std::vector<AttributeChange>& changes, Attributes& table) {
    // Temporary names let two attributes swap theirs.
    for (const AttributeChange& change : changes) {
        if (change.kind == AttributeKind::Removed) {
            removeAttribute(table, change.storedName);
        } else {
            setAttributeNumeric(table, change.storedName, change.kind == AttributeKind::Number);
            renameAttribute(table, change.storedName, '\n' + change.storedName);
        }
    }
    for (const AttributeChange& change : changes) {
        if (change.kind != AttributeKind::Removed) {
            renameAttribute(table, '\n' + change.storedName, change.newName);
        }
    }
}

} // namespace

AttributesDialog::AttributesDialog(const PersonAttributes& attributes, Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_banner(new Banner(false)) {
    setWindowTitle(tr("Attributes"));
    resize(640, 300);
    auto* rows = new QWidget;
    auto* grid = new QGridLayout(rows);
    for (int row = 0; const auto& attribute : attributes.attributes) {
        const AttributeControls& controls = m_controls.emplace_back(
            attribute->name, new QLineEdit(attribute->name),
            makeComboBox(
                QString("attribute-kind-%1").arg(row + 1),
                {{tr("A category: same or not"), {}}, {tr("A number: the difference"), {}}, {tr("Remove"), {}}}));
        controls.nameEdit->setObjectName(QString("attribute-name-%1").arg(row + 1));
        controls.nameEdit->setAccessibleName(tr("Name of %1").arg(attribute->name));
        controls.kindBox->setAccessibleName(tr("Kind of %1").arg(attribute->name));
        controls.kindBox->setCurrentIndex(attribute->isQuantity ? 1 : 0);
        grid->addWidget(controls.nameEdit, row, 0);
        grid->addWidget(controls.kindBox, row, 1);
        grid->addWidget(new ElidedLabel(TextStyle::Muted, attribute->values.mid(0, 8).join(", ")), row++, 2);
    }
    grid->setColumnStretch(0, 1);
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    auto* scrollArea = new QScrollArea;
    scrollArea->setWidget(rows);
    scrollArea->setWidgetResizable(true);
    scrollArea->setFrameShape(QFrame::NoFrame);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setObjectName("apply-attributes");
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_banner);
    layout->addWidget(scrollArea, 1);
    layout->addWidget(buttons);
    m_banner->hide();
    connect(buttons, &QDialogButtonBox::accepted, this, &AttributesDialog::submitChanges);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::rejected, this, &QObject::deleteLater);
    connect(&workspace, &Workspace::dataChanged, this, &QDialog::reject);
}

void AttributesDialog::submitChanges() {
    std::vector<AttributeChange> changes;
    changes.reserve(m_controls.size());
    for (const AttributeControls& controls : m_controls) {
        changes.push_back({controls.storedName, controls.nameEdit->text().trimmed(),
                           static_cast<AttributeKind>(controls.kindBox->currentIndex())});
    }
    m_workspace.editAttributes(std::bind_front(applyAttributeChanges, changes),
                               [banner = QPointer(m_banner)](const std::optional<Error>& error) {
                                   if (banner && error) {
                                       banner->showMessage(Banner::Severity::Critical, error->text());
                                   }
                               });
}

} // namespace tiescope
