#include "core/dyads/extraction/face_scores.h"
#include "core/media/expression_network.h"
#include "core/media/speech.h"
#include "core/media/video_trace.h"
#include "core/words/dictionary_file.h"
#include "core/words/tokens.h"
#include "tests/support/recordings.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

#include <numeric>

namespace tiescope {

namespace {

double computeIntersectionLength(const Intervals& first, const Intervals& second) {
    return std::accumulate(first.begin(), first.end(), 0.0, [&](double sum, const Interval& part) {
        return sum + sumIntervalLengths(clipIntervals(second, part));
    });
}

struct CallTrack {
    QString file;
    Intervals labelledSpeech; ///< In seconds, before `offset` is added.
    double offset = 0;
};

CallTrack loadCallTrack(const QString& callId, const QString& role) {
    CallTrack track{
        getDatasetPath("harper-valley/audio/" + role + '/' +
                       QDir(getDatasetPath("harper-valley/audio/" + role)).entryList({callId + '*'}).front())};
    for (const QJsonValue turn :
         QJsonDocument::fromJson(readFileBytes(getDatasetPath("harper-valley/transcript/" + callId + ".json")))
             .array()) {
        if (turn["speaker_role"] == role) {
            const double start = turn["start_ms"].toDouble() / 1000;
            track.labelledSpeech.push_back({start, start + turn["duration_ms"].toDouble() / 1000});
            track.offset = turn["offset_ms"].toDouble() / 1000 - start;
        }
    }
    track.labelledSpeech = mergeIntervals(track.labelledSpeech);
    return track;
}

double computeBlinkF1(const QString& directory) {
    std::map<QString, Intervals> labels;
    for (const QString& line : QString(readFileBytes(getDatasetPath("blinks/blinks.csv"))).split('\n')) {
        labels[line.section(',', 0, 0)].push_back(
            {line.section(',', 1, 1).toDouble(), line.section(',', 2, 2).toDouble()});
    }
    double matchCount = 0;
    double totalCount = 0;
    for (const QString& name : QDir(getDatasetPath("blinks/" + directory)).entryList(QDir::Files)) {
        const double frameRate = name.endsWith("mpg") ? 25 : (directory == "still" ? 30.018 : 23.976);
        Intervals unmatchedLabels = labels[directory + '/' + name];
        const Intervals detected =
            extractVideoTrace(getDatasetPath("blinks/" + directory + '/' + name), {}, {}).blinks.value_or(Intervals());
        totalCount += static_cast<double>(unmatchedLabels.size() + detected.size());
        for (const Interval& blink : detected) {
            const auto match = std::ranges::find_if(unmatchedLabels, [&](const Interval& label) {
                return blink.low * frameRate <= label.high + 3 && blink.high * frameRate >= label.low - 3;
            });
            if (match != unmatchedLabels.end()) {
                ++matchCount;
                unmatchedLabels.erase(match);
            }
        }
    }
    return 2 * matchCount / totalCount;
}

} // namespace

TEST_CASE("Speech is detected in real calls, and crosstalk changes its duration by under 10%", "[datasets]") {
    const TemporaryProject fixture;
    std::vector<double> scores;
    double maxRelativeChange = 0;
    for (const QFileInfo& transcript : QDir(getDatasetPath("harper-valley/transcript")).entryInfoList(QDir::Files)) {
        const std::array tracks{loadCallTrack(transcript.baseName(), "agent"),
                                loadCallTrack(transcript.baseName(), "caller")};
        const QString delays = QString("[0]adelay=%1,apad=whole_dur=150[a];[1]adelay=%2,apad=whole_dur=150[b];")
                                   .arg(std::max(0.0, 1000 * (tracks[0].offset - tracks[1].offset)))
                                   .arg(std::max(0.0, 1000 * (tracks[1].offset - tracks[0].offset)));
        const double seconds = extractSoundTrace(tracks[1].file, {}).duration();
        runFfmpeg({"-i", tracks[0].file, "-i", tracks[1].file, "-filter_complex",
                   delays + "[a][b]join=inputs=2:channel_layout=stereo,pan=stereo|c0=c0+0.178*c1|c1=c1+0.178*c0", "-t",
                   QString::number(seconds), fixture.filePath("leaky.wav")});
        const SoundTrace leaky = extractSoundTrace(fixture.filePath("leaky.wav"), {});
        const std::array clean{extractSoundTrace(tracks[0].file, {}), extractSoundTrace(tracks[1].file, {})};
        for (std::size_t side = 0; side < 2; ++side) {
            const Intervals speech =
                detectSpeech({clean[side].channelLevels(0)},
                             {clean[1 - side].channelLevels(0), tracks[1 - side].offset - tracks[side].offset});
            scores.push_back(2 * computeIntersectionLength(speech, tracks[side].labelledSpeech) /
                             (sumIntervalLengths(speech) + sumIntervalLengths(tracks[side].labelledSpeech)));
            const double leaked =
                sumIntervalLengths(detectSpeech({leaky.channelLevels(side + 1)}, {leaky.channelLevels(2 - side)}));
            maxRelativeChange = std::max(maxRelativeChange, std::abs(leaked / sumIntervalLengths(speech) - 1));
        }
    }
    REQUIRE(scores.size() == 24);
    CHECK(std::accumulate(scores.begin(), scores.end(), 0.0) / 24 >= 0.92);
    CHECK(maxRelativeChange < 0.1);
}

TEST_CASE("A loudspeaker or an echo changes the speaking time of real calls by under 12%", "[datasets]") {
    const TemporaryProject fixture;
    const auto [gain, delayMilliseconds] = GENERATE(table<double, int>({{0.708, 3}, {0.5, 250}}));
    double maxRelativeChange = 0;
    for (const QFileInfo& transcript : QDir(getDatasetPath("harper-valley/transcript")).entryInfoList(QDir::Files)) {
        const CallTrack agent = loadCallTrack(transcript.baseName(), "agent");
        const CallTrack caller = loadCallTrack(transcript.baseName(), "caller");
        // The channels are the agent, the caller, and the agent with the caller's voice.
        runFfmpeg(
            {"-i", agent.file, "-i", caller.file, "-filter_complex",
             QString(
                 "[0]adelay=%1[a];[1]adelay=%2,asplit[b][c];[c]adelay=%3[d];[a][b][d]join=inputs=3:channel_layout=3.0:"
                 "map=0.0-FL|1.0-FR|2.0-FC,pan=3.0|c0=c0|c1=c1|c2=c0+%4*c2")
                 .arg(std::max(0.0, 1000 * (agent.offset - caller.offset)))
                 .arg(std::max(0.0, 1000 * (caller.offset - agent.offset)))
                 .arg(delayMilliseconds)
                 .arg(gain),
             fixture.filePath("call.wav")});
        const SoundTrace call = extractSoundTrace(fixture.filePath("call.wav"), {});
        const auto measureSpeech = [&](std::size_t own, std::size_t partner) {
            return sumIntervalLengths(detectSpeech({call.channelLevels(own)}, {call.channelLevels(partner)}));
        };
        CHECK(!hasInseparableLeakage({call.channelLevels(1)}, {call.channelLevels(2)}));
        CHECK(!hasInseparableLeakage({call.channelLevels(3)}, {call.channelLevels(2)}));
        maxRelativeChange = std::max({maxRelativeChange, std::abs(measureSpeech(3, 2) / measureSpeech(1, 2) - 1),
                                      std::abs(measureSpeech(2, 3) / measureSpeech(2, 1) - 1)});
    }
    CHECK(maxRelativeChange < 0.12);
}

TEST_CASE("Blinks are found in real videos", "[datasets]") {
    CHECK(computeBlinkF1("still") >= 0.96);
    CHECK(computeBlinkF1("moving") >= 0.8);
    CHECK(extractVideoTrace(getDatasetPath("blinks/awkward/no_face.mp4"), {}, {}).faceFrameFraction == 0);
    CHECK(extractVideoTrace(getDatasetPath("blinks/awkward/face_noface.mov"), {}, {}).faceFrameFraction < 0.8);
    CHECK(extractVideoTrace(getDatasetPath("blinks/awkward/000003M_FNN.avi"), {}, {}).duration ==
          Approx(4.96).margin(0.04));
}

TEST_CASE("Real videos are not flagged as frozen, low frame rate or multi-face", "[datasets]") {
    for (const char* directory : {"blinks/still", "blinks/moving"}) {
        for (const QFileInfo& video : QDir(getDatasetPath(directory)).entryInfoList(QDir::Files)) {
            CAPTURE(video.fileName());
            const FaceTrace trace = extractVideoTrace(video.filePath(), {}, {});
            CHECK(!trace.note.contains("frozen"));
            CHECK(!trace.hasMultipleFaces);
            CHECK(sumIntervalLengths(trace.blinkGaps) ==
                  Approx((1 - trace.faceFrameFraction) * trace.duration).margin(1e-3));
        }
    }
}

TEST_CASE("Expression accuracy matches the same model in ONNX Runtime", "[datasets]") {
    const ExpressionModel model{.file = getDatasetPath("face-models/face_expression_faceapi.onnx"),
                                .inputSize = 112,
                                .isRgb = true,
                                .mean = {122.782, 117.001, 104.298},
                                .scale = 1 / 255.0,
                                .hasLogitOutput = false,
                                .classes = {"neutral", "happy", "sad", "angry", "fearful", "disgusted", "surprised"}};
    ExpressionNetwork network(model);
    const QStringList labels =
        QString(readFileBytes(getDatasetPath("expressions/labels.csv"))).trimmed().split('\n').mid(1);
    QStringList sorted = labels;
    sorted.sort();
    QByteArray pixels = runFfmpeg({"-pattern_type", "glob", "-i", getDatasetPath("expressions/*.jpg"), "-pix_fmt",
                                   "rgb24", "-f", "rawvideo", "-"});
    REQUIRE(pixels.size() == sorted.size() * 48 * 48 * 3);
    double correctCount = 0;
    for (qsizetype image = 0; image < sorted.size(); ++image) {
        ExpressionScores scores = network.scoreFace(cv::Mat(48, 48, CV_8UC3, pixels.data() + image * 48 * 48 * 3));
        scores[toIndex(Expression::Engagement)] = 100 - scores[toIndex(Expression::Engagement)];
        scores[toIndex(Expression::Contempt)] = -1;
        const Expression labelledExpression =
            parseExpressionName(sorted[image].section(',', 1)).value_or(Expression::Engagement);
        correctCount += scores[toIndex(labelledExpression)] == std::ranges::max(scores) ? 1 : 0;
    }
    // From tests/benchmarks/expressions.py.
    CHECK(correctCount / 160 == Approx(0.6250).margin(0.02));
}

TEST_CASE("Real transcripts have the words and speakers that independent parsers find", "[datasets]") {
    // From tests/data/make_recorded.py.
    const QJsonObject expected = loadExpectedValues("recorded.json")["transcripts"].toObject();
    REQUIRE(expected.size() == 13);
    for (const QString& name : expected.keys()) {
        CAPTURE(name);
        std::map<QString, std::pair<double, Intervals>> bySpeaker;
        for (const Utterance& utterance : readTranscript(getDatasetPath("transcripts/" + name), {}, {}).utterances) {
            bySpeaker[utterance.speaker.name].first += static_cast<double>(tokenize(utterance.text).words.size());
            bySpeaker[utterance.speaker.name].second.push_back(utterance.time.value_or(Interval()));
        }
        REQUIRE(std::ssize(bySpeaker) == expected[name].toObject().size());
        for (const auto& [speaker, totals] : bySpeaker) {
            CAPTURE(speaker);
            CHECK(totals.first == expected[name][speaker][0].toDouble());
            CHECK(sumIntervalLengths(totals.second) == Approx(expected[name][speaker][1].toDouble()));
        }
    }
}

TEST_CASE("Real dictionaries and face scores are read", "[datasets]") {
    for (const char* name : {"dictionaries/toy.dic", "dictionaries/toy.dicx"}) {
        CHECK(readDictionary(getDatasetPath(name), {}, {})
                  .dictionary.countWordsByCategory({"coach", "dunked", "hoops", "huddle"}) ==
              std::vector<std::uint32_t>{2, 1, 2});
    }
    CHECK_THAT(captureErrorMessage([] { readDictionary(getDatasetPath("dictionaries/toybad.dicx"), {}, {}); }),
               Catch::Contains("line 2"));

    const QJsonObject expected = loadExpectedValues("recorded.json")["joy"].toObject();
    REQUIRE(expected.size() == 3);
    for (const QString& name : expected.keys()) {
        CAPTURE(name);
        const FaceTrace trace = readFaceScores(getDatasetPath("face-tools/" + name), 25, {});
        const std::vector<ExpressionSample> samples = trace.expressions.value_or(std::vector<ExpressionSample>());
        double sum = 0;
        for (const ExpressionSample& sample : samples) {
            sum += sample.scores[toIndex(Expression::Joy)];
        }
        CHECK(sum / static_cast<double>(samples.size()) == Approx(expected[name][0].toDouble()));
        CHECK(trace.faceFrameFraction == Approx(expected[name][1].toDouble()).margin(0.01));
        CHECK(trace.duration == Approx(expected[name][2].toDouble()).margin(0.1));
    }
    CHECK(readFaceScores(getDatasetPath("face-tools/openface2.csv"), 0, {}).blinks.value_or(Intervals()).size() == 4);
}

} // namespace tiescope
