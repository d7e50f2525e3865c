#pragma once

#include "core/ties/log/log_summary.h"

namespace tiescope {

/// The display texts of a column role, and the headers by which it is detected.
struct RoleInfo {
    Role role;
    QString key; ///< The name of the command-line option.
    QString title;
    QString help;
    QStringList headerAliases; ///< Normalized headers, in order of priority.
};

/// Returns the description of every role, indexed by Role.
const std::vector<RoleInfo>& getLogRoles();

} // namespace tiescope
