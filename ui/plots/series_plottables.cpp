#include "ui/plots/series_plottables.h"

#include "core/base/ids.h"

#include <qcustomplot.h>

namespace tiescope {

namespace {

/// The scale positions of a series. Points without a finite position, such as 0 on a log axis, are omitted.
struct SeriesPath {
    QVector<double> x;
    QVector<double> y;

    void addPoint(const Figure& figure, double valueX, double valueY) {
        const QPointF position(toAxisPosition(figure.x.scale, valueX), toAxisPosition(figure.y.scale, valueY));
        if (std::isfinite(position.x()) && std::isfinite(position.y())) {
            x << position.x();
            y << position.y();
        }
    }
};

SeriesPath buildSeriesPath(const Figure& figure, const Series& series) {
    SeriesPath path;
    for (std::size_t pointIndex = 0; pointIndex < series.x.size(); ++pointIndex) {
        if (series.mark == Mark::Steps && pointIndex > 0) {
            path.addPoint(figure, series.x[pointIndex - 1], series.y[pointIndex]);
        }
        path.addPoint(figure, series.x[pointIndex] + (series.mark == Mark::Lane ? series.width / 2 : 0),
                      series.y[pointIndex]);
    }
    return path;
}

QColor applyOpacity(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

void addErrorBand(QCustomPlot& plot, const Figure& figure, const Series& series, const QColor& colour) {
    SeriesPath outline;
    for (std::size_t pointIndex = 0; pointIndex < series.x.size(); ++pointIndex) {
        outline.addPoint(figure, series.x[pointIndex], series.y[pointIndex] + series.error[pointIndex]);
    }
    for (std::size_t pointIndex = series.x.size(); pointIndex-- > 0;) {
        outline.addPoint(figure, series.x[pointIndex], series.y[pointIndex] - series.error[pointIndex]);
    }
    auto* band = new QCPCurve(plot.xAxis, plot.yAxis);
    band->setData(outline.x, outline.y);
    band->setPen(series.x.size() == 1 ? QPen(applyOpacity(colour, 0.4F), 3) : QPen(Qt::NoPen));
    band->setBrush(applyOpacity(colour, 0.13F));
}

void addWhiskers(QCustomPlot& plot, const Series& series, const QColor& colour) {
    for (std::size_t pointIndex = 0; pointIndex < series.x.size(); ++pointIndex) {
        auto* line = new QCPCurve(plot.xAxis, plot.yAxis);
        line->setData(
            {series.x[pointIndex] - series.error[pointIndex], series.x[pointIndex] + series.error[pointIndex]},
            {series.y[pointIndex], series.y[pointIndex]});
        line->setPen(QPen(colour, 1.2));
    }
}

QCPAbstractPlottable* addBars(QCustomPlot& plot, const Series& series, SeriesPath path, const QColor& colour) {
    auto* bars = new QCPBars(plot.xAxis, plot.yAxis);
    if (series.mark == Mark::Lane && !path.y.isEmpty()) {
        constexpr double height = 0.66;
        bars->setBaseValue(path.y.front() - height / 2);
        path.y.fill(height);
    }
    for (qsizetype barIndex = 0; barIndex < path.x.size(); ++barIndex) {
        if (path.y[barIndex] != 0) {
            bars->addData(path.x[barIndex], path.y[barIndex]);
        }
    }
    // The outline keeps a bar visible when it is narrower than a pixel.
    bars->setPen(QPen(colour, 1));
    bars->setBrush(colour);
    bars->setAntialiased(false);
    bars->setWidth(series.width * (series.mark == Mark::Lane ? 1 : 0.85));
    return bars;
}

/// Draws each span as a stripe that is at least one pixel wide.
class SpanStripes : public QCPCurve {
public:
    SpanStripes(QCustomPlot& plot, Series series, const QColor& colour)
        : QCPCurve(plot.xAxis, plot.yAxis), m_series(std::move(series)) {
        setBrush(colour);
    }

protected:
    void draw(QCPPainter* painter) override {
        constexpr double halfHeight = 0.33;
        for (std::size_t spanIndex = 0; spanIndex < m_series.x.size(); ++spanIndex) {
            QRectF stripe(
                coordsToPixels(m_series.x[spanIndex] - m_series.error[spanIndex], m_series.y[spanIndex] + halfHeight),
                coordsToPixels(m_series.x[spanIndex] + m_series.error[spanIndex], m_series.y[spanIndex] - halfHeight));
            stripe.setWidth(std::max(stripe.width(), 1.0));
            painter->fillRect(stripe & clipRect(), brush());
        }
    }

    void drawLegendIcon(QCPPainter* painter, const QRectF& rect) const override {
        painter->fillRect(rect.adjusted(12, 1, 0, -1), brush());
    }

private:
    Series m_series;
};

QCPAbstractPlottable* addArea(QCustomPlot& plot, const SeriesPath& path, const QColor& colour) {
    QCPGraph* area = plot.addGraph();
    area->setData(path.x, path.y, true);
    area->setAdaptiveSampling(path.x.size() > 5000);
    area->setPen(QPen(colour, 1.3));
    area->setBrush(applyOpacity(colour, 0.22F));
    return area;
}

QCPAbstractPlottable* addCurve(QCustomPlot& plot, const Series& series, const SeriesPath& path, const Theme& theme) {
    // A QCPGraph would sort by x, and reorder the points of a ROC curve that have equal x.
    auto* curve = new QCPCurve(plot.xAxis, plot.yAxis);
    curve->setData(path.x, path.y);
    curve->setPen(series.mark == Mark::Guide ? QPen(applyOpacity(theme.getSeriesColour(series.style), 0.7F), 1)
                                             : theme.makeSeriesPen(series.style, 1.8));
    const bool isScatter = series.mark == Mark::Points || series.mark == Mark::Whiskers;
    if (isScatter || series.mark == Mark::LinePoints || path.x.size() == 1) {
        static constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
                                           QCPScatterStyle::ssTriangle, QCPScatterStyle::ssDiamond,
                                           QCPScatterStyle::ssTriangleInverted};
        const QColor colour = theme.getSeriesColour(series.style);
        // An empty series is a legend entry for a diagram, whose nodes are all circles.
        const bool isLegendOnly = series.x.empty();
        curve->setScatterStyle({shapes[isLegendOnly ? 0 : toIndex(series.style) % shapes.size()],
                                applyOpacity(colour, path.x.size() > 500 ? 0.0F : 1.0F),
                                applyOpacity(colour, path.x.size() > 500 ? 0.25F : 1.0F), isLegendOnly ? 7 : 4.5});
        curve->setLineStyle(isScatter ? QCPCurve::lsNone : QCPCurve::lsLine);
    }
    return curve;
}

} // namespace

QCPAbstractPlottable* addSeries(QCustomPlot& plot, const Figure& figure, const Series& series, const Theme& theme) {
    const QColor colour = theme.getSeriesColour(series.style);
    if (series.mark == Mark::Whiskers) {
        addWhiskers(plot, series, colour);
    } else if (!series.error.empty() && series.mark != Mark::Spans) {
        addErrorBand(plot, figure, series, colour);
    }
    const SeriesPath path = buildSeriesPath(figure, series);
    QCPAbstractPlottable* plottable = nullptr;
    if (series.mark == Mark::Spans) {
        plottable = new SpanStripes(plot, series, colour);
    } else if (series.mark == Mark::Bars || series.mark == Mark::Lane) {
        plottable = addBars(plot, series, path, colour);
    } else {
        plottable = series.mark == Mark::Area ? addArea(plot, path, colour) : addCurve(plot, series, path, theme);
    }
    plottable->setName(series.name);
    return plottable;
}

} // namespace tiescope
