#pragma once

#include "tests/support/reference_features.h"

namespace tiescope {

/// An event, or a meeting between two visits. Times are in seconds.
struct ReferenceEvent {
    std::int64_t start = 0;
    std::int64_t lastRowTime = 0;
    std::int64_t duration = 0;
    std::map<std::string, ReferenceRow> members;
    std::string sender; ///< Empty unless the event is directed.
    double weight = 1;
    bool isMissed = false;
    std::size_t presentCount = 0; ///< Above 0 only for a derived meeting.
};

/// Builds the events of `layer` by brute force from the manual's definitions.
std::vector<ReferenceEvent> buildReferenceEvents(ReferenceLayer layer, std::int64_t binSeconds);

} // namespace tiescope
