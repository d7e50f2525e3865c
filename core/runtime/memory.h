#pragma once

#include <QString>

#include <cstdint>
#include <optional>

class QProcessEnvironment;

namespace tiescope {

/// The lowest limit in bytes that cgroup v1, cgroup v2 or a Slurm job sets for this process. `rootDirectory` contains
/// proc and sys.
std::optional<std::uint64_t> readMemoryLimit(const QString& rootDirectory, const QProcessEnvironment& environment);

/// Returns half of the physical memory, or of the cgroup or Slurm limit if that is lower, in bytes.
std::uint64_t getDefaultMemoryBudget();

/// Releases freed heap memory to the system, then returns the resident set size in bytes.
std::uint64_t measureResidentBytes();

} // namespace tiescope
