#pragma once

#include "core/ties/engine/pair_engine.h"
#include "core/ties/engine/pass.h"

namespace tiescope {

/// Each person's entropy over weekdays, places and both, in nats (Merritt et al., equation 4).
struct PersonEntropies {
    struct Entropies {
        double schedule = 0;
        double place = 0;
        double scheduleAndPlace = 0;
    };

    std::vector<Entropies> byPerson;

    void serializeFields(auto& archive) { archive(byPerson); }
    /// Appends the entropies of the next block of people.
    void append(const PersonEntropies& next);
    /// Whether there is one finite entry for each person of `engine`.
    [[nodiscard]] bool isValid(const PairEngine& engine) const;
};

/// Returns the pass that computes PersonEntropies, in time linear in the size of the log.
PassRef makeEntropyPass(const PairEngine& engine);

} // namespace tiescope
