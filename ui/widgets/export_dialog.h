#pragma once

#include "ui/plots/figure_export.h"
#include "ui/workspace/workspace.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QSpinBox;

namespace tiescope {

/// Prompts for a figure's format, size and resolution with a preview, then for the output path, and saves the figure.
/// Applies the workspace's pseudonyms.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Figure figure, Workspace& workspace, QWidget* parent);

private:
    [[nodiscard]] FigureSize getSelectedSize() const;
    void updatePreview();
    void saveFigure(const QString& path);

    Figure m_figure;
    Workspace& m_workspace;
    QComboBox* m_formatBox;
    QSpinBox* m_widthBox;
    QSpinBox* m_heightBox;
    QSpinBox* m_resolutionBox;
    QLabel* m_previewLabel;
};

/// Prompts for a path and writes `table` to it in the background. Applies the workspace's pseudonyms.
void showTableExportDialog(const Table& table, Workspace& workspace, QWidget* parent);

} // namespace tiescope
