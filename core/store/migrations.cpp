#include "core/store/migrations.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace tiescope {

namespace {

void createNewTables(SQLite::Database& database, int storedVersion, const std::string& schemaName) {
    for (const Migration& migration : getMigrations().subspan(static_cast<std::size_t>(storedVersion - 1))) {
        for (const char* definition : migration.tableDefinitions) {
            database.exec("CREATE TABLE " + schemaName + '.' + definition);
        }
    }
}

} // namespace

std::span<const Migration> getMigrations() {
    static const std::vector<Migration> migrations{
        {.targetVersion = 2,
         .tableDefinitions = {R"(chunk_details (
                                  chunk INTEGER PRIMARY KEY, layer TEXT NOT NULL, meetings INTEGER NOT NULL,
                                  end_time INTEGER NOT NULL, cooccurrences INTEGER NOT NULL, contents INTEGER NOT NULL,
                                  hash INTEGER NOT NULL) STRICT)",
                              R"(import_details (
                                  import INTEGER PRIMARY KEY, without_time INTEGER NOT NULL,
                                  without_weight INTEGER NOT NULL, details TEXT NOT NULL) STRICT)",
                              "log_arrays (name TEXT PRIMARY KEY, content BLOB NOT NULL) STRICT"}}};
    return migrations;
}

void migrateProject(SQLite::Database& database, int storedVersion) {
    if (storedVersion < Project::formatVersion) {
        createNewTables(database, storedVersion, "main");
        database.exec("PRAGMA user_version = " + std::to_string(getMigrations().back().targetVersion));
    }
}

void emulateMigrations(SQLite::Database& database, int storedVersion) {
    createNewTables(database, storedVersion, "temp");
}

} // namespace tiescope
