#pragma once

#include "core/store/project.h"

namespace tiescope {

/// The numbers of a file's rows that were read, and that were excluded for each reason.
struct ImportRowCounts {
    std::uint64_t readRowCount = 0;
    std::uint64_t missingPersonCount = 0;
    std::uint64_t selfContactCount = 0;
    std::uint64_t missingPlaceCount = 0;
    std::uint64_t malformedCount = 0;
    std::uint64_t missingTimeCount = 0;
    std::uint64_t zeroWeightCount = 0;

    void addRowCounts(const ImportRowCounts& other);
    [[nodiscard]] std::uint64_t countExcludedRows() const {
        return missingPersonCount + selfContactCount + missingPlaceCount + malformedCount + missingTimeCount +
               zeroWeightCount;
    }
};

/// One imported log file.
struct ImportRecord {
    std::int64_t id = 0; ///< From 1.
    QString file;
    ImportRowCounts rowCounts;
    std::uint64_t fileBytes = 0;
    QString fingerprint; ///< A hash of the content and of how it was read.
    QJsonObject details; ///< An ImportDetails. Empty for an import of format 1.
};

/// Returns the imports in the order of their ids.
std::vector<ImportRecord> readImports(const Project& project);
void addImport(Project& project, const ImportRecord& record);
void removeImport(Project& project, std::int64_t importId);

} // namespace tiescope
