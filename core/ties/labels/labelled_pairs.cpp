#include "core/ties/labels/labelled_pairs.h"

#include "core/base/text.h"
#include "core/stats/roc.h"
#include "core/ties/features/features.h"
#include "core/ties/labels/pair_queries.h"

namespace tiescope {

LabelledPairs collectLabelledPairs(const PairEngine& engine, const FeatureList& features, const LabelLookup& labels,
                                   const RunContext& context) {
    LabelledPairs pairs{collectPairs(engine, {labels.respondents(), features, true}, labels, context)};
    const PairTable& table = pairs.table;
    GroupedLabels& groupedLabels = pairs.groupedLabels;
    std::vector<std::uint32_t> groupByPerson(engine.getPersonCount(), GroupedLabels::noGroup);
    groupedLabels.isPositive.resize(table.size());
    for (std::uint32_t row = 0; row < table.size(); ++row) {
        groupedLabels.isPositive[row] = table.labels[row] == Label::Friend ? 1 : 0;
        if (row + 1 == table.size() || table.people[row + 1] != table.people[row]) {
            groupByPerson[toIndex(table.people[row])] = static_cast<std::uint32_t>(pairs.respondents.size());
            pairs.respondents.push_back(table.people[row]);
            groupedLabels.groupStarts.push_back(row + 1);
        }
    }
    // Co-occurrence is symmetric, so the reverse pair has a row whenever it has a label.
    groupedLabels.mirrorGroup.resize(table.size());
    for (std::size_t row = 0; row < table.size(); ++row) {
        const bool hasReverseLabel = labels.getLabel(table.others[row], table.people[row]) != Label::Unknown;
        groupedLabels.mirrorGroup[row] =
            hasReverseLabel ? groupByPerson[toIndex(table.others[row])] : GroupedLabels::noGroup;
    }
    return pairs;
}

double computeLabelledShare(const PairEngine& engine, const LabelledPairs& pairs, const RunContext& context) {
    std::vector<bool> isNamed(engine.getPersonCount());
    for (const PersonId other : pairs.table.others) {
        isNamed[toIndex(other)] = true;
    }
    std::int64_t pairCount = 0;
    scanPairs<std::int64_t>(
        engine, pairs.respondents, {}, Text::tr("Computing features"), context,
        [&](std::int64_t& count, const PairBatch& batch) {
            count += std::ranges::count_if(batch.others, [&](PersonId other) { return isNamed[toIndex(other)]; });
        },
        [&](std::int64_t count) { pairCount += count; });
    return static_cast<double>(pairs.table.size()) / static_cast<double>(std::max<std::int64_t>(pairCount, 1));
}

WeightedPairSample subsamplePairs(const LabelledPairs& pairs, double targetStratumSize, std::uint64_t seed) {
    const GroupedLabels& allLabels = pairs.groupedLabels;
    const RankedColumn frequencies =
        rankColumn(pairs.table.getColumn(requireFeature(getLogFeatures(), "pair_frequency")));
    const ClassCounts stratumSizes = countClasses(frequencies, allLabels.isPositive);
    Random random = Random::createForTask(seed, 2);
    std::vector<std::uint32_t> sampledRows;
    WeightedPairSample sample;
    for (std::size_t group = 0; group < allLabels.groupCount(); ++group) {
        for (std::uint32_t row = allLabels.getRowRange(group).first; row < allLabels.getRowRange(group).end; ++row) {
            const double weight =
                std::max(1.0, stratumSizes[frequencies.levels[row]][allLabels.isPositive[row]] / targetStratumSize);
            if (random.nextBernoulli(1 / weight)) {
                sampledRows.push_back(row);
                sample.weights.push_back(weight);
                sample.groupedLabels.isPositive.push_back(allLabels.isPositive[row]);
                sample.groupedLabels.mirrorGroup.push_back(allLabels.mirrorGroup[row]);
            }
        }
        sample.groupedLabels.groupStarts.push_back(static_cast<std::uint32_t>(sampledRows.size()));
    }
    sample.table = pairs.table.selectRows(sampledRows);
    return sample;
}

std::vector<Split> makeRespondentSplits(const LabelledPairs& pairs, std::size_t repeatCount, std::uint64_t seed) {
    requireBothClasses(pairs);
    std::vector<Split> splits = drawRandomHalfSplits(pairs.groupedLabels, repeatCount, seed);
    if (splits.empty()) {
        throw Error(Text::tr("There are too few respondents to give each half both friends and non-friends."),
                    ErrorHint::Labels);
    }
    return splits;
}

void requireBothClasses(const LabelledPairs& pairs) {
    const GroupedLabels& groupedLabels = pairs.groupedLabels;
    std::size_t groupsWithFriends = 0;
    std::size_t groupsWithNonFriends = 0;
    for (std::size_t group = 0; group < groupedLabels.groupCount(); ++group) {
        const std::size_t friendCount = groupedLabels.countPositivesInGroup(group);
        groupsWithFriends += friendCount > 0 ? 1 : 0;
        groupsWithNonFriends += friendCount < groupedLabels.getRowRange(group).size() ? 1 : 0;
    }
    if (groupedLabels.size() == 0) {
        throw Error(Text::tr("No labelled pair met in the log. Do the labels use the same ids?"), ErrorHint::Labels);
    }
    if (groupsWithFriends == 0 || groupsWithNonFriends == 0) {
        throw Error(
            groupsWithFriends == 0
                ? Text::tr("None of the labelled pairs that met are friends. Both friends and non-friends are needed.")
                : Text::tr("All of the labelled pairs that met are friends. Both friends and non-friends are needed."),
            ErrorHint::Labels);
    }
    if (groupsWithFriends < 2 || groupsWithNonFriends < 2) {
        throw Error(Text::tr("There are too few respondents to train on some and test on others: at least two need a "
                             "friend in the log, and two a non-friend."),
                    ErrorHint::Labels);
    }
}

} // namespace tiescope
