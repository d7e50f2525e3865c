#pragma once

#include "core/base/random.h"
#include "core/report/table.h"

namespace tiescope {

/// The size, effect size and random seed of a simulated study.
struct StudySimulationOptions {
    std::size_t dyadCount = 23;
    /// The fraction of the outcome's variance that three features explain; 0 for pure noise.
    double explainedVariance = 0.6;
    std::uint64_t seed = defaultSeed;
};

/// Returns a synthetic study table with the paper's 75 features. All but the three with an effect are noise on
/// arbitrary scales, and the video features are missing for some people.
Table simulateStudy(const StudySimulationOptions& options);

} // namespace tiescope
