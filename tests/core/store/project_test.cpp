#include "core/base/random.h"
#include "tests/support/fixtures.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace tiescope {

namespace {

void runSql(const QString& path, const std::string& sql) {
    SQLite::Database(path.toStdString(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE).exec(sql);
}

} // namespace

TEST_CASE("Non-project files and newer project formats are rejected and not modified") {
    const TemporaryProject fixture;
    const auto captureImportError = [&] {
        const QByteArray before = readFileBytes(fixture.projectPath());
        const std::string message =
            captureErrorMessage([&] { importLog(fixture.projectPath(), {getTestDataPath("clean.csv")}, {}, {}); });
        CHECK(readFileBytes(fixture.projectPath()) == before);
        return message;
    };
    SECTION("empty file or text file") {
        std::ignore = fixture.writeFile("test.tiescope", GENERATE("", "event,time,person\n"));
        CHECK_THAT(captureImportError(), Catch::Contains("not a Tiescope project"));
    }
    SECTION("unrelated SQLite database") {
        runSql(fixture.projectPath(), "CREATE TABLE people (name)");
        CHECK_THAT(captureImportError(), Catch::Contains("not a Tiescope project"));
    }
    SECTION("newer format version") {
        createProject(fixture.projectPath());
        runSql(fixture.projectPath(), "PRAGMA user_version = " + std::to_string(Project::formatVersion + 1));
        CHECK_THAT(captureImportError(), Catch::Contains("newer version"));
    }
}

TEST_CASE("A bit flip in a chunk is detected or does not affect the features") {
    const TemporaryProject fixture;
    importLog(fixture.projectPath(), {getTestDataPath("clean.csv")}, {}, {});
    const PairValues expectedPairs = fixture.computePairValues();
    std::string chunk;
    readProject(fixture.projectPath(), {}, [&](const Project& transaction) {
        chunk = readChunk(transaction, readChunkInfos(transaction).front().id);
    });
    Random random(1);
    int detectedCount = 0;
    for (int trial = 0; trial < 60; ++trial) {
        QByteArray corruptedChunk = QByteArray::fromStdString(chunk);
        char& byte = corruptedChunk.data()[random.nextIntegerBelow(chunk.size())];
        byte = static_cast<char>(byte ^ (1 << random.nextIntegerBelow(8)));
        runSql(fixture.projectPath(), "PRAGMA synchronous = OFF; UPDATE log_chunks SET columns = x'" +
                                          corruptedChunk.toHex().toStdString() + "'");
        try {
            const PairValues actualPairs = fixture.computePairValues();
            CHECK(actualPairs == expectedPairs);
        } catch (const Error& error) {
            CHECK_THAT(error.what(), Catch::Contains("damaged"));
            ++detectedCount;
        }
    }
    CHECK(detectedCount > 30);
}

TEST_CASE("An import cancelled at any stage leaves the project unchanged") {
    const TemporaryProject fixture;
    importLog(fixture.projectPath(), {getTestDataPath("clean.csv")}, {}, {});
    const QByteArray before = readFileBytes(fixture.projectPath());
    const QString stage = GENERATE("Reading the stored log", "Reading milliseconds.csv", "Storing the log");
    const std::stop_source source;
    const auto stopAtStage = [&](const Progress& progress) {
        if (progress.stageTitle == stage) {
            source.request_stop();
        }
    };
    CHECK_THROWS_AS(importLog(fixture.projectPath(), {getTestDataPath("same/milliseconds.csv")}, {},
                              {source.get_token(), stopAtStage}),
                    Cancelled);
    CHECK(readFileBytes(fixture.projectPath()) == before);
}

TEST_CASE("Lazy loading fails after another process has modified the project") {
    const TemporaryProject fixture;
    fixture.importLogText("time,person,other\n1301061600,b,c\n");
    const TiesData data = fixture.loadTiesData();
    CHECK(data.getPersonNames({}).size() == 2);
    fixture.importLogText("time,person,other\n1301061600,a,b\n");
    CHECK_THAT(captureErrorMessage([&] { std::ignore = data.getPairEngine({}); }),
               Catch::Contains("Another program has changed"));
}

} // namespace tiescope
