#pragma once

#include "core/ties/dataset/ties_data.h"

namespace tiescope {

/// Reports the distinct people in each slot of the week (Figure 1 of the paper) and the CCDF of events per person.
Report describeActivity(const TiesData& data, const RunContext& context);

/// Returns an axis of hours since the start of the week, with a tick for each day.
Axis makeWeekAxis(const PairEngine& engine);

/// Plots the CCDF of the event counts of `people`.
Figure makeEventCountFigure(const PairEngine& engine, std::span<const PersonId> people);

} // namespace tiescope
