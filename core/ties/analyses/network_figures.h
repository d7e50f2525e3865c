#pragma once

#include "core/graph/network_layout.h"
#include "core/report/report.h"
#include "core/ties/features/attributes.h"
#include "core/ties/labels/labelled_pairs.h"

namespace tiescope {

/// Reports the totals and the plots of Figure 6 of the paper. Without edges, a notice replaces the plots.
Report describeNetwork(const NetworkStatistics& statistics);

/// Plots the CCDFs of the respondents' friend counts and of their labelled pairs with a score at or above each of
/// `thresholds` (Figure 5 of the paper). `scores` is parallel to the rows of `pairs`.
Figure makeRespondentDegreeFigure(const LabelledPairs& pairs, std::span<const double> scores,
                                  std::span<const Tick> thresholds);

/// Returns a diagram of the people in `layout` and of its first edges, up to 12,000, at or above `threshold`. Colours
/// show the most frequent values of `attribute`, or the largest communities if that is null.
Figure makeNetworkFigure(const NetworkLayout& layout, double threshold, const StringList& names,
                         const PersonAttribute* attribute = nullptr);

} // namespace tiescope
