#pragma once

#include "core/base/random.h"
#include "run_cli.h"

namespace tiescope {

/// Writes the lines as study.csv, imports it with `options`, and returns the import's report.
QJsonObject importStudyLines(const TemporaryProject& fixture, const QStringList& lines,
                             const QStringList& options = {});

/// Imports `lines`, checks that the import fails, and returns its standard error output.
std::string captureImportError(const TemporaryProject& fixture, const QStringList& lines,
                               const QStringList& options = {});

/// Returns `count` comma-separated standard normal values.
QString drawNoiseCells(Random& random, int count);

} // namespace tiescope
