#pragma once

#include "core/store/query.h"

#include <exception>

struct sqlite3;

namespace tiescope {

/// The state of one SQLite virtual table. It must outlive the connection.
struct VirtualTable {
    const QueryTable* table = nullptr;
    int tableIndex = 0; ///< Appears as the INDEX number in query plans.
    /// The exception thrown by `table->read`, which cannot propagate through SQLite.
    std::exception_ptr readException;
};

/// Creates a read-only virtual table on `connection` that has the name, columns and rows of `table.table`.
void registerVirtualTable(sqlite3* connection, VirtualTable& table);

} // namespace tiescope
