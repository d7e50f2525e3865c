#pragma once

#include "core/dyads/extraction/conversation.h"

namespace tiescope {

/// Plots one row per stream for each participant in `personNames` (at most two), and one row for the gems collected
/// in the game. The figure has no series if no stream has timestamps.
Figure makeTimelineFigure(const Conversation& conversation, const QStringList& personNames);

} // namespace tiescope
