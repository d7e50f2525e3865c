#pragma once

#include "core/io/text_source.h"

namespace tiescope {

/// These return a source that decompresses `compressedSource`. Reading throws Error, naming `path`, if the stream is
/// corrupt or truncated.
std::unique_ptr<ByteSource> openGzipSource(std::unique_ptr<ByteSource> compressedSource, const QString& path);
std::unique_ptr<ByteSource> openZstdSource(std::unique_ptr<ByteSource> compressedSource, const QString& path);

} // namespace tiescope
