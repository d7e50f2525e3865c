#pragma once

#include "core/io/text_source.h"
#include "core/tabular/table_source.h"

namespace tiescope {

/// Detects the layout of delimited `text` from its first MiB. Throws Error, naming `path`, if it is not valid in the
/// options' encoding.
std::unique_ptr<TableSource> openDelimitedText(std::unique_ptr<TextSource> text, const QString& path,
                                               const ReadOptions& options, const ColumnNamePredicate& isKnownName);

} // namespace tiescope
