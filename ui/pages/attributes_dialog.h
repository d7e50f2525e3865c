#pragma once

#include "ui/workspace/workspace.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace tiescope {

class Banner;

/// Renames the attributes of people, makes them numbers or categories, or removes them, as one undoable change.
class AttributesDialog : public QDialog {
    Q_OBJECT

public:
    AttributesDialog(const PersonAttributes& attributes, Workspace& workspace, QWidget* parent);

private:
    struct AttributeControls {
        QString storedName;
        QLineEdit* nameEdit;
        QComboBox* kindBox;
    };

    void submitChanges();

    Workspace& m_workspace;
    Banner* m_banner;
    std::vector<AttributeControls> m_controls;
};

} // namespace tiescope
