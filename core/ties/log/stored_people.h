#pragma once

#include "core/ties/log/log_summary.h"

namespace tiescope {

// Chunks refer to a person by a code, which stays the same when a later import adds people. A PersonId is the rank of
// the person's id in byte order.

/// Returns the PersonId of each code, or nothing if the two are equal for everyone. Throws if they are corrupt.
std::vector<std::uint32_t> readPersonRanks(const Project& project, const LogSummary& summary);
void writePersonRanks(Project& project, std::span<const std::uint32_t> ranks);

/// Returns the hash that is stored as LogSummary::peopleFingerprint, of the ids in byte order.
QString hashPersonNames(const StringList& personNames);
/// Reads the person ids, indexed by PersonId. Throws Error if their count or hash differs from `summary`.
StringList readPersonNames(const Project& project, const LogSummary& summary, const RunContext& context);

/// How much each person takes part in a layer or a log. The arrays have one value for each person.
struct PersonCounts {
    std::vector<std::uint64_t> events;   ///< Without derived meetings.
    std::vector<std::uint64_t> meetings; ///< Derived meetings.
    /// The sum of (weight − 1) × unitWeight over the person's contacts, modulo 2⁶⁴.
    std::vector<std::uint64_t> extraWeights;

    /// Gives new people counts of 0.
    void resize(std::size_t personCount);
};

/// Returns the counts in `layer` of the log's `personCount` people, by code. They are 0 for a new layer.
PersonCounts readLayerCounts(const Project& project, const Layer& layer, std::size_t personCount,
                             const RunContext& context);
void writeLayerCounts(Project& project, const Layer& layer, const PersonCounts& counts);

/// Returns the counts over the layers of `summary`, by PersonId. Throws if they contradict its totals.
PersonCounts readPersonCounts(const Project& project, const LogSummary& summary, const RunContext& context);

} // namespace tiescope
