#pragma once

#include "core/base/intervals.h"
#include "core/dyads/import/study_cells.h"

namespace tiescope {

/// Whether `value` has the form of a code for no answer: -7, -8, -9, or with either sign 66, 77, 88, 96 to 99 or a
/// longer number of that kind, such as 999 or 9998.
bool hasAnswerCodeForm(double value);

/// Replaces the numeric codes for no answer in `cells` with missing values, and returns a notice that lists them, if
/// any. The codes are `declaredCodes`, or else are inferred from the other values. Throws Error if a value may be
/// either.
std::optional<Message> removeAnswerCodes(StudyCells& cells, const StudyRoles& roles, const TableReader& table,
                                         const QStringList& declaredCodes, std::optional<Interval> scale);

} // namespace tiescope
