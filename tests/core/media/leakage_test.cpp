#include "core/base/random.h"
#include "core/media/speech.h"
#include "tests/support/fixtures.h"

#include <cmath>

namespace tiescope {

namespace {

/// Returns the power of each 20 ms frame of a 40 s track with syllables of random loudness during `turns`.
std::vector<double> makeVoicePowers(const Intervals& turns, std::uint64_t seed) {
    Random random(seed);
    std::vector<double> powers(2000);
    for (const Interval& turn : turns) {
        double power = 0;
        for (auto frame = std::lround(turn.low / levelSeconds); frame < std::lround(turn.high / levelSeconds);
             ++frame) {
            power = frame % 5 == 0 ? std::pow(10, 5.5 + 1.5 * random.nextUniform()) : power;
            powers[static_cast<std::size_t>(frame)] = power;
        }
    }
    return powers;
}

/// Returns the levels of `own` with noise, and with `other` added at `gain` dB and `delayFrames` later.
Levels mixVoiceLevels(const std::vector<double>& own, const std::vector<double>& other, double gain,
                      std::size_t delayFrames) {
    Levels levels;
    for (std::size_t frame = 0; frame < own.size(); ++frame) {
        const double leakage = frame < delayFrames ? 0 : other[frame - delayFrames] * std::pow(10, gain / 10);
        levels.push_back(
            static_cast<std::uint8_t>(std::lround(levelsPerDecibel * 10 * std::log10(100 + own[frame] + leakage))));
    }
    return levels;
}

} // namespace

TEST_CASE("The partner's voice is not counted at any constant gain and delay") {
    const std::vector<double> first = makeVoicePowers({{1, 5}, {16, 18}, {30, 34}}, 1);
    const std::vector<double> second = makeVoicePowers({{7, 14}, {20, 28}}, 2);
    const auto [gain, reverseGain] =
        GENERATE(table<double, double>({{-3, -99}, {3, -99}, {-15, -99}, {-99, -3}, {-4, -4}, {-99, -99}}));
    const std::size_t delayFrames = GENERATE(0U, 12U, 45U);
    CAPTURE(gain, reverseGain, delayFrames);
    const Levels firstLevels = mixVoiceLevels(first, second, gain, delayFrames);
    const Levels secondLevels = mixVoiceLevels(second, first, reverseGain, delayFrames);
    CHECK(sumIntervalLengths(detectSpeech({firstLevels}, {secondLevels})) == Approx(10.24).margin(0.7));
    CHECK(sumIntervalLengths(detectSpeech({secondLevels}, {firstLevels})) == Approx(15.16).margin(0.7));
    CHECK(!hasInseparableLeakage({firstLevels}, {secondLevels}));
}

TEST_CASE("Simultaneous speech is not taken for leakage") {
    const std::vector<double> first = makeVoicePowers({{1, 30}}, 1);
    const std::vector<double> second = makeVoicePowers({{5, 10}, {15, 25}}, 2);
    const Levels firstLevels = mixVoiceLevels(first, second, -99, 0);
    const Levels secondLevels = mixVoiceLevels(second, first, -99, 0);
    CHECK(sumIntervalLengths(detectSpeech({firstLevels}, {secondLevels})) == Approx(29).margin(1));
    CHECK(sumIntervalLengths(detectSpeech({secondLevels}, {firstLevels})) == Approx(15).margin(1));
    CHECK(!hasInseparableLeakage({firstLevels}, {secondLevels}));
}

TEST_CASE("An echo that comes and goes, or a delayed copy of a mix, cannot be separated") {
    const std::vector<double> source = makeVoicePowers({{7, 14}, {20, 28}}, 2);
    const Levels sourceLevels = mixVoiceLevels(source, source, -99, 0);
    const Levels intermittent =
        mixVoiceLevels(makeVoicePowers({{1, 5}, {30, 34}}, 1), makeVoicePowers({{7, 14}}, 2), -3, 10);
    CHECK(hasInseparableLeakage({intermittent}, {sourceLevels}));
    const Levels copy = mixVoiceLevels(makeVoicePowers({}, 1), source, -1, 10);
    CHECK(hasInseparableLeakage({copy}, {sourceLevels}));
}

} // namespace tiescope
