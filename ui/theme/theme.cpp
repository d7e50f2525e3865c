#include "ui/theme/theme.h"

#include "core/base/ids.h"

#include <array>

namespace tiescope {

namespace {

struct SeriesColourPair {
    QRgb onLight;
    QRgb onDark;
};

// From the colour-blind-safe palettes of Okabe and Ito, and of Paul Tol.
constexpr std::array<SeriesColourPair, 10> seriesColours{{{0x0072b2, 0x4da6e8},
                                                          {0xd55e00, 0xf58742},
                                                          {0x009e73, 0x2fc79b},
                                                          {0xcc79a7, 0xe39bc3},
                                                          {0x56b4e9, 0x9ad8f7},
                                                          {0x332288, 0x9d8ff0},
                                                          {0xe69f00, 0xf2bd42},
                                                          {0x882255, 0xd65f8a},
                                                          {0x999933, 0xbfbf5a},
                                                          {0x44aa99, 0x6fd1c0}}};

} // namespace

Theme Theme::makeLight() {
    return {false, 0xf4f5f7, 0xffffff, 0xe9ebef, 0xd9dde3, 0xeceef1, 0x1b2028, 0x5d6675, 0x0b69b0, 0xbb2d2d, 0x9a6200};
}

Theme Theme::makeDark() {
    return {true, 0x191c21, 0x22262d, 0x131519, 0x373d47, 0x2e333c, 0xe6e9ee, 0x9ba4b2, 0x58a9ea, 0xf28078, 0xe6b450};
}

Theme Theme::makePrint() {
    Theme theme = makeLight();
    theme.text = Qt::black;
    theme.mutedText = 0x333333;
    theme.border = 0x333333;
    return theme;
}

Theme Theme::fromPalette(const QPalette& palette) {
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::Text).lightness() ? makeDark()
                                                                                                   : makeLight();
}

QPalette Theme::makePalette() const {
    QPalette palette(isDark ? QColor(0x2f343d) : QColor(0xf6f7f9), window);
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blendOverCard(text, 0.4));
    }
    palette.setColor(QPalette::Base, card);
    palette.setColor(QPalette::AlternateBase, blendOverCard(text, 0.03));
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::PlaceholderText, mutedText);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, isDark ? sidebar : card);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::Mid, border);
    return palette;
}

QColor Theme::getSeriesColour(SeriesStyle style) const {
    if (style == SeriesStyle::Neutral) {
        return isDark ? 0x8a93a1 : 0x7d8694;
    }
    const SeriesColourPair& colours = seriesColours[toIndex(style) % seriesColours.size()];
    return isDark ? colours.onDark : colours.onLight;
}

QPen Theme::makeSeriesPen(SeriesStyle style, double width) const {
    static const std::array<QList<qreal>, 7> dashPatterns{
        {{}, {4, 1.6}, {1.2, 1.2}, {5, 1.4, 1.2, 1.4}, {8, 2}, {2.4, 2.4}, {5, 1.4, 1.2, 1.4, 1.2, 1.4}}};
    QPen pen(getSeriesColour(style), width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    const QList<qreal>& pattern = dashPatterns[toIndex(style) % toIndex(SeriesStyle::Primary) % dashPatterns.size()];
    if (style != SeriesStyle::Neutral && !pattern.isEmpty()) {
        pen.setDashPattern(pattern);
    }
    return pen;
}

QColor Theme::blendOverCard(const QColor& colour, double opacity) const {
    const auto blendChannel = [&](int base, int overlay) { return qRound(base + opacity * (overlay - base)); };
    return {blendChannel(card.red(), colour.red()), blendChannel(card.green(), colour.green()),
            blendChannel(card.blue(), colour.blue())};
}

QFont makeTextFont(int pixelSize, QFont::Weight weight) {
    QFont font("Roboto");
    font.setStyleHint(QFont::SansSerif, QFont::NoSubpixelAntialias);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    return font;
}

} // namespace tiescope
