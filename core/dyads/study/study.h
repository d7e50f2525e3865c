#pragma once

#include "core/base/excluded_rows.h"
#include "core/report/report.h"
#include "core/store/study_tables.h"

#include <QMap>

#include <span>

namespace tiescope {

/// Identifies how the features of one set were extracted.
struct ExtractionMethod {
    QString identifier; ///< Equal for comparable values. Empty in a project extracted by version 0.1.0.
    QString settings;   ///< Stored by every version, and compared if an `identifier` is empty.
};

/// People in dyads, with each person's affiliation rating and features.
struct Study : StudyTables {
    QString file;
    std::optional<double> outcomeAlpha; ///< Cronbach's alpha, if the outcome is the mean of items.
    bool usesRoleIds = false;           ///< Every dyad has the same two ids, so they denote roles, not people.
    bool isSimulated = false;
    MessageList notices; ///< Notices from the import of the table.
    QString fingerprint;
    MessageList extractionNotices;
    QStringList protectedFiles;                        ///< All inputs of the project. Exports must not overwrite them.
    ExcludedRows excludedRows;                         ///< Set on import; readStudy() leaves it empty.
    QJsonObject importChoices;                         ///< The defaults of the next import; see import_choices.h.
    QMap<QString, ExtractionMethod> extractionMethods; ///< By feature set.

    /// Returns the feature called `name`, ignoring case, or null if there is none.
    [[nodiscard]] const StudyFeature* findFeature(const QString& name) const;

    /// Returns for each row the index of the other row of its dyad, or nullopt if there is none.
    [[nodiscard]] std::vector<std::optional<std::size_t>> findPartnerRows() const;

    /// Returns a feature whose value in each row is the partner's value of `feature`. `partners` is the result of
    /// findPartnerRows().
    [[nodiscard]] StudyFeature makePartnerFeature(const StudyFeature& feature,
                                                  std::span<const std::optional<std::size_t>> partners) const;

    /// Returns the paths of the study table and of all recordings, without duplicates.
    [[nodiscard]] QStringList listInputFiles() const;
    [[nodiscard]] bool hasRecordings() const;
    /// Whether any stream of any row is still waiting for feature extraction.
    [[nodiscard]] bool hasPendingExtraction() const;

    /// Recomputes `fingerprint` from the ids, outcomes and features.
    void updateFingerprint();
    /// Returns the report field that identifies this study by its fingerprint.
    [[nodiscard]] std::vector<ReportField> makeProvenanceFields() const;
};

/// Returns the study of the open `project`, or nullopt if it has none.
std::optional<Study> readStudy(const Project& project);

/// Opens the project at `projectPath` and returns its study, or nullopt if it has none.
std::optional<Study> findStudy(const QString& projectPath, const RunContext& context);
/// Like findStudy(), but throws Error if the project has no study.
Study requireStudy(const QString& projectPath, const RunContext& context);

/// Replaces the study tables and the property `dyads.study` of the open `project`.
void writeStudy(Project& project, const Study& study);

/// Replaces the study and its excluded rows in the project at `projectPath`, which is created if it does not exist.
void storeStudy(const QString& projectPath, const Study& study, const RunContext& context);

} // namespace tiescope
