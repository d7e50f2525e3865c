#pragma once

#include "core/runtime/run_context.h"

#include <QString>

#include <functional>
#include <map>
#include <string_view>

namespace tiescope {

/// Parses arbitrary `bytes`. Throwing Error is the only permitted failure.
using FuzzTarget = void (*)(std::string_view bytes);

/// Returns the targets, keyed by the directory in tests/data/fuzz that holds their seeds and regression inputs.
const std::map<QString, FuzzTarget>& getFuzzTargets();

/// Returns true if `target` accepted `bytes`, and false if it threw Error.
bool runFuzzTarget(FuzzTarget target, std::string_view bytes);

/// Writes `bytes` to the file `name` in a per-process temporary directory and returns its path.
QString writeFuzzFile(const QString& name, std::string_view bytes);
/// Returns a context with one thread and a memory budget of 256 MiB.
RunContext makeFuzzContext();

/// Targets for the formats that Tiescope writes: log chunks, project files and saved models.
void fuzzChunk(std::string_view bytes);
void fuzzProject(std::string_view bytes);
void fuzzModel(std::string_view bytes);

} // namespace tiescope
