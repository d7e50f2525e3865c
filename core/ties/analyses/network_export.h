#pragma once

#include "core/graph/network.h"
#include "core/ties/dataset/ties_data.h"

namespace tiescope {

/// Throws Error unless `path` ends in .csv, .xlsx or .graphml, or is "-" for standard output.
void requireNetworkFormat(const QString& path);

/// Writes `edges` as GraphML if `path` ends in .graphml, and otherwise as an edge list for Gephi. Throws Error if
/// requireNetworkFormat() rejects `path`.
void exportNetwork(const TiesData& data, std::span<const Edge> edges, const QString& path, const RunContext& context,
                   const Pseudonyms& pseudonyms = {});

} // namespace tiescope
