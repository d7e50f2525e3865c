#pragma once

#include "core/base/message.h"
#include "core/dyads/import/study_columns.h"

namespace tiescope {

/// Returns the import choices to store in the project: the headers whose role differs from the detected one, the
/// outcome's columns with their `scale`, and the answers, codes and markers of missing values in `options`.
QJsonObject encodeImportChoices(const TableReader& table, const StudyRoles& roles, const QString& scale,
                                const StudyOptions& options);

/// Returns the stored import choices, or an empty object if the project does not exist or has none.
QJsonObject readImportChoices(const QString& projectPath, const RunContext& context);

/// Returns the headers to which `choices` assigns a role.
QStringList listChosenHeaders(const QJsonObject& choices);

/// The result of restoreImportChoices().
struct RestoredOptions {
    StudyOptions options;
    MessageList notices;
    QStringList absentItems; ///< Stored items that the table lacks although it has others, which changes the outcome.
};

/// Fills the unset fields of `options` from its `storedChoices`, and removes "none" from its lists and its scale.
RestoredOptions restoreImportChoices(const StudyOptions& options, const TableLayout& layout);

} // namespace tiescope
