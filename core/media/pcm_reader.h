#pragma once

#include "core/media/decoder.h"

#include <string>
#include <string_view>

namespace tiescope {

/// One block of decoded audio.
struct PcmPacket {
    double timestamp = 0;   ///< In seconds.
    std::string_view bytes; ///< Interleaved samples. Valid until the next packet is read.
};

/// Reads the Matroska stream of PCM packets that FFmpeg writes. Unlike raw PCM, it carries the packets' timestamps.
class PcmReader {
public:
    explicit PcmReader(Decoder& decoder) : m_decoder(decoder) {}

    /// Returns nullopt at the end of the stream. Throws Error if the stream is malformed.
    std::optional<PcmPacket> readPacket();

    /// These are valid once a packet has been read.
    [[nodiscard]] std::size_t sampleRate() const { return m_sampleRate; }
    [[nodiscard]] std::size_t channelCount() const { return m_channelCount; }

private:
    bool fillBuffer(std::size_t byteCount);
    std::string_view readBytes(std::size_t byteCount);
    std::uint64_t readVariableInteger();

    Decoder& m_decoder;
    std::string m_buffer;
    std::size_t m_position = 0;
    std::size_t m_sampleRate = 0;
    std::size_t m_channelCount = 0;
    std::uint64_t m_clusterMilliseconds = 0;
};

} // namespace tiescope
