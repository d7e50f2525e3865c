#pragma once

#include "core/store/project.h"

namespace tiescope {

/// Overwrites the file's free pages with zeros, the first time that it has any. Version 0.1.0 left deleted rows
/// readable in them. The connection must have secure_delete on.
void eraseFreePagesOnce(Project& project);

/// Overwrites the free pages now.
void eraseFreePages(Project& project);

} // namespace tiescope
