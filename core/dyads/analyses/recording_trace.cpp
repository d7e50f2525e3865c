#include "core/dyads/analyses/recording_trace.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/dyads/analyses/timeline_figure.h"
#include "core/dyads/extraction/dyad_features.h"
#include "core/media/speech.h"
#include "core/media/video_trace.h"
#include "core/tabular/table_reader.h"

#include <QFileInfo>

namespace tiescope {

namespace {

Table makeIntervalTable(const QString& key, const QString& title, const std::optional<Intervals>& intervals) {
    Table table{key,
                title,
                {{"start", Text::tr("Start (s)"), Format::Statistic}, {"end", Text::tr("End (s)"), Format::Statistic}}};
    for (const Interval& interval : intervals.value_or(Intervals())) {
        table.rows.push_back({std::round(1000 * interval.low) / 1000, std::round(1000 * interval.high) / 1000});
    }
    return table;
}

Table makeExpressionTable(const ParticipantStreams& participant) {
    Table table{"expressions",
                Text::tr("Expressions"),
                {{"name", Text::tr("Expression")},
                 {"mean", Text::tr("Mean"), Format::Statistic},
                 {"peaks", Text::tr("Peaks"), Format::Count}}};
    Conversation soloConversation;
    soloConversation.participants[0].expressions = participant.expressions;
    soloConversation.participants[0][Stream::Expressions].state = StreamStatus::State::Ready;
    const DyadFeatureValues featureValues = computeDyadFeatures(soloConversation, 0);
    for (std::size_t index = 0; index + 1 < featureValues.size(); index += 2) {
        table.rows.push_back({featureValues[index].name.chopped(4).toLower(),
                              makeNumberCell(featureValues[index].value),
                              makeNumberCell(featureValues[index + 1].value)});
    }
    return table;
}

ProgressCallback makeProgressCallback(const RunContext& context, const QString& title) {
    return [&context, title](double fraction) {
        if (context.onProgress) {
            context.onProgress({title, fraction});
        }
    };
}

void addFaceResults(const QString& path, const RecordingOptions& options, ParticipantStreams& participant,
                    Report& report, const RunContext& context) {
    const std::optional<ExpressionModel> model =
        options.expressionModel == noColumnKeyword ? std::nullopt : findExpressionModel(options.expressionModel);
    const FaceTrace face =
        extractVideoTrace(path, model, context, makeProgressCallback(context, Text::tr("Tracking the face")));
    participant.setBlinks(face, 0);
    participant.setExpressions(face, 0);
    report.fields.push_back({{"face_share", Text::tr("Frames with a face"), Format::Percent}, face.faceFrameFraction});
    report.notices << face.note;
    const double lowFrameRateFraction =
        sumIntervalLengths(face.blinkGaps) / face.duration - (1 - face.faceFrameFraction);
    if (!face.blinks || lowFrameRateFraction > ExtractionSettings().maxMissingFaceFraction) {
        report.notices << Text::tr("Blinks need a video of at least %1 frames a second.").arg(minBlinkFrameRate);
    }
    if (face.faceFrameFraction == 0) {
        report.notices << Text::tr("No face was found.");
    } else if (!model) {
        report.notices << Text::tr("Expressions in a video need an expression model.");
    }
}

} // namespace

Report traceRecording(const QString& path, const RecordingOptions& options, const RunContext& context) {
    Conversation conversation;
    ParticipantStreams& participant = conversation.participants[0];
    Report report;
    bool canHaveVideo = true;
    try {
        const SoundTrace sound =
            extractSoundTrace(path, context, makeProgressCallback(context, Text::tr("Analysing the audio")));
        if (options.channel > sound.channelCount()) {
            throw Error({path}, Text::tr("The file has no channel %1. Its channel count is %2.")
                                    .arg(options.channel)
                                    .arg(sound.channelCount()));
        }
        const bool hasPartner = options.channel > 0 && sound.channelCount() == 2;
        participant.speech =
            detectSpeech({sound.channelLevels(options.channel)},
                         hasPartner ? AudioTrack{sound.channelLevels(3 - options.channel)} : AudioTrack());
        conversation.speechEnd = sound.duration();
        report.notices << sound.note;
        canHaveVideo = sound.hasVideoStream;
    } catch (const MissingStreamError& error) {
        report.notices << error.text();
    }
    if (canHaveVideo) {
        addFaceResults(path, options, participant, report, context);
    }
    report.notices.removeAll(QString());
    report.fields.insert(report.fields.begin(),
                         {{"duration", Text::tr("Length (s)"), Format::Statistic}, conversation.computeDuration()});
    report.tables = {makeIntervalTable("speech", Text::tr("Speech"), participant.speech),
                     makeIntervalTable("blinks", Text::tr("Blinks"), participant.blinks),
                     makeExpressionTable(participant)};
    report.figures = {makeTimelineFigure(conversation, {QString()})};
    return report;
}

} // namespace tiescope
