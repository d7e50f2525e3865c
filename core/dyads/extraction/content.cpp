#include "core/base/ids.h"
#include "core/dyads/extraction/dyad_features.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace tiescope {

namespace {

/// The sums of a person's word counts. Each turn is weighted by the fraction of it that lies in `window`.
class WordTotals {
public:
    WordTotals(const TranscriptWords& words, std::optional<Interval> window)
        : m_sums(textMetricCount + static_cast<std::size_t>(words.extraCategories.size())) {
        for (const SpokenTurn& turn : words.turns) {
            const double fraction = window ? computeOverlapFraction(turn.time.value_or(Interval{-1, -1}), *window) : 1;
            m_turnCount += fraction;
            for (std::size_t index = 0; fraction > 0 && index < m_sums.size(); ++index) {
                m_sums[index] += turn.counts[index] == missingWordCount ? qQNaN() : fraction * turn.counts[index];
            }
        }
    }

    [[nodiscard]] double turnCount() const { return m_turnCount; }
    [[nodiscard]] double getCount(TextMetric tally) const { return m_sums[toIndex(tally)]; }
    [[nodiscard]] double computePercentage(std::size_t index) const {
        return 100 * m_sums[index] / getCount(TextMetric::Words);
    }
    [[nodiscard]] double computePercentage(std::initializer_list<TextMetric> tallies) const {
        double sum = 0;
        for (const TextMetric tally : tallies) {
            sum += computePercentage(toIndex(tally));
        }
        return sum;
    }

private:
    static double computeOverlapFraction(Interval time, Interval window) {
        return time.high > time.low ? sumIntervalLengths(clipIntervals({time}, window)) / (time.high - time.low)
                                    : static_cast<double>(time.low >= window.low && time.low < window.high);
    }

    std::vector<double> m_sums;
    double m_turnCount = 0;
};

/// Maps `rawScore` to its percentile, from 1 to 99, in a normal distribution with mean `centre` and deviation `spread`.
double computeSummaryScore(double rawScore, double centre, double spread) {
    return std::clamp(50 * std::erfc((centre - rawScore) / spread / std::numbers::sqrt2), 1.0, 99.0);
}

/// Ireland and Pennebaker's language style matching, over the eight classes of function words that are counted.
double computeStyleMatching(const WordTotals& own, const WordTotals& partner) {
    using enum TextMetric;
    const std::array classes{PersonalPronouns, ImpersonalPronouns, Articles, Prepositions, AuxiliaryVerbs,
                             Adverbs,          Conjunctions,       Negations};
    double sum = 0;
    for (const TextMetric tally : classes) {
        const double ownPercentage = own.computePercentage({tally});
        const double partnerPercentage = partner.computePercentage({tally});
        sum += 1 - std::abs(ownPercentage - partnerPercentage) / (ownPercentage + partnerPercentage + 0.0001);
    }
    return sum / classes.size();
}

} // namespace

DyadFeatureValues computeContentFeatures(const TranscriptWords& own, const std::optional<TranscriptWords>& partner,
                                         std::optional<Interval> window) {
    if (window && std::ranges::any_of(own.turns, [](const SpokenTurn& turn) { return !turn.time; })) {
        return {};
    }
    const WordTotals totals(own, window);
    const auto sumPercentages = [&](auto... tallies) { return totals.computePercentage({tallies...}); };
    const auto makeCountFeature = [&](const char* name, TextMetric tally) {
        return DyadFeatureValue{name, totals.getCount(tally), DyadFeatureValue::WindowScaling::Cumulative};
    };
    using enum TextMetric;
    const double analytic =
        30 + sumPercentages(Articles, Prepositions) -
        sumPercentages(PersonalPronouns, ImpersonalPronouns, AuxiliaryVerbs, Conjunctions, Adverbs, Negations);
    const double clout = sumPercentages(We, You, Social) - sumPercentages(I, Swearing, Negations, Differentiation);
    const double authentic =
        sumPercentages(I, Insight, Differentiation, Relativity) - sumPercentages(Discrepancy, SheHe);
    DyadFeatureValues features{
        makeCountFeature("CountTotalWords", Words),
        {"CountWordsAnalytic", computeSummaryScore(analytic, 9.5, 14)},
        {"CountWordsClout", computeSummaryScore(clout, 0, 10)},
        {"CountWordsAuthentic", computeSummaryScore(authentic, 21, 6)},
        {"CountWordsTone", computeSummaryScore(sumPercentages(Positive) - sumPercentages(Negative), 1.3, 2)},
        {"CountWordsPronounI", sumPercentages(I)},
        {"CountWordsPronounWe", sumPercentages(We)},
        {"CountWordsPronounYou", sumPercentages(You)},
        {"CountWordsNumber", sumPercentages(Numbers)},
        {"CountWordsAffect", sumPercentages(Affect)},
        {"CountWordsPosEmo", sumPercentages(Positive)},
        {"CountWordsNegEmo", sumPercentages(Negative)},
        {"CountWordsSocial", sumPercentages(Social)},
        {"CountWordsAffiliation", sumPercentages(Affiliation)},
        {"CountWordsMotion", sumPercentages(Motion)},
        {"CountWordsSpace", sumPercentages(Space)},
        {"CountWordsTime", sumPercentages(Time)},
        {"content:style_matching", partner ? computeStyleMatching(totals, WordTotals(*partner, window)) : qQNaN()},
        {"content:utterances", totals.turnCount(), DyadFeatureValue::WindowScaling::Cumulative},
        {"content:negations", sumPercentages(Negations)},
        makeCountFeature("content:question_marks", QuestionMarks),
        makeCountFeature("content:exclamation_marks", ExclamationMarks),
        makeCountFeature("content:positive_emoji", PositiveEmoji),
        makeCountFeature("content:negative_emoji", NegativeEmoji)};
    for (std::size_t index = textMetricCount; const QString& category : own.extraCategories) {
        features.push_back({"content:" + category, totals.computePercentage(index++)});
    }
    return features;
}

} // namespace tiescope
