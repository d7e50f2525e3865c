#pragma once

#include "core/report/figure.h"

#include <QImage>
#include <QSizeF>

namespace tiescope {

/// The physical size and resolution of an exported figure.
struct FigureSize {
    QSizeF millimetres{160, 105};
    int dotsPerInch = 300; ///< Applies only to raster output.
};

/// Returns the default FigureSize (the text width of a page), or for an unzoomed tree a size that keeps its text
/// legible.
FigureSize computeNaturalSize(const Figure& figure);

/// Returns the supported file suffixes: "pdf", "svg" and "png".
const QStringList& figureFormats();

/// Writes `figure` to `path` in the print theme, in the format of the file suffix. Must run on the thread of a
/// QApplication. Throws Error for an unsupported suffix or a failed write.
void exportFigure(const Figure& figure, const QString& path, const FigureSize& size);
/// Returns `figure` as an SVG document at its natural size.
QByteArray renderFigureAsSvg(const Figure& figure);
/// Rasterises `figure` in the print theme. Throws std::bad_alloc if the image cannot be allocated.
QImage renderFigure(const Figure& figure, const FigureSize& size);

} // namespace tiescope
