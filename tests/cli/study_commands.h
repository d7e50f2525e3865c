#pragma once

#include "run_cli.h"
#include "tests/support/recordings.h"

#include <QJsonObject>

namespace tiescope {

/// The non-empty cells of `dyads features`, by person and feature.
using FeatureValues = std::map<std::pair<std::string, std::string>, double>;

FeatureValues readFeatureValues(const QString& project);

/// Returns the JSON report of `dyads extract`.
QJsonObject runExtraction(const QString& project, const QStringList& options = {});

/// Imports `table` as study.csv, and returns the JSON report of its extraction.
QJsonObject importAndExtract(const TemporaryProject& fixture, const QString& table, const QStringList& options = {});

/// Returns the note in `report` on one stream of `person`, or an empty string.
std::string findStreamNote(const QJsonObject& report, const QString& person, const QString& stream);

/// Returns a table of face scores at 10 frames a second. Each row has its time and then `getScores(frame)`.
std::string makeFaceScores(const std::string& header, double startSeconds, int frameCount,
                           const std::function<std::string(int)>& getScores);

/// Writes `bytes` to the relative path `name` in `fixture`, creating parent directories.
void writeFile(const TemporaryProject& fixture, const QString& name, std::string_view bytes);

} // namespace tiescope
