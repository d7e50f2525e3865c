#pragma once

#include "core/dyads/import/study_columns.h"
#include "core/dyads/import/survey_exports.h"
#include "core/store/study_tables.h"

namespace tiescope {

inline constexpr std::size_t maxStudyRowCount = 200'000;
/// The maximum number of distinct values of a categorical feature.
inline constexpr qsizetype maxCategoryCount = 50;

/// The values of a study table, column by column. Columns without a role are empty.
struct StudyCells {
    std::vector<StudyFeature> columns; ///< Ids are categories, and the outcome and items are numbers.
    /// For each column of the outcome, the normalized words of each row that answers in words. Its number is then NaN.
    std::vector<QStringList> answerLabels;
    std::vector<SurveyResponse> responses; ///< By row.

    std::uint64_t discardedResponseCount = 0; ///< A survey's previews, tests, spam and superseded responses.
    std::uint64_t missingIdRowCount = 0;      ///< Rows skipped because a required id is missing.
    std::uint64_t malformedRowCount = 0;      ///< Rows rejected as malformed.
    std::size_t rowCount = 0;

    /// Removes the rows whose flag is false.
    void retainRows(const std::vector<bool>& keptRows);
};

/// Reads the columns of `table` that have a role. A feature is numeric unless most of its sampled values are not
/// numbers; categories are case-folded. Throws Error for more than `maxStudyRowCount` rows.
StudyCells readStudyCells(TableReader& table, const StudyRoles& roles, const StudyOptions& options,
                          const RunContext& context);

} // namespace tiescope
