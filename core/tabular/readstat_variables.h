#pragma once

#include "core/tabular/record_writer.h"

#include <map>
#include <string>

namespace tiescope {

/// The labels of a variable's codes, without those of declared missing values.
using ValueLabels = std::map<double, std::string>;

/// Whether a variable's codes only stand for its `labels`, so that the labels are the values. Otherwise the codes are
/// ratings, counts or ids. `isRating` is true if the variable is declared ordinal or scale, or shares its labels.
bool areLabelsValues(const ValueLabels& labels, bool isRating);

/// How SPSS or Stata count time in a numeric variable.
enum class TimeEncoding : std::uint8_t {
    None,
    SpssTimestamp,
    SpssDuration,
    StataMilliseconds,
    StataMillisecondsWithLeapSeconds,
    StataDays,
    StataWeeks,
    StataMonths,
    StataQuarters,
    StataHalfYears,
};

/// Returns the encoding that a display format such as "DATETIME20" or "%td" implies.
TimeEncoding parseDisplayFormat(const QString& format);

/// Adds `value` as a date, a clock time or, for TimeEncoding::None, a number.
void addEncodedTime(double value, TimeEncoding encoding, RecordWriter& records);

} // namespace tiescope
