#pragma once

#include "core/base/message.h"
#include "core/ties/log/layer.h"
#include "core/ties/log/settings.h"

namespace tiescope {

/// The stored totals and properties of a project's log, available without reading its chunks.
struct LogSummary : LogTotals {
    std::vector<Layer> layers; ///< In the order of their first imports. Never empty.
    bool isRelative = false;   ///< Times count from the start of a study, in all layers alike.
    bool isCaseMerged = false; ///< Ids that differ only in letter case are one person.
    std::uint64_t personCount = 0;
    std::uint64_t placeCount = 0;
    /// The number of ids that differ from an earlier id only in letter case.
    std::uint64_t caseVariantCount = 0;
    Message caseVariantExample;
    /// A hash that identifies the log's content, whatever the order of the imports that led to it.
    QString fingerprint;
    /// A hash of the person ids, which unlike the chunks have no checksum of their own.
    QString peopleFingerprint;

    /// Replaces the layers, and the totals with their sums.
    void setLayers(std::vector<Layer> newLayers);
    /// Returns the summary of one layer, with all people and places.
    [[nodiscard]] LogSummary selectLayer(std::size_t layerIndex) const;
    /// Returns the index of the layer with `name`, if there is one.
    [[nodiscard]] std::optional<std::size_t> findLayer(const QString& name) const;
    /// Whether any layer has the optional column for `role`.
    [[nodiscard]] bool hasRole(Role role) const;
    /// Whether any layer derives meetings, which depend on the bin width.
    [[nodiscard]] bool derivesMeetings() const;

    /// Returns the time from the start of the week to `wallTime`. Weeks start on Monday at 0:00 or, with relative
    /// times, at the start of the study.
    [[nodiscard]] Micros computeTimeOfWeek(Micros wallTime) const {
        const Micros shifted = wallTime + (isRelative ? 0 : 3 * oneDay);
        return shifted - floorDivide(shifted, oneWeek) * oneWeek;
    }

    /// Returns the clock that defines the log's days and weekdays: UTC for relative times, otherwise the project's
    /// zone.
    [[nodiscard]] ZoneClock makeClock(const TiesSettings& settings) const;
};

/// Returns the index of the layer that the user calls `name`. Throws Error if there is none.
std::size_t requireLayer(const LogSummary& log, const QString& name);

/// Formats `wallTime` as "2013-12-02 11:00:20" or, if `isRelative`, as "Day 3, 11:00:20".
QString formatWallTime(Micros wallTime, bool isRelative);

/// Returns nullopt if the project has no log. Throws if a stored value is out of range.
std::optional<LogSummary> readLogSummary(const Project& project);
/// Stores `summary`, or records that the project has no log if it has no layers.
void writeLogSummary(Project& project, const LogSummary& summary);

} // namespace tiescope
