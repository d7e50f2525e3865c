#include "core/base/text.h"
#include "core/dyads/extraction/extractors.h"

namespace tiescope {

namespace {

Trace extractWordTrace(const ExtractorInput& input) {
    const TraceJob& job = input.job;
    const Transcript transcript =
        readTranscript(job.key.file, {input.tracer.settings().encoding, job.speakers}, input.context);
    WordTrace trace = countWords(transcript, input.tracer.wordCounter(), input.context);
    anonymizeParties(trace, job.speakers, job.dyads);
    trace.method = input.tracer.getMethod(TraceKind::Words);
    return trace;
}

std::optional<std::string> formatWordSettings(const TraceJob& job, const Tracer& tracer) {
    return (tracer.dictionaryHash() + job.speakers.join('\n')).toStdString();
}

DyadFeatureValues computeChronemicSet(const DyadFeatureInput& input) {
    const Conversation& conversation = input.conversation;
    const Interval span = input.clipToWindow(
        {conversation.speechSpan.low, std::min(conversation.speechSpan.high, conversation.speechEnd)});
    if (!input.own.speech || !(span.high > span.low)) {
        return {};
    }
    DyadFeatureValues features = computeChronemicFeatures(*input.own.speech, input.partner.speech, span);
    for (DyadFeatureValue& feature : features) {
        if (feature.name == "FirstSilenceLength" && !conversation.isStartKnown) {
            feature.value = qQNaN();
        }
    }
    return features;
}

DyadFeatureValues computeContentSet(const DyadFeatureInput& input) {
    return input.own.words ? computeContentFeatures(*input.own.words, input.partner.words, input.window)
                           : DyadFeatureValues();
}

} // namespace

Extractor makeSoundExtractor() {
    return {.kind = TraceKind::Sound,
            .version = "sound-2",
            .fileColumn = {"audio", Text::tr("Audio"), Text::tr("The file with the person's voice"),
                           makeFileColumnAliases({"audio"})},
            .parameterColumns =
                {{"channel", Text::tr("Channel"), Text::tr("Their channel in it"), {"channel", "audiochannel"}},
                 {"offset",
                  Text::tr("Offset"),
                  Text::tr("The seconds by which their track starts late"),
                  {"offset", "audiooffset", "offsets", "offsetseconds"}}},
            .streams = {{Stream::Speech, "speech", Text::tr("Speech"), {{"chronemics", computeChronemicSet}}}},
            .extractTrace = [](const ExtractorInput& input) -> Trace {
                return extractSoundTrace(input.job.key.file, input.context, input.onProgress);
            },
            .serializeTrace = serializeSoundTrace,
            .deserializeTrace = deserializeSoundTrace,
            .addStreams = addSpeechAndWords};
}

Extractor makeWordExtractor() {
    return {.kind = TraceKind::Words,
            .version = "words-3",
            .fileColumn = {"transcript", Text::tr("Transcript"), Text::tr("The file with their words or timed turns"),
                           makeFileColumnAliases({"transcript"})},
            .parameterColumns = {{"speaker",
                                  Text::tr("Speaker"),
                                  Text::tr("Their name in it"),
                                  {"speaker", "speakername", "speakerlabel"}}},
            .streams = {{Stream::Words, "words", Text::tr("Words"), {{"content", computeContentSet}}}},
            .fallbackStreams = {Stream::Speech},
            .readsText = true,
            .extractTrace = extractWordTrace,
            .formatSettings = formatWordSettings,
            .serializeTrace = serializeWordTrace,
            .deserializeTrace = deserializeWordTrace,
            .addStreams = addSpeechAndWords};
}

} // namespace tiescope
