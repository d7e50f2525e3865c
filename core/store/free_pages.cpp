#include "core/store/free_pages.h"

#include "core/store/statements.h"

namespace tiescope {

namespace {

std::int64_t countFreePages(const Project& project) {
    return project.database().execAndGet("PRAGMA freelist_count").getInt64();
}

} // namespace

void eraseFreePagesOnce(Project& project) {
    if (countFreePages(project) > 0 && !project.getProperty("storage")["free_pages_cleared"].toBool()) {
        eraseFreePages(project);
    }
}

void eraseFreePages(Project& project) {
    SQLite::Database& database = project.database();
    // VACUUM cannot run in a transaction. Filling the free pages and deleting the filler has the same effect on them.

    constexpr std::int64_t maxPagesPerRow = 1000;
    const std::int64_t pageSize = database.execAndGet("PRAGMA page_size").getInt64();

    for (int partIndex = 0; countFreePages(project) > 0; ++partIndex) {
        SQLite::Statement insert(database, "INSERT INTO results VALUES ('filler', ?, '', zeroblob(?))");
        insert.bind(1, partIndex);
        insert.bind(2, std::min(countFreePages(project), maxPagesPerRow) * pageSize);
        insert.exec();
    }
    database.exec("DELETE FROM results WHERE name = 'filler'");
    project.setProperty("storage", {{"free_pages_cleared", true}});
}

} // namespace tiescope
