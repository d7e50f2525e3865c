#pragma once

#include "core/dyads/study/study.h"
#include "core/stats/folds.h"

namespace tiescope {

/// Clusters of indices into `rows` whose features and outcome agree too closely for chance, as they do when a row is
/// entered twice under new ids. A copy may be rounded, have gaps, or differ in a fifth of its columns.
/// `rows` is ascending and not empty, and `people` has the person and the partner of each.
std::vector<RowList> findDuplicateRows(const Study& study, const RowList& rows, const RowPeople& people);

} // namespace tiescope
