#pragma once

#include "core/base/random.h"
#include "core/report/report.h"
#include "core/runtime/run_context.h"

namespace tiescope {

/// The size and random seed of a simulated log.
struct SimulationOptions {
    std::uint64_t eventCount = 60'000;
    std::optional<std::size_t> playerCount;     ///< Default: events / 12, from 200 to the paper's 17 million.
    std::optional<std::size_t> dayCount;        ///< Default: events / 2,000, from 14 to the paper's 305.
    std::optional<std::size_t> respondentCount; ///< Default: players / 10, at most the paper's 847.
    double meanFriendCount = 4;
    std::uint64_t seed = defaultSeed;
};

/// The output paths of simulateMatchLog(). An empty optional path is skipped.
struct SimulationFiles {
    QString logPath;         ///< "-" for standard output.
    QString surveyPath;      ///< Optional: the friends that a sample of players name.
    QString friendshipsPath; ///< Optional: every true friendship, once.
};

/// Writes a synthetic match log modelled on the paper's. Memory use grows with the player count, not the event count.
/// Throws Error if two paths are equal, or if there are too few players for the busiest round.
Report simulateMatchLog(const SimulationOptions& options, const SimulationFiles& files, const RunContext& context);

} // namespace tiescope
