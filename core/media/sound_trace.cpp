#include "core/media/sound_trace.h"

#include "core/media/pcm_reader.h"

#include <QRegularExpression>
#include <QtEndian>

#include <cmath>

namespace tiescope {

namespace {

/// FFmpeg rebuilds the filter graph when the sample rate or the channels change, so a filter cannot fill timestamp
/// gaps. ashowinfo logs the first frame of each graph. The MPEG audio decoders scale the timestamp of the frame at a
/// rate change wrongly, so asetpts clears that of the first frame in a graph or after a jump.
constexpr const char* soundFilter = "asplit[log][sound];[log]atrim=end_sample=1,ashowinfo,anullsink;"
                                    "[sound]asetpts='if(lt(T-PREV_INT,1),PTS,0)'";

/// Returns the variance of the 16-bit samples of `channel`, so that a DC offset does not count as sound.
double computeChannelPower(std::string_view bytes, std::size_t channel, std::size_t channelCount) {
    const std::size_t sampleCount = bytes.size() / sizeof(qint16);
    std::int64_t sum = 0;
    std::int64_t sumOfSquares = 0;
    for (std::size_t index = channel; index < sampleCount; index += channelCount) {
        const std::int64_t sample = qFromLittleEndian<qint16>(bytes.data() + index * sizeof(qint16));
        sum += sample;
        sumOfSquares += sample * sample;
    }
    const double count = static_cast<double>(sampleCount) / static_cast<double>(channelCount);
    return static_cast<double>(sumOfSquares) / count - std::pow(static_cast<double>(sum) / count, 2);
}

std::uint8_t convertPowerToLevel(double power) {
    return static_cast<std::uint8_t>(std::lround(levelsPerDecibel * 10 * std::log10(std::max(power, 1.0))));
}

/// Appends a level to `tracks` for each whole 20 ms in `bytes`, and removes those bytes.
void appendLevels(std::vector<Levels>& tracks, std::string& bytes, std::size_t sampleRate, std::size_t channelCount) {
    constexpr std::size_t levelsPerSecond = 50;
    tracks.resize(channelCount == 1 ? 1 : channelCount + 1);
    std::size_t position = 0;
    for (std::size_t level = tracks.front().size();; ++level) {
        const std::size_t frameCount =
            (level + 1) * sampleRate / levelsPerSecond - level * sampleRate / levelsPerSecond;
        const std::size_t byteCount = frameCount * channelCount * sizeof(qint16);
        if (position + byteCount > bytes.size()) {
            break;
        }
        double totalPower = 0;
        for (std::size_t channel = 0; channel < channelCount; ++channel) {
            const double power =
                computeChannelPower(std::string_view(bytes).substr(position, byteCount), channel, channelCount);
            totalPower += power;
            if (channelCount > 1) {
                tracks[channel + 1].push_back(convertPowerToLevel(power));
            }
        }
        tracks.front().push_back(convertPowerToLevel(totalPower / static_cast<double>(channelCount)));
        position += byteCount;
    }
    bytes.erase(0, position);
}

/// Maps the decoded samples, which are contiguous, to the container's timestamps.
class SampleClock {
public:
    void addPacket(double timestamp, double duration) {
        // The muxer replaces a timestamp that is cleared or goes back with the previous one.
        const bool isTimed = timestamp > m_lastTimestamp;
        const double offset = timestamp - m_decodedSeconds;
        const double tolerance = m_lastTimestamp == 0 ? levelSeconds / 2 : maxJitterSeconds;
        if (isTimed && std::abs(offset - m_offset) > tolerance) {
            m_jumps.push_back({m_untimedPacketStart.value_or(m_decodedSeconds), timestamp, offset - m_offset});
            m_offset = offset;
        }
        m_untimedPacketStart = isTimed ? std::nullopt : std::optional(m_decodedSeconds);
        m_lastTimestamp = std::max(m_lastTimestamp, timestamp);
        m_decodedSeconds += duration;
    }

    void discardJumpsFrom(double timestamp) {
        std::erase_if(m_jumps, [&](const Jump& jump) { return jump.timestamp >= timestamp; });
    }

    /// Returns `levels` with silence in each timestamp gap, and without the overlaps that clock drift causes.
    [[nodiscard]] Levels alignLevels(const Levels& levels) const {
        Levels alignedLevels;
        auto next = levels.begin();
        double offset = 0;
        for (const Jump& jump : m_jumps) {
            const auto end = levels.begin() + std::min(std::lround(jump.position / levelSeconds), std::ssize(levels));
            alignedLevels.insert(alignedLevels.end(), std::exchange(next, end), end);
            offset += jump.seconds > -maxDriftSeconds ? jump.seconds : 0;
            alignedLevels.resize(
                static_cast<std::size_t>(std::max(0L, end - levels.begin() + std::lround(offset / levelSeconds))));
        }
        alignedLevels.insert(alignedLevels.end(), next, levels.end());
        return alignedLevels;
    }

    [[nodiscard]] double decodedSeconds() const { return m_decodedSeconds; }

private:
    static constexpr double maxJitterSeconds = 0.1;
    /// A longer step back is a clock reset, as in concatenated files, and loses no samples.
    static constexpr double maxDriftSeconds = 1;

    struct Jump {
        double position = 0; ///< In seconds of decoded samples.
        double timestamp = 0;
        double seconds = 0; ///< Negative if the timestamps fall behind the samples.
    };

    std::vector<Jump> m_jumps;
    std::optional<double> m_untimedPacketStart;
    double m_lastTimestamp = 0;
    double m_decodedSeconds = 0;
    double m_offset = 0;
};

} // namespace

SoundTrace extractSoundTrace(const QString& path, const RunContext& context, const ProgressCallback& onProgress) {
    Decoder decoder(path, Decoder::Stream::Audio,
                    {"-af", soundFilter, "-c:a", "pcm_s16le", "-write_crc32", "0", "-f", "matroska"}, context,
                    onProgress);
    QString initialRate;
    double rateChangeTimestamp = qInf();
    decoder.setFrameLogHandler([&](const QString& line) {
        static const QRegularExpression frameLog(R"( pts_time:(\S+) .* rate:(\d+))");
        const QRegularExpressionMatch frame = frameLog.match(line);
        if (frame.hasMatch() && initialRate.isEmpty()) {
            initialRate = frame.captured(2);
        } else if (frame.hasMatch()) {
            decoder.discardEstimatedDuration();
            if (frame.captured(2) != initialRate && qIsInf(rateChangeTimestamp)) {
                rateChangeTimestamp = frame.captured(1).toDouble();
            }
        }
    });
    PcmReader reader(decoder);
    SampleClock clock;
    SoundTrace trace;
    std::string pendingBytes;
    double reportedSeconds = 0;
    while (const std::optional<PcmPacket> packet = reader.readPacket()) {
        const std::size_t bytesPerSecond = reader.sampleRate() * reader.channelCount() * sizeof(qint16);
        clock.addPacket(packet->timestamp,
                        static_cast<double>(packet->bytes.size()) / static_cast<double>(bytesPerSecond));
        pendingBytes += packet->bytes;
        appendLevels(trace.tracks, pendingBytes, reader.sampleRate(), reader.channelCount());
        if (const double seconds = std::max(trace.duration(), packet->timestamp); seconds >= reportedSeconds + 1) {
            decoder.reportDecodedSeconds(reportedSeconds = seconds);
        }
    }
    if (trace.tracks.empty()) {
        throw decoder.makeDecodeError();
    }
    // These demuxers count samples at the initial rate, so their timestamps are invalid after it changes.
    if (QStringList{"aac", "flac", "loas", "mp3", "ogg"}.contains(decoder.formatName())) {
        clock.discardJumpsFrom(rateChangeTimestamp - levelSeconds);
    }
    for (Levels& levels : trace.tracks) {
        levels = clock.alignLevels(levels);
    }
    // A FLAC stream is continuous, so a gap in it is lost data and not silence.
    decoder.reportDecodedSeconds(decoder.formatName() == "flac" ? clock.decodedSeconds() : trace.duration());
    trace.note = decoder.requireCompleteAndGetWarning();
    trace.hasVideoStream = decoder.hasVideoStream();
    return trace;
}

} // namespace tiescope
