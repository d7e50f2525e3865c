#pragma once

#include "core/media/decoder.h"

#include <vector>

namespace tiescope {

inline constexpr double levelSeconds = 0.02;
inline constexpr int levelsPerDecibel = 2;

/// The loudness of each 20 ms frame, in 0.5 dB steps above the smallest 16-bit amplitude. Speech cannot be
/// reconstructed from it.
using Levels = std::vector<std::uint8_t>;

/// The loudness over time of a file's audio stream.
struct SoundTrace {
    std::vector<Levels> tracks; ///< The mean power of all channels, then each channel if there are several.
    QString note;
    bool hasVideoStream = false;

    [[nodiscard]] std::size_t channelCount() const { return std::max<std::size_t>(tracks.size(), 2) - 1; }
    /// Returns the levels of the 1-based `channelNumber`, or of all channels combined for 0.
    [[nodiscard]] const Levels& channelLevels(std::size_t channelNumber) const {
        return tracks[tracks.size() == 1 ? 0 : channelNumber];
    }
    [[nodiscard]] double duration() const { return static_cast<double>(tracks.front().size()) * levelSeconds; }
};

/// Decodes the audio stream of `path` and computes its levels. Throws Error if it cannot be decoded.
SoundTrace extractSoundTrace(const QString& path, const RunContext& context, const ProgressCallback& onProgress = {});

} // namespace tiescope
