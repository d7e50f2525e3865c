#pragma once

#include "ui/theme/theme.h"

#include <qcustomplot.h>

namespace tiescope {

/// Returns the bounding rectangle of all nodes, in diagram coordinates.
QRectF computeDiagramBounds(const Diagram& diagram);

/// Draws the diagram of a figure, if it has one, in the coordinates of the plot's axes.
class DiagramLayer : public QCPLayerable {
public:
    /// `figure` and `theme` must outlive the layer.
    DiagramLayer(QCustomPlot* plot, const Figure& figure, const Theme& theme);

    /// Returns the x and y ranges that fit the whole diagram into `viewportSize` pixels, preserving its aspect ratio.
    [[nodiscard]] std::pair<QCPRange, QCPRange> computeFittingRanges(QSizeF viewportSize) const;

    /// Returns the index of the topmost node at `pixel`, if any.
    [[nodiscard]] std::optional<std::size_t> findNodeAt(QPointF pixel) const;
    /// Returns the index of the nearest link within 4 pixels of `pixel`, if any. Links between boxes are ignored.
    [[nodiscard]] std::optional<std::size_t> findLinkAt(QPointF pixel) const;

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
    void draw(QCPPainter* painter) override;

private:
    [[nodiscard]] const Diagram& diagram() const;
    [[nodiscard]] bool hasBoxes() const { return diagram().hasBoxes(); }
    [[nodiscard]] double getPixelsPerUnit() const;
    [[nodiscard]] QPointF mapNodeToPixel(std::size_t nodeIndex) const;
    void drawBranches(QPainter& painter) const;
    void drawBox(QPainter& painter, std::size_t index) const;
    void drawGraph(QPainter& painter) const;
    void drawNodeLabels(QPainter& painter) const;

    const Figure& m_figure;
    const Theme& m_theme;
};

} // namespace tiescope
