#include "ui/plots/figure_export.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/output_file.h"
#include "ui/plots/diagram_layer.h"
#include "ui/plots/figure_canvas.h"

#include <QPdfWriter>
#include <QSvgGenerator>

namespace tiescope {

namespace {

/// Figures are laid out at this resolution, which makes their labels 9 points high.
constexpr int layoutDpi = 96;
constexpr double millimetresPerInch = 25.4;

QSize computePixelSize(const FigureSize& size, int dotsPerInch) {
    return (size.millimetres * dotsPerInch / millimetresPerInch).toSize();
}

void paintFigure(const Figure& figure, QPaintDevice& device, const FigureSize& size, double scale) {
    FigureCanvas canvas;
    canvas.setFigure(figure, Theme::makePrint());
    canvas.paintOnDevice(device, computePixelSize(size, layoutDpi), scale);
}

void writeFigurePdf(const Figure& figure, QIODevice& file, const FigureSize& size) {
    QPdfWriter pdf(&file);
    pdf.setTitle(figure.title);
    pdf.setCreator("Tiescope " + getApplicationVersion());
    pdf.setResolution(layoutDpi);
    pdf.setPageSize(QPageSize(size.millimetres, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintFigure(figure, pdf, size, 1);
}

void writeFigureSvg(const Figure& figure, QIODevice& file, const FigureSize& size) {
    QBuffer document;
    QSvgGenerator svg;
    svg.setOutputDevice(&document);
    // QSvgGenerator does not escape the title or the description.
    svg.setTitle(figure.title.toHtmlEscaped());
    svg.setDescription(figure.caption.toHtmlEscaped());
    svg.setResolution(layoutDpi);
    svg.setSize(computePixelSize(size, layoutDpi));
    svg.setViewBox(QRect({}, svg.size()));
    paintFigure(figure, svg, size, 1);
    file.write(replaceNonXmlCharacters(QString::fromUtf8(document.data())).toUtf8());
}

} // namespace

FigureSize computeNaturalSize(const Figure& figure) {
    if (!figure.diagram || !figure.diagram->hasBoxes() || figure.x.range) {
        return {};
    }
    constexpr double scale = 0.85 * millimetresPerInch / layoutDpi;
    return {(computeDiagramBounds(*figure.diagram).size() * scale + QSizeF(4, 4))
                .expandedTo({50, 30})
                .boundedTo({500, 500})
                .toSize()};
}

const QStringList& figureFormats() {
    static const QStringList formats{"pdf", "svg", "png"};
    return formats;
}

QImage renderFigure(const Figure& figure, const FigureSize& size) {
    QImage image(computePixelSize(size, size.dotsPerInch), QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.fill(Theme::makePrint().card);
    paintFigure(figure, image, size, static_cast<double>(size.dotsPerInch) / layoutDpi);
    const int dotsPerMetre = qRound(size.dotsPerInch * 1000 / millimetresPerInch);
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    return image;
}

QByteArray renderFigureAsSvg(const Figure& figure) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    writeFigureSvg(figure, bytes, computeNaturalSize(figure));
    return bytes.data();
}

void exportFigure(const Figure& figure, const QString& path, const FigureSize& size) {
    const QString format = QFileInfo(path).suffix().toLower();
    if (!figureFormats().contains(format)) {
        throw Error({path}, Text::tr("A figure's name must end in .pdf, .svg or .png."));
    }
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (format == "png") {
        renderFigure(figure, size).save(&bytes, "png");
    } else {
        (format == "pdf" ? writeFigurePdf : writeFigureSvg)(figure, bytes, size);
    }
    OutputFile file(path);
    file.write({bytes.data().constData(), static_cast<std::size_t>(bytes.size())});
    file.commit();
}

} // namespace tiescope
