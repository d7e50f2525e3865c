#pragma once

#include "core/words/transcript.h"

namespace tiescope {

/// Returns for each of `utterances` whether its speaker's words, taken together, are not English. A speaker who says
/// too little to tell has the language of the dyad.
std::vector<bool> findNonEnglishUtterances(const std::vector<Utterance>& utterances);

} // namespace tiescope
