#pragma once

#include "core/report/pseudonyms.h"
#include "core/store/query.h"
#include "core/ties/log/log_view.h"

namespace tiescope {

/// Returns the SQL table "log", which holds the stored rows and unpacks one chunk at a time. `getPseudonymList`
/// supplies the displayed names and the order of rows with equal times. `data`, `pseudonyms` and `context` must outlive
/// the table.
QueryTable makeLogQueryTable(const LogView& logView, const std::function<const PseudonymList&()>& getPseudonymList,
                             const Pseudonyms& pseudonyms, const RunContext& context);

} // namespace tiescope
