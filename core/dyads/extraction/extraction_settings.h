#pragma once

#include "core/store/project.h"

#include <QMap>
#include <QStringList>

namespace tiescope {

/// The options of feature extraction, stored in the project property "dyads.extraction".
struct ExtractionSettings {
    QString dictionary;                  ///< The path of a custom dictionary, or empty.
    QString expressionModel;             ///< A file or directory; empty for the downloaded model, "none" for none.
    QString encoding;                    ///< Of the transcripts and the dictionary; empty for Unicode.
    double maxMissingFaceFraction = 0.1; ///< Blinks are invalid if a larger fraction of frames has no face.
    double minTrackedSeconds = 300;      ///< The continuous tracking time that valid blinks require.
    bool usesPaperFeaturesOnly = false;  ///< Omits the features that Tiescope adds to the paper's.
    QStringList specifiedKeys; ///< For mergeStoredSettings(): the JSON keys of the settings that the user gave.
};

/// Serializes `settings` with absolute paths.
QJsonObject toJson(const ExtractionSettings& settings);
/// The inverse of toJson(). Missing keys get their default values.
ExtractionSettings parseExtractionSettings(const QJsonObject& stored);

/// Returns the settings of the last extraction, with paths resolved.
ExtractionSettings readExtractionSettings(const Project& project);
void writeExtractionSettings(Project& project, const ExtractionSettings& settings);

/// Returns the project's settings, with those in `settings.specifiedKeys` taken from `settings`.
ExtractionSettings mergeStoredSettings(const ExtractionSettings& settings, const QString& projectPath,
                                       const RunContext& context);

/// For the key of each extracted feature set, an identifier of how its values were made.
using ExtractionMethods = QMap<QString, QString>;

/// Returns nullopt until an extraction by Tiescope 0.2.0 or later has finished.
std::optional<ExtractionMethods> readExtractionMethods(const Project& project);
void writeExtractionMethods(Project& project, const ExtractionMethods& methods);

} // namespace tiescope
