#pragma once

#include "core/ties/engine/pair_scanner.h"
#include "core/ties/engine/pass.h"

namespace tiescope {

/// Per-person statistics for the features `surprise`, `mutual_rank` and `shared_circle`, from one ScanDepth::Sums scan.
/// Ranks are by descending pair frequency, and are doubled so that the mean rank of equal frequencies is an integer.
struct ContactStatistics {
    static constexpr std::uint32_t maxSmallCount = 4;
    static constexpr std::size_t maxTopContactCount = 16;

    /// The data that most pairs need about the other person, in half a cache line.
    struct alignas(32) PersonTotals {
        double cooccurrenceCount = 0; ///< The sum of the person's pair frequencies.
        double logCooccurrenceCount = 0;
        /// Element i is the doubled rank of a contact with i + 1 shared events.
        std::array<std::uint32_t, maxSmallCount> doubledRanks{};
    };

    /// The doubled rank of a person's contacts with a `frequency` above `maxSmallCount`. Each person's entries are in
    /// ascending order of frequency.
    struct FrequencyRank {
        std::uint32_t frequency = 0;
        std::uint32_t doubledRank = 0;
    };

    /// A person's most frequent contacts, sorted by id. Contacts with equal frequency that do not all fit are all
    /// excluded.
    struct alignas(64) TopContacts {
        std::array<PersonId, maxTopContactCount> members{};
        std::array<std::uint32_t, maxTopContactCount> frequencies{}; ///< 0 in unused slots.
    };

    LargeVector<PersonTotals> people;
    LargeVector<TopContacts> topContacts;
    std::vector<std::uint32_t> degrees; ///< The number of people whom each person met.
    std::vector<FrequencyRank> frequencyRanks;
    /// Each person's start index in `frequencyRanks`, followed by the end index.
    std::vector<std::size_t> rankOffsets{0};
    double totalCooccurrenceCount = 0; ///< Over all people. Set by finalize().

    void serializeFields(auto& archive) { archive(people, topContacts, degrees, frequencyRanks, rankOffsets); }
    void append(const ContactStatistics& later);
    void finalize();
    [[nodiscard]] bool isValid(const PairEngine& engine) const;
};

/// Returns the pass that computes ContactStatistics.
PassRef makeContactStatisticsPass(const PairEngine& engine);

/// Writes -ln P(X ≥ pair frequency) to `values` for each pair, where X is Poisson with the mean expected from the two
/// people's totals. This and the following functions require makeContactStatisticsPass().
void computePoissonSurprise(const PairBatch& pairs, double* values);
/// Writes the reciprocal of the geometric mean of the ranks that the two people have among each other's contacts.
void computeMutualRank(const PairBatch& pairs, double* values);
/// Writes the cosine similarity of the square roots of the two people's TopContacts frequencies, or 0 for a pair with
/// only one shared event.
void computeSharedCircle(const PairBatch& pairs, double* values);

/// Writes the rank of the person among the other's contacts.
void computeRankAmongOthersContacts(const PairBatch& pairs, double* values);
/// Writes the sum of 1 / degree over the people who are among the TopContacts of both.
void computeCommonContacts(const PairBatch& pairs, double* values);

} // namespace tiescope
