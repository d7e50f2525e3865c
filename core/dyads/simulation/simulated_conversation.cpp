#include "core/dyads/simulation/simulated_conversation.h"

#include "core/report/figure.h"

#include <QDataStream>
#include <QIODevice>
#include <QTime>

#include <algorithm>

namespace tiescope {

namespace {

/// In Hz. Sufficient for the synthetic tones, and keeps the sample files small.
constexpr std::uint32_t toneSampleRate = 2000;

QString sampleSentence(double closeness, Random& random) {
    static const QStringList neutralSentences{"push the second row to the left",
                                              "I need to go up from here",
                                              "can you move that column down?",
                                              "there is a gem behind the wall",
                                              "wait a second, I think I see a path",
                                              "two more at the top right",
                                              "now the one next to me",
                                              "how much time is left?",
                                              "I will walk around the corner first",
                                              "maybe try the third one again",
                                              "it should open on the other side",
                                              "where do you want me to push?"};
    static const QStringList positiveSentences{"nice one, thank you!",  "we make a good team",  "that was great",
                                               "haha, this is fun",     "let's do it together", "perfect, we got it!",
                                               "you are really helping"};
    static const QStringList negativeSentences{"no, that is wrong", "ugh, I am stuck", "this is annoying",
                                               "I lost it again", "that was a bad move"};
    const QStringList& candidates =
        random.nextBernoulli(0.2 * std::exp(0.55 * closeness))
            ? positiveSentences
            : (random.nextBernoulli(0.15 * std::exp(-0.4 * closeness)) ? negativeSentences : neutralSentences);
    return candidates[static_cast<qsizetype>(random.nextIntegerBelow(static_cast<std::size_t>(candidates.size())))];
}

/// Adds a modulated tone during `time` to the channel `speakerIndex` of the stereo `samples`, and crosstalk to the
/// other channel.
void addSpeechTone(std::vector<float>& samples, std::size_t speakerIndex, Interval time) {
    constexpr double crosstalkGain = 0.1;
    const double pitch = speakerIndex == 0 ? 130 : 200;
    for (auto sample = static_cast<std::size_t>(time.low * toneSampleRate);
         sample < static_cast<std::size_t>(time.high * toneSampleRate); ++sample) {
        const double phase = 2 * std::numbers::pi * (static_cast<double>(sample) / toneSampleRate - time.low);
        const double value = (0.45 + 0.25 * std::sin(4 * phase)) * std::sin(pitch * phase);
        samples[2 * sample + speakerIndex] += static_cast<float>(value);
        samples[2 * sample + 1 - speakerIndex] += static_cast<float>(crosstalkGain * value);
    }
}

} // namespace

SimulatedConversation simulateConversation(const std::array<SimulatedSpeaker, 2>& speakers, Random& random) {
    std::vector<float> samples(std::size_t{2} * toneSampleRate * simulatedSeconds);
    std::ranges::generate(samples, [&] { return static_cast<float>(0.012 * (random.nextUniform() - 0.5)); });
    QString cues = "WEBVTT\n";
    const auto addUtterance = [&](std::size_t speakerIndex, Interval time, const QString& text) {
        const auto formatTimestamp = [](double seconds) {
            return QTime::fromMSecsSinceStartOfDay(static_cast<int>(1000 * seconds)).toString("hh:mm:ss.zzz");
        };
        addSpeechTone(samples, speakerIndex, time);
        cues += QString("\n%1 --> %2\n<v %3>%4</v>\n")
                    .arg(formatTimestamp(time.low), formatTimestamp(time.high), speakers[speakerIndex].name, text);
    };
    const double pace = std::exp(0.2 * (speakers[0].closeness + speakers[1].closeness));
    std::size_t speakerIndex = random.nextIntegerBelow(2);
    for (double start = 1 + 4 * random.nextUniform(); start < simulatedSeconds - 6;) {
        const QString sentence = sampleSentence(speakers[speakerIndex].closeness, random);
        const double end =
            start + 0.3 * static_cast<double>(sentence.count(' ') + 1) * (0.9 + 0.3 * random.nextUniform());
        addUtterance(speakerIndex, {start, end}, sentence);
        if (end - start > 2 && random.nextBernoulli(0.15)) {
            addUtterance(1 - speakerIndex, {start + 0.8, start + 1.15}, "yeah");
        }
        const bool isSpeakerChange = random.nextBernoulli(std::min(0.9, 0.5 * pace));
        speakerIndex = isSpeakerChange ? 1 - speakerIndex : speakerIndex;
        start = end + (isSpeakerChange ? -0.2 : 0.7) - 1.2 * std::log(1 - random.nextUniform()) / pace;
    }
    return {encodeWaveFile(samples, 2, toneSampleRate), cues.toStdString()};
}

std::string encodeWaveFile(std::span<const float> samples, std::uint16_t channelCount, std::uint32_t sampleRate) {
    QByteArray header;
    QDataStream stream(&header, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    const auto dataSize = static_cast<quint32>(samples.size());
    stream.writeRawData("RIFF", 4);
    stream << dataSize + 36;
    stream.writeRawData("WAVEfmt ", 8);
    stream << quint32{16} << quint16{1} << channelCount << sampleRate << sampleRate * channelCount << channelCount
           << quint16{8};
    stream.writeRawData("data", 4);
    stream << dataSize;
    std::string bytes = header.toStdString();
    std::ranges::transform(samples, std::back_inserter(bytes), [](float sample) {
        return static_cast<char>(std::lrint(128 + 127 * std::clamp(sample, -1.0F, 1.0F)));
    });
    return bytes;
}

} // namespace tiescope
