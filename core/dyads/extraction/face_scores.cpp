#include "core/dyads/extraction/face_scores.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/dyads/extraction/face_detections.h"
#include "core/tabular/seconds.h"
#include "core/tabular/table_reader.h"

#include <QRegularExpression>

#include <algorithm>

namespace tiescope {

namespace {

const QStringList& faceTimeColumnNames() {
    static const QStringList names{"timestamp",   "time",    "times",     "timems",
                                   "timestampms", "seconds", "videotime", "mediatime"};
    return names;
}

struct FaceColumns {
    using Column = std::optional<std::size_t>;

    explicit FaceColumns(const TableLayout& layout)
        : time(layout.findColumnByAliases(faceTimeColumnNames(), {})),
          frame(layout.findColumnByAliases({"frame", "frameindex", "framenumber"}, {})),
          faceCount(layout.findColumnByAliases({"numberoffaces", "success"}, {})),
          closure(layout.findColumnByAliases({"eyeclosure"}, {})),
          faceId(layout.findColumnByAliases({"faceid", "person", "participant", "speaker"}, {})),
          confidence(layout.findColumnByAliases({"facescore", "confidence"}, {})),
          approximateTime(layout.findColumnByAliases({"approxtime"}, {})),
          isAffdex(layout.findColumnByAliases({"valence", "attention", "smile"}, {}) &&
                   layout.findColumnByAliases({"engagement"}, {})),
          isPyFeat(layout.findColumnByAliases({"facerectx", "happiness"}, {}).has_value()),
          hasAffdexNames(!layout.findColumnByAliases({"happiness", "happy", "angry", "sad"}, {})) {
        // OpenFace reports blinks as presence (AU45_c) or as intensity from 0 to 5 (AU45_r). py-feat has the
        // probability that the eyes are closed (AU43).
        for (const auto& [name, threshold] : {std::pair{"au45c", 0.5F}, {"au45r", 1.0F}, {"au43", 0.5F}}) {
            if (const Column found = layout.findColumnByAliases({name}, {}); found && !closure) {
                closure = found;
                closureThreshold = threshold;
                blinkMethod = QString(name).left(4);
            }
        }
        std::ranges::transform(std::array{"facerectx", "facerecty", "facerectwidth", "facerectheight"}, box.begin(),
                               [&](const char* name) { return layout.findColumnByAliases({name}, {}); });
        for (std::size_t column = layout.columnCount(); column-- > 0;) {
            if (const std::optional<Expression> expression = parseExpressionName(layout.getColumnTitle(column))) {
                expressions[toIndex(*expression)] = column;
            }
        }
    }

    [[nodiscard]] bool hasExpressions() const { return std::ranges::any_of(expressions, &Column::has_value); }

    Column time;
    Column frame;
    Column faceCount;
    Column closure;
    Column faceId;
    Column confidence;
    Column approximateTime;    ///< py-feat's time, rounded down to whole seconds.
    std::array<Column, 4> box; ///< The left, top, width and height.
    bool isAffdex;
    bool isPyFeat;
    bool hasAffdexNames;
    QString blinkMethod = "eye-closure";
    float closureThreshold = 50;
    std::array<Column, expressionCount> expressions;
};

struct FaceFrame {
    ExpressionSample sample;
    float closure = 0;
    bool hasFace = false;
    bool hasOtherFaces = false;
};

std::string_view getFaceCellText(const RowCursor& row, FaceColumns::Column column) {
    return column && *column < row.fieldCount() ? row[*column].text : std::string_view();
}

/// Returns NaN for a missing value. Rejects `row` if the cell is not numeric.
float parseFaceScore(RowCursor& row, FaceColumns::Column column, NumberStyle style) {
    const std::string_view text = getFaceCellText(row, column);
    const std::optional<double> number = parseNumber(text, style);
    // C runtimes print a value that is not finite in many ways, such as -nan(ind) and 1.#QNAN.
    static const QRegularExpression nonFinitePattern(R"(^[-+]?(?:nan(?:\(\w*\))?|inf(?:inity)?|1\.#[a-z]+\d*)?$)",
                                                     QRegularExpression::CaseInsensitiveOption);
    if (!number && !isMissingValue(text) && !toQString(text).contains(nonFinitePattern)) {
        row.rejectRow(column.value_or(0), Text::tr("%1 cannot be read as a number."));
    }
    return number && std::abs(*number) < 1e6 ? static_cast<float>(*number) : std::numeric_limits<float>::quiet_NaN();
}

FaceFrame parseFaceFrame(RowCursor& row, const FaceColumns& columns, NumberStyle style) {
    FaceFrame frame{.closure = parseFaceScore(row, columns.closure, style)};
    std::ranges::transform(columns.expressions, frame.sample.scores.begin(),
                           [&](FaceColumns::Column column) { return parseFaceScore(row, column, style); });
    const bool hasScore = columns.hasExpressions()
                              ? !std::ranges::all_of(frame.sample.scores, [](float score) { return std::isnan(score); })
                              : !std::isnan(frame.closure);
    frame.hasFace = hasScore && parseFaceScore(row, columns.faceCount, style) != 0;
    return frame;
}

FaceDetection parseFaceDetection(const RowCursor& row, const FaceColumns& columns, NumberStyle style, bool hasFace) {
    const auto parseCell = [&](FaceColumns::Column column) {
        const double number = parseNumber(getFaceCellText(row, column), style).value_or(qQNaN());
        return static_cast<float>(std::abs(number) < 1e6 ? number : qQNaN());
    };
    const float width = parseCell(columns.box[2]);
    const float height = parseCell(columns.box[3]);
    return {hasFace,
            parseCell(columns.confidence),
            parseCell(columns.box[0]) + width / 2,
            parseCell(columns.box[1]) + height / 2,
            std::sqrt(width * height),
            std::string(getFaceCellText(row, columns.faceId))};
}

/// Finds the frame rates for which each frame number falls into its whole second.
class FrameRateEstimator {
public:
    void addFrame(double frameNumber, double wholeSeconds) {
        m_range.low = std::max(m_range.low, frameNumber / (wholeSeconds + 1));
        m_range.high = wholeSeconds > 0 ? std::min(m_range.high, frameNumber / wholeSeconds) : m_range.high;
    }

    /// Returns the highest of those rates, or 0 if there is none or they are not known within 10%.
    [[nodiscard]] double getFrameRate() const {
        return m_range.low <= 1.01 * m_range.high && m_range.high <= 1.1 * m_range.low ? m_range.high : 0;
    }

private:
    Interval m_range{0, qInf()};
};

/// Returns the frames with the file's raw timestamps or frame numbers as times.
std::vector<FaceFrame> readFaceFrames(TableReader& table, const FaceColumns& columns, FrameRateEstimator& frameRate,
                                      const RunContext& context) {
    const NumberStyle style = table.layout().numberStyle;
    const FaceColumns::Column timeColumn = columns.time ? columns.time : columns.frame;
    const SecondsColumn seconds(table.layout(), timeColumn.value_or(0));
    std::vector<std::vector<FaceFrame>> rowsByFrame;
    std::vector<std::vector<FaceDetection>> detectionsByFrame;
    double lastTime = -qInf();
    std::string lastFrameNumber;
    table.forEachRow(context, 1, [&](RowCursor& row) {
        // iMotions has rows for other sensors too.
        if (columns.faceCount && getFaceCellText(row, columns.faceCount).empty()) {
            return;
        }
        // Without a face, the AFFDEX SDK leaves out a comma: "29.3600nan".
        std::string_view timeText = getFaceCellText(row, timeColumn);
        const bool isFaceMissing = timeText.size() > 3 && timeText.ends_with("nan");
        timeText.remove_suffix(isFaceMissing ? 3 : 0);
        const std::optional<double> time =
            timeColumn ? seconds.parseCell(timeText) : static_cast<double>(rowsByFrame.size());
        if (!time || *time < lastTime) {
            row.rejectRow(timeColumn.value_or(0),
                          time ? Text::tr("Time goes back here, to %1. Does the file hold several recordings?")
                               : Text::tr("%1 cannot be read as seconds."));
            return;
        }
        FaceFrame frame = isFaceMissing ? FaceFrame() : parseFaceFrame(row, columns, style);
        frame.sample.time = *time;
        const FaceDetection detection = parseFaceDetection(row, columns, style, frame.hasFace);
        // A repeated time is another face, but whole-second timestamps also repeat across frames.
        if (*time > lastTime || (*time == std::floor(*time) &&
                                 (columns.frame ? getFaceCellText(row, columns.frame) != lastFrameNumber
                                                : detection.faceId == detectionsByFrame.back().front().faceId))) {
            rowsByFrame.emplace_back();
            detectionsByFrame.emplace_back();
        }
        rowsByFrame.back().push_back(frame);
        detectionsByFrame.back().push_back(detection);
        lastTime = *time;
        lastFrameNumber = getFaceCellText(row, columns.frame);
        if (const auto wholeSeconds = parseSeconds(getFaceCellText(row, columns.approximateTime));
            wholeSeconds && *wholeSeconds >= 0 && !columns.time && columns.frame) {
            frameRate.addFrame(*time, std::floor(*wholeSeconds));
        }
    });
    std::vector<FaceFrame> frames;
    for (const FaceChoice& choice : chooseFaces(detectionsByFrame)) {
        FaceFrame frame = rowsByFrame[frames.size()][choice.detectionIndex];
        frame.hasFace = choice.hasFace;
        frame.hasOtherFaces = choice.hasOtherFaces;
        frames.push_back(frame);
    }
    return frames;
}

void spreadEqualTimestamps(std::vector<FaceFrame>& frames) {
    for (auto first = frames.begin(); first != frames.end();) {
        const auto end = std::find_if(first, frames.end(),
                                      [&](const FaceFrame& frame) { return frame.sample.time != first->sample.time; });
        for (auto frame = first; frame != end; ++frame) {
            frame->sample.time += static_cast<double>(frame - first) / static_cast<double>(end - first);
        }
        first = end;
    }
}

struct FrameTiming {
    double firstTimestamp = 0;
    double medianStep = 0;
};

/// Converts the times of `frames` to seconds from the first frame.
FrameTiming normaliseTimes(std::vector<FaceFrame>& frames, bool hasTimes, double fps) {
    std::vector<double> steps;
    for (std::size_t frame = 1; frame < frames.size(); ++frame) {
        steps.push_back(frames[frame].sample.time - frames[frame - 1].sample.time);
    }
    std::ranges::sort(steps);
    const double step = steps.empty() ? 1 : steps[steps.size() / 2];
    // No tool samples less often than every 4 s, so a larger step means milliseconds.
    const double unit = hasTimes ? (step > 4 ? 0.001 : 1) : 1 / (fps > 0 ? fps : 1);
    const double first = frames.front().sample.time;
    for (FaceFrame& frame : frames) {
        frame.sample.time = (frame.sample.time - first) * unit;
    }
    // Frame numbers start at 0 or at 1.
    return {hasTimes || (fps > 0 && first > 1) ? first * unit : 0, step * unit};
}

/// py-feat and others give probabilities, where AFFDEX gives percent. Returns the identifier of the tool.
QString scaleToPercent(std::vector<FaceFrame>& frames, const FaceColumns& columns) {
    const bool isClosureInPercent = columns.closureThreshold > 1;
    const auto hasProbabilityScores = [&](const FaceFrame& frame) {
        return std::ranges::none_of(frame.sample.scores, [](float score) { return score > 1.001F; }) &&
               (isClosureInPercent ? std::fmax(frame.closure, 0.0F) : 0) <= 1.001F;
    };
    if (!columns.isAffdex && std::ranges::all_of(frames, hasProbabilityScores)) {
        for (FaceFrame& frame : frames) {
            for (float& score : frame.sample.scores) {
                score *= 100;
            }
            frame.closure *= isClosureInPercent ? 100 : 1;
        }
        return columns.isPyFeat ? "py-feat" : "other-probabilities";
    }
    return columns.isAffdex || columns.hasAffdexNames ? "affdex" : "other-percentages";
}

} // namespace

FaceTrace readFaceScores(const QString& path, double fps, const RunContext& context) {
    TableReader table(path, {}, [](const QString& name) {
        return parseExpressionName(name) || faceTimeColumnNames().contains(name) || name == "frame" ||
               name == "eyeclosure" || name.startsWith("au45") || name == "au43";
    });
    const FaceColumns columns(table.layout());
    if (!columns.hasExpressions() && !columns.closure) {
        throw Error({path},
                    Text::tr("The file has no column for an expression, such as joy, nor eyeClosure, AU45_c or AU43.") +
                        ' ' + table.layout().describeColumns());
    }
    FrameRateEstimator frameRate;
    std::vector<FaceFrame> frames = readFaceFrames(table, columns, frameRate, context);
    fps = fps > 0 ? fps : frameRate.getFrameRate();
    if (frames.empty()) {
        throw Error({path}, Text::tr("The file has no rows that can be used."));
    }
    spreadEqualTimestamps(frames);
    const QString tool = scaleToPercent(frames, columns);
    const auto [firstTimestamp, step] = normaliseTimes(frames, columns.time.has_value(), fps);
    FaceTrace trace{.duration = frames.back().sample.time + step,
                    .hasTimestamps = columns.time || fps > 0,
                    .hasMultipleFaces =
                        2 * std::ranges::count(frames, true, &FaceFrame::hasOtherFaces) > std::ssize(frames),
                    .firstTimestamp = firstTimestamp,
                    .blinkMethod = columns.blinkMethod};
    if (trace.hasTimestamps && trace.duration > maxRecordingSeconds) {
        throw Error(
            {path},
            Text::tr("The recording is longer than %1 hours, which is the limit.").arg(maxRecordingSeconds / 3600));
    }

    std::vector<ExpressionSample> samples;
    Intervals closedEyeIntervals;
    for (std::size_t index = 0; index < frames.size(); ++index) {
        const FaceFrame& frame = frames[index];
        const double next = index + 1 < frames.size() ? frames[index + 1].sample.time : trace.duration;
        const Interval frameInterval{frame.sample.time, std::min(next, frame.sample.time + 3 * step)};
        if (frame.hasFace) {
            samples.push_back(frame.sample);
            trace.trackedIntervals.push_back(frameInterval);
            if (frame.closure > columns.closureThreshold) {
                closedEyeIntervals.push_back(frameInterval);
            }
        }
    }
    trace.trackedIntervals = mergeIntervals(trace.trackedIntervals);
    // The eyes are closed for about 0.1 s in a blink, so a lower rate misses blinks.
    constexpr double maxBlinkStep = 0.11;
    trace.blinkGaps = findIntervalGaps(step > maxBlinkStep ? Intervals() : trace.trackedIntervals, {0, trace.duration});
    // Some tools write no row at all for a frame without a face.
    trace.faceFrameFraction = std::min(static_cast<double>(samples.size()) / static_cast<double>(frames.size()),
                                       sumIntervalLengths(trace.trackedIntervals) / trace.duration + 1e-9);
    if (columns.closure && (samples.empty() || std::ranges::any_of(frames, [](const FaceFrame& frame) {
                                return frame.hasFace && !std::isnan(frame.closure);
                            }))) {
        constexpr double maxBlinkSeconds = 1;
        std::erase_if(trace.blinks.emplace(mergeIntervals(closedEyeIntervals)),
                      [&](const Interval& blink) { return blink.high - blink.low > maxBlinkSeconds; });
    }
    if (columns.hasExpressions()) {
        trace.expressions = std::move(samples);
        trace.expressionMethod = tool;
    }
    return trace;
}

} // namespace tiescope
