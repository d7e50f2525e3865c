#pragma once

#include "core/io/text_source.h"
#include "core/tabular/record_source.h"

namespace tiescope {

/// Whether `text` starts with a JSON object, or with a list of objects or lists. Consumes nothing.
bool startsWithJsonTable(TextSource& text);

/// Returns a reader of JSON or JSON Lines. Nested objects become columns, and one nested list of objects, which
/// `sheet` can name, gives a row for each element. The reader's applyLimits() also calls `applyLimitsToText`.
std::unique_ptr<RecordReader> makeJsonReader(std::unique_ptr<ProgressByteSource> text, const QString& path,
                                             const QString& sheet, const ColumnNamePredicate& isKnownName,
                                             std::function<void(const RunContext&)> applyLimitsToText = {});

/// Returns the values that makeJsonReader() accepts as its `sheet`.
QStringList listJsonSheets(std::unique_ptr<ProgressByteSource> text, const QString& path);

} // namespace tiescope
