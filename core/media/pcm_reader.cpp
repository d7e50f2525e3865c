#include "core/media/pcm_reader.h"

#include <algorithm>
#include <array>
#include <bit>

namespace tiescope {

namespace {

// Matroska element ids, without their length marker.
constexpr std::uint64_t samplingFrequencyId = 0x35;
constexpr std::uint64_t channelsId = 0x1F;
constexpr std::uint64_t clusterTimestampId = 0x67;
constexpr std::uint64_t blockId = 0x21;
constexpr std::uint64_t simpleBlockId = 0x23;
/// Segment, Tracks, TrackEntry, Audio, Cluster and BlockGroup.
constexpr std::array<std::uint64_t, 6> parentElementIds{0x08538067, 0x0654AE6B, 0x2E, 0x61, 0x0F43B675, 0x20};

/// The track number, the timestamp relative to the cluster, and flags.
constexpr std::size_t blockHeaderSize = 4;

std::uint64_t parseBigEndian(std::string_view bytes) {
    return std::ranges::fold_left(bytes, std::uint64_t{0}, [](std::uint64_t value, char byte) {
        return value << 8 | static_cast<std::uint8_t>(byte);
    });
}

} // namespace

bool PcmReader::fillBuffer(std::size_t byteCount) {
    if (m_buffer.size() - m_position < byteCount) {
        constexpr std::size_t minReadSize = 1 << 16;
        m_buffer.erase(0, std::exchange(m_position, 0));
        const std::size_t unreadSize = m_buffer.size();
        m_buffer.resize(unreadSize + std::max(byteCount, minReadSize));
        m_buffer.resize(unreadSize + m_decoder.read(std::span(m_buffer).subspan(unreadSize)));
    }
    return m_buffer.size() - m_position >= byteCount;
}

std::string_view PcmReader::readBytes(std::size_t byteCount) {
    if (constexpr std::size_t maxElementSize = 1 << 26; byteCount > maxElementSize || !fillBuffer(byteCount)) {
        throw m_decoder.makeDecodeError();
    }
    return std::string_view(m_buffer).substr(std::exchange(m_position, m_position + byteCount), byteCount);
}

std::uint64_t PcmReader::readVariableInteger() {
    const auto firstByte = static_cast<std::uint8_t>(readBytes(1).front());
    const auto extraByteCount = static_cast<unsigned>(std::min(7, std::countl_zero(firstByte)));
    const std::uint64_t highBits = firstByte & (0x7FU >> extraByteCount);
    return highBits << (8 * extraByteCount) | parseBigEndian(readBytes(extraByteCount));
}

std::optional<PcmPacket> PcmReader::readPacket() {
    while (fillBuffer(1)) {
        const std::uint64_t id = readVariableInteger();
        const std::uint64_t size = readVariableInteger();
        if (std::ranges::contains(parentElementIds, id)) {
            continue;
        }
        const std::string_view payload = readBytes(size);
        if (id == samplingFrequencyId) {
            const auto frequency = std::bit_cast<double>(parseBigEndian(payload));
            m_sampleRate = frequency >= 100 && frequency <= 1e6 ? static_cast<std::size_t>(frequency) : 0;
        } else if (id == channelsId) {
            m_channelCount = parseBigEndian(payload);
        } else if (id == clusterTimestampId) {
            m_clusterMilliseconds = parseBigEndian(payload);
        } else if (id == simpleBlockId || id == blockId) {
            if (size < blockHeaderSize || m_sampleRate == 0 || m_channelCount == 0 || m_channelCount > 64) {
                throw m_decoder.makeDecodeError();
            }
            const auto relativeMilliseconds = static_cast<std::int16_t>(parseBigEndian(payload.substr(1, 2)));
            return PcmPacket{(static_cast<double>(m_clusterMilliseconds) + relativeMilliseconds) / 1000,
                             payload.substr(blockHeaderSize)};
        }
    }
    return std::nullopt;
}

} // namespace tiescope
