#pragma once

#include "core/report/figure.h"

#include <span>
#include <vector>

namespace tiescope {

/// Parses a range such as "1-7" or "-3-3". Throws Error for any other text.
Interval parseRatingScale(const QString& text);
QString formatRatingScale(Interval scale);

/// The lowest and the highest answer, or +infinity and -infinity if there is none. `items` are columns.
Interval findAnswerRange(std::span<const std::vector<double>> items);

/// Returns the range of the answers if it unambiguously equals a common scale, otherwise nullopt. The last
/// `reversedCount` of `items` are reverse-keyed items that have not been recoded.
std::optional<Interval> inferRatingScale(std::span<const std::vector<double>> items, std::size_t reversedCount);

} // namespace tiescope
