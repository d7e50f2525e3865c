#include "tests/support/recordings.h"

#include "core/dyads/import/study_file.h"
#include "core/dyads/simulation/simulated_conversation.h"
#include "tests/support/drawn_face.h"

#include <QProcess>

namespace tiescope {

namespace {

// The subset of the Protocol Buffers encoding that an ONNX file needs.
std::string encodeVarint(std::size_t value) {
    return value < 128 ? std::string(1, static_cast<char>(value))
                       : static_cast<char>(value % 128 + 128) + encodeVarint(value / 128);
}

std::string encodeProtoField(std::size_t fieldNumber, std::size_t value) {
    return encodeVarint(8 * fieldNumber) + encodeVarint(value);
}

std::string encodeProtoField(std::size_t fieldNumber, const std::string& bytes) {
    return encodeVarint(8 * fieldNumber + 2) + encodeVarint(bytes.size()) + bytes;
}

std::string encodeOnnxTensor(const std::string& name, const std::vector<std::size_t>& shape,
                             std::span<const float> values) {
    std::string tensor;
    for (const std::size_t length : shape) {
        tensor += encodeProtoField(1, length);
    }
    return tensor + encodeProtoField(2, 1) + encodeProtoField(8, name) +
           encodeProtoField(9, std::string(reinterpret_cast<const char*>(values.data()), values.size_bytes()));
}

std::string encodeOnnxValueInfo(const std::string& name, const std::vector<std::size_t>& shape) {
    std::string lengths;
    for (const std::size_t length : shape) {
        lengths += encodeProtoField(1, encodeProtoField(1, length));
    }
    return encodeProtoField(1, name) +
           encodeProtoField(2, encodeProtoField(1, encodeProtoField(1, 1) + encodeProtoField(2, lengths)));
}

} // namespace

std::string makeToneWav(const std::vector<Intervals>& channels, double durationSeconds, double crosstalkGain) {
    constexpr std::uint32_t sampleRate = 8000;
    Random random(1);
    std::vector<float> samples(static_cast<std::size_t>(durationSeconds * sampleRate) * channels.size());
    std::ranges::generate(samples, [&] { return static_cast<float>(0.01 * (random.nextUniform() - 0.5)); });
    for (std::size_t source = 0; source < channels.size(); ++source) {
        for (const Interval& tone : channels[source]) {
            for (auto sample = std::lround(tone.low * sampleRate); sample < std::lround(tone.high * sampleRate);
                 ++sample) {
                const double value =
                    0.5 * std::sin(static_cast<double>(sample) * (0.2 + 0.1 * static_cast<double>(source)));
                for (std::size_t channel = 0; channel < channels.size(); ++channel) {
                    samples[static_cast<std::size_t>(sample) * channels.size() + channel] +=
                        static_cast<float>(channel == source ? value : crosstalkGain * value);
                }
            }
        }
    }
    return encodeWaveFile(samples, static_cast<std::uint16_t>(channels.size()), sampleRate);
}

QByteArray runFfmpeg(const QStringList& arguments, const QByteArray& input) {
    QProcess ffmpeg;
    ffmpeg.start("ffmpeg", QStringList{"-v", "error", "-y"} + arguments);
    ffmpeg.write(input);
    ffmpeg.closeWriteChannel();
    REQUIRE(ffmpeg.waitForFinished(120'000));
    INFO(ffmpeg.readAllStandardError().toStdString());
    REQUIRE(ffmpeg.exitCode() == 0);
    return ffmpeg.readAllStandardOutput();
}

void writeBlinkVideo(const QString& path, const std::vector<double>& blinkTimes, double durationSeconds) {
    QByteArray frames;
    for (int frame = 0; frame < 25 * durationSeconds; ++frame) {
        double openness = 1;
        for (const double blinkTime : blinkTimes) {
            openness = std::min(openness, std::abs(frame / 25.0 - blinkTime) / 0.12);
        }
        // A face that does not move at all would be detected as frozen video.
        const cv::Point2f centre = cv::Point2d(160 + 8 * std::sin(frame / 12.0), 120 + 8 * std::cos(frame / 12.0));
        const cv::Mat image = drawFace({320, 240}, centre, 120, static_cast<float>(openness));
        frames.append(image.ptr<char>(), static_cast<qsizetype>(image.total()));
    }
    runFfmpeg(
        {"-f", "rawvideo", "-pix_fmt", "gray", "-s", "320x240", "-r", "25", "-i", "-", "-pix_fmt", "yuv420p", path},
        frames);
}

QString writeConstantExpressionModel(const TemporaryProject& fixture, const std::array<float, 8>& logits) {
    const std::string kernel =
        encodeProtoField(1, "kernel_shape") + encodeProtoField(8, 8) + encodeProtoField(8, 8) + encodeProtoField(20, 7);
    const std::string node = encodeProtoField(1, "face") + encodeProtoField(1, "weights") +
                             encodeProtoField(1, "bias") + encodeProtoField(2, "logits") + encodeProtoField(4, "Conv") +
                             encodeProtoField(5, kernel);
    const std::string graph = encodeProtoField(1, node) + encodeProtoField(2, "constant") +
                              encodeProtoField(5, encodeOnnxTensor("weights", {8, 1, 8, 8}, std::vector<float>(512))) +
                              encodeProtoField(5, encodeOnnxTensor("bias", {8}, logits)) +
                              encodeProtoField(11, encodeOnnxValueInfo("face", {1, 1, 8, 8})) +
                              encodeProtoField(12, encodeOnnxValueInfo("logits", {1, 8, 1, 1}));
    std::ignore = fixture.writeFile("constant.json", R"({"size": 8, "input": "grey", "output": "logits", "classes":
        ["neutral", "happiness", "surprise", "sadness", "anger", "disgust", "fear", "contempt"]})");
    return fixture.writeFile("constant.onnx", encodeProtoField(1, 4) + encodeProtoField(7, graph) +
                                                  encodeProtoField(8, encodeProtoField(2, 9)));
}

Study importAndExtractStudy(const TemporaryProject& fixture, std::string_view table,
                            const ExtractionSettings& settings) {
    storeStudy(fixture.projectPath(), StudyFile(fixture.writeFile("study.csv", table), {}).read({}), {});
    const Study reportedStudy = extractFeatures(fixture.projectPath(), settings, {}).first;
    Study study = requireStudy(fixture.projectPath(), {});
    // Only the reported notes have the details of parse errors.
    study.rows = reportedStudy.rows;
    return study;
}

double getFeatureValue(const Study& study, std::size_t row, const QString& feature) {
    CAPTURE(feature);
    const StudyFeature* studyFeature = study.findFeature(feature);
    REQUIRE(studyFeature != nullptr);
    return studyFeature->numbers[row];
}

std::string getStreamNote(const Study& study, std::size_t row, Stream stream) {
    return study.rows[row].streams[stream].note.toStdString();
}

} // namespace tiescope
