#pragma once

#include <QStringList>

#include <simdjson.h>

#include <optional>
#include <vector>

namespace tiescope {

/// A table that a single JSON object holds in another form than records. All columns have the same length.
struct JsonColumns {
    QStringList names;
    std::vector<std::vector<simdjson::dom::element>> columns;
};

/// Returns the table if `document` is an object of equally long lists of values, or has pandas' orientation "columns"
/// or "split".
std::optional<JsonColumns> findJsonColumns(simdjson::dom::object document);

/// Whether `document` maps ids to records, as with pandas' orientation "index": it has several members, and all are
/// objects that start with the same key.
bool hasKeyedRecords(simdjson::dom::object document);

} // namespace tiescope
