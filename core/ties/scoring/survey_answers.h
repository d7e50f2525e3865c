#pragma once

#include "core/ties/features/feature.h"

namespace tiescope {

/// The name by which all features of other people's answers are chosen as inputs.
inline constexpr QLatin1StringView answersInputKey("answers");

/// Returns the features of what third parties said about the two people of a pair. `friends` lists who named whom,
/// sorted by the one who named. The answers of the pair's own two people are never used.
FeatureList makeAnswerFeatures(std::span<const DirectedPair> friends, std::size_t personCount);

} // namespace tiescope
