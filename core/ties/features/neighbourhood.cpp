#include "core/ties/features/neighbourhood.h"

#include "core/base/text.h"
#include "core/ties/features/contact_statistics.h"

#include <algorithm>

namespace tiescope {

namespace {

void computePersonDegree(const PairBatch& pairs, double* values) {
    std::fill_n(values, pairs.size(), pairs.getPassResult<ContactStatistics>().degrees[toIndex(pairs.person)]);
}

void computeOtherDegree(const PairBatch& pairs, double* values) {
    const std::vector<std::uint32_t>& degrees = pairs.getPassResult<ContactStatistics>().degrees;
    std::ranges::transform(pairs.others, values, [&](PersonId other) { return degrees[toIndex(other)]; });
}

void computeOtherEventCount(const PairBatch& pairs, double* values) {
    std::ranges::transform(pairs.others, values,
                           [&](PersonId other) { return pairs.engine.getWeightedEventCount(other); });
}

} // namespace

std::vector<Feature> makeNeighbourhoodFeatures() {
    return {
        {.key = "common_contacts",
         .title = Text::tr("Common contacts"),
         .help = Text::tr("The people who are among the 16 most frequent contacts of both, each counted as 1 over the "
                          "number of people whom they met."),
         .family = FeatureFamily::Added,
         .format = Format::Number,
         .scale = Scale::Linear,
         .transformUnit = 0.01,
         .isSymmetric = true,
         .compute = computeCommonContacts,
         .requiredPasses = {makeContactStatisticsPass}},
        {.key = "contacts",
         .title = Text::tr("Contacts"),
         .help = Text::tr("The number of people whom the person met."),
         .family = FeatureFamily::Added,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .compute = computePersonDegree,
         .requiredPasses = {makeContactStatisticsPass}},
        {.key = "other_contacts",
         .title = Text::tr("Other's contacts"),
         .help = Text::tr("The number of people whom the other met."),
         .family = FeatureFamily::Added,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .compute = computeOtherDegree,
         .requiredPasses = {makeContactStatisticsPass}},
        {.key = "other_events",
         .title = Text::tr("Other's events"),
         .help = Text::tr("The number of events in which the other took part."),
         .family = FeatureFamily::Added,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .compute = computeOtherEventCount},
        {.key = "rank_for_other",
         .title = Text::tr("Rank for the other"),
         .help = Text::tr("The person's rank among the other's contacts, by shared events: 1 for the most frequent."),
         .family = FeatureFamily::Added,
         .format = Format::Number,
         .scale = Scale::Log,
         .compute = computeRankAmongOthersContacts,
         .requiredPasses = {makeContactStatisticsPass}},
    };
}

} // namespace tiescope
