#pragma once

#include "core/dyads/simulation/study_simulator.h"
#include "core/runtime/run_context.h"

namespace tiescope {

/// Limits disk usage: each dyad's recordings take over 1 MB.
inline constexpr std::size_t maxRecordedDyadCount = 2000;

/// Writes a synthetic study into `directory`: study.csv, and for each dyad a stereo call of hummed turns, its
/// transcript, and each person's face scores and game log. Higher closeness gives faster turn-taking, more
/// positive words, more smiles and higher trust. Returns the path of study.csv. Throws Error for more than
/// `maxRecordedDyadCount` dyads.
QString simulateRecordings(const QString& directory, const StudySimulationOptions& options, const RunContext& context);

/// The paths that simulateRecordings() writes for `dyadCount` dyads, the table first.
QStringList listSimulatedFiles(const QString& directory, std::size_t dyadCount);

} // namespace tiescope
