#pragma once

#include "core/dyads/extraction/extraction.h"
#include "core/dyads/extraction/missing_files.h"

namespace tiescope {

/// Returns the translated display name of `stream`.
QString getStreamTitle(Stream stream);

/// Returns the table "streams" with the state of each stream for each row of `study`.
Table makeStreamStateTable(const Study& study);

/// Returns the table "notes" for the study rows `rowIndices`: why a stream yields no or only some features, and any
/// other note on it.
Table makeStreamNoteTable(const Study& study, std::span<const std::uint32_t> rowIndices);

/// Returns the most frequent reason for the missing values of `feature`, or an empty string if none is missing.
QString explainMissingFeature(const Study& study, const StudyFeature& feature);

/// Reports the file counts in `statistics`, the number of streams without features, and the table "notes".
Report describeExtraction(const Study& study, const TracingSummary& statistics);

/// Reports each missing file, with its new path if it was found.
Report describeLocatedFiles(const LocatedFiles& located);

} // namespace tiescope
