#pragma once

#include "core/ties/import/label_layouts.h"

namespace tiescope {

/// Throws Error, naming `path`, if no labelled pair consists of two of the sorted `logIds` in any letter case. Such
/// labels belong to another study, or use other ids.
void requireLabelsOfLog(const ParsedLabels& labels, const StringList& logIds, const QString& path);

} // namespace tiescope
