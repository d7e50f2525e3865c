#include "ui/plots/figure_view.h"

#include "ui/plots/axis_tickers.h"
#include "ui/plots/diagram_layer.h"
#include "ui/plots/figure_canvas.h"

#include <QToolTip>
#include <QVBoxLayout>

namespace tiescope {

namespace {

constexpr double hitRadiusPixels = 12;

bool hasVerticalExtent(const Series& series) {
    return series.mark == Mark::Bars || series.mark == Mark::Area || series.mark == Mark::Lane ||
           series.mark == Mark::Spans;
}

} // namespace

FigureView::FigureView(QWidget* parent) : QWidget(parent), m_canvas(new FigureCanvas(this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_canvas);
    setMinimumSize(200, 110);
    m_canvas->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_canvas->setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    m_canvas->setFocusPolicy(Qt::StrongFocus);
    m_canvas->installEventFilter(this);
    m_canvas->setFigure({}, Theme::fromPalette(palette()));
    connect(m_canvas, &QCustomPlot::afterReplot, this, [this] { Q_EMIT zoomChanged(m_canvas->isZoomed()); });
}

void FigureView::setFigure(const Figure& figure, bool shouldKeepZoom) {
    const bool shouldRestoreZoom = shouldKeepZoom && m_canvas->isZoomed();
    const QCPRange xRange = m_canvas->xAxis->range();
    const QCPRange yRange = m_canvas->yAxis->range();
    m_canvas->setFigure(figure, Theme::fromPalette(palette()));
    if (shouldRestoreZoom) {
        m_canvas->xAxis->setRange(xRange);
        m_canvas->yAxis->setRange(yRange);
    }
    const Qt::Orientations zoomOrientations =
        std::ranges::any_of(figure.series, hasVerticalExtent) ? Qt::Horizontal : Qt::Horizontal | Qt::Vertical;
    m_canvas->axisRect()->setRangeZoom(zoomOrientations);
    m_canvas->axisRect()->setRangeDrag(zoomOrientations);
    m_canvas->setAccessibleName(figure.title);
    m_canvas->setAccessibleDescription(figure.caption);
}

void FigureView::setMarker(const std::optional<Marker>& marker) {
    m_canvas->moveMarker(marker);
}

Figure FigureView::getZoomedFigure() const {
    Figure figure = m_canvas->figure();
    if (m_canvas->isZoomed()) {
        for (const auto& [axis, range] :
             {std::pair{&figure.x, m_canvas->xAxis->range()}, {&figure.y, m_canvas->yAxis->range()}}) {
            axis->range = {fromAxisPosition(axis->scale, range.lower), fromAxisPosition(axis->scale, range.upper)};
        }
    }
    return figure;
}

void FigureView::resetZoom() {
    m_canvas->resetZoom();
}

QPoint FigureView::mapToPixel(double x, double y) const {
    return m_canvas->mapToPixel(x, y).toPoint();
}

QWidget* FigureView::canvas() const {
    return m_canvas;
}

void FigureView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        setFigure(Figure(m_canvas->figure()), true);
    }
    QWidget::changeEvent(event);
}

bool FigureView::eventFilter(QObject* /*watched*/, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
        return handleMouseEvent(dynamic_cast<const QMouseEvent&>(*event));
    case QEvent::KeyPress:
        return handleKeyEvent(dynamic_cast<const QKeyEvent&>(*event));
    default:
        return false;
    }
}

bool FigureView::handleMouseEvent(const QMouseEvent& event) {
    const QPointF pixel = event.position();
    if (event.type() == QEvent::MouseButtonDblClick) {
        resetZoom();
        return true;
    }
    if (event.type() == QEvent::MouseButtonPress) {
        m_pressPosition = pixel;
        m_isDraggingMarker = event.button() == Qt::LeftButton && isOnMarker(pixel);
        return m_isDraggingMarker;
    }
    if (event.type() == QEvent::MouseButtonRelease) {
        if (std::exchange(m_isDraggingMarker, false)) {
            Q_EMIT markerReleased();
            return true;
        }
        if (event.button() == Qt::LeftButton && (pixel - m_pressPosition).manhattanLength() < 4 &&
            m_canvas->axisRect()->rect().contains(pixel.toPoint())) {
            emitClickSignal(pixel);
        }
        return false;
    }
    if (m_isDraggingMarker) {
        Q_EMIT markerDragged(m_canvas->mapFromPixel(pixel));
        return true;
    }
    if (event.buttons() == Qt::NoButton) {
        const bool isOverMarker = isOnMarker(pixel);
        const QString diagramTooltip = formatDiagramTooltip(pixel);
        m_canvas->setCursor(isOverMarker ? Qt::SizeAllCursor
                                         : (diagramTooltip.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor));
        QToolTip::showText(event.globalPosition().toPoint(),
                           isOverMarker ? tr("Drag to move the threshold") : diagramTooltip + formatPointTooltip(pixel),
                           m_canvas);
    }
    return false;
}

bool FigureView::handleKeyEvent(const QKeyEvent& event) {
    const int key = event.key();
    if (key == Qt::Key_0) {
        resetZoom();
        return true;
    }
    const double factor = key == Qt::Key_Plus || key == Qt::Key_Equal ? 0.7 : 1 / (key == Qt::Key_Minus ? 0.7 : 1);
    const auto getPanStep = [&](Qt::Key decreaseKey, Qt::Key increaseKey) {
        return (key == increaseKey ? 0.1 : 0) - (key == decreaseKey ? 0.1 : 0);
    };
    const QPointF shift(getPanStep(Qt::Key_Left, Qt::Key_Right), getPanStep(Qt::Key_Down, Qt::Key_Up));
    if (factor == 1 && shift.isNull()) {
        return false;
    }
    for (const auto& [axis, step] : {std::pair{m_canvas->xAxis, shift.x()}, {m_canvas->yAxis, shift.y()}}) {
        if (m_canvas->axisRect()->rangeZoom().testFlag(axis->orientation())) {
            axis->scaleRange(factor);
            axis->moveRange(step * axis->range().size());
        }
    }
    m_canvas->replot();
    return true;
}

bool FigureView::isOnMarker(QPointF pixel) const {
    const std::optional<Marker>& marker = m_canvas->figure().marker;
    if (!marker) {
        return false;
    }
    const QPointF offset = m_canvas->mapToPixel(marker->x, marker->y.value_or(0)) - pixel;
    return std::hypot(offset.x(), marker->y ? offset.y() : 0) <= hitRadiusPixels;
}

void FigureView::emitClickSignal(QPointF pixel) {
    if (const std::optional<std::size_t> nodeIndex = m_canvas->diagramLayer().findNodeAt(pixel)) {
        Q_EMIT nodeClicked(*nodeIndex);
    } else if (const std::optional<std::size_t> linkIndex = m_canvas->diagramLayer().findLinkAt(pixel)) {
        Q_EMIT linkClicked(*linkIndex);
    } else if (const auto [series, pointIndex] = findNearestPoint(pixel); series != nullptr) {
        Q_EMIT pointClicked({series->x[pointIndex], series->y[pointIndex]});
    }
}

QString FigureView::formatDiagramTooltip(QPointF pixel) const {
    const std::optional<Diagram>& diagram = m_canvas->figure().diagram;
    if (!diagram) {
        return {};
    }
    const auto formatTooltip = [](const QString& title, const QString& text) {
        return "<b>" + title.toHtmlEscaped() + "</b><br>" + text.toHtmlEscaped();
    };
    if (const std::optional<std::size_t> nodeIndex = m_canvas->diagramLayer().findNodeAt(pixel)) {
        return formatTooltip(diagram->nodes[*nodeIndex].label, diagram->nodes[*nodeIndex].help);
    }
    if (const std::optional<std::size_t> linkIndex = m_canvas->diagramLayer().findLinkAt(pixel)) {
        const Diagram::Link& link = diagram->links[*linkIndex];
        return formatTooltip(diagram->nodes[link.from].label + " – " + diagram->nodes[link.to].label, link.label);
    }
    return {};
}

std::pair<const Series*, std::size_t> FigureView::findNearestPoint(QPointF pixel) const {
    const Figure& figure = m_canvas->figure();
    double minDistance = 2 * hitRadiusPixels;
    const Series* nearestSeries = nullptr;
    std::size_t nearestPointIndex = 0;
    for (const Series& series : figure.series) {
        // Down-weight the vertical distance, so that a bar is hit over its full height and not only at its top.
        const double verticalWeight =
            hasVerticalExtent(series) ? (series.mark == Mark::Lane || series.mark == Mark::Spans ? 0.5 : 0.02) : 1;
        for (std::size_t pointIndex = 0; pointIndex < series.x.size(); ++pointIndex) {
            const QPointF offset = m_canvas->mapToPixel(series.x[pointIndex], series.y[pointIndex]) - pixel;
            if (const double distance = std::hypot(offset.x(), verticalWeight * offset.y()); distance < minDistance) {
                minDistance = distance;
                nearestSeries = &series;
                nearestPointIndex = pointIndex;
            }
        }
    }
    return {nearestSeries, nearestPointIndex};
}

QString FigureView::formatPointTooltip(QPointF pixel) const {
    const Figure& figure = m_canvas->figure();
    const auto [nearestSeries, nearestPointIndex] = findNearestPoint(pixel);
    if (nearestSeries == nullptr) {
        return {};
    }
    if (nearestSeries->mark == Mark::Spans) {
        const auto formatSpanEnd = [&](double sign) {
            return formatAxisValue(figure.x, nearestSeries->x[nearestPointIndex] +
                                                 sign * nearestSeries->error[nearestPointIndex]);
        };
        return "<p style='white-space:pre'>" +
               (nearestSeries->name + '\n' + figure.x.label + ": " + formatSpanEnd(-1) + " – " + formatSpanEnd(1))
                   .trimmed()
                   .toHtmlEscaped() +
               "</p>";
    }
    QString text = "<b>" + nearestSeries->name.toHtmlEscaped() + "</b>";
    for (const auto& [axis, value] : {std::pair{&figure.x, nearestSeries->x[nearestPointIndex]},
                                      {&figure.y, nearestSeries->y[nearestPointIndex]}}) {
        if (!axis->label.isEmpty()) {
            text += "<br>" + (axis->label + ": " + formatAxisValue(*axis, value)).toHtmlEscaped();
        }
    }
    return "<p style='white-space:pre'>" + text + "</p>";
}

} // namespace tiescope
