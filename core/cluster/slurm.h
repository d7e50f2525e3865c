#pragma once

#include "core/cluster/cluster_plan.h"
#include "core/cluster/cluster_run.h"

namespace tiescope {

/// Passes a thread count and a memory limit on to each job's Tiescope, and requests them from Slurm unless the plan's
/// own sbatch options do.
void addResourceOptions(ClusterPlan& plan, std::optional<std::size_t> threadCount,
                        std::optional<std::uint64_t> memoryBytes);

/// Submits `missingShards`, if any, as a job array, and a merge job that waits for the array and then submits the next
/// pass. `executablePath` is the command-line program, on a path that every node has. Submits nothing while jobs of
/// this run are still queued. Throws Error if a Slurm command is missing or fails.
Report submitToSlurm(const QString& runDirectory, const std::optional<ClusterRound>& missingShards,
                     const QString& executablePath, const RunContext& context);

} // namespace tiescope
