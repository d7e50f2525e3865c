#pragma once

#include "core/base/intervals.h"

#include <QStringList>

#include <array>
#include <span>

namespace tiescope {

/// The facial expressions that are scored. The values index ExpressionScores.
enum class Expression : std::uint8_t { Engagement, Contempt, Surprise, Anger, Sadness, Disgust, Fear, Joy };
inline constexpr std::size_t expressionCount = 8;

/// Returns the untranslated names that the paper's feature keys use, in the order of Expression.
const QStringList& expressionNames();
/// Returns the translated name of `expression`.
QString getExpressionTitle(Expression expression);

/// Maps the `name` of a column or model class, such as "joy" or "happy", to its expression. Returns nullopt if unknown.
std::optional<Expression> parseExpressionName(const QString& name);

/// A score from 0 to 100 for each Expression; NaN where the source has none.
using ExpressionScores = std::array<float, expressionCount>;

/// The expression scores of the frame at `time`.
struct ExpressionSample {
    double time = 0;
    ExpressionScores scores{};
};

/// The face measurements from a video or from another tool's output. Times are seconds from the first frame.
struct FaceTrace {
    double duration = 0;
    bool hasTimestamps = true;    ///< If false, times are frame numbers.
    double faceFrameFraction = 0; ///< The fraction of frames with a face, from 0 to 1.
    Intervals trackedIntervals;
    std::optional<Intervals> blinks;
    std::optional<std::vector<ExpressionSample>> expressions; ///< Sampled from frames with a face.
    QString note;
    bool hasMultipleFaces = false;
    double firstTimestamp = 0; ///< Of the first frame, in seconds on the file's clock.
    Intervals blinkGaps;       ///< Where no blink can be seen: the face is not tracked, or the frame rate is too low.
    QString blinkMethod;       ///< Identifies the detector.
    QString expressionMethod;  ///< Identifies the tool or model. Empty without expressions.
};

/// Returns the intervals in which the score of `expression` stays above 50. `samples` must be sorted by time.
Intervals findExpressionPeaks(std::span<const ExpressionSample> samples, Expression expression);

} // namespace tiescope
