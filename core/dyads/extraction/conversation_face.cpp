#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/dyads/extraction/conversation.h"
#include "core/media/video_trace.h"

#include <algorithm>

namespace tiescope {

namespace {

using FaceState = StreamStatus::State;

/// A shorter gap does not interrupt tracking.
constexpr double maxBriefGapSeconds = 0.999;

QString describeLowFaceCoverage(const FaceTrace& trace, double minFraction) {
    const QString reason = trace.faceFrameFraction == 0
                               ? Text::tr("No face was found.")
                               : Text::tr("A face was found in %1 of the frames, where %2 are needed.")
                                     .arg(formatNumber(trace.faceFrameFraction, Format::Percent),
                                          formatNumber(minFraction, Format::Percent));
    return (reason + ' ' + trace.note).trimmed();
}

StreamStatus evaluateBlinkStatus(const FaceTrace& trace, const ExtractionSettings& settings) {
    if (!trace.hasTimestamps) {
        return {FaceState::Missing,
                Text::tr("The face scores have no times. Give their frame rate in the column fps.")};
    }
    if (trace.faceFrameFraction == 0 || 1 - trace.faceFrameFraction > settings.maxMissingFaceFraction + 1e-9) {
        return {FaceState::Missing, describeLowFaceCoverage(trace, 1 - settings.maxMissingFaceFraction)};
    }
    if (const double gapFraction = sumIntervalLengths(trace.blinkGaps) / trace.duration;
        gapFraction > std::min(settings.maxMissingFaceFraction, 0.999) + 1e-6) {
        return {FaceState::Missing,
                Text::tr("In %1 of the recording, the face is missing or there are too few frames a second for blinks.")
                    .arg(formatNumber(gapFraction, Format::Percent))};
    }
    const Intervals observedIntervals =
        trace.blinkGaps.empty() ? trace.trackedIntervals : findIntervalGaps(trace.blinkGaps, {0, trace.duration});
    const std::vector<double> intervalLengths =
        computeIntervalLengths(mergeIntervals(observedIntervals, maxBriefGapSeconds));
    if (const double maxLength = intervalLengths.empty() ? 0 : std::ranges::max(intervalLengths);
        maxLength < settings.minTrackedSeconds - 0.01) {
        const QString reason =
            Text::tr("The face was tracked for at most %L1 s on end, where the setting asks for %L2 s.")
                .arg(std::floor(maxLength))
                .arg(settings.minTrackedSeconds);
        return {FaceState::Missing, (reason + ' ' + trace.note).trimmed()};
    }
    return {FaceState::Ready, trace.note};
}

StreamStatus evaluateExpressionStatus(const FaceTrace& trace, const std::vector<ExpressionSample>& samples) {
    if (constexpr double minFraction = 0.8; trace.faceFrameFraction <= minFraction || samples.empty()) {
        return {FaceState::Missing, describeLowFaceCoverage(trace, minFraction)};
    }
    QStringList missingExpressions;
    for (std::size_t expressionIndex = 0; expressionIndex < expressionCount; ++expressionIndex) {
        if (std::ranges::all_of(
                samples, [&](const ExpressionSample& sample) { return std::isnan(sample.scores[expressionIndex]); })) {
            missingExpressions << getExpressionTitle(fromIndex<Expression>(expressionIndex));
        }
    }
    return missingExpressions.isEmpty()
               ? StreamStatus{FaceState::Ready, trace.note}
               : StreamStatus{FaceState::Partial,
                              Text::tr("The source does not score: %1.").arg(missingExpressions.join(", "))};
}

/// Sets those blink and expression streams of `participant` from `trace` that are not yet usable.
void applyFaceTrace(ParticipantStreams& participant, const FaceTrace& trace, bool isVideo, double shift,
                    const DyadSources& sources) {
    StreamStatus& blinks = participant[Stream::Blinks];
    StreamStatus& expressions = participant[Stream::Expressions];
    if (trace.blinks && !blinks.isUsable()) {
        blinks = evaluateBlinkStatus(trace, sources.settings);
        if (trace.hasTimestamps) {
            participant.setBlinks(trace, shift);
        }
    } else if (blinks.state == FaceState::NotListed && isVideo) {
        blinks = {FaceState::Missing,
                  trace.faceFrameFraction == 0
                      ? describeLowFaceCoverage(trace, 0)
                      : Text::tr("Blinks need a video of at least %1 frames a second.").arg(minBlinkFrameRate)};
    } else if (blinks.state == FaceState::NotListed) {
        blinks.note = Text::tr("The face scores have no eye closure values.");
    }
    if (expressions.isUsable()) {
        return;
    }
    if (trace.expressions && !sources.constraints.isMethodAllowed("expression", trace.expressionMethod)) {
        expressions = {FaceState::Missing,
                       Text::tr("The expressions are scored by %1, and most of the study's by %2. Scores of two "
                                "tools are not comparable.")
                           .arg(trace.expressionMethod, sources.constraints.methods["expression"])};
    } else if (trace.expressions) {
        expressions = evaluateExpressionStatus(trace, *trace.expressions);
        participant.setExpressions(trace, shift);
    } else if (expressions.state == FaceState::NotListed && isVideo) {
        expressions = {FaceState::Missing, trace.faceFrameFraction == 0
                                               ? describeLowFaceCoverage(trace, 0)
                                               : Text::tr("Expressions in a video need an expression model.")};
    } else if (expressions.state == FaceState::NotListed) {
        expressions.note = Text::tr("The face scores have no expressions.");
    }
}

/// Throws Error unless the face in `file` can be attributed to one person.
void requireOwnFace(const FaceTrace& trace, const QString& file, const StudyConstraints& constraints) {
    if (trace.hasMultipleFaces) {
        throw Error({file}, Text::tr("The file has several faces. Give each person a file of their own face."));
    }
    if (constraints.sharedFaceFiles.contains(file)) {
        throw Error({file}, Text::tr("The file, or a copy of it, is listed for two people and has one face. List it "
                                     "only for the person whose face it is."));
    }
}

} // namespace

void ParticipantStreams::setBlinks(const FaceTrace& trace, double shift) {
    const double start = trace.firstTimestamp + shift;
    blinks = trace.blinks.transform([&](const Intervals& intervals) { return shiftIntervals(intervals, start); });
    blinkSpan = {start, start + trace.duration};
    blinkGaps = shiftIntervals(trace.blinkGaps, start);
    std::erase_if(blinkGaps, [](const Interval& gap) { return gap.high - gap.low <= maxBriefGapSeconds; });
    methods[Stream::Blinks] = trace.blinkMethod;
}

void ParticipantStreams::setExpressions(const FaceTrace& trace, double shift) {
    expressions = trace.expressions;
    hasExpressionTimestamps = trace.hasTimestamps;
    for (ExpressionSample& sample : expressions ? std::span(*expressions) : std::span<ExpressionSample>()) {
        sample.time += trace.firstTimestamp + shift;
    }
    methods[Stream::Expressions] = trace.expressionMethod;
}

void addFaceStreams(ParticipantStreams& participant, const Recordings& files, const DyadSources& sources) {
    for (const TraceKey& source : {TraceKey{files.getFile(TraceKind::FaceScores), TraceKind::FaceScores},
                                   {files.getFile(TraceKind::Video), TraceKind::Video}}) {
        if (source.file.isEmpty()) {
            continue;
        }
        try {
            const double offset = files.getFile(TraceKind::Sound).isEmpty() ||
                                          files.getFile(TraceKind::Sound) == files.getFile(TraceKind::Video)
                                      ? files.offsetSeconds
                                      : 0;
            const auto& trace = sources.traceLoader.getTrace<FaceTrace>(source.file, source.kind);
            requireOwnFace(trace, source.file, sources.constraints);
            applyFaceTrace(participant, trace, source.kind == TraceKind::Video, offset + sources.clock.getShift(source),
                           sources);
        } catch (const Error& error) {
            for (const Stream stream : {Stream::Blinks, Stream::Expressions}) {
                participant[stream] = participant[stream].isUsable() ? participant[stream]
                                                                     : StreamStatus{FaceState::Missing, error.text()};
            }
        }
    }
}

} // namespace tiescope
