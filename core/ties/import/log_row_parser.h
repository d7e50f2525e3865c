#pragma once

#include "core/store/import_tables.h"
#include "core/tabular/id_cells.h"
#include "core/ties/import/log_columns.h"
#include "core/ties/import/placeholder_times.h"
#include "core/ties/import/staged_log.h"
#include "core/ties/import/zone_inference.h"

namespace tiescope {

/// The column mapping and value formats of one log file.
struct LogRowFormat {
    LogColumns columns;
    TimeColumn times;
    NumberStyle numberStyle; ///< The format of the count columns.
    MissingValueMatcher isMissing;
    IdCellReader ids;
    PlaceholderTimes placeholderTimes;
    QTimeZone zone;
    /// For each of `columns.members`: the person in a presence matrix, and otherwise the side.
    std::vector<std::string> memberLabels;
    bool hasSides = false; ///< The members' sides are their teams.
};

/// Where the rows of a file go.
struct RowTarget {
    std::uint16_t importId = 0;
    QString layerName; ///< Unless a column names the layer.
};

/// What parsing learns about a whole file.
struct ParsedFileFacts {
    /// Without the counts of TableReader. Each further person that a row lists counts as a row read.
    ImportRowCounts rowCounts;
    UtcOffsetSamples offsets;
    QStringList layers;        ///< Those that received rows.
    bool hasFineTimes = false; ///< Some time is not a whole minute.
};

/// Returns a parser that adds rows to `log` and updates `facts`. All arguments must outlive the parser.
std::unique_ptr<BlockParser> makeLogRowParser(const LogRowFormat& format, const RowTarget& target, StagedLog& log,
                                              ParsedFileFacts& facts);

} // namespace tiescope
