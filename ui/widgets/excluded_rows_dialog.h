#pragma once

#include "ui/workspace/workspace.h"

#include <QDialog>

namespace tiescope {

/// Lists the input rows that the open project's imports excluded, with the reason for each.
class ExcludedRowsDialog : public QDialog {
    Q_OBJECT

public:
    ExcludedRowsDialog(Workspace& workspace, QWidget* parent);

private:
    JobChannel m_queryChannel;
};

} // namespace tiescope
