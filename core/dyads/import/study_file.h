#pragma once

#include "core/dyads/import/import_choices.h"
#include "core/dyads/import/study_cells.h"
#include "core/dyads/study/study.h"

namespace tiescope {

/// Imports a study table, which has one row for each person in each dyad.
class StudyFile {
public:
    StudyFile(const QString& path, const StudyOptions& options);

    [[nodiscard]] const TableLayout& layout() const { return m_table.layout(); }
    [[nodiscard]] const StudyRoles& roles() const { return m_roles; }

    /// Reads all rows. Throws Error if the table is invalid, for example if a dyad has three people.
    Study read(const RunContext& context);

private:
    void addRows(Study& study, const StudyCells& cells) const;
    /// Sets each row's partner. Throws Error if a dyad has more than two people, or the same person twice.
    void assignPartners(Study& study) const;
    /// Converts answers in words and codes for no answer. Returns the scale if it is given, or follows from the words.
    std::optional<Interval> decodeAnswers(Study& study, StudyCells& cells) const;
    /// Returns `scale`, or the inferred scale if reversed items required one.
    std::optional<Interval> addOutcome(Study& study, const StudyCells& cells, std::optional<Interval> scale) const;
    void checkScale(const Study& study, const StudyCells& cells, Interval scale) const;
    void addFeatures(Study& study, const StudyCells& cells) const;

    TableReader m_table;
    RestoredOptions m_restoredOptions;
    StudyRoles m_roles;
};

} // namespace tiescope
