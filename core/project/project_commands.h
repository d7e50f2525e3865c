#pragma once

#include "core/dyads/extraction/extraction_settings.h"
#include "core/dyads/import/study_file.h"
#include "core/project/project_command.h"
#include "core/ties/import/attribute_file.h"
#include "core/ties/import/label_file.h"
#include "core/ties/import/log_import.h"

namespace tiescope {

/// Adds log files, creating the project if necessary. The report has the table "bad_rows".
ProjectCommand makeImportLogCommand(const QStringList& paths, const ImportOptions& options);

/// Replaces the survey with that of a label file. Undoable.
ProjectCommand makeImportLabelsCommand(const QString& path, const LabelOptions& options);

/// Replaces the attributes with those of a table of people. The report has only notices. Undoable.
ProjectCommand makeImportAttributesCommand(const QString& path, const AttributeOptions& options);

/// Sets the label of one pair of the log's people over the survey's, or without `label` removes that edit. Undoable.
ProjectCommand makeEditLabelCommand(const QString& person, const QString& other, std::optional<Label> label);

/// Stores `settings`. Undoable, except that merging ids that differ only in letter case is permanent.
ProjectCommand makeChangeSettingsCommand(const TiesSettings& settings, bool shouldMergeCase = false);

/// Copies a saved model of ties into the project.
ProjectCommand makeImportModelCommand(const QString& path);

/// Replaces the study, creating the project if necessary. The report describes the study.
ProjectCommand makeImportStudyCommand(const QString& path, const StudyOptions& options);

/// Computes the study's features from its recordings. Finished traces stay stored if this is cancelled.
ProjectCommand makeExtractFeaturesCommand(const ExtractionSettings& settings);

/// Searches `directory` for the study's missing files, and stores the paths that it finds.
ProjectCommand makeLocateFilesCommand(const QString& directory);

} // namespace tiescope
