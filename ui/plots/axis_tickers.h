#pragma once

#include "core/report/figure.h"

#include <QSharedPointer>

class QCPAxisTicker;

namespace tiescope {

/// Creates the ticker that positions and labels the ticks of `axis`. Its coordinates are scale positions (see
/// toAxisPosition).
QSharedPointer<QCPAxisTicker> makeAxisTicker(const Axis& axis);

/// Formats the data `value` on `axis` in full, for a tooltip.
QString formatAxisValue(const Axis& axis, double value);

} // namespace tiescope
