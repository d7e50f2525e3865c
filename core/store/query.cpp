#include "core/store/query.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/store/virtual_table.h"

#include <QRegularExpression>

#include <sqlite3.h>

#include <algorithm>
#include <deque>
#include <memory>
#include <set>

namespace tiescope {

namespace {

using PreparedStatement = std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)>;

QString readSqlText(sqlite3_stmt* row, int column) {
    const auto* text = reinterpret_cast<const char*>(sqlite3_column_text(row, column));
    return QString::fromUtf8(text, sqlite3_column_bytes(row, column));
}

Cell readSqlCell(sqlite3_stmt* row, int column) {
    constexpr double maxExactInteger = 0x1p53;
    switch (sqlite3_column_type(row, column)) {
    case SQLITE_NULL:
        return {};
    case SQLITE_FLOAT:
        return makeNumberCell(sqlite3_column_double(row, column));
    case SQLITE_INTEGER:
        if (const double value = sqlite3_column_double(row, column); std::abs(value) < maxExactInteger) {
            return value;
        }
        [[fallthrough]];
    default:
        return readSqlText(row, column);
    }
}

class QueryDatabase {
public:
    QueryDatabase(std::span<const QueryTable> tables, const RunContext& context) : m_context(context) {
        sqlite3* connection = nullptr;
        sqlite3_open_v2(":memory:", &connection, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, nullptr);
        m_connection.reset(connection);
        // With DQS enabled, a misspelt "column" would be read as a string literal.
        for (const int feature :
             {SQLITE_DBCONFIG_ENABLE_LOAD_EXTENSION, SQLITE_DBCONFIG_ENABLE_FTS3_TOKENIZER, SQLITE_DBCONFIG_DQS_DML}) {
            sqlite3_db_config(connection, feature, 0, nullptr);
        }
        sqlite3_limit(connection, SQLITE_LIMIT_LENGTH, 16 << 20);
        sqlite3_limit(connection, SQLITE_LIMIT_WORKER_THREADS, static_cast<int>(context.threadCount));
        sqlite3_progress_handler(
            connection, 10'000,
            [](void* self) { return static_cast<QueryDatabase*>(self)->m_context.stopToken.stop_requested() ? 1 : 0; },
            this);
        for (const QueryTable& table : tables) {
            registerVirtualTable(connection,
                                 m_tables.emplace_back(VirtualTable{&table, static_cast<int>(m_tables.size())}));
        }
        stepStatement(prepareStatement("PRAGMA temp.cache_size = -65536"));
        // The first use of these functions defines their tables, which the authorizer denies to a user's query.
        prepareStatement("SELECT * FROM json_each('[]'), json_tree('[]')");
    }

    /// Throws Error unless `sql` is a single read-only statement.
    PreparedStatement prepareUserQuery(const QString& sql) {
        sqlite3_set_authorizer(m_connection.get(), authorizeAction, this);
        QString remainingSql;
        PreparedStatement statement = prepareStatement(sql, &remainingSql);
        if (!statement || prepareStatement(remainingSql)) {
            throw Error(Text::tr("Give one SELECT statement."));
        }
        if (sqlite3_stmt_readonly(statement.get()) == 0 || sqlite3_stmt_isexplain(statement.get()) != 0) {
            throw makeReadOnlyError();
        }
        sqlite3_set_authorizer(m_connection.get(), nullptr, nullptr);
        return statement;
    }

    /// Copies the joined virtual tables to temporary tables, which SQLite can index. A virtual table has no index, so
    /// each row of an outer loop would recompute all of it.
    void copyJoinedTables(const QString& sql) {
        prepareUserQuery(sql);
        // Once the small tables have been copied, a large one can take the outer loop.
        for (std::set<int> innerTableNumbers = findInnerLoopTables(sql); !innerTableNumbers.empty();
             innerTableNumbers = findInnerLoopTables(sql)) {
            const auto next = std::ranges::find_if(m_tables, [&](const VirtualTable& source) {
                return m_readTableNames.contains(source.table->name) &&
                       (!source.table->isLarge || innerTableNumbers.contains(source.tableIndex));
            });
            if (next == m_tables.end()) {
                return;
            }
            stepStatement(
                prepareStatement(QString("CREATE TEMP TABLE %1 AS SELECT * FROM main.%1").arg(next->table->name)));
            m_readTableNames.removeAll(next->table->name);
        }
    }

    bool stepStatement(const PreparedStatement& statement) {
        const int status = sqlite3_step(statement.get());
        if (status != SQLITE_ROW && status != SQLITE_DONE) {
            throwQueryError();
        }
        return status == SQLITE_ROW;
    }

private:
    static Error makeReadOnlyError() { return Error(Text::tr("A query can only read: start it with SELECT or WITH.")); }

    static int authorizeAction(void* self, int action, const char* table, const char* /*column*/,
                               const char* /*database*/, const char* /*view*/) {
        auto& database = *static_cast<QueryDatabase*>(self);
        if (action == SQLITE_READ) {
            database.m_readTableNames << QString::fromUtf8(table).toLower();
        }
        const bool isReadAction =
            action == SQLITE_READ || action == SQLITE_SELECT || action == SQLITE_FUNCTION || action == SQLITE_RECURSIVE;
        database.m_isDenied |= !isReadAction;
        return isReadAction ? SQLITE_OK : SQLITE_DENY;
    }

    PreparedStatement prepareStatement(const QString& sql, QString* remainingSql = nullptr) {
        const QByteArray text = sql.toUtf8();
        sqlite3_stmt* statement = nullptr;
        const char* tail = nullptr;
        if (sqlite3_prepare_v2(m_connection.get(), text.constData(), -1, &statement, &tail) != SQLITE_OK) {
            throwQueryError();
        }
        if (remainingSql != nullptr) {
            *remainingSql = QString::fromUtf8(tail);
        }
        return {statement, sqlite3_finalize};
    }

    /// Returns the numbers of the virtual tables that the query plan of `sql` scans after its outermost loop.
    std::set<int> findInnerLoopTables(const QString& sql) {
        static const QRegularExpression loopPattern(R"(^(?:SCAN|SEARCH) (?:.* VIRTUAL TABLE INDEX (\d+):\d)?)");
        std::set<int> innerTableNumbers;
        bool isFirst = true;
        for (const PreparedStatement plan = prepareStatement("EXPLAIN QUERY PLAN " + sql); stepStatement(plan);) {
            const QRegularExpressionMatch found = loopPattern.match(readSqlText(plan.get(), 3));
            if (found.hasMatch() && !std::exchange(isFirst, false) && found.hasCaptured(1)) {
                innerTableNumbers.insert(found.captured(1).toInt());
            }
        }
        return innerTableNumbers;
    }

    [[noreturn]] void throwQueryError() const {
        m_context.throwIfCancelled();
        QStringList names;
        for (const VirtualTable& source : m_tables) {
            if (source.readException) {
                std::rethrow_exception(source.readException);
            }
            names << source.table->name;
        }
        const QString reason = sqlite3_errmsg(m_connection.get());
        if (m_isDenied || reason.endsWith("may not be modified")) {
            throw makeReadOnlyError();
        }
        const QString tableListHint =
            reason.startsWith("no such table") ? ' ' + Text::tr("The tables are %1.").arg(names.join(", ")) : QString();
        throw Error(Text::tr("SQLite cannot run the query: %1.").arg(reason) + tableListHint);
    }

    const RunContext& m_context;
    std::deque<VirtualTable> m_tables;
    QStringList m_readTableNames;
    bool m_isDenied = false;
    std::unique_ptr<sqlite3, decltype(&sqlite3_close)> m_connection{nullptr, sqlite3_close};
};

} // namespace

void runQuery(std::span<const QueryTable> tables, const QString& sql, const RunContext& context,
              const std::function<void(const QStringList&)>& onColumns,
              const std::function<bool(std::vector<Cell>&)>& onRow) {
    const Stage stage(context, Text::tr("Running the query"), 0);
    QueryDatabase database(tables, context);
    database.copyJoinedTables(sql);
    const PreparedStatement statement = database.prepareUserQuery(sql);
    QStringList names;
    while (names.size() < sqlite3_column_count(statement.get())) {
        names << QString::fromUtf8(sqlite3_column_name(statement.get(), static_cast<int>(names.size())));
    }
    onColumns(names);
    for (bool shouldContinue = true; shouldContinue && database.stepStatement(statement);) {
        std::vector<Cell> row;
        row.reserve(static_cast<std::size_t>(names.size()));
        for (int column = 0; column < names.size(); ++column) {
            row.push_back(readSqlCell(statement.get(), column));
        }
        shouldContinue = onRow(row);
    }
}

} // namespace tiescope
