#include "study_tables.h"

namespace tiescope {

namespace {

QStringList buildImportArguments(const TemporaryProject& fixture, const QStringList& lines) {
    return {"dyads", "import", fixture.projectPath(),
            fixture.writeFile("study.csv", (lines.join('\n') + '\n').toStdString())};
}

} // namespace

QJsonObject importStudyLines(const TemporaryProject& fixture, const QStringList& lines, const QStringList& options) {
    return runCliJson(buildImportArguments(fixture, lines) + options);
}

std::string captureImportError(const TemporaryProject& fixture, const QStringList& lines, const QStringList& options) {
    const CliResult result = runCli(buildImportArguments(fixture, lines) + options);
    CHECK(result.exitCode != 0);
    return result.standardError;
}

QString drawNoiseCells(Random& random, int count) {
    QStringList cells;
    while (cells.size() < count) {
        cells << QString::number(random.nextNormal(), 'f', 4);
    }
    return cells.join(',');
}

} // namespace tiescope
