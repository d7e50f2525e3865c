#include "core/dyads/analyses/dyad_prediction.h"
#include "core/dyads/analyses/dyad_timeline.h"
#include "core/dyads/analyses/stream_overview.h"
#include "core/dyads/analyses/study_overview.h"
#include "core/store/excluded_rows_table.h"
#include "core/ties/analyses/activity.h"
#include "core/ties/analyses/network_analysis.h"
#include "core/ties/analyses/overview.h"
#include "core/ties/analyses/pair_list.h"
#include "core/ties/log/chunk_index.h"
#include "targets.h"

#include <QFile>

#include <SQLiteCpp/SQLiteCpp.h>
#include <SQLiteCpp/VariadicBind.h>

#include <cstring>

namespace tiescope {

namespace {

constexpr const char* releasedProjectPath = TIESCOPE_TEST_DATA "/format-1.tiescope";

class FuzzByteReader {
public:
    explicit FuzzByteReader(std::string_view bytes) : m_bytes(bytes) {}

    [[nodiscard]] bool isEmpty() const { return m_bytes.empty(); }

    template <typename Number = std::uint8_t>
    Number consume() {
        Number number{};
        m_bytes.remove_prefix(m_bytes.copy(reinterpret_cast<char*>(&number), sizeof number));
        return number;
    }

private:
    std::string_view m_bytes;
};

void decodeAndIndexChunk(std::string_view packed) {
    static const std::array<PersonId, 3> people{PersonId{1}, PersonId{2}, PersonId{3}};
    static const LogMetadata log{{.layers = {{}}, .personCount = 200, .placeCount = 200}};
    const PackedChunk chunk(packed);
    const LogChunk decodedChunk = chunk.unpackAll();
    ChunkInfo info{.memberCount = decodedChunk.members.size()};
    for (const Entry& entry : decodedChunk.entries) {
        if (entry.kind == EntryKind::StartsEvent) {
            info.firstTime = info.eventCount++ == 0 ? entry.time : info.firstTime;
            info.lastTime = entry.time;
        }
    }
    const LogIndex index{.people = people};
    const std::vector<bool> requestedPeople;
    ChunkIndex result{.memberships = {{}}};
    const std::vector<std::uint32_t> personRanks;
    ChunkIndexer(index, log, requestedPeople, personRanks).indexChunk(chunk, info, 0, result);
}

/// Packs the '|'-separated parts of `bytes` as the 15 chunk columns, since checksums reject nearly every raw mutation.
std::string packBytesAsColumns(std::string_view bytes) {
    ColumnPacker packer;
    for (int column = 0; column < 15; ++column) {
        FuzzByteReader reader(bytes.substr(0, bytes.find('|')));
        bytes.remove_prefix(std::min(bytes.size(), bytes.substr(0, bytes.find('|')).size() + 1));
        std::vector<std::uint64_t> values;
        while (!reader.isEmpty()) {
            const std::uint8_t firstByte = reader.consume();
            values.push_back(firstByte == UINT8_MAX ? reader.consume<std::uint64_t>() : firstByte % 48);
        }
        packer.addColumn(values, [](std::uint64_t value) { return value; });
    }
    return packer.takePackedBytes();
}

std::vector<std::string> queryFirstColumn(SQLite::Database& database, const std::string& sql) {
    std::vector<std::string> texts;
    for (SQLite::Statement rows(database, sql); rows.executeStep();) {
        texts.push_back(rows.getColumn(0).getString());
    }
    return texts;
}

/// Mutates bytes of `value`. If `isPacked`, as for a cached result, mutates the payload and recomputes the checksum.
std::string mutateStoredValue(std::string value, bool isPacked, FuzzByteReader& reader) {
    if (isPacked) {
        value = std::string(ColumnUnpacker(value, 1).readByteColumn(0));
    }
    const std::size_t position = reader.consume<std::uint16_t>() % (value.size() + 1);
    value.replace(position, reader.consume() % 2, reader.consume() % 3, reader.consume<char>());
    ColumnPacker packer;
    packer.addByteColumn(value);
    return isPacked ? packer.takePackedBytes() : value;
}

void mutateDatabase(SQLite::Database& database, FuzzByteReader& reader) {
    const auto pickQueryResult = [&](const std::string& sql) {
        const std::vector<std::string> choices = queryFirstColumn(database, sql);
        return choices.empty() ? "NULL" : choices[reader.consume() % choices.size()];
    };
    const std::string table = pickQueryResult("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name");
    const std::string column = pickQueryResult("SELECT name FROM pragma_table_info('" + table + "')");
    const std::string key = table == "properties" ? "name" : (table == "label_edits" ? "person" : "rowid");
    const std::string whereClause =
        " WHERE " + key + " = " + pickQueryResult("SELECT quote(" + key + ") FROM " + table);
    SQLite::Statement update(database, "UPDATE " + table + " SET " + column + " = ?" + whereClause);
    switch (const int mutationKind = reader.consume() % 6) {
    case 0:
        database.exec("DELETE FROM " + table + whereClause);
        return;
    case 1:
    case 2:
        update.bind(1,
                    mutationKind == 1 ? std::int64_t{reader.consume<std::int8_t>()} : reader.consume<std::int64_t>());
        break;
    case 3:
        update.bind(1, reader.consume<double>());
        break;
    default:
        const std::string value =
            mutateStoredValue(pickQueryResult("SELECT " + column + " FROM " + table + whereClause),
                              table == "results" && column == "content", reader);
        mutationKind == 4 ? update.bind(1, value) : update.bind(1, value.data(), static_cast<int>(value.size()));
    }
    update.exec();
}

} // namespace

void fuzzChunk(std::string_view bytes) {
    try {
        decodeAndIndexChunk(bytes.starts_with('\x28') ? std::string(bytes) : packBytesAsColumns(bytes));
    } catch (const CorruptColumnsError&) {
        throw Error(QString("damaged"));
    }
}

void fuzzProject(std::string_view bytes) {
    const QString project = writeFuzzFile("tampered.tiescope", {});
    QFile::remove(project);
    QFile::copy(releasedProjectPath, project);
    QFile::setPermissions(project, QFile::ReadOwner | QFile::WriteOwner);
    try {
        SQLite::Database database(project.toStdString(), SQLite::OPEN_READWRITE);
        database.exec("PRAGMA synchronous = OFF; BEGIN");
        FuzzByteReader reader(bytes.substr(0, 64));
        while (!reader.isEmpty()) {
            mutateDatabase(database, reader);
        }
        database.exec("COMMIT");
    } catch (const std::exception&) {
        throw Error(QString("SQLite refuses the change"));
    }
    const RunContext context = makeFuzzContext();
    const Study study = requireStudy(project, context);
    describeStudy(study);
    makeStreamStateTable(study);
    computeDyadTimeline(project, study, {.dyad = study.rows.empty() ? "" : study.rows.front().dyad}, context);
    readProject(project, context, readExcludedRows);
    const TiesData data(project, context);
    describeLog(data);
    describeActivity(data, context);
    describeAttributes(data, context);
    makePairReportTable(data, listPairs(data, {}, context), context);
    inferNetwork(data, {.threshold = ThresholdRule::Significance}, context);
    inferNetwork(data, {.score = "surprise", .threshold = ThresholdRule::KMeans}, context);
}

void fuzzModel(std::string_view bytes) {
    static const Study study = requireStudy(releasedProjectPath, makeFuzzContext());
    static const TiesData data(releasedProjectPath, makeFuzzContext());
    const QString file = writeFuzzFile("model.json", bytes);
    if (bytes.contains("tie-model")) {
        inferNetwork(data, {.modelPath = file}, makeFuzzContext());
    } else {
        applySavedModel(study, file);
    }
}

} // namespace tiescope
