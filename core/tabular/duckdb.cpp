#include "core/tabular/duckdb.h"

#include "core/base/text.h"
#include "core/tabular/record_source.h"

#include <dlfcn.h>

#include <array>

namespace tiescope {

/// duckdb_result: three counts and three pointers, which only the library reads.
struct DuckDbResult {
    std::array<std::uint64_t, 3> counts{};
    std::array<void*, 3> pointers{};
};

namespace {

/// The functions of DuckDB's stable C interface that are used. Its handles are opaque pointers, and 0 means success.
class DuckDbLibrary {
    /// Converts to the function pointer that it initializes.
    struct Symbol {
        void* address;
        template <typename Function>
        operator Function*() const {
            return reinterpret_cast<Function*>(address);
        }
    };

    Symbol resolve(const char* name) {
        void* address = m_handle != nullptr ? dlsym(m_handle, name) : nullptr;
        m_isComplete = m_isComplete && address != nullptr;
        return {address};
    }

    // Found through the program's RPATH.
    void* m_handle = dlopen("libduckdb.so", RTLD_LAZY | RTLD_LOCAL);
    bool m_isComplete = true;

public:
    [[nodiscard]] bool isComplete() const { return m_isComplete; }

    int (*createConfig)(void** config) = resolve("duckdb_create_config");
    int (*setConfig)(void* config, const char* name, const char* value) = resolve("duckdb_set_config");
    void (*destroyConfig)(void** config) = resolve("duckdb_destroy_config");
    int (*open)(const char* path, void** database, void* config, char** error) = resolve("duckdb_open_ext");
    void (*close)(void** database) = resolve("duckdb_close");
    int (*connect)(void* database, void** connection) = resolve("duckdb_connect");
    void (*disconnect)(void** connection) = resolve("duckdb_disconnect");
    int (*prepare)(void* connection, const char* sql, void** statement) = resolve("duckdb_prepare");
    const char* (*getPrepareError)(void* statement) = resolve("duckdb_prepare_error");
    void (*destroyStatement)(void** statement) = resolve("duckdb_destroy_prepare");
    int (*executeStreaming)(void* statement, DuckDbResult* result) = resolve("duckdb_execute_prepared_streaming");
    const char* (*getResultError)(DuckDbResult* result) = resolve("duckdb_result_error");
    void (*destroyResult)(DuckDbResult* result) = resolve("duckdb_destroy_result");
    void* (*fetchChunk)(DuckDbResult result) = resolve("duckdb_fetch_chunk");
    void (*destroyChunk)(void** chunk) = resolve("duckdb_destroy_data_chunk");
    std::uint64_t (*getRowCount)(void* chunk) = resolve("duckdb_data_chunk_get_size");
    std::uint64_t (*getColumnCount)(void* chunk) = resolve("duckdb_data_chunk_get_column_count");
    void* (*getVector)(void* chunk, std::uint64_t column) = resolve("duckdb_data_chunk_get_vector");
    void* (*getValues)(void* vector) = resolve("duckdb_vector_get_data");
    std::uint64_t* (*getValidity)(void* vector) = resolve("duckdb_vector_get_validity");
};

const DuckDbLibrary& loadDuckDb() {
    static const DuckDbLibrary library;
    return library;
}

std::shared_ptr<void> openDuckDbDatabase() {
    const DuckDbLibrary& library = loadDuckDb();
    void* config = nullptr;
    bool hasFailed = library.createConfig(&config) != 0;
    // With one thread, rows are decoded as they are fetched, and none pile up in memory.
    for (const auto& [name, value] :
         {std::pair("autoinstall_known_extensions", "false"), std::pair("autoload_known_extensions", "false"),
          std::pair("enable_external_file_cache", "false"), std::pair("temp_directory", ""),
          std::pair("threads", "1")}) {
        hasFailed = hasFailed || library.setConfig(config, name, value) != 0;
    }
    void* database = nullptr;
    hasFailed = hasFailed || library.open(nullptr, &database, config, nullptr) != 0;
    library.destroyConfig(&config);
    return hasFailed ? nullptr : std::shared_ptr<void>(database, [](void* handle) { loadDuckDb().close(&handle); });
}

} // namespace

struct DuckDb::Connection {
    Connection() = default;
    Q_DISABLE_COPY_MOVE(Connection)
    ~Connection() {
        endQuery();
        loadDuckDb().disconnect(&handle);
    }

    void endQuery() {
        loadDuckDb().destroyResult(&result);
        loadDuckDb().destroyStatement(&statement);
    }

    void* handle = nullptr;
    void* statement = nullptr;
    DuckDbResult result;
};

bool isDuckDbAvailable() {
    return loadDuckDb().isComplete();
}

DuckDb::DuckDb(const QString& path) : m_file(path), m_database(isDuckDbAvailable() ? openDuckDbDatabase() : nullptr) {
    if (!m_database) {
        throw Error({path}, Text::tr("Reading Parquet needs the library libduckdb 1.5, which this installation lacks. "
                                     "Install Tiescope's package, or export the table as CSV."));
    }
    if (!m_file.open(QIODevice::ReadOnly)) {
        throw Error({path}, Text::tr("The file cannot be read: %1.").arg(m_file.errorString()));
    }
    m_connection = connect();
    startQuery("SET allowed_paths = [" + getFileLiteral() + ']');
    startQuery("SET enable_external_access = false");
    setMemoryLimit(getDefaultMemoryBudget());
}

DuckDb::~DuckDb() = default;

QString DuckDb::getFileLiteral() const {
    return QString("'/proc/self/fd/%1'").arg(m_file.handle());
}

std::unique_ptr<DuckDb::Connection> DuckDb::connect() const {
    auto connection = std::make_unique<Connection>();
    if (loadDuckDb().connect(m_database.get(), &connection->handle) != 0) {
        throw std::bad_alloc();
    }
    return connection;
}

Error DuckDb::convertError(const char* message) const {
    const QString cause = QString(message).section('\n', 0, 0).remove(getFileLiteral());
    if (cause.contains("Out of Memory")) {
        return {{m_file.fileName()},
                Text::tr("A part of the Parquet file does not fit into the memory limit."),
                ErrorHint::Memory};
    }
    return makeDamagedFileError(m_file.fileName(), "Parquet", cause);
}

void DuckDb::execute(Connection& connection, const QString& sql) const {
    const DuckDbLibrary& library = loadDuckDb();
    connection.endQuery();
    if (library.prepare(connection.handle, sql.toUtf8().constData(), &connection.statement) != 0) {
        throw convertError(library.getPrepareError(connection.statement));
    }
    if (library.executeStreaming(connection.statement, &connection.result) != 0) {
        throw convertError(library.getResultError(&connection.result));
    }
}

void DuckDb::startQuery(const QString& sql) {
    execute(*m_connection, sql);
}

void DuckDb::setMemoryLimit(std::uint64_t bytes) {
    execute(*connect(), QString("SET memory_limit = '%1B'").arg(bytes));
}

DuckDbChunk DuckDb::fetchChunk() {
    const DuckDbLibrary& library = loadDuckDb();
    void* handle = library.fetchChunk(m_connection->result);
    if (handle == nullptr) {
        if (const char* message = library.getResultError(&m_connection->result)) {
            throw convertError(message);
        }
        return {};
    }
    // A chunk's buffers belong to the database's allocator.
    DuckDbChunk chunk{.handle = {handle, [database = m_database](void* owned) { loadDuckDb().destroyChunk(&owned); }},
                      .rowCount = library.getRowCount(handle)};
    for (std::uint64_t column = 0; column < library.getColumnCount(handle); ++column) {
        void* vector = library.getVector(handle, column);
        chunk.columns.push_back({library.getValues(vector), library.getValidity(vector)});
    }
    return chunk;
}

} // namespace tiescope
