#pragma once

#include "ui/plots/figure_view.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widget_factories.h"
#include "ui/workspace/workspace.h"

class QButtonGroup;

namespace tiescope {

/// A card that shows one figure, or several as tabs, with buttons to reset the zoom and to export.
class FigureCard : public Card {
    Q_OBJECT

public:
    FigureCard(const QString& objectName, Workspace& workspace);

    /// Replaces the figures, and keeps the selected tab index if it is still valid. `figures` must not be empty.
    void setFigures(std::vector<Figure> figures, bool shouldKeepZoom = false);
    /// Shows `title` and a placeholder, and disables export, until the next setFigures().
    void showLoadingPlaceholder(const QString& title);
    /// Sets the marker of the figure at `figureIndex`, or removes it if `marker` is empty.
    void setMarker(std::size_t figureIndex, const std::optional<Marker>& marker);

    [[nodiscard]] std::size_t currentFigureIndex() const { return m_currentFigureIndex; }
    [[nodiscard]] FigureView* view() const { return m_view; }

Q_SIGNALS:
    /// Emitted with the displayed figure's key after a tab click and after setFigures().
    void figureSelected(const QString& key);

private:
    void selectFigure(std::size_t figureIndex, bool shouldKeepZoom = false);

    std::vector<Figure> m_figures;
    std::size_t m_currentFigureIndex = 0;
    FigureView* m_view;
    QLabel* m_pendingLabel;
    QToolButton* m_exportButton;
    QButtonGroup* m_tabs;
};

/// A card that shows a report table, with a button to export it.
class TableCard : public Card {
    Q_OBJECT

public:
    TableCard(const QString& objectName, const QString& title, Workspace& workspace, int rowHeight = 23);

    [[nodiscard]] TableModel* model() const { return m_model; }
    [[nodiscard]] TableView* view() const { return m_view; }

private:
    TableModel* m_model;
    TableView* m_view;
};

} // namespace tiescope
