#pragma once

#include "ui/theme/theme.h"

#include <QIcon>

namespace tiescope {

/// Loads the resource `:/icons/<name>.svg`. The icon is drawn in `colour` of the theme that is active at paint time.
QIcon loadThemedIcon(const QString& name, QColor Theme::* colour = &Theme::mutedText);

/// Creates a legend icon: a horizontal line with the colour and dash pattern of `style`.
QIcon makeSeriesIcon(SeriesStyle style);

} // namespace tiescope
