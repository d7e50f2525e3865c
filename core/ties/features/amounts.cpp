#include "core/ties/features/amounts.h"

#include "core/base/text.h"

#include <algorithm>

namespace tiescope {

namespace {

template <double (*GetValue)(const PairAmounts&)>
void computeFromAmounts(const PairBatch& pairs, double* values) {
    std::ranges::transform(pairs.amounts, values, GetValue);
}

double getSentCount(const PairAmounts& amounts) {
    return static_cast<double>(amounts.sentWeight) / unitWeight;
}

double getReceivedCount(const PairAmounts& amounts) {
    return static_cast<double>(amounts.receivedWeight) / unitWeight;
}

double getReciprocity(const PairAmounts& amounts) {
    const auto [lesser, greater] = std::minmax(amounts.sentWeight, amounts.receivedWeight);
    return lesser == 0 ? 0 : static_cast<double>(lesser) / static_cast<double>(greater);
}

double getTotalSeconds(const PairAmounts& amounts) {
    return amounts.durationMicros / oneSecond;
}

double getMissedCount(const PairAmounts& amounts) {
    return amounts.missedCount;
}

double getMeanSeconds(const PairAmounts& amounts) {
    return getTotalSeconds(amounts) / amounts.eventCount;
}

/// What each person sent to and received from everyone, in directed layers.
struct DirectedTotals {
    struct Totals {
        double sent = 0;
        double received = 0;
    };

    std::vector<Totals> byPerson;

    void serializeFields(auto& archive) { archive(byPerson); }
    void append(const DirectedTotals& next) { byPerson.append_range(next.byPerson); }
    [[nodiscard]] bool isValid(const PairEngine& engine) const {
        return byPerson.size() == engine.getPersonCount() && std::ranges::all_of(byPerson, [](const Totals& totals) {
                   return totals.sent >= 0 && totals.received >= 0 && qIsFinite(totals.sent + totals.received);
               });
    }
};

PassRef makeDirectedTotalsPass(const PairEngine& engine) {
    const auto addPerson = [](DirectedTotals& block, const PairBatch& pairs) {
        PairAmounts sums{};
        for (const PairAmounts& amounts : pairs.amounts) {
            sums.sentWeight += amounts.sentWeight;
            sums.receivedWeight += amounts.receivedWeight;
        }
        block.byPerson.push_back({getSentCount(sums), getReceivedCount(sums)});
    };
    const auto sumContacts = [&engine, addPerson](PersonBlock people, const RunContext& context) {
        DirectedTotals merged;
        scanPairs<DirectedTotals>(engine, people, {.depth = ScanDepth::Amounts},
                                  Text::tr("Counting who addresses whom"), context, addPerson,
                                  [&](const DirectedTotals& block) { merged.append(block); });
        return merged;
    };
    return std::make_shared<TypedPass<DirectedTotals>>(engine, engine.makeCacheKey("directed-totals"), sumContacts);
}

Feature makeDirectedTotalFeature(const QString& key, const QString& title, const QString& help,
                                 double DirectedTotals::Totals::* total, bool isOfOther) {
    return {.key = key,
            .title = title,
            .help = help,
            .family = FeatureFamily::Added,
            .format = Format::Count,
            .scale = Scale::LogFromZero,
            .requiredContent = LogContent::Direction,
            .compute =
                [=](const PairBatch& pairs, double* values) {
                    const auto& byPerson = pairs.getPassResult<DirectedTotals>().byPerson;
                    std::ranges::transform(pairs.others, values, [&](PersonId other) {
                        return byPerson[toIndex(isOfOther ? other : pairs.person)].*total;
                    });
                },
            .requiredPasses = {makeDirectedTotalsPass}};
}

} // namespace

std::vector<Feature> makeAmountFeatures() {
    return {
        {.key = "sent",
         .title = Text::tr("Sent"),
         .help = Text::tr("The contacts from the person to the other, in directed layers."),
         .family = FeatureFamily::Added,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .measuresContact = true,
         .requiredContent = LogContent::Direction,
         .compute = computeFromAmounts<getSentCount>,
         .depth = ScanDepth::Amounts},
        {.key = "received",
         .title = Text::tr("Received"),
         .help = Text::tr("The contacts from the other to the person, in directed layers."),
         .family = FeatureFamily::Added,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .measuresContact = true,
         .requiredContent = LogContent::Direction,
         .compute = computeFromAmounts<getReceivedCount>,
         .depth = ScanDepth::Amounts},
        {.key = "reciprocity",
         .title = Text::tr("Reciprocity"),
         .help = Text::tr("The smaller of sent and received, divided by the larger: 1 for an even exchange, and 0 for "
                          "a one-sided one."),
         .family = FeatureFamily::Added,
         .format = Format::Score,
         .scale = Scale::Linear,
         .measuresContact = true,
         .isSymmetric = true,
         .requiredContent = LogContent::Direction,
         .compute = computeFromAmounts<getReciprocity>,
         .depth = ScanDepth::Amounts},
        {.key = "total_duration",
         .title = Text::tr("Total duration (s)"),
         .help = Text::tr("The sum of the durations of their shared events, in seconds."),
         .family = FeatureFamily::Added,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .measuresContact = true,
         .isSymmetric = true,
         .requiredContent = LogContent::Durations,
         .compute = computeFromAmounts<getTotalSeconds>,
         .depth = ScanDepth::Amounts},
        {.key = "missed_calls",
         .title = Text::tr("Missed calls"),
         .help = Text::tr(
             "Their contacts whose duration is written as 0 or less. A contact without a duration is not one of them."),
         .family = FeatureFamily::Added,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .isSymmetric = true,
         .requiredContent = LogContent::MissedCalls,
         .compute = computeFromAmounts<getMissedCount>,
         .depth = ScanDepth::Amounts},
        {.key = "mean_duration",
         .title = Text::tr("Mean duration (s)"),
         .help = Text::tr("The total duration, divided by the number of their shared events."),
         .family = FeatureFamily::Added,
         .format = Format::Number,
         .scale = Scale::Linear,
         .isSymmetric = true,
         .requiredContent = LogContent::Durations,
         .compute = computeFromAmounts<getMeanSeconds>,
         .depth = ScanDepth::Amounts},
        makeDirectedTotalFeature("total_sent", Text::tr("Sent to anyone"),
                                 Text::tr("All contacts from the person, in directed layers."),
                                 &DirectedTotals::Totals::sent, false),
        makeDirectedTotalFeature("total_received", Text::tr("Received from anyone"),
                                 Text::tr("All contacts to the person, in directed layers."),
                                 &DirectedTotals::Totals::received, false),
        makeDirectedTotalFeature("other_total_sent", Text::tr("Other sent to anyone"),
                                 Text::tr("All contacts from the other, in directed layers."),
                                 &DirectedTotals::Totals::sent, true),
        makeDirectedTotalFeature("other_total_received", Text::tr("Other received from anyone"),
                                 Text::tr("All contacts to the other, in directed layers."),
                                 &DirectedTotals::Totals::received, true),
    };
}

} // namespace tiescope
