#pragma once

#include "core/base/random.h"

#include <QString>

#include <array>
#include <span>
#include <string>

namespace tiescope {

/// The duration of a simulated conversation. Blink rates require at least five minutes.
inline constexpr int simulatedSeconds = 310;

/// A speaker whose `closeness` raises the rate of positive sentences and of speaker changes.
struct SimulatedSpeaker {
    QString name;
    double closeness = 0; ///< In standard deviations.
};

/// The audio and the transcript of a simulated conversation.
struct SimulatedConversation {
    std::string waveBytes; ///< A WAV file with one channel per speaker, with crosstalk.
    std::string webVtt;
};

/// Generates a conversation of `simulatedSeconds` between `speakers`, with tones in place of speech.
SimulatedConversation simulateConversation(const std::array<SimulatedSpeaker, 2>& speakers, Random& random);

/// Returns an 8-bit PCM WAV file. `samples` range from −1 to 1, with the channels interleaved; `sampleRate` is in Hz.
std::string encodeWaveFile(std::span<const float> samples, std::uint16_t channelCount, std::uint32_t sampleRate);

} // namespace tiescope
