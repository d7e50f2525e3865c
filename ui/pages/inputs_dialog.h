#pragma once

#include "ui/workspace/workspace.h"

#include <QDialog>

namespace tiescope {

/// Lets the user tick which of `features`, and whether other people's answers, the combined model uses.
class InputsDialog : public QDialog {
    Q_OBJECT

public:
    InputsDialog(const FeatureList& features, Workspace& workspace, QWidget* parent);
};

} // namespace tiescope
