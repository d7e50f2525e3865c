#pragma once

#include "core/base/excluded_rows.h"
#include "core/store/label_tables.h"
#include "core/store/person_tables.h"

namespace tiescope {

/// Whether a person named the other as a friend.
enum class Label : std::int8_t { Unknown = -1, NotFriend = 0, Friend = 1 };

/// Which of the pairs that a label file does not list are non-friends. The rest are unknown.
enum class Coverage : std::uint8_t {
    Open,   ///< A respondent and anyone else
    Closed, ///< A respondent and anyone else in the file
    Listed, ///< None: the file has a label column
};

/// The metadata of an imported label file.
struct SurveyInfo {
    QString file;
    Coverage coverage = Coverage::Open;
    bool isUndirected = false;
    std::uint64_t selfPairCount = 0;    ///< Dropped rows in which someone named themselves.
    std::uint64_t excludedRowCount = 0; ///< Rows without a person or a label, and bad rows that were skipped.
    QString fingerprint;
};

/// A project's labels. The entries are sorted, and an undirected list holds each pair in both directions.
struct Survey {
    SurveyInfo info;
    LabelList list;
    ExcludedRows excludedRows;
};

/// Returns the stored key: "open", "closed" or "listed".
QString getCoverageKey(Coverage coverage);
/// Returns a translated explanation of `coverage`.
QString describeCoverage(Coverage coverage);

/// Returns nullopt if `project` has no survey. Throws Error if the stored coverage key is unknown.
std::optional<SurveyInfo> readSurveyInfo(const Project& project);

/// Overrides the survey's label of one pair with `label`, or removes the override if `label` is nullopt. Returns the
/// previous override, which undoes the edit when passed as `label`. Throws Error if `person` equals `other`.
std::optional<Label> editLabel(const QString& projectPath, const QString& person, const QString& other,
                               std::optional<Label> label, const RunContext& context);

/// Replaces the project's survey with `survey`, or removes it if that is nullopt. Returns the previous survey.
std::optional<Survey> replaceSurvey(const QString& projectPath, const std::optional<Survey>& survey,
                                    const RunContext& context);

} // namespace tiescope
