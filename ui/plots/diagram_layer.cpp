#include "ui/plots/diagram_layer.h"

namespace tiescope {

namespace {

constexpr double boxHeight = 40;

QRectF getNodeBoxRect(const Diagram::Node& node) {
    return {-node.size / 2, -boxHeight / 2, node.size, boxHeight};
}

double computeDistanceToLine(const QLineF& line, QPointF point) {
    return std::sqrt(QCPVector2D(point).distanceSquaredToLine(line));
}

} // namespace

DiagramLayer::DiagramLayer(QCustomPlot* plot, const Figure& figure, const Theme& theme)
    : QCPLayerable(plot, "main"), m_figure(figure), m_theme(theme) {}

const Diagram& DiagramLayer::diagram() const {
    static const Diagram emptyDiagram;
    return m_figure.diagram ? *m_figure.diagram : emptyDiagram;
}

QRectF computeDiagramBounds(const Diagram& diagram) {
    QRectF bounds;
    for (const Diagram::Node& node : diagram.nodes) {
        bounds |=
            (diagram.hasBoxes() ? getNodeBoxRect(node) : QRectF(-0.01, -0.01, 0.02, 0.02)).translated(node.x, node.y);
    }
    return bounds;
}

double DiagramLayer::getPixelsPerUnit() const {
    return parentPlot()->axisRect()->width() / parentPlot()->xAxis->range().size();
}

QPointF DiagramLayer::mapNodeToPixel(std::size_t nodeIndex) const {
    return {parentPlot()->xAxis->coordToPixel(diagram().nodes[nodeIndex].x),
            parentPlot()->yAxis->coordToPixel(diagram().nodes[nodeIndex].y)};
}

std::pair<QCPRange, QCPRange> DiagramLayer::computeFittingRanges(QSizeF viewportSize) const {
    const QRectF bounds = computeDiagramBounds(diagram());
    const QSizeF innerSize = (viewportSize - (hasBoxes() ? QSizeF(6, 6) : QSizeF(24, 24))).expandedTo({1, 1});
    const double maxScale = hasBoxes() ? 1.15 : std::numeric_limits<double>::max();
    const QSizeF halfExtent =
        viewportSize / 2 /
        std::min({innerSize.width() / bounds.width(), innerSize.height() / bounds.height(), maxScale});
    const QPointF centre = bounds.center();
    return {{centre.x() - halfExtent.width(), centre.x() + halfExtent.width()},
            {centre.y() - halfExtent.height(), centre.y() + halfExtent.height()}};
}

std::optional<std::size_t> DiagramLayer::findNodeAt(QPointF pixel) const {
    for (std::size_t index = diagram().nodes.size(); index-- > 0;) {
        const Diagram::Node& node = diagram().nodes[index];
        const QPointF offset = pixel - mapNodeToPixel(index);
        if (hasBoxes() ? getNodeBoxRect(node).contains(offset / getPixelsPerUnit())
                       : std::hypot(offset.x(), offset.y()) <= node.size / 2 + 1) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> DiagramLayer::findLinkAt(QPointF pixel) const {
    std::optional<std::size_t> nearestLink;
    double minDistance = 4;
    for (std::size_t index = 0; index < diagram().links.size() && !hasBoxes(); ++index) {
        const Diagram::Link& link = diagram().links[index];
        if (const double distance = computeDistanceToLine({mapNodeToPixel(link.from), mapNodeToPixel(link.to)}, pixel);
            distance < minDistance) {
            minDistance = distance;
            nearestLink = index;
        }
    }
    return nearestLink;
}

void DiagramLayer::draw(QCPPainter* painter) {
    if (!hasBoxes()) {
        drawGraph(*painter);
        drawNodeLabels(*painter);
        return;
    }
    drawBranches(*painter);
    for (std::size_t nodeIndex = 0; nodeIndex < diagram().nodes.size(); ++nodeIndex) {
        drawBox(*painter, nodeIndex);
    }
}

void DiagramLayer::drawBranches(QPainter& painter) const {
    for (const Diagram::Link& link : diagram().links) {
        const QPointF end = (mapNodeToPixel(link.to) - mapNodeToPixel(link.from)) / getPixelsPerUnit();
        const double elbowY = end.y() / 2 - 5;
        painter.save();
        painter.translate(mapNodeToPixel(link.from));
        painter.scale(getPixelsPerUnit(), getPixelsPerUnit());
        painter.setPen(QPen(m_theme.getSeriesColour(SeriesStyle::Neutral), 1));
        painter.drawPolyline(
            QPolygonF{{{0, boxHeight / 2}, {0, elbowY}, {end.x(), elbowY}, {end.x(), end.y() - boxHeight / 2}}});
        painter.setPen(m_theme.mutedText);
        painter.setFont(makeTextFont(11));
        painter.drawText(QRectF(end.x() + (end.x() < 0 ? -44 : 4), elbowY, 40, 17),
                         static_cast<int>(Qt::AlignVCenter | (end.x() < 0 ? Qt::AlignRight : Qt::AlignLeft)),
                         link.label);
        painter.restore();
    }
}

void DiagramLayer::drawBox(QPainter& painter, std::size_t index) const {
    const Diagram::Node& node = diagram().nodes[index];
    const QRectF box = getNodeBoxRect(node);
    const QColor colour = m_theme.getSeriesColour(node.style);
    const double tintStrength = node.fillIntensity ? 0.05 + 0.45 * *node.fillIntensity : 0;
    painter.save();
    painter.translate(mapNodeToPixel(index));
    painter.scale(getPixelsPerUnit(), getPixelsPerUnit());
    painter.setPen(QPen(node.fillIntensity ? m_theme.blendOverCard(colour, tintStrength + 0.15) : colour,
                        node.fillIntensity ? 1 : 1.5));
    painter.setBrush(m_theme.blendOverCard(colour, tintStrength));
    painter.drawRoundedRect(box, node.fillIntensity ? 12 : 4, node.fillIntensity ? 12 : 4);
    painter.setPen(m_theme.text);
    painter.setFont(makeTextFont(12, QFont::Medium));
    painter.drawText(box.adjusted(0, 3, 0, -boxHeight / 2), Qt::AlignCenter, node.label);
    painter.setFont(makeTextFont(11));
    painter.drawText(box.adjusted(0, boxHeight / 2, 0, -3), Qt::AlignCenter, node.detail);
    painter.restore();
}

void DiagramLayer::drawGraph(QPainter& painter) const {
    const std::size_t linkCount = diagram().links.size();
    QColor lineColour = m_theme.getSeriesColour(SeriesStyle::Neutral);
    lineColour.setAlphaF(std::clamp(18.0F / std::sqrt(static_cast<float>(linkCount + 1)), 0.14F, 0.7F));
    // A zero-width cosmetic pen is many times faster, but would be invisible in print.
    const bool isOnScreen = parentPlot()->parentWidget() != nullptr;
    painter.setPen(QPen(lineColour, isOnScreen ? 0 : 0.7));
    for (const Diagram::Link& link : diagram().links) {
        painter.drawLine(QLineF(mapNodeToPixel(link.from), mapNodeToPixel(link.to)));
    }
    for (std::size_t index = 0; index < diagram().nodes.size(); ++index) {
        const Diagram::Node& node = diagram().nodes[index];
        painter.setPen(
            QPen(node.isLabelAlwaysVisible ? m_theme.text : m_theme.card, node.isLabelAlwaysVisible ? 1.5 : 0.7));
        painter.setBrush(m_theme.blendOverCard(m_theme.getSeriesColour(node.style), node.fillIntensity.value_or(1)));
        painter.drawEllipse(mapNodeToPixel(index), node.size / 2, node.size / 2);
    }
}

/// Labels the highlighted nodes, and all nodes if at most 45 are visible. Skips a label that would overlap another.
void DiagramLayer::drawNodeLabels(QPainter& painter) const {
    const QRectF viewRect = parentPlot()->axisRect()->rect();
    std::vector<std::size_t> visibleNodes;
    for (std::size_t index = 0; index < diagram().nodes.size(); ++index) {
        if (viewRect.contains(mapNodeToPixel(index))) {
            visibleNodes.push_back(index);
        }
    }
    painter.setFont(makeTextFont(11));
    painter.setPen(m_theme.text);
    const QFontMetricsF metrics(painter.font());
    std::vector<QRectF> labelRects;
    for (const std::size_t index : visibleNodes) {
        const Diagram::Node& node = diagram().nodes[index];
        if (!node.isLabelAlwaysVisible && visibleNodes.size() > 45) {
            continue;
        }
        QRectF box(mapNodeToPixel(index) + QPointF(node.size / 2 + 2, -7),
                   QSizeF(metrics.horizontalAdvance(node.label) + 4, 14));
        box.translate(box.right() > viewRect.right() ? -box.width() - node.size - 4 : 0, 0);
        if (std::ranges::none_of(labelRects, [&](const QRectF& other) { return other.intersects(box); })) {
            QColor backgroundColour = m_theme.card;
            backgroundColour.setAlphaF(0.75F);
            painter.fillRect(box, backgroundColour);
            painter.drawText(box, Qt::AlignCenter, node.label);
            labelRects.push_back(box);
        }
    }
}

} // namespace tiescope
