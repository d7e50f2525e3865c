#pragma once

#include "ui/theme/theme.h"

#include <qcustomplot.h>

namespace tiescope {

class DiagramLayer;

/// Renders a Figure with QCustomPlot. The plot axes are always linear, and hold scale positions (see toAxisPosition).
class FigureCanvas : public QCustomPlot {
public:
    explicit FigureCanvas(QWidget* parent = nullptr);

    void setFigure(const Figure& figure, const Theme& theme);
    [[nodiscard]] const Figure& figure() const { return m_figure; }

    [[nodiscard]] const DiagramLayer& diagramLayer() const { return *m_diagramLayer; }

    /// Sets or removes the marker, and redraws only its layer.
    void moveMarker(const std::optional<Marker>& marker);

    void resetZoom();
    [[nodiscard]] bool isZoomed() const;

    /// Lays out the figure at `size` pixels and paints it on `device`, magnified by `scale`.
    void paintOnDevice(QPaintDevice& device, QSize size, double scale);

    /// Maps data values to widget coordinates.
    [[nodiscard]] QPointF mapToPixel(double x, double y) const;
    /// Maps widget coordinates to data values.
    [[nodiscard]] QPointF mapFromPixel(QPointF pixel) const;

private:
    void styleAxis(QCPAxis* axis, const Axis& description) const;
    void positionMarker();
    void arrangeLayout();
    void fitDiagram(const QMargins& legendMargins);
    void positionLegend();

    Figure m_figure;
    Theme m_theme = Theme::makeLight();
    DiagramLayer* m_diagramLayer;
    QCPRange m_fullXRange;
    QCPRange m_fullYRange;
    QList<QCPAbstractLegendItem*> m_legendItems;
    bool m_isLegendBeside = false;
    QCPItemTracer* m_markerPoint = nullptr;
    QCPItemStraightLine* m_markerLine = nullptr;
};

} // namespace tiescope
