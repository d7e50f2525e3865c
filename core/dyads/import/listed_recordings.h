#pragma once

#include "core/dyads/import/study_cells.h"
#include "core/dyads/study/study.h"

namespace tiescope {

/// Sets the `recordings` of each row from `cells`, and marks their streams as pending. Throws Error for an invalid
/// channel, offset or frame rate.
void addRecordings(Study& study, const StudyCells& cells, const StudyRoles& roles, NumberStyle style);

} // namespace tiescope
