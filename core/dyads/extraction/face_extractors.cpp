#include "core/base/text.h"
#include "core/dyads/extraction/extractors.h"
#include "core/dyads/extraction/face_scores.h"
#include "core/media/video_trace.h"

#include <algorithm>
#include <cmath>

namespace tiescope {

namespace {

Trace extractVideoTrace(const ExtractorInput& input) {
    return extractVideoTrace(input.job.key.file, input.tracer.expressionModel(), input.context, input.onProgress);
}

std::optional<std::string> formatVideoSettings(const TraceJob& /*job*/, const Tracer& tracer) {
    return tracer.expressionModel().transform(
        [](const ExpressionModel& model) { return model.fingerprint.toStdString(); });
}

/// Computes blinks per minute over 5 s windows at 1 s steps. Windows that overlap one of `gaps` are excluded.
DyadFeatureValues computeBlinkFeatures(const Intervals& blinks, const Intervals& gaps, Interval span) {
    constexpr double windowSeconds = 5;
    std::vector<double> rates;
    const auto findFirstBlinkFrom = [&](double time) {
        return std::ranges::lower_bound(blinks, time - 1e-6, {}, &Interval::low);
    };
    for (int second = 0; span.low + second + windowSeconds <= span.high + 1e-3; ++second) {
        const double start = span.low + second;
        if (const auto gap = std::ranges::upper_bound(gaps, start + 1e-3, {}, &Interval::high);
            gap != gaps.end() && gap->low < start + windowSeconds - 1e-3) {
            continue;
        }
        rates.push_back(static_cast<double>(findFirstBlinkFrom(start + windowSeconds) - findFirstBlinkFrom(start)) *
                        60 / windowSeconds);
    }
    return {{"MeanBlinkRate", computeMeanOrNan(rates)}, {"StdBlinkRate", computeDeviationOrNan(rates)}};
}

DyadFeatureValues computeExpressionFeatures(std::span<const ExpressionSample> samples, Interval span) {
    samples = {std::ranges::lower_bound(samples, span.low, {}, &ExpressionSample::time),
               std::ranges::lower_bound(samples, span.high, {}, &ExpressionSample::time)};
    DyadFeatureValues features;
    for (std::size_t expressionIndex = 0; expressionIndex < expressionCount; ++expressionIndex) {
        std::vector<double> scores;
        for (const ExpressionSample& sample : samples) {
            if (!std::isnan(sample.scores[expressionIndex])) {
                scores.push_back(sample.scores[expressionIndex]);
            }
        }
        const QString& name = expressionNames()[static_cast<qsizetype>(expressionIndex)];
        const auto peakCount =
            static_cast<double>(findExpressionPeaks(samples, fromIndex<Expression>(expressionIndex)).size());
        features.push_back({name + "Mean", computeMeanOrNan(scores)});
        features.push_back(
            {name + "Peaks", scores.empty() ? qQNaN() : peakCount, DyadFeatureValue::WindowScaling::Cumulative});
    }
    return features;
}

DyadFeatureValues computeBlinkSet(const DyadFeatureInput& input) {
    const ParticipantStreams& own = input.own;
    return own.blinks ? computeBlinkFeatures(*own.blinks, own.blinkGaps, input.clipToWindow(own.blinkSpan))
                      : DyadFeatureValues();
}

DyadFeatureValues computeExpressionSet(const DyadFeatureInput& input) {
    const ParticipantStreams& own = input.own;
    return own.expressions && (own.hasExpressionTimestamps || !input.window)
               ? computeExpressionFeatures(*own.expressions, input.clipToWindow({-qInf(), qInf()}))
               : DyadFeatureValues();
}

std::vector<StreamType> makeFaceStreamTypes() {
    return {{Stream::Blinks, "blinks", Text::tr("Blinks"), {{"blink", computeBlinkSet}}},
            {Stream::Expressions, "expressions", Text::tr("Expressions"), {{"expression", computeExpressionSet}}}};
}

void addBothFaceStreams(Conversation& conversation, const DyadRows& rows, const DyadSources& sources) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
        addFaceStreams(conversation.participants[index], rows[index].recordings, sources);
    }
}

} // namespace

Extractor makeVideoExtractor() {
    return {.kind = TraceKind::Video,
            .version = "video-2",
            .fileColumn = {"video", Text::tr("Video"), Text::tr("The file with their face"),
                           makeFileColumnAliases({"video", "webcam"})},
            .streams = makeFaceStreamTypes(),
            .costPerByte = 50,
            .extractTrace = extractVideoTrace,
            .formatSettings = formatVideoSettings,
            .serializeTrace = serializeFaceTrace,
            .deserializeTrace = [](const QCborArray& fields) { return deserializeFaceTrace(fields, TraceKind::Video); },
            .addStreams = addBothFaceStreams};
}

Extractor makeFaceScoreExtractor() {
    return {.kind = TraceKind::FaceScores,
            .version = "face-scores-3",
            .fileColumn = {"face-scores", Text::tr("Face scores"), Text::tr("Another tool's scores of their face"),
                           makeFileColumnAliases({"facescores"})},
            .parameterColumns = {{"fps",
                                  Text::tr("Frame rate"),
                                  Text::tr("The frame rate of scores without times"),
                                  {"fps", "framerate"}}},
            .streams = makeFaceStreamTypes(),
            .readsText = true,
            .extractTrace = [](const ExtractorInput& input) -> Trace {
                return readFaceScores(input.job.key.file, input.job.fps, input.context);
            },
            .formatSettings = [](const TraceJob& job,
                                 const Tracer& /*tracer*/) { return std::optional(std::to_string(job.fps)); },
            .serializeTrace = serializeFaceTrace,
            .deserializeTrace =
                [](const QCborArray& fields) { return deserializeFaceTrace(fields, TraceKind::FaceScores); },
            .addStreams = addBothFaceStreams};
}

} // namespace tiescope
