#include "ui/widgets/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

namespace tiescope {

namespace {

class CallbackIconEngine : public QIconEngine {
public:
    using DrawCallback = std::function<void(QPainter&, const QRect&, const Theme&)>;

    explicit CallbackIconEngine(DrawCallback draw) : m_draw(std::move(draw)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(mode == QIcon::Disabled ? 0.4 : 1);
        m_draw(*painter, rect, Theme::fromPalette(QGuiApplication::palette()));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        paint(&painter, image.rect(), mode, state);
        return image;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new CallbackIconEngine(m_draw); }

private:
    DrawCallback m_draw;
};

} // namespace

QIcon loadThemedIcon(const QString& name, QColor Theme::* colour) {
    QFile file(":/icons/" + name + ".svg");
    file.open(QIODevice::ReadOnly);
    return QIcon(new CallbackIconEngine([svg = file.readAll(), colour](QPainter& painter, const QRect& rect,
                                                                       const Theme& theme) {
        QSvgRenderer(QByteArray(svg).replace("currentColor", (theme.*colour).name().toLatin1())).render(&painter, rect);
    }));
}

QIcon makeSeriesIcon(SeriesStyle style) {
    return QIcon(new CallbackIconEngine([style](QPainter& painter, const QRect& rect, const Theme& theme) {
        painter.setPen(theme.makeSeriesPen(style, rect.width() / 8.0));
        const double centerY = QRectF(rect).center().y();
        painter.drawLine(QLineF(rect.left(), centerY, rect.right() + 1, centerY));
    }));
}

} // namespace tiescope
