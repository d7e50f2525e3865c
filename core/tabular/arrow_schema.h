#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace tiescope {

/// Returns, for each top-level field of a serialized Arrow schema, the nanoseconds of its unit if it is a duration.
/// Parquet stores durations as plain integers, and writers built on Arrow record their type only in such a schema.
/// Returns an empty list if `message` is malformed.
std::vector<std::optional<std::int64_t>> readArrowDurationUnits(std::string_view message);

} // namespace tiescope
