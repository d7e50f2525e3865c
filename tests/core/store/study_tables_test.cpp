#include "core/base/ids.h"
#include "core/store/stored_paths.h"
#include "core/store/study_tables.h"
#include "tests/support/fixtures.h"

#include <QFile>

namespace tiescope {

TEST_CASE("The files and streams of an extractor without a column in study_recordings are stored") {
    const auto kind = fromIndex<TraceKind>(200);
    const auto stream = fromIndex<Stream>(201);
    const TemporaryProject fixture;
    const QString path = fixture.writeFile("pulse.csv", "bpm\n60\n");
    const auto storeRow = [&](const QString& projectPath, const QString& listedPath) {
        StudyRow row{.dyad = "1", .person = "a"};
        row.recordings.addFile(kind, listedPath);
        row.streams[stream] = {StreamStatus::State::Partial, "note"};
        changeOrCreateProject(projectPath, {}, [&](Project& project) { replaceStudyTables(project, {.rows = {row}}); });
    };
    const auto checkStoredRow = [&](const QString& projectPath, const QString& expectedPath) {
        readProject(projectPath, {}, [&](const Project& project) {
            const StudyRow row = readStudyTables(project).rows.at(0);
            CHECK(row.recordings.getFile(kind) == expectedPath);
            CHECK(row.streams[stream].state == StreamStatus::State::Partial);
            CHECK(row.streams[stream].note == "note");
            CHECK(readTraceContent(project, {expectedPath, kind}) == "content");
            CHECK(project.listInputFiles().contains(expectedPath));
        });
    };
    storeRow(fixture.projectPath(), path);
    changeProject(fixture.projectPath(), {},
                  [&](Project& project) { writeTrace(project, {.key = {path, kind}, .content = "content"}); });

    SECTION("the trace is kept while its file is listed") {
        storeRow(fixture.projectPath(), path);
        checkStoredRow(fixture.projectPath(), path);
        storeRow(fixture.projectPath(), {});
        readProject(fixture.projectPath(), {}, [](const Project& project) {
            CHECK(readStudyTables(project).rows.at(0).recordings.files.isEmpty());
            CHECK(readTraceOrigins(project).empty());
        });
    }
    SECTION("the path follows a copy of the directory") {
        const TemporaryProject copy;
        REQUIRE(QFile::copy(fixture.projectPath(), copy.projectPath()));
        const QString copiedPath = copy.writeFile("pulse.csv", "bpm\n60\n");
        checkStoredRow(copy.projectPath(), copiedPath);
        changeProject(copy.projectPath(), {}, rebaseStoredPaths);
        checkStoredRow(copy.projectPath(), copiedPath);
    }
    SECTION("the trace of a missing file moves to its new path") {
        REQUIRE(QFile::remove(path));
        storeRow(fixture.projectPath(), fixture.filePath("moved/pulse.csv"));
        checkStoredRow(fixture.projectPath(), fixture.filePath("moved/pulse.csv"));
    }
}

} // namespace tiescope
