#include "core/charts/score_figures.h"

#include "core/base/text.h"

#include <cmath>

namespace tiescope {

namespace {

using CurvePoint = std::pair<double, double>;

CurvePoint toRocPoint(const ConfusionMatrix& counts) {
    return {counts.falsePositiveRate(), counts.recall()};
}

CurvePoint toPrecisionRecallPoint(const ConfusionMatrix& counts) {
    return {counts.recall(), counts.precision().value_or(1)};
}

double computeManhattanDistance(CurvePoint a, CurvePoint b) {
    return std::abs(a.first - b.first) + std::abs(a.second - b.second);
}

/// Adds the points from `strictestCut` down to cut 0. Both ends of a long segment are kept, so that equal scores draw
/// one diagonal.
template <typename PointFunction>
void appendCurvePoints(Series& series, const ThresholdCurve& curve, std::size_t strictestCut, PointFunction toPoint) {
    constexpr double minVisibleDistance = 0.0005;
    CurvePoint lastAdded{-1, -1};
    CurvePoint point = toPoint(curve.getConfusionMatrix(strictestCut));
    for (std::size_t cut = strictestCut; cut-- > 0;) {
        const CurvePoint next = toPoint(curve.getConfusionMatrix(cut));
        if (computeManhattanDistance(lastAdded, next) > minVisibleDistance) {
            lastAdded = point;
            series.addPoint(point.first, point.second);
        }
        point = next;
    }
    series.addPoint(point.first, point.second);
}

/// Samples evenly spaced cuts, and then refines the search around the one nearest to `target`.
template <typename PointFunction>
std::size_t findNearestCut(const ThresholdCurve& curve, CurvePoint target, PointFunction toPoint) {
    constexpr std::size_t samplesPerPass = 4000;
    std::size_t bestCut = 0;
    double bestDistance = std::numeric_limits<double>::infinity();
    for (std::size_t searchRadius = curve.cutCount(); searchRadius > 0; searchRadius /= samplesPerPass) {
        const std::size_t last = std::min(bestCut + searchRadius + 1, curve.cutCount());
        for (std::size_t cut = bestCut - std::min(bestCut, searchRadius + 1); cut < last;
             cut += searchRadius / samplesPerPass + 1) {
            const CurvePoint point = toPoint(curve.getConfusionMatrix(cut));
            if (const double distance = std::hypot(point.first - target.first, point.second - target.second);
                distance < bestDistance) {
                bestDistance = distance;
                bestCut = cut;
            }
        }
    }
    return bestCut;
}

Axis makeUnitAxis(const QString& label) {
    return {.label = label, .range = Interval{-0.015, 1.015}};
}

std::vector<double> computeHistogramEdges(const Axis& scoreAxis, double minValue, double maxValue) {
    constexpr int binCount = 28;
    const bool isInteger = scoreAxis.format == Format::Count;
    const double first = toAxisPosition(scoreAxis.scale, minValue);
    const double last =
        maxValue > minValue || isInteger ? toAxisPosition(scoreAxis.scale, maxValue + (isInteger ? 1 : 0)) : first + 1;
    std::vector<double> edges{minValue};
    for (int bin = 1; bin <= binCount; ++bin) {
        const double edge = fromAxisPosition(scoreAxis.scale, first + (last - first) * bin / binCount);
        if ((isInteger ? std::round(edge) : edge) > edges.back() || (bin == binCount && edges.size() == 1)) {
            edges.push_back(isInteger ? std::round(edge) : edge);
        }
    }
    return edges;
}

} // namespace

std::vector<ReportField> makeConfusionFields(const ConfusionMatrix& counts) {
    const std::optional<double> precision = counts.precision();
    return {
        makeCountField("true_positives", Text::tr("Friends found"), counts.truePositives,
                       Text::tr("True positives: friends who pass the threshold.")),
        makeCountField("false_negatives", Text::tr("Friends missed"), counts.falseNegatives,
                       Text::tr("False negatives: friends who do not pass the threshold.")),
        makeCountField("false_positives", Text::tr("False friends"), counts.falsePositives,
                       Text::tr("False positives: non-friends who pass the threshold.")),
        makeCountField("true_negatives", Text::tr("Rightly rejected"), counts.trueNegatives,
                       Text::tr("True negatives: non-friends who do not pass the threshold.")),
        {{"precision", Text::tr("Precision"), Format::Percent,
          Text::tr("The share of friends among the labelled pairs that pass.")},
         precision ? Cell(*precision) : Cell()},
        {{"recall", Text::tr("Recall"), Format::Percent, Text::tr("The share of friends who pass.")}, counts.recall()},
        {{"f1", Text::tr("F1"), Format::Score,
          Text::tr("The harmonic mean of precision and recall, over all labelled pairs.")},
         counts.f1()}};
}

Figure makeEmptyRocFigure() {
    return {"roc",
            Text::tr("ROC curves"),
            Text::tr("Friends found against non-friends mistaken for friends, as the threshold moves. In brackets: "
                     "the area under each curve, over all labelled pairs."),
            makeUnitAxis(Text::tr("False positive rate")),
            makeUnitAxis(Text::tr("True positive rate")),
            {{Text::tr("Chance"), Mark::Guide, SeriesStyle::Neutral, {0, 1}, {0, 1}}},
            true};
}

Figure makeEmptyPrecisionRecallFigure(double positiveRate) {
    return {"precision-recall",
            Text::tr("Precision–recall"),
            Text::tr("How many predicted friends are friends, against how many friends are found. In brackets: "
                     "the area under each curve, over all labelled pairs."),
            makeUnitAxis(Text::tr("Recall")),
            makeUnitAxis(Text::tr("Precision")),
            {{Text::tr("Chance"), Mark::Guide, SeriesStyle::Neutral, {0, 1}, {positiveRate, positiveRate}}},
            true};
}

Figure makeEmptyCalibrationFigure() {
    return {"calibration",
            Text::tr("Calibration"),
            Text::tr("Among pairs with about one held-out probability, the share that are friends. On the diagonal, "
                     "probabilities mean what they say."),
            {.label = Text::tr("Predicted probability"), .range = Interval{0, 1}},
            {.label = Text::tr("Share of friends"), .range = Interval{0, 1}},
            {{Text::tr("Perfect"), Mark::Guide, SeriesStyle::Neutral, {0, 1}, {0, 1}}},
            true};
}

Series makeCalibrationSeries(std::span<const double> probabilities, std::span<const std::uint8_t> positive,
                             const QString& name, SeriesStyle style) {
    constexpr std::size_t binCount = 10;
    constexpr double minPairsPerBin = 30;
    std::array<std::array<double, 3>, binCount> sums{};
    for (std::size_t row = 0; row < probabilities.size(); ++row) {
        auto& [pairCount, probabilitySum, friendCount] =
            sums[std::min(static_cast<std::size_t>(probabilities[row] * binCount), binCount - 1)];
        ++pairCount;
        probabilitySum += probabilities[row];
        friendCount += positive[row];
    }
    Series series{name, Mark::LinePoints, style};
    std::array<double, 3> mergedBin{};
    auto remainingPairCount = static_cast<double>(probabilities.size());
    for (const std::array<double, 3>& next : sums) {
        std::ranges::transform(mergedBin, next, mergedBin.begin(), std::plus());
        remainingPairCount -= next[0];
        if (mergedBin[0] > 0 &&
            (remainingPairCount == 0 || std::min(mergedBin[0], remainingPairCount) >= minPairsPerBin)) {
            const double share = mergedBin[2] / mergedBin[0];
            series.addPoint(mergedBin[1] / mergedBin[0], share);
            series.error.push_back(std::sqrt(share * (1 - share) / mergedBin[0]));
            mergedBin = {};
        }
    }
    return series;
}

Series makeRocSeries(const ThresholdCurve& curve, const QString& name, SeriesStyle style) {
    Series series{name, Mark::Line, style};
    appendCurvePoints(series, curve, curve.cutCount(), toRocPoint);
    return series;
}

Series makePrecisionRecallSeries(const ThresholdCurve& curve, const QString& name, SeriesStyle style) {
    Series series{name, Mark::Steps, style};
    series.addPoint(0, toPrecisionRecallPoint(curve.getConfusionMatrix(curve.cutCount() - 1)).second);
    appendCurvePoints(series, curve, curve.cutCount() - 1, toPrecisionRecallPoint);
    return series;
}

Figure makeDistributionFigure(const Axis& scoreAxis, std::span<const double> scores, const ClassCounts& counts) {
    Figure figure{"distributions",
                  Text::tr("Score distributions"),
                  Text::tr("How the scores of friends and of non-friends are spread."),
                  scoreAxis,
                  {Text::tr("Share of class"), Scale::Linear, Format::Percent},
                  {{Text::tr("Non-friends"), Mark::Area, SeriesStyle::Neutral},
                   {Text::tr("Friends"), Mark::Area, SeriesStyle::Primary}}};
    const std::vector<double> edges = computeHistogramEdges(scoreAxis, scores.front(), scores.back());
    for (const std::size_t classIndex : {0U, 1U}) {
        std::vector<double> binCounts(edges.size() - 1);
        double total = 0;
        for (std::size_t level = 0, bin = 0; level < scores.size(); ++level) {
            while (bin + 1 < binCounts.size() && scores[level] >= edges[bin + 1]) {
                ++bin;
            }
            binCounts[bin] += counts[level][classIndex];
            total += counts[level][classIndex];
        }
        for (std::size_t bin = 0; bin < binCounts.size(); ++bin) {
            figure.series[classIndex].addPoint(edges[bin], binCounts[bin] / total);
            figure.series[classIndex].addPoint(edges[bin + 1], binCounts[bin] / total);
        }
    }
    return figure;
}

std::size_t findCutNearRocPoint(const ThresholdCurve& curve, double falsePositiveRate, double recall) {
    return findNearestCut(curve, {falsePositiveRate, recall}, toRocPoint);
}

std::size_t findCutNearPrecisionRecallPoint(const ThresholdCurve& curve, double recall, double precision) {
    return findNearestCut(curve, {recall, precision}, toPrecisionRecallPoint);
}

} // namespace tiescope
