#pragma once

#include "core/dyads/study/study.h"
#include "core/stats/folds.h"

namespace tiescope {

/// Whether the person ids are role names: `rows` has more than two dyads but at most two normalized ids.
bool hasRoleIds(std::span<const StudyRow> rows);

struct PersonIdentities {
    RowPeople people;                  ///< The person and the partner of each row. Numbers may be skipped.
    std::size_t variantIdCount = 0;    ///< Ids that are another spelling of an earlier id.
    std::size_t duplicateRowCount = 0; ///< Rows that repeat the values of an earlier row under another id.
};

/// Numbers the people of `rows`, which is ascending and not empty. Ids that differ only in letter case, accents,
/// spacing, punctuation or leading zeros get one number, and so do the people of duplicate rows. A false merge only
/// makes the folds coarser, while a missed one leaks test rows into training.
PersonIdentities resolvePersonIdentities(const Study& study, const RowList& rows);

} // namespace tiescope
