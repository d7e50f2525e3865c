#pragma once

#include "core/report/figure.h"

#include <QColor>
#include <QFont>
#include <QPalette>
#include <QPen>

namespace tiescope {

/// Layout distances in device-independent pixels.
namespace spacing {
inline constexpr int tight = 4;
inline constexpr int normal = 8;
inline constexpr int wide = 12;
inline constexpr int page = 16;
inline constexpr int cornerRadius = 8;
} // namespace spacing

/// The colour scheme of widgets and figures.
struct Theme {
    bool isDark;
    QColor window;
    QColor card;
    QColor sidebar;
    QColor border;
    QColor grid;
    QColor text;
    QColor mutedText;
    QColor accent;
    QColor danger;
    QColor warning;

    static Theme makeLight();
    static Theme makeDark();
    /// Black on white, for exported figures.
    static Theme makePrint();
    /// Returns the dark theme if `palette`'s window colour is darker than its text colour, otherwise the light theme.
    static Theme fromPalette(const QPalette& palette);

    [[nodiscard]] QPalette makePalette() const;
    [[nodiscard]] QColor getSeriesColour(SeriesStyle style) const;
    /// Returns a pen with the colour of `style` and a dash pattern that distinguishes the series in greyscale.
    [[nodiscard]] QPen makeSeriesPen(SeriesStyle style, double width) const;
    /// Interpolates linearly from the card background (`opacity` 0) to `colour` (`opacity` 1).
    [[nodiscard]] QColor blendOverCard(const QColor& colour, double opacity) const;
};

/// Returns the application font. Its digits have equal width, so columns of numbers align.
QFont makeTextFont(int pixelSize = 13, QFont::Weight weight = QFont::Normal);

} // namespace tiescope
