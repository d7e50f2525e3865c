#pragma once

#include "core/tabular/table_source.h"

namespace tiescope {

inline bool hasParquetSignature(std::string_view head) {
    // A column name can also start with these letters.
    return head.starts_with("PAR1") && head.size() > 4 && static_cast<unsigned char>(head[4]) < ' ' &&
           !std::string_view("\t\r\n").contains(head[4]);
}

/// Opens a Parquet file. Structs and lists follow the rules of JSON.
std::unique_ptr<TableSource> openParquet(const QString& path, const ReadOptions& options,
                                         const ColumnNamePredicate& isKnownName);

QStringList listParquetSheets(const QString& path);

} // namespace tiescope
