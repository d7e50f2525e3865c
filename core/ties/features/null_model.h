#pragma once

#include "core/ties/engine/pair_scanner.h"
#include "core/ties/engine/pass.h"

namespace tiescope {

/// Whether two people met again: on another day or, in a log of at most three days, on another occasion. The replies
/// of one exchange can lie hours apart.
inline bool isRecurring(const PairTemporalStats& stats, const LogSummary& log) {
    return stats.occasionCount() > 1 &&
           (stats.counts[toIndex(PairTemporalStats::Lane::Days)] > 1 || log.lastTime - log.firstTime <= 3 * oneDay);
}

/// A pair of people for whom isRecurring() holds, with `first` < `second`.
struct RecurringPair {
    PersonId first;
    PersonId second;
    std::uint32_t eventCount;
    std::uint32_t occasionCount = 0;
};

/// The occasion counts from one pass over the log.
struct OccasionStatistics {
    /// Totals over directed pairs.
    struct Sums {
        std::uint64_t pairCount = 0;
        std::uint64_t eventCount = 0;
        std::uint64_t singleOccasionPairCount = 0;
        std::uint64_t singleEventPairCount = 0;
        std::uint64_t occasionFactorialSum = 0; ///< The sum of occasions × (occasions − 1).
        std::uint64_t recurringPairCount = 0;   ///< Counts undirected pairs.
    };

    std::vector<std::uint64_t> countsByPerson; ///< Each person's occasions, summed over all their pairs.
    Sums sums;
    std::vector<RecurringPair> recurringPairs; ///< Complete, or empty if the list would not fit in memory.

    void serializeFields(auto& archive) { archive(countsByPerson, sums, recurringPairs); }
    /// Appends the statistics of the next block of people.
    void append(const OccasionStatistics& next);
    /// Whether these statistics are consistent with the log of `engine`.
    [[nodiscard]] bool isValid(const PairEngine& engine) const;
};

/// The null model of how strangers meet in a log. A pair's occasions are proportional to both people's occasion counts,
/// at a rate that varies between pairs, and each occasion is a run of events. The pair's shared event count is modelled
/// as negative binomial.
struct NullModel {
    OccasionStatistics occasions;
    double totalOccasionCount = 0;
    double activePersonCount = 0; ///< The number of people with at least one occasion.
    double meanRunLength = 1;     ///< The mean number of events in an occasion.
    double rateDispersion = 1;    ///< The squared coefficient of variation of pairs' rates.

    void serializeFields(auto& archive) { occasions.serializeFields(archive); }
    void append(const NullModel& next) { occasions.append(next.occasions); }
    [[nodiscard]] bool isValid(const PairEngine& engine) const { return occasions.isValid(engine); }
    /// Fits the parameters to the complete `occasions`.
    void finalize();

    /// −ln of an upper bound on the probability of at least `pair.eventCount` shared events.
    [[nodiscard]] double computeSurprise(const RecurringPair& pair) const;
};

/// Returns the sum of occasions × (occasions − 1) over directed pairs that is expected if people with these
/// `occasionCounts` meet at random.
double computeExpectedFactorialSum(std::span<const std::uint64_t> occasionCounts);

/// Returns the pass that counts occasions and fits the NullModel.
PassRef makeNullModelPass(const PairEngine& engine);

/// Returns the null model of the log, which is fitted on first use and cached in `engine`.
const NullModel& getNullModel(const PairEngine& engine, const RunContext& context);

/// Passes all recurring pairs to `consumeBlock` in blocks, together with the surprise of each pair.
void scoreRecurringPairs(
    const PairEngine& engine, const RunContext& context,
    const std::function<void(std::span<const RecurringPair>, std::span<const double>)>& consumeBlock);

} // namespace tiescope
