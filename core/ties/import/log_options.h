#pragma once

#include "core/tabular/table_source.h"
#include "core/tabular/time_column.h"
#include "core/ties/log/layer.h"

#include <map>

namespace tiescope {

/// The user's column for each role: a header, a 1-based column number, or `noColumnKeyword`. Role::Members takes a
/// comma-separated list.
using ColumnChoices = std::map<Role, QString>;

/// How to read one log file. Whatever is unset or empty is detected.
struct LogFileOptions {
    ReadOptions read;
    ColumnChoices columns;
    TimeOptions time;
    QString layer;
    std::optional<bool> isDirected;
    std::optional<TimeUnit> durationUnit;
    std::optional<double> radius;      ///< The metres within which two positions meet.
    std::optional<char> listSeparator; ///< Between several people in one cell; 0 if a cell is always one person.

    [[nodiscard]] QJsonObject toJson() const;
    static LogFileOptions fromJson(const QJsonObject& json);
};

/// Parses a distance such as "25", "25 m" or "1.5km" into metres. Throws Error unless it is from 0.1 m to 1,000 km.
double parseRadius(const QString& text);

} // namespace tiescope
