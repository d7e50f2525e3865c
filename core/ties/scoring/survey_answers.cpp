#include "core/ties/scoring/survey_answers.h"

#include "core/base/fingerprint.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tiescope {

namespace {

/// For each person, the respondents who named them.
class NominatorIndex {
public:
    NominatorIndex(std::span<const DirectedPair> friends, std::size_t personCount)
        : m_offsets(personCount + 2), m_nominators(friends.size()), m_friendCounts(personCount) {
        for (const DirectedPair& pair : friends) {
            ++m_offsets[toIndex(pair.other) + 2];
            ++m_friendCounts[toIndex(pair.person)];
        }
        std::partial_sum(m_offsets.begin(), m_offsets.end(), m_offsets.begin());
        for (const DirectedPair& pair : friends) {
            m_nominators[m_offsets[toIndex(pair.other) + 1]++] = pair.person;
        }
    }

    /// Returns how many named `pair.other`, apart from `pair.person`.
    [[nodiscard]] double countNominatorsOfOther(DirectedPair pair) const {
        const std::span nominators = getNominators(pair.other);
        return static_cast<double>(nominators.size() - (std::ranges::binary_search(nominators, pair.person) ? 1 : 0));
    }

    /// Returns the number of those who named both or, if `isWeighted`, the sum of 1 over their numbers of friends.
    [[nodiscard]] double sumCommonNominators(DirectedPair pair, bool isWeighted) const {
        std::span shorter = getNominators(pair.person);
        std::span longer = getNominators(pair.other);
        if (shorter.size() > longer.size()) {
            std::swap(shorter, longer);
        }
        double sum = 0;
        for (const PersonId nominator : shorter) {
            if (std::ranges::binary_search(longer, nominator)) {
                sum += isWeighted ? 1.0 / m_friendCounts[toIndex(nominator)] : 1;
            }
        }
        return sum;
    }

private:
    [[nodiscard]] std::span<const PersonId> getNominators(PersonId person) const {
        return {m_nominators.data() + m_offsets[toIndex(person)], m_nominators.data() + m_offsets[toIndex(person) + 1]};
    }

    std::vector<std::uint32_t> m_offsets;
    std::vector<PersonId> m_nominators;
    std::vector<std::uint32_t> m_friendCounts;
};

double computeNominatorOverlap(const NominatorIndex& index, DirectedPair pair) {
    const double commonCount = index.sumCommonNominators(pair, false);
    return commonCount == 0 ? 0
                            : commonCount / std::sqrt((index.countNominatorsOfOther(pair) + 1) *
                                                      (index.countNominatorsOfOther({pair.other, pair.person}) + 1));
}

} // namespace

FeatureList makeAnswerFeatures(std::span<const DirectedPair> friends, std::size_t personCount) {
    const auto index = std::make_shared<const NominatorIndex>(friends, personCount);
    Fingerprint friendsHash;
    friendsHash.addValues(friends);
    FeatureList features;
    const auto addFeature = [&](Feature feature, double (*computeValue)(const NominatorIndex&, DirectedPair)) {
        feature.family = FeatureFamily::Answers;
        feature.format = Format::Number;
        feature.computeFromPeople = [index, computeValue](DirectedPair pair) { return computeValue(*index, pair); };
        feature.compute = [index, computeValue](const PairBatch& pairs, double* values) {
            std::ranges::transform(pairs.others, values,
                                   [&](PersonId other) { return computeValue(*index, {pairs.person, other}); });
        };
        feature.inputHash = friendsHash.toHex();
        features.push_back(std::make_shared<const Feature>(std::move(feature)));
    };
    addFeature(
        {.key = "named_together",
         .title = Text::tr("Named together"),
         .help = Text::tr(
             "The other respondents who named both, each counted as 1 over the number of friends that they named."),
         .transformUnit = 0.01,
         .measuresContact = true},
        [](const NominatorIndex& nominators, DirectedPair pair) { return nominators.sumCommonNominators(pair, true); });
    addFeature({.key = "ever_named_together",
                .title = Text::tr("Ever named together"),
                .help = Text::tr("1 if another respondent named both, and otherwise 0."),
                .measuresContact = true},
               [](const NominatorIndex& nominators, DirectedPair pair) {
                   return std::min(nominators.sumCommonNominators(pair, false), 1.0);
               });
    addFeature({.key = "nominator_overlap",
                .title = Text::tr("Overlap of nominators"),
                .help = Text::tr("How far the same other respondents named the two, from 0 to 1."),
                .measuresContact = true},
               computeNominatorOverlap);
    addFeature(
        {.key = "other_named",
         .title = Text::tr("Other named"),
         .help = Text::tr("The number of other respondents who named the other.")},
        [](const NominatorIndex& nominators, DirectedPair pair) { return nominators.countNominatorsOfOther(pair); });
    addFeature({.key = "person_named",
                .title = Text::tr("Person named"),
                .help = Text::tr("The number of other respondents who named the person.")},
               [](const NominatorIndex& nominators, DirectedPair pair) {
                   return nominators.countNominatorsOfOther({pair.other, pair.person});
               });
    return features;
}

} // namespace tiescope
