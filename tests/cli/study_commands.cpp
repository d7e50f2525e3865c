#include "study_commands.h"

#include <QDir>
#include <QJsonArray>

#include <format>

namespace tiescope {

FeatureValues readFeatureValues(const QString& project) {
    const CliResult result = runCli({"dyads", "features", project});
    REQUIRE(result.exitCode == 0);
    const QList<QByteArray> lines = result.standardOutput.trimmed().split('\n');
    const QList<QByteArray> names = lines.front().trimmed().split(',');
    FeatureValues values;
    for (const QByteArray& line : lines.mid(1)) {
        const QList<QByteArray> cells = line.trimmed().split(',');
        for (qsizetype column = 2; column < cells.size(); ++column) {
            if (!cells[column].isEmpty()) {
                values[{cells[1].toStdString(), names[column].toStdString()}] = cells[column].toDouble();
            }
        }
    }
    return values;
}

QJsonObject runExtraction(const QString& project, const QStringList& options) {
    return runCliJson(QStringList{"dyads", "extract", project} + options);
}

QJsonObject importAndExtract(const TemporaryProject& fixture, const QString& table, const QStringList& options) {
    runCliJson({"dyads", "import", fixture.projectPath(), fixture.writeFile("study.csv", table.toStdString())});
    return runExtraction(fixture.projectPath(), options);
}

std::string findStreamNote(const QJsonObject& report, const QString& person, const QString& stream) {
    for (const QJsonValue note : report["notes"].toArray()) {
        if (note["person"] == person && note["stream"] == stream) {
            return note["note"].toString().toStdString();
        }
    }
    return {};
}

std::string makeFaceScores(const std::string& header, double startSeconds, int frameCount,
                           const std::function<std::string(int)>& getScores) {
    std::string table = "time," + header + '\n';
    for (int frame = 0; frame < frameCount; ++frame) {
        table += std::format("{:.1f},{}\n", startSeconds + frame / 10.0, getScores(frame));
    }
    return table;
}

void writeFile(const TemporaryProject& fixture, const QString& name, std::string_view bytes) {
    QFileInfo(fixture.filePath(name)).dir().mkpath(".");
    std::ignore = fixture.writeFile(name, bytes);
}

} // namespace tiescope
