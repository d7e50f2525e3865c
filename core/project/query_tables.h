#pragma once

#include "core/report/pseudonyms.h"
#include "core/store/query.h"
#include "core/ties/dataset/ties_data.h"

namespace tiescope {

/// Returns the tables that SQL queries can read, the small ones first. The arguments must outlive the result.
std::vector<QueryTable> makeQueryTables(const TiesData& data, const Pseudonyms& pseudonyms, const RunContext& context);

} // namespace tiescope
