#pragma once

#include "core/dyads/import/study_columns.h"

namespace tiescope {

struct StudyCells;

/// What a row of a Qualtrics or REDCap export says about itself.
struct SurveyResponse {
    QString record; ///< REDCap's record id, if a record can have several rows.
    bool isUnfinished = false;
};

/// The columns in which Qualtrics and REDCap describe their rows.
class SurveyColumns {
public:
    explicit SurveyColumns(const TableLayout& layout);

    /// Whether the table has the columns of either program.
    [[nodiscard]] bool isSurveyExport() const { return m_isQualtrics || m_hasRecordRows; }
    /// Whether a REDCap record is spread over a row for each event or instrument.
    [[nodiscard]] bool hasRecordRows() const { return m_hasRecordRows; }

    /// Whether Qualtrics marks `row` as a preview, a test or spam.
    [[nodiscard]] bool isTestResponse(const RowCursor& row) const;
    [[nodiscard]] SurveyResponse readResponse(const RowCursor& row) const;

private:
    bool m_isQualtrics;
    bool m_hasRecordRows;
    std::optional<std::size_t> m_statusColumn;
    std::optional<std::size_t> m_finishedColumn;
};

/// Merges the rows of each REDCap record, or of each of its dyads if it has several. Throws Error if they disagree.
void mergeRecordRows(StudyCells& cells, const StudyRoles& roles, const TableReader& table);

/// Removes each unfinished response whose person has a finished one in the same dyad.
void removeSupersededResponses(StudyCells& cells, const StudyRoles& roles);

} // namespace tiescope
