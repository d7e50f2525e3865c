#pragma once

#include "core/report/figure.h"

#include <QWidget>

namespace tiescope {

class FigureCanvas;

/// An interactive figure: hovering shows values, the wheel or + and − zoom, dragging pans, and a double click or 0
/// resets the zoom.
class FigureView : public QWidget {
    Q_OBJECT

public:
    explicit FigureView(QWidget* parent = nullptr);

    void setFigure(const Figure& figure, bool shouldKeepZoom = false);
    void setMarker(const std::optional<Marker>& marker);

    /// Returns a copy of the figure whose axis ranges reflect the current zoom.
    [[nodiscard]] Figure getZoomedFigure() const;

    void resetZoom();

    /// Maps data values to the coordinates of canvas().
    [[nodiscard]] QPoint mapToPixel(double x, double y) const;
    [[nodiscard]] QWidget* canvas() const;

Q_SIGNALS:
    /// In these two signals, `point` is in data values.
    void markerDragged(QPointF point);
    void pointClicked(QPointF point);

    /// In these two signals, the argument is an index into the diagram's nodes or links.
    void nodeClicked(std::size_t nodeIndex);
    void linkClicked(std::size_t linkIndex);

    void markerReleased();
    void zoomChanged(bool isZoomed);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    /// Both handlers return true if they consumed the event.
    bool handleMouseEvent(const QMouseEvent& event);
    bool handleKeyEvent(const QKeyEvent& event);
    [[nodiscard]] bool isOnMarker(QPointF pixel) const;
    void emitClickSignal(QPointF pixel);
    /// Returns the series and index of the point nearest to `pixel`. The series is null if no point is in range.
    [[nodiscard]] std::pair<const Series*, std::size_t> findNearestPoint(QPointF pixel) const;
    [[nodiscard]] QString formatPointTooltip(QPointF pixel) const;
    [[nodiscard]] QString formatDiagramTooltip(QPointF pixel) const;

    FigureCanvas* m_canvas;
    bool m_isDraggingMarker = false;
    QPointF m_pressPosition;
};

} // namespace tiescope
