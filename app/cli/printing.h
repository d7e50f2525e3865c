#pragma once

#include "core/base/error.h"
#include "core/report/report.h"
#include "core/runtime/run_context.h"

namespace tiescope {

/// Prints `report` to standard output as text or JSON, and its notices to standard error.
void printReport(const Report& report, bool isJsonOutput);

/// Writes the first table of `report` as CSV or a workbook to `outputPath` and replaces it with a row count; does
/// nothing if `outputPath` is empty. If it is "-", prints the notices and returns nullopt. `inputPaths` must not be
/// overwritten.
std::optional<Report> moveFirstTableToCsv(Report report, const QString& outputPath, const QStringList& inputPaths);

/// Appends a notice that suggests --merge-case if `report` counts ids that differ only in letter case.
Report appendMergeCaseNotice(Report report);

/// Prints `error` to standard error, followed by the command-line advice for its ErrorHint.
void printError(const Error& error);
void printNotice(const QString& text);

/// Rewrites the status line on standard error, if that is a terminal. Thread-safe.
void printProgress(const Progress& progress);
void clearProgress();

} // namespace tiescope
