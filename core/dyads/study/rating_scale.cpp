#include "core/dyads/study/rating_scale.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/stats/bayes_factor.h"
#include "core/stats/summaries.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

namespace tiescope {

namespace {

/// NaN if `row` has no answer.
double computeMeanAnswer(std::span<const std::vector<double>> items, std::size_t row) {
    std::vector<double> answers;
    for (const std::vector<double>& item : items) {
        if (!std::isnan(item[row])) {
            answers.push_back(item[row]);
        }
    }
    return answers.empty() ? qQNaN() : computeMean(answers);
}

/// A forward and a reversed answer add up to about low + high. A scale with two more steps moves that sum by 2.
bool hasConflictingMidpoint(std::span<const std::vector<double>> items, std::size_t reversedCount, Interval range) {
    std::vector<double> offsets;
    for (std::size_t row = 0; row < items.front().size(); ++row) {
        const double sum = computeMeanAnswer(items.first(items.size() - reversedCount), row) +
                           computeMeanAnswer(items.last(reversedCount), row);
        if (!std::isnan(sum)) {
            offsets.push_back(sum - range.low - range.high);
        }
    }
    return !offsets.empty() && std::abs(computeMean(offsets)) > std::max(1.0, (range.high - range.low) / 6) &&
           std::abs(computeTStatistic(offsets).value_or(qInf())) > 2;
}

} // namespace

Interval parseRatingScale(const QString& text) {
    static const QRegularExpression pattern(
        R"(^\s*([-+]?\d{1,9}(?:\.\d+)?)\s*(?:-|–|\.\.|to)\s*([-+]?\d{1,9}(?:\.\d+)?)\s*$)");
    const QRegularExpressionMatch match = pattern.match(QString(text).replace(u'−', u'-'));
    const Interval scale{match.captured(1).toDouble(), match.captured(2).toDouble()};
    if (scale.low >= scale.high) {
        throw Error(
            Message(
                Text::tr("The scale %1 is not a range from the lowest to the highest possible answer, such as 1-7."))
                .arg(quoteValue(text)),
            ErrorHint::Usage);
    }
    return scale;
}

QString formatRatingScale(Interval scale) {
    return QString("%1-%2").arg(scale.low, 0, 'g', 15).arg(scale.high, 0, 'g', 15);
}

Interval findAnswerRange(std::span<const std::vector<double>> items) {
    return findValueRange(items | std::views::join | std::ranges::to<std::vector>());
}

std::optional<Interval> inferRatingScale(std::span<const std::vector<double>> items, std::size_t reversedCount) {
    // None of these is one step short of another common scale, as 1-6 and 1-10 are.
    constexpr std::array<Interval, 6> commonScales{{{1, 5}, {1, 7}, {0, 10}, {0, 100}, {-3, 3}, {-5, 5}}};
    const Interval range = findAnswerRange(items);
    const bool isCommon = std::ranges::any_of(
        commonScales, [&](Interval scale) { return scale.low == range.low && scale.high == range.high; });
    return isCommon && !hasConflictingMidpoint(items, reversedCount, range) ? std::optional(range) : std::nullopt;
}

} // namespace tiescope
