#pragma once

#include "core/base/excluded_rows.h"
#include "core/store/project.h"

#include <QStringList>

#include <vector>

namespace tiescope {

/// The attributes of people. Ids are stored as text, so they remain valid when the log changes.
struct Attributes {
    QString file;
    QStringList names;
    QStringList personIds;
    std::vector<QStringList> values; ///< Indexed by attribute, then person; empty if unknown.
    ExcludedRows excludedRows;
    QStringList numericNames; ///< Those of `names` that are numbers, and not categories.
    QStringList earlierFiles; ///< The files that `file` was joined to.
};

Attributes readAttributes(const Project& project);
void replaceAttributes(Project& project, const Attributes& attributes);

/// A label that the user set, which overrides the survey.
struct LabelEdit {
    QString person;
    QString other;
    std::optional<bool> isFriend; ///< If unset, the pair's label becomes unknown.

    bool operator==(const LabelEdit&) const = default;
};

std::vector<LabelEdit> readLabelEdits(const Project& project);

/// Stores `edit` for the pair, or removes the pair's edit if `edit` is unset. Returns the previous edit, if any.
std::optional<LabelEdit> replaceLabelEdit(Project& project, const QString& person, const QString& other,
                                          const std::optional<LabelEdit>& edit);

} // namespace tiescope
