#pragma once

#include "core/report/report.h"
#include "core/stats/roc.h"

namespace tiescope {

/// Returns the true positives, false negatives, false positives and true negatives, then precision, recall and F1.
std::vector<ReportField> makeConfusionFields(const ConfusionMatrix& counts);

/// These return a figure with only its axes and reference line, to which the caller adds curves.
Figure makeEmptyRocFigure();
Figure makeEmptyPrecisionRecallFigure(double positiveRate);

Figure makeEmptyCalibrationFigure();

/// Returns the fraction of friends in each bin of `probabilities`, with its binomial standard error. Adjacent bins are
/// merged until each has at least 30 pairs, or only one remains.
Series makeCalibrationSeries(std::span<const double> probabilities, std::span<const std::uint8_t> positive,
                             const QString& name, SeriesStyle style);

/// These convert `curve` to a series, omitting points that are too close to their neighbours to be visible.
Series makeRocSeries(const ThresholdCurve& curve, const QString& name, SeriesStyle style);
Series makePrecisionRecallSeries(const ThresholdCurve& curve, const QString& name, SeriesStyle style);

/// Plots histograms of `feature` among friends and among non-friends. `scores` holds the distinct values, ascending,
/// and `counts` the class counts of each.
Figure makeDistributionFigure(const Axis& scoreAxis, std::span<const double> scores, const ClassCounts& counts);

/// These return the cut of `curve` whose point on the ROC or precision-recall curve is nearest to the given point.
std::size_t findCutNearRocPoint(const ThresholdCurve& curve, double falsePositiveRate, double recall);
std::size_t findCutNearPrecisionRecallPoint(const ThresholdCurve& curve, double recall, double precision);

} // namespace tiescope
