#include "core/ties/features/features.h"

#include "core/base/text.h"
#include "core/ties/features/amounts.h"
#include "core/ties/features/contact_statistics.h"
#include "core/ties/features/entropy.h"
#include "core/ties/features/neighbourhood.h"
#include "core/ties/features/place_profiles.h"

#include <algorithm>

namespace tiescope {

namespace {

template <PairCounters::Lane Counter>
void copyPairCounter(const PairBatch& pairs, double* values) {
    std::ranges::transform(pairs.counters, values,
                           [](const PairCounters& counters) { return counters.sums[toIndex(Counter)]; });
}

template <PairTemporalStats::Lane Counter>
void copyTemporalCounter(const PairBatch& pairs, double* values) {
    std::ranges::transform(pairs.temporalStats, values, [](const PairTemporalStats& temporalStats) {
        return temporalStats.counts[toIndex(Counter)];
    });
}

void computeAutocorrelation(const PairBatch& pairs, double* values) {
    std::ranges::transform(pairs.counters, values,
                           [](const PairCounters& counters) { return static_cast<double>(counters.autocorrelation); });
}

void computePairFrequency(const PairBatch& pairs, double* values) {
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        values[index] = pairs.getFrequency(index);
    }
}

/// One visit can be part of several meetings with the same person, so the ratios of frequency are capped at 1.
void computeNormalizedFrequency(const PairBatch& pairs, double* values) {
    const double eventCount = pairs.engine.getWeightedEventCount(pairs.person);
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        values[index] = std::min(pairs.getFrequency(index) / eventCount, 1.0);
    }
}

template <double PersonEntropies::Entropies::* Entropy>
void computeEntropySum(const PairBatch& pairs, double* values) {
    const PersonEntropies::Entropies* entropies = pairs.getPassResult<PersonEntropies>().byPerson.data();
    const double personEntropy = entropies[toIndex(pairs.person)].*Entropy;
    std::ranges::transform(pairs.others, values,
                           [=](PersonId other) { return personEntropy + entropies[toIndex(other)].*Entropy; });
}

void computeTimeSpan(const PairBatch& pairs, double* values) {
    std::ranges::transform(
        pairs.temporalStats, values, [times = pairs.membershipTimes](const PairTemporalStats& temporalStats) {
            return toSeconds(times[temporalStats.lastMembership] - times[temporalStats.firstMembership]);
        });
}

void computeSameTeamShare(const PairBatch& pairs, double* values) {
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const double eventCount =
            pairs.amounts.empty() ? pairs.counters[index].sharedEventCount() : pairs.amounts[index].eventCount;
        values[index] = pairs.temporalStats[index].counts[toIndex(PairTemporalStats::Lane::SameTeam)] / eventCount;
    }
}

void computeGroupWeightedCount(const PairBatch& pairs, double* values) {
    std::ranges::transform(pairs.temporalStats, values, &PairTemporalStats::groupWeighted);
}

void computeAssociationIndex(const PairBatch& pairs, double* values) {
    const double personEventCount = pairs.engine.getWeightedEventCount(pairs.person);
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        const double frequency = pairs.getFrequency(index);
        const double unionCount =
            personEventCount + pairs.engine.getWeightedEventCount(pairs.others[index]) - frequency;
        values[index] = frequency / std::max(unionCount, frequency);
    }
}

std::vector<Feature> makePaperFeatures() {
    using enum PairCounters::Lane;
    return {
        {.key = "autocorrelation",
         .title = Text::tr("Autocorrelation"),
         .symbol = "AC",
         .help = Text::tr(
             "How often the two meet again: the number of pairs of time bins, at most the maximum lag apart, in "
             "both of which they met."),
         .family = FeatureFamily::Temporal,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .measuresContact = true,
         .isSymmetric = true,
         .compute = computeAutocorrelation,
         .depth = ScanDepth::Lags},
        {.key = "pair_frequency",
         .title = Text::tr("Pair frequency"),
         .symbol = "Nxy",
         .help = Text::tr("The number of events that the two shared."),
         .family = FeatureFamily::Temporal,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .measuresContact = true,
         .isSymmetric = true,
         .compute = computePairFrequency},
        {.key = "normalized_frequency",
         .title = Text::tr("Normalised frequency"),
         .symbol = "Nxy/Nx",
         .help = Text::tr("The share of the person's events in which the other took part."),
         .family = FeatureFamily::Temporal,
         .format = Format::Number,
         .scale = Scale::Log,
         .transform = FeatureTransform::Log,
         .measuresContact = true,
         .compute = computeNormalizedFrequency},
        {.key = "schedule_entropy",
         .title = Text::tr("Schedule entropy"),
         .symbol = "Ht",
         .help = Text::tr("How evenly each of the two spreads their events over the weekdays, in nats, added up."),
         .family = FeatureFamily::Temporal,
         .format = Format::Score,
         .scale = Scale::Linear,
         .isSymmetric = true,
         .compute = computeEntropySum<&PersonEntropies::Entropies::schedule>,
         .requiredPasses = {makeEntropyPass}},
        {.key = "place_entropy",
         .title = Text::tr("Place entropy"),
         .symbol = "Hs",
         .help = Text::tr("How evenly each of the two spreads their events over places, in nats, added up."),
         .family = FeatureFamily::Temporal,
         .format = Format::Score,
         .scale = Scale::Linear,
         .isSymmetric = true,
         .requiredRole = Role::Place,
         .compute = computeEntropySum<&PersonEntropies::Entropies::place>,
         .requiredPasses = {makeEntropyPass}},
        {.key = "schedule_place_entropy",
         .title = Text::tr("Schedule–place entropy"),
         .symbol = "Hst",
         .help = Text::tr(
             "How evenly each of the two spreads their events over weekdays and places together, in nats, added up."),
         .family = FeatureFamily::Temporal,
         .format = Format::Score,
         .scale = Scale::Linear,
         .isSymmetric = true,
         .requiredRole = Role::Place,
         .compute = computeEntropySum<&PersonEntropies::Entropies::scheduleAndPlace>,
         .requiredPasses = {makeEntropyPass}},
        {.key = "assists",
         .title = Text::tr("Assists"),
         .symbol = "A",
         .help = Text::tr("The person's assists in events with the other on the same team."),
         .family = FeatureFamily::Cooperative,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .requiredRole = Role::Assists,
         .compute = copyPairCounter<Assists>,
         .depth = ScanDepth::Cooperation},
        {.key = "indirect_assists",
         .title = Text::tr("Indirect assists"),
         .symbol = "V",
         .help = Text::tr("The person's indirect assists in events with the other on the same team."),
         .family = FeatureFamily::Cooperative,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .requiredRole = Role::IndirectAssists,
         .compute = copyPairCounter<IndirectAssists>,
         .depth = ScanDepth::Cooperation},
        {.key = "betrayals",
         .title = Text::tr("Betrayals"),
         .symbol = "B",
         .help = Text::tr("The person's betrayals in events with the other on another team."),
         .family = FeatureFamily::Cooperative,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .requiredRole = Role::Betrayals,
         .compute = copyPairCounter<Betrayals>,
         .depth = ScanDepth::Cooperation},
    };
}

std::vector<Feature> makeAddedFeatures() {
    using enum PairTemporalStats::Lane;
    return {
        {.key = "shared_bins",
         .title = Text::tr("Shared bins"),
         .help = Text::tr("The number of time bins in which the two met."),
         .family = FeatureFamily::Added,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .measuresContact = true,
         .isSymmetric = true,
         .compute = copyTemporalCounter<Bins>,
         .depth = ScanDepth::TemporalStats},
        {.key = "shared_days",
         .title = Text::tr("Shared days"),
         .help = Text::tr("The number of days on which the two met."),
         .family = FeatureFamily::Added,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .measuresContact = true,
         .isSymmetric = true,
         .compute = copyTemporalCounter<Days>,
         .depth = ScanDepth::TemporalStats},
        {.key = "occasions",
         .title = Text::tr("Occasions"),
         .help = Text::tr("Separate times that the two came together. A new one starts after more than 30 minutes."),
         .family = FeatureFamily::Added,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .measuresContact = true,
         .isSymmetric = true,
         .compute = copyTemporalCounter<Occasions>,
         .depth = ScanDepth::TemporalStats},
        {.key = "span",
         .title = Text::tr("Span (s)"),
         .help = Text::tr("The seconds from their first meeting to their last."),
         .family = FeatureFamily::Added,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .measuresContact = true,
         .isSymmetric = true,
         .compute = computeTimeSpan,
         .depth = ScanDepth::TemporalCooperation},
        {.key = "same_team_share",
         .title = Text::tr("Same-team share"),
         .help = Text::tr("The share of their shared events in which they were on one team."),
         .family = FeatureFamily::Added,
         .format = Format::Score,
         .scale = Scale::Linear,
         .isSymmetric = true,
         .requiredRole = Role::Team,
         .compute = computeSameTeamShare,
         .depth = ScanDepth::TemporalCooperation},
        {.key = "group_weighted",
         .title = Text::tr("Group-weighted count"),
         .help = Text::tr("Shared events, each divided by the number of others in it (Newman 2001)."),
         .family = FeatureFamily::Added,
         .format = Format::Number,
         .scale = Scale::LogFromZero,
         .measuresContact = true,
         .isSymmetric = true,
         .compute = computeGroupWeightedCount,
         .depth = ScanDepth::TemporalStats},
        {.key = "association_index",
         .title = Text::tr("Association index"),
         .help = Text::tr("Shared events, as a share of those in which either took part: the simple ratio index."),
         .family = FeatureFamily::Added,
         .format = Format::Number,
         .scale = Scale::Log,
         .transform = FeatureTransform::Log,
         .measuresContact = true,
         .isSymmetric = true,
         .compute = computeAssociationIndex},
        {.key = "surprise",
         .title = Text::tr("Surprise"),
         .help =
             Text::tr("−ln of the chance of this many shared events or more, if people met at random in proportion to "
                      "their activity."),
         .family = FeatureFamily::Added,
         .format = Format::Number,
         .scale = Scale::LogFromZero,
         .measuresContact = true,
         .isSymmetric = true,
         .compute = computePoissonSurprise,
         .requiredPasses = {makeContactStatisticsPass}},
        {.key = "mutual_rank",
         .title = Text::tr("Mutual rank"),
         .help = Text::tr("1 if each is the other's most frequent contact, and less the lower either ranks: 1 over the "
                          "geometric mean of the two ranks."),
         .family = FeatureFamily::Added,
         .format = Format::Number,
         .scale = Scale::Log,
         .transform = FeatureTransform::Log,
         .measuresContact = true,
         .isSymmetric = true,
         .compute = computeMutualRank,
         .requiredPasses = {makeContactStatisticsPass}},
        {.key = "shared_circle",
         .title = Text::tr("Shared circle"),
         .help =
             Text::tr("How alike the two people's 16 most frequent contacts are, from 0 to 1. It is 0 for two who met "
                      "only once."),
         .family = FeatureFamily::Added,
         .format = Format::Score,
         .scale = Scale::Linear,
         .measuresContact = true,
         .isSymmetric = true,
         .compute = computeSharedCircle,
         .requiredPasses = {makeContactStatisticsPass}},
    };
}

} // namespace

const FeatureList& getLogFeatures() {
    static const FeatureList features = [] {
        FeatureList allFeatures;
        for (const std::vector<Feature>& part : {makePaperFeatures(), makeAddedFeatures(), makeAmountFeatures(),
                                                 makeNeighbourhoodFeatures(), makePlaceFeatures()}) {
            for (Feature feature : part) {
                feature.style = fromIndex<SeriesStyle>(allFeatures.size());
                allFeatures.push_back(std::make_shared<const Feature>(std::move(feature)));
            }
        }
        return allFeatures;
    }();
    return features;
}

FeatureList getAvailableFeatures(const LogSummary& log) {
    FeatureList available = getLogFeatures();
    std::erase_if(available, [&](const FeatureRef& feature) {
        return log.placeCount < feature->minPlaceCount ||
               (feature->requiredRole && !log.hasRole(*feature->requiredRole)) ||
               (feature->requiredContent && !log.hasContent(*feature->requiredContent));
    });
    return available;
}

FeatureRef requireFeature(const FeatureList& offeredFeatures, const QString& key) {
    if (FeatureRef found = findFeature(offeredFeatures, key)) {
        return found;
    }
    if (const FeatureRef unavailableFeature = findFeature(getLogFeatures(), key)) {
        if (unavailableFeature->minPlaceCount > 0) {
            throw Error(Text::tr("The feature %1 needs a log with at least %2 places.")
                            .arg(key)
                            .arg(unavailableFeature->minPlaceCount));
        }
        if (unavailableFeature->requiredContent == LogContent::Direction) {
            throw Error(Text::tr("The log has no directed layer, which the feature %1 needs.").arg(key));
        }
        throw Error(
            Message(Text::tr("The log has no column for %1, which the feature %2 needs."))
                .arg(quoteValue(getLogRoles()[toIndex(unavailableFeature->requiredRole.value_or(Role::Duration))].key),
                     key));
    }
    if (key.startsWith("same_") || key.startsWith("difference_")) {
        throw Error(Message(Text::tr("The project's table of people lacks the attribute that the feature %1 needs."))
                        .arg(quoteValue(key)));
    }
    throw Error(Message(Text::tr("%1 is not a feature. The features are %2."))
                    .arg(quoteValue(key), collectFeatureKeys(offeredFeatures).join(", ")),
                ErrorHint::Usage);
}

std::optional<FeatureList> selectFeatureSet(const FeatureList& offeredFeatures, const QString& name) {
    using enum FeatureFamily;
    static const std::map<QString, std::pair<FeatureFamily, FeatureFamily>> familyRanges{
        {"all", {Temporal, Attribute}},
        {"paper", {Temporal, Cooperative}},
        {"temporal", {Temporal, Temporal}},
        {"cooperative", {Cooperative, Cooperative}}};
    if (!familyRanges.contains(name)) {
        return std::nullopt;
    }
    FeatureList members = offeredFeatures;
    std::erase_if(members, [range = familyRanges.at(name)](const FeatureRef& feature) {
        return feature->family < range.first || feature->family > range.second;
    });
    return members;
}

} // namespace tiescope
