#include "core/media/leakage.h"

#include "core/media/sound_trace.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace tiescope {

namespace {

constexpr std::ptrdiff_t maxDelayFrames = 50;
/// A sound is compared from this far below the speech threshold.
constexpr int audibleRange = 6 * levelsPerDecibel;
constexpr std::size_t minEvidenceFrames = 15;

int getAlignedLevel(const AlignedLevels& track, std::ptrdiff_t frame) {
    return frame >= 0 && frame < std::ssize(track.levels) ? track.levels[static_cast<std::size_t>(frame)] : 0;
}

/// Returns the change of level over 40 ms at each frame, limited so that syllables weigh as much as onsets.
std::vector<int> computeLevelChanges(const AlignedLevels& track) {
    constexpr int maxChange = 10 * levelsPerDecibel;
    const int floorLevel = track.threshold - audibleRange;
    std::vector<int> changes(track.levels.size());
    for (std::size_t frame = 2; frame < changes.size(); ++frame) {
        changes[frame] =
            std::clamp(std::max(track.levels[frame], floorLevel) - std::max(track.levels[frame - 2], floorLevel),
                       -maxChange, maxChange);
    }
    return changes;
}

/// Counts the changes of more than 1 dB. With few of them, two tracks can correlate by chance.
std::ptrdiff_t countDistinctChanges(std::span<const int> changes) {
    return std::ranges::count_if(changes, [](int change) { return std::abs(change) > levelsPerDecibel; });
}

struct DelayEstimate {
    std::ptrdiff_t delayFrames = 0;
    double correlation = 0;
};

/// Returns the delay at which the changes of `target` correlate most with those of `source`.
DelayEstimate findBestDelay(std::span<const int> target, std::span<const int> source) {
    const auto computeEnergy = [](std::span<const int> changes) {
        return std::inner_product(changes.begin(), changes.end(), changes.begin(), 0.0);
    };
    const double norm = std::sqrt(computeEnergy(target) * computeEnergy(source));
    DelayEstimate best;
    for (std::ptrdiff_t delay = -maxDelayFrames; delay <= maxDelayFrames && norm > 0; ++delay) {
        const auto shift = std::min(static_cast<std::size_t>(std::abs(delay)), target.size());
        const std::span later = (delay >= 0 ? target : source).subspan(shift);
        const auto product =
            std::inner_product(later.begin(), later.end(), (delay >= 0 ? source : target).begin(), std::int64_t{0});
        if (const double correlation = static_cast<double>(product) / norm; correlation > best.correlation) {
            best = {delay, correlation};
        }
    }
    return best;
}

/// Returns the sorted differences of level over the frames in which both tracks are audible.
std::vector<int> collectLevelDifferences(const AlignedLevels& target, const AlignedLevels& source,
                                         std::ptrdiff_t delay) {
    std::vector<int> differences;
    for (std::ptrdiff_t frame = 0; frame < std::ssize(target.levels); ++frame) {
        const int level = getAlignedLevel(target, frame);
        const int sourceLevel = getAlignedLevel(source, frame - delay);
        if (level > target.threshold - audibleRange && sourceLevel > source.threshold - audibleRange &&
            (level > target.threshold || sourceLevel > source.threshold)) {
            differences.push_back(level - sourceLevel);
        }
    }
    std::ranges::sort(differences);
    return differences;
}

/// Returns the median of the shortest range that holds a third of the sorted `values`, and the width of that range.
std::pair<int, int> findDensestRange(std::span<const int> values) {
    const std::size_t count = values.size() / 3;
    std::size_t bestStart = 0;
    for (std::size_t start = 1; start + count < values.size(); ++start) {
        if (values[start + count] - values[start] < values[bestStart + count] - values[bestStart]) {
            bestStart = start;
        }
    }
    return {values[bestStart + count / 2], values[bestStart + count] - values[bestStart]};
}

/// Estimates the delay and gain that relate most of the two tracks' common sound. Either may be the copy.
std::optional<Leakage> findRelation(const AlignedLevels& target, const AlignedLevels& source) {
    constexpr double minCorrelation = 0.15;
    constexpr int maxRangeWidth = 6 * levelsPerDecibel;
    const auto [delay, correlation] = findBestDelay(computeLevelChanges(target), computeLevelChanges(source));
    const std::vector<int> differences = collectLevelDifferences(target, source, delay);
    if (correlation < minCorrelation || differences.size() < minEvidenceFrames) {
        return std::nullopt;
    }
    const auto [gain, width] = findDensestRange(differences);
    return width <= maxRangeWidth ? std::optional(Leakage{delay, gain, 2 * levelsPerDecibel + 3 * width / 2})
                                  : std::nullopt;
}

/// Of the loud frames of `source`, the number in which `target` has the level that `leakage` predicts or more, and the
/// number in which it is quieter.
std::pair<std::size_t, std::size_t> countPredictions(const AlignedLevels& target, const AlignedLevels& source,
                                                     const Leakage& leakage) {
    std::size_t presentCount = 0;
    std::size_t absentCount = 0;
    for (std::ptrdiff_t frame = 0; frame < std::ssize(target.levels); ++frame) {
        const int sourceLevel = getAlignedLevel(source, frame - leakage.delayFrames);
        if (sourceLevel > source.threshold && sourceLevel + leakage.gain > target.threshold - audibleRange) {
            const int level = std::max({getAlignedLevel(target, frame - 1), getAlignedLevel(target, frame),
                                        getAlignedLevel(target, frame + 1)});
            ++(level >= sourceLevel + leakage.gain - leakage.tolerance ? presentCount : absentCount);
        }
    }
    return {presentCount, absentCount};
}

/// A copy is present wherever its source is. Two people who happen to speak together are not.
bool isCopyPresent(const AlignedLevels& target, const AlignedLevels& source, const Leakage& leakage) {
    const auto [presentCount, absentCount] = countPredictions(target, source, leakage);
    return presentCount >= minEvidenceFrames && presentCount >= 3 * absentCount;
}

} // namespace

std::array<std::optional<Leakage>, 2> estimateLeakage(const std::array<AlignedLevels, 2>& tracks) {
    std::array<std::optional<Leakage>, 2> result;
    const std::optional<Leakage> relation = findRelation(tracks[0], tracks[1]);
    if (!relation) {
        return result;
    }
    // The track with the copy also has its own speaker, whom the other track then lacks. If neither has more sound than
    // the other, the copy is the later track, or else the quieter one.
    const std::array candidates{*relation, Leakage{-relation->delayFrames, -relation->gain, relation->tolerance}};
    const std::array absentCounts{countPredictions(tracks[0], tracks[1], candidates[0]).second,
                                  countPredictions(tracks[1], tracks[0], candidates[1]).second};
    const bool isDecisive = std::ranges::max(absentCounts) >= 2 * std::ranges::min(absentCounts) + minEvidenceFrames;
    const bool isFirstLaterOrQuieter =
        std::abs(relation->delayFrames) > 1 ? relation->delayFrames > 0 : relation->gain <= 0;
    const std::size_t copyIndex = (isDecisive ? absentCounts[0] < absentCounts[1] : isFirstLaterOrQuieter) ? 0 : 1;
    const AlignedLevels& copy = tracks[copyIndex];
    const AlignedLevels& original = tracks[1 - copyIndex];

    // Leakage can go both ways. Each direction is checked against the other track without its own leakage.
    const AlignedLevels cleanedCopy = removeLeakage(copy, original, candidates[copyIndex]);
    const std::optional<Leakage> reverse = findRelation(original, cleanedCopy);
    const bool hasReverse =
        reverse && reverse->gain + candidates[copyIndex].gain < 0 && isCopyPresent(original, cleanedCopy, *reverse);
    if (isCopyPresent(copy, hasReverse ? removeLeakage(original, cleanedCopy, *reverse) : original,
                      candidates[copyIndex])) {
        result[copyIndex] = candidates[copyIndex];
        result[1 - copyIndex] = hasReverse ? reverse : std::nullopt;
    }
    return result;
}

AlignedLevels removeLeakage(AlignedLevels target, const AlignedLevels& source, const Leakage& leakage) {
    // 1.5 dB in 20 ms is a reverberation time of 0.8 s.
    constexpr int decayPerFrame = 3;
    int envelope = 0;
    for (std::ptrdiff_t frame = 0; frame < std::ssize(target.levels); ++frame) {
        const std::ptrdiff_t sourceFrame = frame - leakage.delayFrames;
        const int sourceLevel =
            std::max({getAlignedLevel(source, sourceFrame - 1), getAlignedLevel(source, sourceFrame),
                      getAlignedLevel(source, sourceFrame + 1)});
        envelope = std::max(sourceLevel, envelope - decayPerFrame);
        int& level = target.levels[static_cast<std::size_t>(frame)];
        level =
            level > target.threshold - audibleRange && level <= envelope + leakage.gain + leakage.tolerance ? 0 : level;
    }
    return target;
}

bool areLevelsCorrelated(const std::array<AlignedLevels, 2>& tracks) {
    constexpr double minCorrelation = 0.3;
    constexpr std::ptrdiff_t minChangeCount = 200;
    const std::array changes{computeLevelChanges(tracks[0]), computeLevelChanges(tracks[1])};
    return std::min(countDistinctChanges(changes[0]), countDistinctChanges(changes[1])) >= minChangeCount &&
           findBestDelay(changes[0], changes[1]).correlation >= minCorrelation;
}

std::size_t countSharedFrames(const std::array<AlignedLevels, 2>& tracks) {
    constexpr std::size_t windowFrames = 200;
    constexpr double minCorrelation = 0.6;
    constexpr std::ptrdiff_t minChangeCount = 40;
    const std::array changes{computeLevelChanges(tracks[0]), computeLevelChanges(tracks[1])};
    std::size_t sharedCount = 0;
    for (std::size_t start = 0; start + windowFrames <= changes[0].size(); start += windowFrames) {
        const std::array windows{std::span(changes[0]).subspan(start, windowFrames),
                                 std::span(changes[1]).subspan(start, windowFrames)};
        if (std::min(countDistinctChanges(windows[0]), countDistinctChanges(windows[1])) >= minChangeCount) {
            const auto [delay, correlation] = findBestDelay(windows[0], windows[1]);
            for (auto frame = static_cast<std::ptrdiff_t>(start);
                 correlation >= minCorrelation && std::cmp_less(frame, start + windowFrames); ++frame) {
                sharedCount += getAlignedLevel(tracks[0], frame) > tracks[0].threshold &&
                                       getAlignedLevel(tracks[1], frame - delay) > tracks[1].threshold
                                   ? 1
                                   : 0;
            }
        }
    }
    return sharedCount;
}

} // namespace tiescope
