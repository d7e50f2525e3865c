#pragma once

#include "core/ties/import/log_columns.h"

namespace tiescope {

enum class DirectionEvidence : std::uint8_t {
    None,
    Directed, ///< The headers say who addressed whom, or a pair occurs in both orders at different times.
    Mirrored, ///< Most contacts are listed once for each of the two people.
};

/// Returns what the headers and the first 100,000 rows of a file of contacts show about their direction.
DirectionEvidence findDirectionEvidence(const TableReader& table, const LogColumns& columns, const RunContext& context);

} // namespace tiescope
