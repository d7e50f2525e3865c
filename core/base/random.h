#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <utility>

namespace tiescope {

inline constexpr std::uint64_t defaultSeed = 1;

/// SplitMix64 (Steele, Lea and Flood 2014). The distributions are written out because those of the standard library
/// give different numbers in each implementation.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    /// Creates the generator for task `taskIndex`. Its sequence does not depend on the thread that runs the task.
    static Random createForTask(std::uint64_t seed, std::uint64_t taskIndex) {
        return Random(Random(Random(seed).nextBits() + taskIndex).nextBits());
    }

    /// Returns 64 random bits.
    std::uint64_t nextBits() {
        std::uint64_t bits = m_state += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// Returns a uniform value in [0, 1).
    double nextUniform() { return static_cast<double>(nextBits() >> 11) * 0x1p-53; }
    /// Returns a uniform integer in [0, `bound`).
    std::size_t nextIntegerBelow(std::size_t bound) {
        return static_cast<std::size_t>(nextUniform() * static_cast<double>(bound));
    }
    /// Returns true with the given probability.
    bool nextBernoulli(double probability) { return nextUniform() < probability; }

    /// Returns a standard normal value.
    double nextNormal() {
        const double radius = std::sqrt(-2 * std::log(1 - nextUniform()));
        return radius * std::cos(2 * std::numbers::pi * nextUniform());
    }

    /// Returns a geometric value (1, 2, 3...). `mean` must be above 1.
    int nextGeometric(double mean) {
        return 1 + static_cast<int>(std::log(1 - nextUniform()) / std::log(1 - 1 / mean));
    }

    /// Returns a Poisson value. Suitable only for a small `mean`, since it searches the distribution linearly.
    int nextPoisson(double mean) {
        int count = 0;
        double mass = std::exp(-mean);
        double remainingMass = nextUniform() - mass;
        while (remainingMass > 0 && mass > 0) {
            mass *= mean / ++count;
            remainingMass -= mass;
        }
        return count;
    }

    template <typename Range>
    void shuffle(Range& range) {
        for (std::size_t size = range.size(); size > 1; --size) {
            std::swap(range[size - 1], range[nextIntegerBelow(size)]);
        }
    }

private:
    std::uint64_t m_state;
};

} // namespace tiescope
