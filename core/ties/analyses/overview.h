#pragma once

#include "core/ties/dataset/ties_data.h"
#include "core/ties/import/log_file.h"

namespace tiescope {

/// Reports a project's totals, its excluded rows by reason, and its settings. Does not read the log.
Report describeLog(const TiesData& data);

/// Reports the columns used in each file, the files imported before, and the first 100 invalid rows.
Report describeImport(const std::vector<FileImportResult>& outcomes);

/// Reports the table "left_out": the rows of all input files that were excluded from the project.
Report describeExcludedRows(const QString& projectPath, const RunContext& context);

/// Reports how many respondents, pairs and friends of the labels occur in the log.
Report describeLabels(const TiesData& data, const RunContext& context);

/// Reports how many people in the log have attributes, and the table "attributes".
Report describeAttributes(const TiesData& data, const RunContext& context);

/// Lists the imported files in the table "imports", and the layers in the table "layers".
Report describeImports(const TiesData& data);

} // namespace tiescope
