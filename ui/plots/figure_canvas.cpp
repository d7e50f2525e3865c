#include "ui/plots/figure_canvas.h"

#include "ui/plots/axis_tickers.h"
#include "ui/plots/diagram_layer.h"
#include "ui/plots/series_plottables.h"

namespace tiescope {

namespace {

constexpr int axisLabelFontSize = 12;
constexpr int tickLabelFontSize = 11;

/// Paints over data outside the axis rectangle, because Qt's SVG generator ignores clipping.
class MarginMask : public QCPLayerable {
public:
    explicit MarginMask(QCustomPlot* plot) : QCPLayerable(plot, "axes") { moveToLayer(layer(), true); }

protected:
    void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(false); }

    void draw(QCPPainter* painter) override {
        if (painter->paintEngine()->type() == QPaintEngine::SVG) {
            for (const QRect& margin : QRegion(parentPlot()->viewport()) - parentPlot()->axisRect()->rect()) {
                painter->fillRect(margin, Theme::makePrint().card);
            }
        }
    }
};

QCPRange computeFullAxisRange(const Figure& figure, bool isHorizontal) {
    const Axis& axis = isHorizontal ? figure.x : figure.y;
    if (axis.range) {
        return {toAxisPosition(axis.scale, axis.range->low), toAxisPosition(axis.scale, axis.range->high)};
    }
    std::optional<QCPRange> range;
    const auto expandRange = [&](double value) {
        if (const double position = toAxisPosition(axis.scale, value); std::isfinite(position)) {
            range = range.value_or(QCPRange(position, position)).expanded({position, position});
        }
    };
    bool hasFilledSeries = false;
    for (const Series& series : figure.series) {
        hasFilledSeries = hasFilledSeries || series.mark == Mark::Area || series.mark == Mark::Bars;
        const bool hasWidth = isHorizontal && (series.mark == Mark::Bars || series.mark == Mark::Lane);
        const std::vector<double>& values = isHorizontal ? series.x : series.y;
        for (std::size_t pointIndex = 0; pointIndex < values.size(); ++pointIndex) {
            const double spread =
                isHorizontal != (series.mark == Mark::Whiskers) || series.error.empty() ? 0 : series.error[pointIndex];
            const double start =
                values[pointIndex] - (hasWidth && series.mark == Mark::Bars ? series.width / 2 : spread);
            expandRange(start);
            expandRange(start + (hasWidth ? series.width : 2 * spread));
        }
    }
    const QCPRange dataRange = range.value_or(QCPRange(0, 1));
    if (hasFilledSeries && !isHorizontal && axis.scale == Scale::Linear) {
        return {0, dataRange.upper > 0 ? 1.06 * dataRange.upper : 1};
    }
    const double margin = dataRange.size() == 0 ? 0.5 : (hasFilledSeries ? 0.01 : 0.03) * dataRange.size();
    return {dataRange.lower - margin, dataRange.upper + margin};
}

} // namespace

FigureCanvas::FigureCanvas(QWidget* parent)
    : QCustomPlot(parent), m_diagramLayer(new DiagramLayer(this, m_figure, m_theme)) {
    setPlottingHints(QCP::phFastPolylines);
    setAutoAddPlottableToLegend(false);
    new MarginMask(this);

    legend->setBorderPen(Qt::NoPen);
    legend->setBrush(Qt::NoBrush);
    legend->setIconSize(26, 12);
    legend->setRowSpacing(2);
    legend->setColumnSpacing(12);
    legend->setMargins({});
    legend->setFont(makeTextFont(tickLabelFontSize));
    connect(this, &QCustomPlot::beforeReplot, this, &FigureCanvas::arrangeLayout);
    connect(this, &QCustomPlot::afterLayout, this, &FigureCanvas::positionLegend);
}

void FigureCanvas::styleAxis(QCPAxis* axis, const Axis& description) const {
    axis->setVisible(!m_figure.diagram);
    axis->grid()->setVisible(!m_figure.diagram);
    axis->setTicker(makeAxisTicker(description));
    axis->setLabel(description.label);
    axis->setLabelFont(makeTextFont(axisLabelFontSize));
    axis->setTickLabelFont(makeTextFont(tickLabelFontSize));
    axis->setLabelColor(m_theme.text);
    axis->setTickLabelColor(m_theme.mutedText);
    axis->setBasePen(QPen(m_theme.border, 1));
    axis->setTickPen(QPen(m_theme.border, 1));
    axis->setTickLength(0, 4);
    axis->setSubTicks(false);
    axis->setTickLabelPadding(3);
    axis->setLabelPadding(6);
    axis->setPadding(3);
    axis->setNumberFormat("f");
    axis->grid()->setPen(QPen(m_theme.grid, 1));
    axis->grid()->setZeroLinePen(Qt::NoPen);
}

void FigureCanvas::setFigure(const Figure& figure, const Theme& theme) {
    m_figure = figure;
    m_theme = theme;
    m_legendItems.clear();
    legend->clearItems();
    clearPlottables();
    clearItems();
    setBackground(theme.card);
    legend->setTextColor(theme.text);
    styleAxis(xAxis, figure.x);
    styleAxis(yAxis, figure.y);

    const auto needsLegendEntry = [](const Series& series) {
        return series.mark != Mark::Guide && series.mark != Mark::Lane && !series.name.isEmpty();
    };
    QStringList legendNames;
    const bool hasLegend = std::ranges::count_if(figure.series, needsLegendEntry) > 1 ||
                           std::ranges::any_of(figure.series, [&](const Series& series) {
                               return series.mark == Mark::Whiskers ||
                                      (figure.isSquare && needsLegendEntry(series) && series.mark != Mark::Points);
                           });
    for (const Series& series : figure.series) {
        QCPAbstractPlottable* plottable = addSeries(*this, figure, series, theme);
        if (hasLegend && needsLegendEntry(series) && !legendNames.contains(series.name)) {
            legendNames << series.name;
            plottable->addToLegend();
            m_legendItems << legend->itemWithPlottable(plottable);
        }
    }
    legend->setVisible(hasLegend);

    m_markerLine = new QCPItemStraightLine(this);
    m_markerLine->setLayer("overlay");
    m_markerLine->setPen(QPen(theme.text, 1.5));
    m_markerPoint = new QCPItemTracer(this);
    m_markerPoint->setLayer("overlay");
    m_markerPoint->setClipToAxisRect(false);
    m_markerPoint->setStyle(QCPItemTracer::tsCircle);
    m_markerPoint->setSize(11);
    m_markerPoint->setPen(QPen(theme.text, 2));
    m_markerPoint->setBrush(theme.card);

    m_fullXRange = computeFullAxisRange(figure, true);
    m_fullYRange = computeFullAxisRange(figure, false);
    resetZoom();
}

void FigureCanvas::resetZoom() {
    xAxis->setRange(m_fullXRange);
    yAxis->setRange(m_fullYRange);
    replot(rpQueuedReplot);
}

bool FigureCanvas::isZoomed() const {
    return xAxis->range() != m_fullXRange || yAxis->range() != m_fullYRange;
}

void FigureCanvas::moveMarker(const std::optional<Marker>& marker) {
    m_figure.marker = marker;
    if (m_markerLine != nullptr) {
        positionMarker();
        if (isVisible()) {
            layer("overlay")->replot();
        }
    }
}

void FigureCanvas::positionMarker() {
    const Marker marker = m_figure.marker.value_or(Marker());
    const double x = toAxisPosition(m_figure.x.scale, marker.x);
    const double y = toAxisPosition(m_figure.y.scale, marker.y.value_or(0));
    const bool isInView = m_figure.marker && xAxis->range().contains(x);
    m_markerLine->setVisible(isInView && !marker.y);
    m_markerLine->point1->setCoords(x, 0);
    m_markerLine->point2->setCoords(x, 1);
    m_markerPoint->setVisible(isInView && marker.y && yAxis->range().contains(y));
    m_markerPoint->position->setCoords(x, y);
}

void FigureCanvas::positionLegend() {
    const QSize size = legend->minimumOuterSizeHint();
    const QRect axesRect = axisRect()->rect();
    const int left = std::min(axesRect.left(), std::max(2, viewport().width() - size.width() - 2));
    legend->setOuterRect({m_isLegendBeside ? QPoint(axesRect.right() + spacing::wide, axesRect.top())
                                           : QPoint(left, axisRect()->outerRect().bottom() + 2),
                          size});
    legend->update(QCPLayoutElement::upLayout);
}

/// Sets the axis ranges so that both axes have the same pixels per unit, at any plot size.
void FigureCanvas::fitDiagram(const QMargins& legendMargins) {
    axisRect()->setMinimumMargins({});
    plotLayout()->setMargins(legendMargins);
    const QSizeF availableSize = viewport().size().shrunkBy(legendMargins).expandedTo({1, 1});
    const bool shouldKeepRange = isZoomed() || m_figure.x.range;
    const QCPRange xRange = xAxis->range();
    const double centreY = yAxis->range().center();
    std::tie(m_fullXRange, m_fullYRange) = m_diagramLayer->computeFittingRanges(availableSize);
    xAxis->setRange(shouldKeepRange ? xRange : m_fullXRange);
    const double halfHeight = xRange.size() * availableSize.height() / availableSize.width() / 2;
    yAxis->setRange(shouldKeepRange ? QCPRange(centreY - halfHeight, centreY + halfHeight) : m_fullYRange);
}

/// The legend is outside the axes, so that it hides no data: beside or below them, whichever leaves the larger plot.
void FigureCanvas::arrangeLayout() {
    if (m_markerLine == nullptr) {
        return;
    }
    positionMarker();

    const QSize availableSize = viewport().size();
    QSize legendItemSize;
    for (const QCPLayoutElement* element : std::as_const(m_legendItems)) {
        legendItemSize = legendItemSize.expandedTo(element->minimumOuterSizeHint());
    }
    constexpr QSize axisLabelSize(52, 42);
    const int legendItemCount = static_cast<int>(m_legendItems.size());
    const int legendColumnCount =
        std::clamp((availableSize.width() - axisLabelSize.width()) / (legendItemSize.width() + legend->columnSpacing()),
                   1, std::max(legendItemCount, 1));
    const auto computeRemainingSpace = [&](int width, int height) {
        const QSize plotSize = availableSize - axisLabelSize - QSize(width, height);
        return m_figure.isSquare || m_figure.diagram ? std::min(plotSize.width(), plotSize.height())
                                                     : plotSize.width() * plotSize.height();
    };
    const int rowHeight = legendItemSize.height() + legend->rowSpacing();
    const bool isLegendBeside =
        legendItemCount * rowHeight < availableSize.height() &&
        computeRemainingSpace(legendItemSize.width(), 0) >
            computeRemainingSpace(0, (legendItemCount + legendColumnCount - 1) / legendColumnCount * rowHeight);
    m_isLegendBeside = isLegendBeside;
    legend->setWrap(isLegendBeside ? 1 : legendColumnCount);
    legend->setFillOrder(QCPLayoutGrid::foColumnsFirst, true);
    const QSize legendSize = legendItemCount == 0 ? QSize(0, 0) : legend->minimumOuterSizeHint();
    const QMargins legendMargins(0, 0, isLegendBeside ? legendSize.width() : 0,
                                 isLegendBeside || legendItemCount == 0 ? 0 : legendSize.height() + 4);

    if (m_figure.diagram) {
        fitDiagram(legendMargins + QMargins(0, 0, isLegendBeside && legendItemCount > 0 ? spacing::page : 0, 0));
        return;
    }
    const bool hasDates = m_figure.x.scale == Scale::Date || m_figure.x.scale == Scale::DayNumber;
    const int plotWidth = availableSize.width() - axisLabelSize.width() - (isLegendBeside ? legendItemSize.width() : 0);
    xAxis->ticker()->setTickCount(std::clamp(plotWidth / (hasDates ? 130 : 70), 2, m_figure.isSquare ? 5 : 8));
    yAxis->ticker()->setTickCount(std::clamp((availableSize.height() - axisLabelSize.height()) / 45, 2, 5));
    axisRect()->setMinimumMargins({0, 8, 16, 0});
    plotLayout()->setMargins(legendMargins);
    if (m_figure.isSquare) {
        updateLayout();
        const int excessWidth = axisRect()->width() - axisRect()->height();
        plotLayout()->setMargins(legendMargins + (excessWidth > 0
                                                      ? QMargins(excessWidth / 2, 0, excessWidth - excessWidth / 2, 0)
                                                      : QMargins(0, -excessWidth / 2, 0, -excessWidth / 2)));
    }
}

void FigureCanvas::paintOnDevice(QPaintDevice& device, QSize size, double scale) {
    setPlottingHints(QCP::phNone);
    setViewport(QRect({}, size));
    arrangeLayout();
    QCPPainter painter(&device);
    painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
    painter.scale(scale, scale);
    toPainter(&painter, size.width(), size.height());
}

QPointF FigureCanvas::mapToPixel(double x, double y) const {
    return {xAxis->coordToPixel(toAxisPosition(m_figure.x.scale, x)),
            yAxis->coordToPixel(toAxisPosition(m_figure.y.scale, y))};
}

QPointF FigureCanvas::mapFromPixel(QPointF pixel) const {
    return {fromAxisPosition(m_figure.x.scale, xAxis->pixelToCoord(pixel.x())),
            fromAxisPosition(m_figure.y.scale, yAxis->pixelToCoord(pixel.y()))};
}

} // namespace tiescope
