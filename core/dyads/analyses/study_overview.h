#pragma once

#include "core/dyads/study/study.h"

namespace tiescope {

/// Reports the totals of `study`, the table "features" with missing value counts, and, if any row is rated, the
/// histogram "outcome".
Report describeStudy(const Study& study);

/// Returns the table "rows": the dyad, person, optional outcome and features of each person in each dyad.
Table makeStudyRowTable(const Study& study, bool shouldIncludeOutcome);

} // namespace tiescope
