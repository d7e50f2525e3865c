#include "core/ties/features/contact_statistics.h"

#include "core/base/text.h"
#include "core/stats/tails.h"
#include "core/ties/engine/pass.h"

#include <Eigen/Core>

#include <algorithm>
#include <bit>
#include <numeric>

namespace tiescope {

namespace {

constexpr std::size_t contactSliceSize = 256;

/// Returns (frequency, number of pairs) for each distinct pair frequency in `batch`, in ascending order.
std::vector<std::pair<std::uint32_t, std::uint32_t>> buildFrequencyHistogram(const PairBatch& batch) {
    constexpr std::uint32_t maxTabulatedFrequency = 32;
    // Alternate between two tables to avoid a store-to-load dependency in runs of equal frequencies.
    std::array<std::array<std::uint32_t, maxTabulatedFrequency + 1>, 2> pairCounts{};
    std::vector<std::uint32_t> largeFrequencies;
    for (std::size_t pairIndex = 0; pairIndex < batch.size(); ++pairIndex) {
        if (const std::uint32_t count = batch.counters[pairIndex].sharedEventCount(); count <= maxTabulatedFrequency) {
            ++pairCounts[pairIndex % 2][count];
        } else {
            largeFrequencies.push_back(count);
        }
    }
    std::vector<std::pair<std::uint32_t, std::uint32_t>> histogram;
    histogram.reserve(maxTabulatedFrequency + largeFrequencies.size());
    for (std::uint32_t count = 1; count <= maxTabulatedFrequency; ++count) {
        if (const std::uint32_t tiedCount = pairCounts[0][count] + pairCounts[1][count]; tiedCount > 0) {
            histogram.emplace_back(count, tiedCount);
        }
    }
    std::ranges::sort(largeFrequencies);
    for (const std::uint32_t count : largeFrequencies) {
        if (histogram.empty() || histogram.back().first != count) {
            histogram.emplace_back(count, 0U);
        }
        ++histogram.back().second;
    }
    return histogram;
}

ContactStatistics::TopContacts selectTopContacts(const PairBatch& batch, std::uint32_t maxExcludedFrequency) {
    std::array<std::pair<PersonId, std::uint32_t>, ContactStatistics::maxTopContactCount + 1> selected{};
    std::size_t selectedCount = 0;
    for (std::size_t pairIndex = 0; pairIndex < batch.size(); ++pairIndex) {
        if (batch.counters[pairIndex].sharedEventCount() > maxExcludedFrequency) {
            selected[selectedCount++] = {batch.others[pairIndex], batch.counters[pairIndex].sharedEventCount()};
        }
    }
    std::ranges::sort(std::span(selected).first(selectedCount));
    ContactStatistics::TopContacts contacts;
    for (std::size_t slot = 0; slot < ContactStatistics::maxTopContactCount; ++slot) {
        std::tie(contacts.members[slot], contacts.frequencies[slot]) =
            slot < selectedCount ? selected[slot] : std::pair(batch.person, 0U);
    }
    return contacts;
}

void addPersonStatistics(ContactStatistics& block, const PairBatch& batch) {
    ContactStatistics::PersonTotals person;
    auto higherCount = static_cast<std::uint32_t>(batch.size());
    std::uint32_t maxExcludedFrequency = 0;
    for (const auto& [count, tiedCount] : buildFrequencyHistogram(batch)) {
        maxExcludedFrequency = higherCount > ContactStatistics::maxTopContactCount ? count : maxExcludedFrequency;
        higherCount -= tiedCount;
        person.cooccurrenceCount += static_cast<double>(count) * tiedCount;
        // Equal frequencies share their mean rank, which is an integer when doubled.
        if (count <= ContactStatistics::maxSmallCount) {
            person.doubledRanks[count - 1] = 2 * higherCount + tiedCount + 1;
        } else {
            block.frequencyRanks.push_back({count, 2 * higherCount + tiedCount + 1});
        }
    }
    person.logCooccurrenceCount = std::log(person.cooccurrenceCount);
    block.rankOffsets.push_back(block.frequencyRanks.size());
    block.people.push_back(person);
    block.degrees.push_back(static_cast<std::uint32_t>(batch.size()));
    block.topContacts.push_back(selectTopContacts(batch, maxExcludedFrequency));
}

double getDoubledRank(const ContactStatistics& statistics, PersonId person, std::uint32_t count) {
    if (count <= ContactStatistics::maxSmallCount) {
        return statistics.people[toIndex(person)].doubledRanks[count - 1];
    }
    const ContactStatistics::FrequencyRank* first =
        statistics.frequencyRanks.data() + statistics.rankOffsets[toIndex(person)];
    const ContactStatistics::FrequencyRank* end =
        statistics.frequencyRanks.data() + statistics.rankOffsets[toIndex(person) + 1];
    const ContactStatistics::FrequencyRank* entry =
        std::ranges::lower_bound(first, end, count, {}, &ContactStatistics::FrequencyRank::frequency);
    return entry == end ? 2 : entry->doubledRank;
}

/// Returns 0 if `member` is not among `contacts`.
std::uint32_t findTopFrequency(const ContactStatistics::TopContacts& contacts, PersonId member) {
    std::uint32_t frequency = 0;
    for (std::size_t slot = 0; slot < ContactStatistics::maxTopContactCount; ++slot) {
        frequency += contacts.members[slot] == member ? contacts.frequencies[slot] : 0;
    }
    return frequency;
}

/// `candidates` has a bit set for each slot of `second` whose member may also be in `first`.
double computeTopContactSimilarity(const ContactStatistics::TopContacts& first,
                                   const ContactStatistics::TopContacts& second, unsigned candidates) {
    double overlap = 0;
    for (; candidates != 0; candidates &= candidates - 1) {
        const auto slot = static_cast<std::size_t>(std::countr_zero(candidates));
        overlap +=
            std::sqrt(static_cast<double>(findTopFrequency(first, second.members[slot])) * second.frequencies[slot]);
    }
    const auto sumFrequencies = [](const ContactStatistics::TopContacts& contacts) {
        return std::accumulate(contacts.frequencies.begin(), contacts.frequencies.end(), 0.0);
    };
    return overlap == 0 ? 0 : overlap / std::sqrt(sumFrequencies(first) * sumFrequencies(second));
}

/// Writes `compare(own, other, candidates)` for each pair with at least `minFrequency` shared events whose TopContacts
/// may overlap, and 0 for the others.
template <typename Compare>
void compareTopContacts(const PairBatch& pairs, std::uint32_t minFrequency, double* values, Compare compare) {
    const ContactStatistics::TopContacts* topContacts = pairs.getPassResult<ContactStatistics>().topContacts.data();
    const ContactStatistics::TopContacts& own = topContacts[toIndex(pairs.person)];
    // Most pairs share no top contact, so a filter on the low bits of the ids rejects them early.
    std::array<std::uint8_t, 4096> memberFilter{};
    for (const PersonId member : own.members) {
        memberFilter[toIndex(member) % memberFilter.size()] = 1;
    }
    std::fill_n(values, pairs.size(), 0);
    std::array<std::uint32_t, contactSliceSize> comparedPairs;
    for (std::size_t first = 0; first < pairs.size(); first += contactSliceSize) {
        std::size_t count = 0;
        for (std::size_t pairIndex = first; pairIndex < std::min(first + contactSliceSize, pairs.size()); ++pairIndex) {
            comparedPairs[count] = static_cast<std::uint32_t>(pairIndex);
            count += pairs.counters[pairIndex].sharedEventCount() >= minFrequency ? 1 : 0;
        }
        std::for_each_n(comparedPairs.begin(), count, [&](std::uint32_t pairIndex) {
            __builtin_prefetch(&topContacts[toIndex(pairs.others[pairIndex])].members);
        });
        for (const std::uint32_t pairIndex : std::span(comparedPairs).first(count)) {
            const ContactStatistics::TopContacts& other = topContacts[toIndex(pairs.others[pairIndex])];
            unsigned candidates = 0;
            for (std::size_t slot = 0; slot < ContactStatistics::maxTopContactCount; ++slot) {
                candidates |= unsigned{memberFilter[toIndex(other.members[slot]) % memberFilter.size()]} << slot;
            }
            values[pairIndex] = candidates == 0 ? 0 : compare(own, other, candidates);
        }
    }
}

} // namespace

void ContactStatistics::append(const ContactStatistics& later) {
    std::transform(later.rankOffsets.begin() + (later.rankOffsets.empty() ? 0 : 1), later.rankOffsets.end(),
                   std::back_inserter(rankOffsets), [&](std::size_t first) { return frequencyRanks.size() + first; });
    frequencyRanks.append_range(later.frequencyRanks);
    people.append_range(later.people);
    degrees.append_range(later.degrees);
    topContacts.append_range(later.topContacts);
}

void ContactStatistics::finalize() {
    for (const PersonTotals& person : people) {
        totalCooccurrenceCount += person.cooccurrenceCount;
    }
}

bool ContactStatistics::isValid(const PairEngine& engine) const {
    const auto isValidPerson = [&](const PersonTotals& person) {
        return person.cooccurrenceCount >= 0 && qIsFinite(person.cooccurrenceCount) &&
               !qIsNaN(person.logCooccurrenceCount);
    };
    const auto hasValidMembers = [&](const TopContacts& contacts) {
        return toIndex(std::ranges::max(contacts.members)) < engine.getPersonCount();
    };
    return people.size() == engine.getPersonCount() && topContacts.size() == people.size() &&
           degrees.size() == people.size() && std::ranges::all_of(topContacts, hasValidMembers) &&
           rankOffsets.size() == people.size() + 1 && std::ranges::is_sorted(rankOffsets) &&
           rankOffsets.back() == frequencyRanks.size() && std::ranges::all_of(people, isValidPerson);
}

PassRef makeContactStatisticsPass(const PairEngine& engine) {
    const auto rankContacts = [&engine](PersonBlock people, const RunContext& context) {
        ContactStatistics merged;
        context.requireMemory(people.size() *
                              (sizeof(ContactStatistics::PersonTotals) + sizeof(ContactStatistics::TopContacts)));
        merged.people.reserve(people.size());
        merged.topContacts.reserve(people.size());
        scanPairs<ContactStatistics>(engine, people, {.depth = ScanDepth::Sums}, Text::tr("Ranking contacts"), context,
                                     addPersonStatistics,
                                     [&](const ContactStatistics& block) { merged.append(block); });
        return merged;
    };
    return std::make_shared<TypedPass<ContactStatistics>>(engine, engine.makeCacheKey("population"), rankContacts);
}

void computePoissonSurprise(const PairBatch& pairs, double* values) {
    const auto& statistics = pairs.getPassResult<ContactStatistics>();
    const ContactStatistics::PersonTotals own = statistics.people[toIndex(pairs.person)];
    const double cooccurrenceCount = statistics.totalCooccurrenceCount;
    const double inverseTotal = 1 / cooccurrenceCount;
    const double logCooccurrenceCount = std::log(cooccurrenceCount);
    std::array<std::uint32_t, contactSliceSize> counts;
    std::array<double, contactSliceSize> means;
    std::array<double, contactSliceSize> logMeans;
    for (std::size_t first = 0; first < pairs.size(); first += contactSliceSize) {
        const PairBatch slice = pairs.slice(first, contactSliceSize);
        for (std::size_t pairIndex = 0; pairIndex < slice.size(); ++pairIndex) {
            const ContactStatistics::PersonTotals& other = statistics.people[toIndex(slice.others[pairIndex])];
            counts[pairIndex] = slice.counters[pairIndex].sharedEventCount();
            means[pairIndex] = own.cooccurrenceCount * other.cooccurrenceCount * inverseTotal;
            logMeans[pairIndex] = own.logCooccurrenceCount + other.logCooccurrenceCount - logCooccurrenceCount;
        }
        computePoissonSurprises(std::span(counts).first(slice.size()), means.data(), logMeans.data(), values + first);
    }
}

void computeMutualRank(const PairBatch& pairs, double* values) {
    const auto& statistics = pairs.getPassResult<ContactStatistics>();
    std::ranges::transform(pairs.counters, pairs.others, values, [&](const PairCounters& tally, PersonId other) {
        return getDoubledRank(statistics, pairs.person, tally.sharedEventCount()) *
               getDoubledRank(statistics, other, tally.sharedEventCount());
    });
    Eigen::Map<Eigen::ArrayXd> products(values, static_cast<Eigen::Index>(pairs.size()));
    products = 2 / products.sqrt();
}

void computeRankAmongOthersContacts(const PairBatch& pairs, double* values) {
    const auto& statistics = pairs.getPassResult<ContactStatistics>();
    std::ranges::transform(pairs.counters, pairs.others, values, [&](const PairCounters& counters, PersonId other) {
        return getDoubledRank(statistics, other, counters.sharedEventCount()) / 2;
    });
}

void computeSharedCircle(const PairBatch& pairs, double* values) {
    compareTopContacts(pairs, 2, values, computeTopContactSimilarity);
}

void computeCommonContacts(const PairBatch& pairs, double* values) {
    using TopContacts = ContactStatistics::TopContacts;
    const std::vector<std::uint32_t>& degrees = pairs.getPassResult<ContactStatistics>().degrees;
    compareTopContacts(pairs, 1, values, [&](const TopContacts& own, const TopContacts& other, unsigned candidates) {
        double sum = 0;
        for (; candidates != 0; candidates &= candidates - 1) {
            const auto slot = static_cast<std::size_t>(std::countr_zero(candidates));
            if (other.frequencies[slot] > 0 && findTopFrequency(own, other.members[slot]) > 0) {
                sum += 1.0 / std::max(degrees[toIndex(other.members[slot])], 1U);
            }
        }
        return sum;
    });
}

} // namespace tiescope
