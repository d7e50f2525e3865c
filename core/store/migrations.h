#pragma once

#include "core/store/project.h"

#include <span>

namespace tiescope {

/// The step from one project format to the next. It only adds tables, and readers give a default to whatever has no
/// row in them. So a project can be read without being written to.
struct Migration {
    int targetVersion = 0;
    /// The definition of each new table, as it follows CREATE TABLE.
    std::vector<const char*> tableDefinitions;
};

/// Returns the steps from format 1 to Project::formatVersion, in order.
std::span<const Migration> getMigrations();

/// Brings the file from `storedVersion` to the present format. Call it inside a write transaction.
void migrateProject(SQLite::Database& database, int storedVersion);

/// Makes a file of `storedVersion` readable as the present format for this connection only, with temporary tables.
void emulateMigrations(SQLite::Database& database, int storedVersion);

} // namespace tiescope
