#pragma once

#include "core/dyads/import/study_file.h"
#include "core/ties/dataset/ties_data.h"
#include "core/ties/import/attribute_file.h"
#include "core/ties/import/label_file.h"
#include "core/ties/import/log_import.h"

namespace tiescope {

/// The first rows of a file, as an import with the given options would parse them.
struct ImportPreview {
    TableLayout layout; ///< Empty if the file cannot be read as a table.
    std::map<std::size_t, std::size_t>
        roles;         ///< By column: a Role, a study role index, or 0 to 2 for person, other and label.
    QStringList times; ///< The sample rows' times in the project's time zone. Empty where unparsable.
    QString summary;
    std::optional<Error> blockingError; ///< The error to resolve before the file can be imported.
};

/// Previews the import of the log at `path`. `projectPath` is the project that it would be added to, if any. The
/// preview functions return an Error in `blockingError` instead of throwing it.
ImportPreview previewLog(const QString& path, const ImportOptions& options, const RunContext& context,
                         const QString& projectPath = {});
ImportPreview previewLabels(const QString& path, const LabelOptions& options, const RunContext& context);

ImportPreview previewAttributes(const TiesData& data, const QString& path, const AttributeOptions& options,
                                const RunContext& context);
ImportPreview previewStudy(const QString& path, const StudyOptions& options, const RunContext& context);

/// File paths, grouped by how they should be opened or imported.
struct ClassifiedFiles {
    QString projectPath;
    QString studyPath;
    QStringList logPaths;
    QString labelsPath;
    QString attributesPath;
};

/// Classifies `files` by their contents. A table without a time column is a study if it has an outcome or features,
/// person attributes if its ids are unique and its values recur, and labels if it has at most three columns or is not a
/// list of pairs. Any other table, or an unreadable file, is treated as a log.
ClassifiedFiles classifyFiles(const QStringList& files);

} // namespace tiescope
