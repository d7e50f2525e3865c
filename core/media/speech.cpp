#include "core/media/speech.h"

#include "core/media/leakage.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

namespace tiescope {

namespace {

constexpr int minLevelAboveNoise = 12 * levelsPerDecibel;
constexpr int maxLevelBelowPeak = 25 * levelsPerDecibel;
constexpr int maxLevelBelowPartner = 10 * levelsPerDecibel;
constexpr std::ptrdiff_t crosstalkFrameRadius = 2;
constexpr double maxSpeechGapSeconds = 0.5;
constexpr double minSpeechSeconds = 0.1;
constexpr double paddingSeconds = 0.04;

constexpr std::size_t minActiveLevel = 6;

/// Whether `levels` stays at `minActiveLevel` or above for 10 s. A noise gate, by contrast, mutes between phrases.
bool containsSustainedSignal(std::span<const std::uint8_t> levels) {
    constexpr auto minRunLength = static_cast<std::ptrdiff_t>(10 / levelSeconds);
    return !std::ranges::search_n(levels, minRunLength, minActiveLevel, std::greater_equal()).empty();
}

/// Returns the level above which a frame of `levels` counts as speech.
int computeSpeechThreshold(std::span<const std::uint8_t> levels) {
    std::array<std::size_t, 256> histogram{};
    for (const std::uint8_t level : levels) {
        ++histogram[level];
    }
    const auto computePercentile = [&](std::size_t percent, std::size_t minLevel) {
        const std::size_t total =
            std::accumulate(histogram.begin() + static_cast<std::ptrdiff_t>(minLevel), histogram.end(), std::size_t{0});
        std::size_t level = minLevel;
        for (std::size_t cumulativeCount = histogram[level]; 100 * cumulativeCount < percent * total;) {
            cumulativeCount += histogram[++level];
        }
        return static_cast<int>(level);
    };
    // If the microphone was muted at times, the noise floor is estimated from the unmuted frames.
    const int peak = computePercentile(99, 0);
    const int activeNoiseLevel = computePercentile(10, minActiveLevel);
    const bool hasNoise =
        containsSustainedSignal(levels) && activeNoiseLevel + minLevelAboveNoise + minLevelAboveNoise / 2 < peak;
    return std::max((hasNoise ? activeNoiseLevel : computePercentile(10, 0)) + minLevelAboveNoise,
                    peak - maxLevelBelowPeak);
}

/// Returns the value to add to a frame index of `own` to get the simultaneous frame of `other`.
std::ptrdiff_t computeFrameOffset(const AudioTrack& own, const AudioTrack& other) {
    return std::lround((own.offset - other.offset) / levelSeconds);
}

int getLevelAtFrame(const AudioTrack& track, std::ptrdiff_t frame) {
    return frame >= 0 && frame < std::ssize(track.levels) ? track.levels[static_cast<std::size_t>(frame)] : 0;
}

/// Returns the levels of `own` and `partner` on the frames of `own`.
std::array<AlignedLevels, 2> alignTracks(const AudioTrack& own, const AudioTrack& partner) {
    std::array tracks{AlignedLevels{{own.levels.begin(), own.levels.end()}, computeSpeechThreshold(own.levels)},
                      AlignedLevels{{}, computeSpeechThreshold(partner.levels)}};
    const std::ptrdiff_t frameOffset = computeFrameOffset(own, partner);
    for (std::ptrdiff_t frame = 0; frame < std::ssize(own.levels); ++frame) {
        tracks[1].levels.push_back(getLevelAtFrame(partner, frame + frameOffset));
    }
    return tracks;
}

/// Returns each of `originals` without the other's voice.
std::array<AlignedLevels, 2> separateVoices(const std::array<AlignedLevels, 2>& originals,
                                            const std::array<std::optional<Leakage>, 2>& leakages) {
    std::array<AlignedLevels, 2> tracks = originals;
    for (std::size_t index = 0; index < 2; ++index) {
        if (const std::optional<Leakage>& leakage = leakages[index]) {
            tracks[index] = removeLeakage(originals[index], originals[1 - index], *leakage);
        }
    }
    // Faint crosstalk is rejected without an estimate. Only the other's speech causes that, and noise does not.
    const std::array<AlignedLevels, 2> separated = tracks;
    for (std::size_t index = 0; index < 2; ++index) {
        const auto& [otherLevels, otherThreshold] = separated[1 - index];
        for (std::ptrdiff_t frame = 0; int& level : tracks[index].levels) {
            const int otherLevel = *std::max_element(
                otherLevels.begin() + std::max(frame - crosstalkFrameRadius, 0Z),
                otherLevels.begin() + std::min(frame + crosstalkFrameRadius + 1, std::ssize(otherLevels)));
            level = level > tracks[index].threshold && otherLevel > otherThreshold &&
                            level < otherLevel - maxLevelBelowPartner
                        ? 0
                        : level;
            ++frame;
        }
    }
    return tracks;
}

} // namespace

Intervals detectSpeech(const AudioTrack& own, const AudioTrack& partner) {
    std::array<AlignedLevels, 2> tracks = alignTracks(own, partner);
    tracks = separateVoices(tracks, estimateLeakage(tracks));
    Intervals frames;
    for (std::size_t frame = 0; frame < own.levels.size(); ++frame) {
        if (tracks[0].levels[frame] > tracks[0].threshold) {
            frames.push_back(
                {static_cast<double>(frame) * levelSeconds, static_cast<double>(frame + 1) * levelSeconds});
        }
    }
    Intervals speech = mergeIntervals(std::move(frames), maxSpeechGapSeconds);
    std::erase_if(speech, [](const Interval& run) { return run.high - run.low < minSpeechSeconds - levelSeconds / 2; });
    for (Interval& run : speech) {
        run = {run.low - paddingSeconds, run.high + paddingSeconds};
    }
    return shiftIntervals(clipIntervals(speech, {0, static_cast<double>(own.levels.size()) * levelSeconds}),
                          own.offset);
}

bool hasInseparableLeakage(const AudioTrack& first, const AudioTrack& second) {
    constexpr double maxSharedFraction = 0.15;
    constexpr double minOwnFraction = 0.05;
    const auto countSpeechFrames = [](const AlignedLevels& track) {
        return static_cast<double>(
            std::ranges::count_if(track.levels, [&](int level) { return level > track.threshold; }));
    };
    const std::array<AlignedLevels, 2> tracks = alignTracks(first, second);
    const std::array<std::optional<Leakage>, 2> leakages = estimateLeakage(tracks);
    const std::array<AlignedLevels, 2> separated = separateVoices(tracks, leakages);
    for (std::size_t index = 0; index < 2; ++index) {
        // A loud copy with no voice of its own may as well be a second recording of both people.
        if (const std::optional<Leakage>& leakage = leakages[index];
            leakage && leakage->gain > -maxLevelBelowPartner &&
            countSpeechFrames(separated[index]) < minOwnFraction * countSpeechFrames(tracks[index])) {
            return true;
        }
    }
    const double minSpeechFrames = std::min(countSpeechFrames(separated[0]), countSpeechFrames(separated[1]));
    std::size_t overlapCount = 0;
    for (std::size_t frame = 0; frame < first.levels.size(); ++frame) {
        overlapCount +=
            std::ranges::all_of(separated,
                                [&](const AlignedLevels& track) { return track.levels[frame] > track.threshold; })
                ? 1
                : 0;
    }
    const bool isUnexplained = !leakages[0] && !leakages[1] && areLevelsCorrelated(tracks);
    return static_cast<double>(std::max(countSharedFrames(separated), isUnexplained ? overlapCount : 0)) >
           maxSharedFraction * minSpeechFrames;
}

bool isSameMix(const AudioTrack& first, const AudioTrack& second) {
    const int threshold = computeSpeechThreshold(first.levels);
    const int secondThreshold = computeSpeechThreshold(second.levels);
    std::vector<int> differences;
    for (std::ptrdiff_t frame = 0; frame < std::ssize(first.levels); ++frame) {
        const int secondLevel = getLevelAtFrame(second, frame + computeFrameOffset(first, second));
        if (getLevelAtFrame(first, frame) > threshold || secondLevel > secondThreshold) {
            differences.push_back(getLevelAtFrame(first, frame) - secondLevel);
        }
    }
    if (differences.empty()) {
        return false;
    }
    std::ranges::sort(differences);
    const std::size_t trimCount = differences.size() / 50;
    const int low = differences[trimCount];
    const int high = differences[differences.size() - 1 - trimCount];
    // A large constant difference is one voice and its crosstalk, while the other person is silent.
    return high - low <= 3 * levelsPerDecibel && std::abs(high + low) / 2 <= maxLevelBelowPartner;
}

} // namespace tiescope
