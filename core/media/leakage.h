#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace tiescope {

/// A copy of one track's sound in another, from a loudspeaker, an echo or a neighbouring microphone. Levels are in the
/// steps of Levels.
struct Leakage {
    std::ptrdiff_t delayFrames = 0; ///< Negative if the tracks are misaligned so that the copy comes first.
    int gain = 0;                   ///< The level of the copy minus that of the source.
    int tolerance = 0;              ///< How far a frame of the copy may exceed the source's level plus `gain`.
};

/// The levels of a track on the frames that it shares with another. They are 0 outside the track.
struct AlignedLevels {
    std::vector<int> levels;
    int threshold = 0; ///< The level above which a frame can be speech.
};

/// Returns for each of `tracks`, which have equal sizes, the copy that it holds of the other, if any.
std::array<std::optional<Leakage>, 2> estimateLeakage(const std::array<AlignedLevels, 2>& tracks);

/// Returns `target` with the level 0 in each frame that the `leakage` from `source`, and its reverberation, explain.
AlignedLevels removeLeakage(AlignedLevels target, const AlignedLevels& source, const Leakage& leakage);

/// Whether the levels of `tracks` rise and fall together too often for two voices.
bool areLevelsCorrelated(const std::array<AlignedLevels, 2>& tracks);

/// Returns the number of frames in which the levels of `tracks` rise and fall together at some delay of up to 1 s, as
/// they do where both have one voice.
std::size_t countSharedFrames(const std::array<AlignedLevels, 2>& tracks);

} // namespace tiescope
