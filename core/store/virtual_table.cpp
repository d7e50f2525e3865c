#include "core/store/virtual_table.h"

#include <QRegularExpression>

#include <sqlite3.h>

#include <iterator>

namespace tiescope {

namespace {

struct VirtualTableHandle : sqlite3_vtab {
    VirtualTable* source = nullptr;
};

struct VirtualTableCursor : sqlite3_vtab_cursor {
    std::optional<RowBlock> block;
    std::bitset<64> requestedColumns;
    std::size_t nextBlockIndex = 0;
    std::size_t rowIndex = 0;
    sqlite3_int64 visitedRowCount = 0;

    int skipFinishedBlocks() noexcept {
        VirtualTable& source = *static_cast<VirtualTableHandle*>(pVtab)->source;
        try {
            for (; block && rowIndex == block->rowCount; rowIndex = 0) {
                block = source.table->readBlock(nextBlockIndex++, requestedColumns);
            }
            return SQLITE_OK;
        } catch (...) {
            source.readException = std::current_exception();
            return SQLITE_ERROR;
        }
    }
};

VirtualTableCursor& toVirtualTableCursor(sqlite3_vtab_cursor* handle) {
    return *static_cast<VirtualTableCursor*>(handle);
}

int connectVirtualTable(sqlite3* connection, void* clientData, int /*count*/, const char* const* /*arguments*/,
                        sqlite3_vtab** handle, char** /*error*/) {
    auto* source = static_cast<VirtualTable*>(clientData);
    QStringList columnDefinitions;
    for (const Column& column : source->table->columns) {
        // The declared type gives the column an affinity, so that person = 506 matches the text id "506".
        columnDefinitions << quoteSqlIdentifier(column.key) + (isTextFormat(column.format) ? " TEXT" : " NUMERIC");
    }
    const int status =
        sqlite3_declare_vtab(connection, qUtf8Printable("CREATE TABLE t (" + columnDefinitions.join(", ") + ')'));
    *handle = status == SQLITE_OK ? new VirtualTableHandle{{}, source} : nullptr;
    return status;
}

int returnColumnValue(sqlite3_vtab_cursor* handle, sqlite3_context* result, int column) {
    const VirtualTableCursor& cursor = toVirtualTableCursor(handle);
    const SqlValue value =
        cursor.block ? cursor.block->getValue(cursor.rowIndex, static_cast<std::size_t>(column)) : SqlValue();
    if (const auto* integer = std::get_if<std::int64_t>(&value)) {
        sqlite3_result_int64(result, *integer);
    } else if (const auto* number = std::get_if<double>(&value)) {
        sqlite3_result_double(result, *number);
    } else if (const auto* text = std::get_if<std::string_view>(&value); text != nullptr && !text->empty()) {
        sqlite3_result_text64(result, text->begin(), text->size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    }
    return SQLITE_OK;
}

int deleteVirtualTableHandle(sqlite3_vtab* handle) {
    delete static_cast<VirtualTableHandle*>(handle);
    return SQLITE_OK;
}

constexpr sqlite3_module computedTableModule{
    .xCreate = connectVirtualTable,
    .xConnect = connectVirtualTable,
    .xBestIndex =
        [](sqlite3_vtab* table, sqlite3_index_info* plan) {
            plan->idxNum = static_cast<VirtualTableHandle*>(table)->source->tableIndex;
            plan->idxStr = sqlite3_mprintf("%llu", plan->colUsed);
            plan->needToFreeIdxStr = 1;
            // A cost above that of any copied table makes a join scan this table once, in the outer loop.
            plan->estimatedCost = 1e12;
            plan->estimatedRows = 1'000'000;
            return SQLITE_OK;
        },
    .xDisconnect = deleteVirtualTableHandle,
    .xDestroy = deleteVirtualTableHandle,
    .xOpen =
        [](sqlite3_vtab* /*table*/, sqlite3_vtab_cursor** handle) {
            *handle = new VirtualTableCursor{};
            return SQLITE_OK;
        },
    .xClose =
        [](sqlite3_vtab_cursor* handle) {
            delete &toVirtualTableCursor(handle);
            return SQLITE_OK;
        },
    .xFilter =
        [](sqlite3_vtab_cursor* handle, int /*plan*/, const char* columns, int /*count*/, sqlite3_value** /*values*/) {
            toVirtualTableCursor(handle) = {*handle, RowBlock(), QByteArray(columns).toULongLong()};
            return toVirtualTableCursor(handle).skipFinishedBlocks();
        },
    .xNext =
        [](sqlite3_vtab_cursor* handle) {
            ++toVirtualTableCursor(handle).rowIndex;
            ++toVirtualTableCursor(handle).visitedRowCount;
            return toVirtualTableCursor(handle).skipFinishedBlocks();
        },
    .xEof = [](sqlite3_vtab_cursor* handle) { return toVirtualTableCursor(handle).block ? 0 : 1; },
    .xColumn = returnColumnValue,
    .xRowid =
        [](sqlite3_vtab_cursor* handle, sqlite3_int64* id) {
            *id = toVirtualTableCursor(handle).visitedRowCount + 1;
            return SQLITE_OK;
        }};

} // namespace

QString quoteSqlIdentifier(QString name) {
    static const QRegularExpression identifierPattern(R"(\A[A-Za-z_]\w*\z)");
    const bool isPlain = name.contains(identifierPattern) &&
                         sqlite3_keyword_check(qUtf8Printable(name), static_cast<int>(name.size())) == 0;
    return isPlain ? name : '"' + name.replace('"', "\"\"").replace(QChar(), '_') + '"';
}

void registerVirtualTable(sqlite3* connection, VirtualTable& table) {
    const QString name = table.table->name;
    sqlite3_create_module(connection, qUtf8Printable("computed_" + name), &computedTableModule, &table);
    sqlite3_exec(connection, qUtf8Printable(QString("CREATE VIRTUAL TABLE %1 USING computed_%1").arg(name)), nullptr,
                 nullptr, nullptr);
}

} // namespace tiescope
