#pragma once

#include "core/base/time.h"
#include "core/report/report.h"
#include "core/store/project.h"

namespace tiescope {

/// The time bin, lag and zone settings of a project. Each can change without importing the log again.
struct TiesSettings {
    Micros binWidth = 10 * oneMinute;
    std::optional<Micros> maxLag = oneWeek; ///< If unset, autocorrelation sums over all lags.
    QString timeZone = "UTC";
    /// The user has not chosen `timeZone`, so imports infer it from the UTC offsets of their dates.
    bool isZoneInferred = true;
    /// The keys of the features, and "answers", that the combined models do not use.
    QStringList excludedInputs;

    /// The setters parse user input, such as "10m", "7d" or "Europe/Berlin", and throw Error if it is invalid.
    void setBinWidth(const QString& text);
    void setMaxLag(const QString& text);
    void setTimeZone(const QString& name);

    /// Throws Error if `maxLag` is shorter than `binWidth`.
    void validate() const;

    /// Returns `maxLag` in the format that setMaxLag() accepts, or "all" if it is unset.
    [[nodiscard]] QString formatMaxLag() const { return maxLag ? formatDuration(*maxLag) : "all"; }
    [[nodiscard]] std::int64_t maxLagInBins() const {
        return (maxLag ? *maxLag : latestTime - earliestTime) / binWidth;
    }
    [[nodiscard]] std::vector<ReportField> makeReportFields() const;

    bool operator==(const TiesSettings&) const = default;
};

/// Returns the stored settings, or the defaults if the project has none.
TiesSettings readSettings(const Project& project);
/// Validates and stores `settings`. It does not rebuild the log; changeSettings() does.
void writeSettings(Project& project, const TiesSettings& settings);

} // namespace tiescope
