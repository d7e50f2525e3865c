#pragma once

#include <QString>

#include <cstdint>
#include <optional>

namespace tiescope {

/// Returns the file size in bytes that a WAV, AVI, Wave64 or CAF header declares. For these formats FFmpeg reports the
/// duration of the bytes that are present, which hides a truncation. Returns nullopt for other formats, and for the
/// placeholder size of a file that was written to a pipe.
std::optional<std::uint64_t> readDeclaredFileSize(const QString& path);

} // namespace tiescope
