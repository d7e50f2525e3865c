#pragma once

#include "ui/theme/theme.h"

class QCPAbstractPlottable;
class QCustomPlot;

namespace tiescope {

/// Adds the plottables that draw `series` to `plot`, which owns them. Returns the one to show in the legend.
QCPAbstractPlottable* addSeries(QCustomPlot& plot, const Figure& figure, const Series& series, const Theme& theme);

} // namespace tiescope
