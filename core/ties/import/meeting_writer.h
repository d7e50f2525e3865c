#pragma once

#include "core/ties/log/stored_people.h"

namespace tiescope {

/// Derives the meetings of `layer` from its stored visits, and replaces the stored meetings from about `firstTime` on.
/// Visits without a duration meet within `window`. Updates `counts`. `summary` gives the numbers of people and places.
void rewriteMeetings(Project& project, const LogSummary& summary, const Layer& layer, Micros window, Micros firstTime,
                     PersonCounts& counts, const RunContext& context);

} // namespace tiescope
