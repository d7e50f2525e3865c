#include "core/media/video_trace.h"

#include "core/base/text.h"
#include "core/media/blink_detector.h"
#include "core/media/expression_network.h"
#include "core/media/face_tracker.h"
#include "core/media/frame_activity.h"

#include <QRegularExpression>

#include <opencv2/imgproc.hpp>

#include <algorithm>
#include <mutex>

namespace tiescope {

namespace {

/// In seconds. Even a brief expression lasts longer, and inference costs several times as much as all other steps.
constexpr double expressionSamplePeriod = 0.2;

/// A constant rate keeps times correct where frames were dropped. showinfo logs the timestamps of the source.
constexpr const char* frameFilter =
    "settb=AVTB,showinfo=checksum=0,fps='if(between(source_fps,1,31),source_fps,30)':start_time=0,"
    "scale=w='2*ceil(iw*sar*min(1,640/max(iw*sar,ih))/2)':h='2*ceil(ih*min(1,640/max(iw*sar,ih))/2)':"
    "flags=area:out_range=tv,format=yuv420p";

void disableOpenCvThreading() {
    static std::once_flag once;
    std::call_once(once, [] { cv::setNumThreads(0); });
}

/// Returns the RGB crop of `face`. The frame's border is mirrored, so that a face partly outside keeps its shape.
cv::Mat cropFace(const cv::Mat& planes, const TrackedFace& face) {
    cv::Mat colour;
    cv::cvtColor(planes, colour, cv::COLOR_YUV2RGB_I420);
    const cv::Rect box = face.box;
    cv::Mat cropped;
    cv::warpAffine(colour, cropped, cv::Matx23d(1, 0, -box.x, 0, 1, -box.y), box.size(), cv::INTER_NEAREST,
                   cv::BORDER_REFLECT);
    return cropped;
}

/// Returns the union of `first` and `second` within `window`.
Intervals uniteIntervals(Intervals first, const Intervals& second, Interval window) {
    first.append_range(second);
    return clipIntervals(mergeIntervals(std::move(first)), window);
}

/// Restricts `trace` to the frames that the camera delivered, and makes its times relative to the first of them.
void restrictTraceToRecordedFrames(FaceTrace& trace, const FrameActivity& activity,
                                   std::span<const double> timestamps) {
    const Interval span{!timestamps.empty() && timestamps.front() < trace.duration ? timestamps.front() : 0,
                        trace.duration};
    const Intervals frozenIntervals = clipIntervals(activity.findFrozenIntervals(), span);
    const Intervals untrackedIntervals =
        uniteIntervals(findIntervalGaps(clipIntervals(trace.trackedIntervals, span), span), frozenIntervals, span);
    const Intervals lowRateIntervals =
        activity.isUpsampled() ? Intervals{span} : findLowRateIntervals(timestamps, minBlinkFrameRate);

    trace.firstTimestamp = span.low;
    trace.duration -= span.low;
    trace.trackedIntervals = shiftIntervals(findIntervalGaps(untrackedIntervals, span), -span.low);
    trace.faceFrameFraction = sumIntervalLengths(trace.trackedIntervals) / trace.duration;
    trace.blinkGaps = shiftIntervals(uniteIntervals(untrackedIntervals, lowRateIntervals, span), -span.low);
    if (trace.blinks &&
        sumIntervalLengths(lowRateIntervals) - sumIntervalLengths(frozenIntervals) < 0.9 * trace.duration) {
        trace.blinks = shiftIntervals(*trace.blinks, -span.low);
    } else {
        trace.blinks.reset();
    }
    if (trace.expressions) {
        for (ExpressionSample& sample : *trace.expressions) {
            sample.time -= span.low;
        }
        std::erase_if(*trace.expressions, [&](const ExpressionSample& sample) {
            const double time = sample.time + 1e-6;
            const auto interval = std::ranges::upper_bound(trace.trackedIntervals, time, {}, &Interval::high);
            return interval == trace.trackedIntervals.end() || interval->low > time;
        });
    }
    if (!frozenIntervals.empty()) {
        const QString note = Text::tr("The picture is frozen for %L1 s, which count as frames without a face.")
                                 .arg(std::round(sumIntervalLengths(frozenIntervals)));
        trace.note = (trace.note + ' ' + note).trimmed();
    }
}

} // namespace

void validateModel(const ExpressionModel& model) {
    disableOpenCvThreading();
    const ExpressionNetwork network(model);
}

FaceTrace extractVideoTrace(const QString& path, const std::optional<ExpressionModel>& model, const RunContext& context,
                            const ProgressCallback& onProgress) {
    disableOpenCvThreading();
    Decoder decoder(path, Decoder::Stream::Video, {"-vf", frameFilter, "-f", "yuv4mpegpipe"}, context, onProgress);
    std::vector<double> timestamps;
    decoder.setFrameLogHandler([&](const QString& line) {
        static const QRegularExpression frameLog(R"( n: *\d+ pts: *(-?\d+))");
        if (const QRegularExpressionMatch frame = frameLog.match(line); frame.hasMatch()) {
            timestamps.push_back(
                std::max(frame.captured(1).toDouble() / 1e6, timestamps.empty() ? 0 : timestamps.back()));
        }
    });
    static const QRegularExpression header(R"(^YUV4MPEG2 W(\d{1,3}) H(\d{1,3}) F([1-9]\d*):([1-9]\d*))");
    const QRegularExpressionMatch format = header.match(QString::fromLatin1(decoder.readLine()));
    if (!format.hasMatch()) {
        throw decoder.makeDecodeError();
    }
    const int height = format.captured(2).toInt();
    const double frameRate = format.captured(3).toDouble() / format.captured(4).toDouble();
    const cv::Mat planes(height * 3 / 2, format.captured(1).toInt(), CV_8UC1);

    FaceTracker tracker(frameRate);
    BlinkDetector blinkDetector(frameRate);
    FrameActivity activity(frameRate);
    std::optional<ExpressionNetwork> network;
    if (model) {
        network.emplace(*model);
    }
    FaceTrace trace{.blinkMethod = "optical-flow"};
    std::vector<ExpressionSample> samples;
    const std::int64_t framesPerSample = std::max(1L, std::lround(expressionSamplePeriod * frameRate));
    cv::Mat grey;
    for (std::int64_t frame = 0; decoder.readLine().startsWith("FRAME") &&
                                 decoder.read({reinterpret_cast<char*>(planes.data), planes.total()}) == planes.total();
         ++frame) {
        const double start = std::exchange(trace.duration, static_cast<double>(frame + 1) / frameRate);
        // Expands limited-range luma (16 to 235) to full range.
        planes.rowRange(0, height).convertTo(grey, CV_8U, 255.0 / 219, -16 * 255.0 / 219);
        const std::optional<TrackedFace> face = tracker.trackFrame(grey);
        blinkDetector.addFrame(grey, face);
        activity.addFrame(grey, face);
        if (face) {
            if (trace.trackedIntervals.empty() || trace.trackedIntervals.back().high < start) {
                trace.trackedIntervals.push_back({start, start});
            }
            trace.trackedIntervals.back().high = trace.duration;
            if (network && frame % framesPerSample == 0) {
                samples.push_back({start, network->scoreFace(cropFace(planes, *face))});
            }
        }
        decoder.reportDecodedSeconds(trace.duration);
    }
    trace.note = decoder.requireCompleteAndGetWarning();
    trace.hasMultipleFaces = tracker.hasMultipleFaces();
    if (frameRate >= minBlinkFrameRate) {
        trace.blinks = blinkDetector.detectBlinks();
    }
    if (model) {
        trace.expressions = std::move(samples);
        trace.expressionMethod = getExpressionMethod(*model);
    }
    restrictTraceToRecordedFrames(trace, activity, timestamps);
    return trace;
}

} // namespace tiescope
