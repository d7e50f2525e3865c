#pragma once

#include "core/dyads/extraction/extractors.h"
#include "core/tabular/table_reader.h"

#include <QJsonObject>

namespace tiescope {

/// The meaning of a column of a study table. Each role before `Item` is assigned to at most one column.
enum class StudyRole : std::uint8_t {
    Dyad = 0,
    Person = 1,
    Partner = 2,
    Outcome = 3,
    FirstRecordingColumn = 4, ///< The columns of the extractors are numbered from here, as in getStudyColumns().
    Item = 253,
    ReversedItem = 254,
    Feature = 255,
};

/// Returns the description of each role before `Item`, indexed by role: the ids, the outcome, and then the file and
/// parameter columns of each extractor.
std::span<const StudyColumn> getStudyColumns();

/// Returns the index of `role` in the list of getStudyColumns() followed by Item, ReversedItem and Feature.
std::size_t getStudyRoleIndex(StudyRole role);

/// Options for importing a study table. A column is specified by header or by 1-based number. If the column of a role
/// is empty, it is detected by header; "none" disables the role.
struct StudyOptions {
    ReadOptions read;
    std::vector<QString> columns = std::vector<QString>(getStudyColumns().size()); ///< By role.
    QStringList items;                  ///< Columns of the scale items whose mean is the outcome.
    QStringList reversedItems;          ///< Columns of reverse-scored items.
    QStringList features;               ///< Added to the features that are detected by header.
    bool usesOnlyNamedFeatures = false; ///< Disables the detection of features by header.
    QString scale;                      ///< The lowest and the highest possible answer, such as "1-7".
    QStringList answers;       ///< The scale's answers in words, from the lowest. Empty to recognise a known scale.
    QStringList missingCodes;  ///< The numbers that mean no answer, or "none". Empty to infer them.
    QStringList unusedColumns; ///< Excluded from recognition by name.
    QJsonObject storedChoices; ///< From the previous import; defaults for the unspecified options.
};

/// For each column, its role if it has one.
using StudyRoles = std::vector<std::optional<StudyRole>>;

/// Returns a predicate that accepts normalized headers that are role aliases, known features or named in `options`.
ColumnNamePredicate makeStudyColumnPredicate(const StudyOptions& options);

/// Assigns the roles specified in `options` and detects the rest by header. Throws Error if a column gets two roles.
StudyRoles assignStudyRoles(const TableReader& table, const StudyOptions& options);

/// Throws Error unless `roles` has a person column and a dyad or partner column, or if it has both an outcome column
/// and items.
void checkStudyRoles(const TableReader& table, const StudyRoles& roles);

/// Returns the indices of the outcome and item columns, with reversed items last.
std::vector<std::size_t> listOutcomeColumns(const StudyRoles& roles);

/// Returns the indices of the columns that have `role`, in ascending order.
std::vector<std::size_t> findColumnsWithRole(const StudyRoles& roles, StudyRole role);

} // namespace tiescope
