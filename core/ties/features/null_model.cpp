#include "core/ties/features/null_model.h"

#include "core/base/text.h"
#include "core/stats/tails.h"
#include "core/ties/engine/pair_scanner.h"
#include "core/ties/engine/pass.h"

namespace tiescope {

namespace {

void accumulateOccasions(OccasionStatistics& statistics, const PairBatch& batch) {
    std::uint64_t personOccasionCount = 0;
    OccasionStatistics::Sums sums = statistics.sums;
    for (std::size_t pair = 0; pair < batch.size(); ++pair) {
        const std::uint64_t occasionCount = batch.temporalStats[pair].occasionCount();
        const std::uint32_t eventCount = batch.counters[pair].sharedEventCount();
        personOccasionCount += occasionCount;
        sums.eventCount += eventCount;
        sums.singleOccasionPairCount += occasionCount == 1 ? 1 : 0;
        sums.singleEventPairCount += eventCount == 1 ? 1 : 0;
        sums.occasionFactorialSum += occasionCount * (occasionCount - 1);
        if (batch.person < batch.others[pair] && isRecurring(batch.temporalStats[pair], batch.engine.summary())) {
            statistics.recurringPairs.push_back(
                {batch.person, batch.others[pair], eventCount, static_cast<std::uint32_t>(occasionCount)});
        }
    }
    sums.pairCount += batch.size();
    sums.recurringPairCount = statistics.recurringPairs.size();
    statistics.sums = sums;
    statistics.countsByPerson.push_back(personOccasionCount);
}

template <typename Consumer>
void scanOccasions(const PairEngine& engine, std::span<const PersonId> personIds, const RunContext& context,
                   Consumer consumeBlock) {
    scanPairs<OccasionStatistics>(engine, personIds, {.depth = ScanDepth::TemporalStats},
                                  Text::tr("Counting how often people meet again"), context, accumulateOccasions,
                                  consumeBlock);
}

} // namespace

void OccasionStatistics::append(const OccasionStatistics& next) {
    countsByPerson.append_range(next.countsByPerson);
    if (recurringPairs.size() == sums.recurringPairCount) {
        recurringPairs.append_range(next.recurringPairs);
    }
    for (const auto sum : {&Sums::pairCount, &Sums::eventCount, &Sums::singleOccasionPairCount,
                           &Sums::singleEventPairCount, &Sums::occasionFactorialSum, &Sums::recurringPairCount}) {
        sums.*sum += next.sums.*sum;
    }
}

bool OccasionStatistics::isValid(const PairEngine& engine) const {
    return countsByPerson.size() == engine.getPersonCount() && sums.eventCount >= sums.singleOccasionPairCount &&
           std::ranges::all_of(recurringPairs, [&](const RecurringPair& pair) {
               return pair.first < pair.second && toIndex(pair.second) < engine.getPersonCount() &&
                      pair.eventCount <= INT32_MAX;
           });
}

double computeExpectedFactorialSum(std::span<const std::uint64_t> occasionCounts) {
    double sum = 0;
    double sumOfSquares = 0;
    double sumOfFourthPowers = 0;
    for (const std::uint64_t count : occasionCounts) {
        const auto value = static_cast<double>(count);
        sum += value;
        sumOfSquares += value * value;
        sumOfFourthPowers += value * value * value * value;
    }
    return sum == 0 ? 0 : (sumOfSquares * sumOfSquares - sumOfFourthPowers) / (sum * sum);
}

void NullModel::finalize() {
    for (const std::uint64_t count : occasions.countsByPerson) {
        totalOccasionCount += static_cast<double>(count);
        activePersonCount += count > 0 ? 1 : 0;
    }
    if (totalOccasionCount > 0) {
        const OccasionStatistics::Sums& sums = occasions.sums;
        // A geometric run length is fitted from the share of single-event occasions, which is robust to friends' long
        // meetings.
        meanRunLength = std::min(static_cast<double>(sums.eventCount) / totalOccasionCount,
                                 sums.singleEventPairCount > 0 ? static_cast<double>(sums.singleOccasionPairCount) /
                                                                     static_cast<double>(sums.singleEventPairCount)
                                                               : qInf());
        // Friends inflate the dispersion, so it is capped at 1, that of an exponential distribution.
        const double expectedFactorialSum = computeExpectedFactorialSum(occasions.countsByPerson);
        rateDispersion =
            std::clamp(static_cast<double>(sums.occasionFactorialSum) / expectedFactorialSum - 1, 0.001, 1.0);
    }
}

double NullModel::computeSurprise(const RecurringPair& pair) const {
    const auto getOccasionCount = [&](PersonId person) {
        return static_cast<double>(occasions.countsByPerson[toIndex(person)]);
    };
    const double mean =
        meanRunLength * (getOccasionCount(pair.first) * getOccasionCount(pair.second)) / totalOccasionCount;
    return computeNegativeBinomialSurprise(pair.eventCount, mean, meanRunLength - 1 + rateDispersion * mean);
}

PassRef makeNullModelPass(const PairEngine& engine) {
    const auto countOccasions = [&engine](PersonBlock personIds, const RunContext& context) {
        OccasionStatistics merged;
        scanOccasions(engine, personIds, context, [&](const OccasionStatistics& block) {
            merged.append(block);
            if (merged.recurringPairs.size() * sizeof(RecurringPair) > context.memoryBudget / 8) {
                merged.recurringPairs = std::vector<RecurringPair>();
            }
        });
        return NullModel{.occasions = std::move(merged)};
    };
    return std::make_shared<TypedPass<NullModel>>(engine, engine.makeCacheKey("recurrence"), countOccasions);
}

const NullModel& getNullModel(const PairEngine& engine, const RunContext& context) {
    return *std::any_cast<const NullModel*>(makeNullModelPass(engine)->pinResult(context));
}

void scoreRecurringPairs(
    const PairEngine& engine, const RunContext& context,
    const std::function<void(std::span<const RecurringPair>, std::span<const double>)>& consumeBlock) {
    const NullModel& nullModel = getNullModel(engine, context);
    const auto scoreBlock = [&](std::span<const RecurringPair> pairs) {
        std::vector<double> surprises(pairs.size());
        std::ranges::transform(pairs, surprises.begin(),
                               [&](const RecurringPair& pair) { return nullModel.computeSurprise(pair); });
        return std::pair(pairs, std::move(surprises));
    };
    const std::span<const RecurringPair> cachedPairs = nullModel.occasions.recurringPairs;
    if (cachedPairs.size() != nullModel.occasions.sums.recurringPairCount) {
        scanOccasions(engine, engine.getPersonIds(), context, [&](const OccasionStatistics& block) {
            consumeBlock(block.recurringPairs, scoreBlock(block.recurringPairs).second);
        });
        return;
    }
    constexpr std::size_t blockSize = 1 << 14;
    Stage stage(context, Text::tr("Testing pairs against chance"), cachedPairs.size());
    mapInOrder(
        context, (cachedPairs.size() + blockSize - 1) / blockSize,
        [&](std::size_t index, std::size_t /*worker*/) {
            return scoreBlock(
                cachedPairs.subspan(index * blockSize, std::min(blockSize, cachedPairs.size() - index * blockSize)));
        },
        [&](const auto& scored) {
            consumeBlock(scored.first, scored.second);
            stage.advance(scored.first.size());
        });
}

} // namespace tiescope
