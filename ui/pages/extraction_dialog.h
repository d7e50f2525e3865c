#pragma once

#include "ui/workspace/workspace.h"

#include <QDialog>

class QCheckBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace tiescope {

/// Edits ExtractionSettings and starts the feature extraction when accepted. Deletes itself on close.
class ExtractionDialog : public QDialog {
    Q_OBJECT

public:
    ExtractionDialog(const ExtractionSettings& settings, Workspace& workspace, QWidget* parent);

private:
    /// Adds a row with a path field and a browse button to `form`, and returns the field.
    QLineEdit* addFileRow(QFormLayout& form, const QString& title, const QString& placeholderText,
                          const QString& filter);
};

} // namespace tiescope
