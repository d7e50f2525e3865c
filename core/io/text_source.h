#pragma once

#include "core/base/error.h"

#include <QString>

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace tiescope {

/// A sequential stream of bytes.
class ByteSource {
public:
    virtual ~ByteSource() = default;

    /// Reads into the start of `buffer` and returns the byte count, which is 0 only at the end of the stream.
    virtual std::size_t read(std::span<char> buffer) = 0;
};

/// A stream that reports its progress.
class ProgressByteSource : public ByteSource {
public:
    /// In any unit. The size is 0 if it is unknown.
    [[nodiscard]] virtual std::uint64_t size() const = 0;
    [[nodiscard]] virtual std::uint64_t position() const = 0;

    [[nodiscard]] double getReadFraction() const {
        return size() == 0 ? 0 : static_cast<double>(position()) / static_cast<double>(size());
    }
};

inline constexpr std::string_view utf8ByteOrderMark = "\xef\xbb\xbf";

class FileByteSource;

/// Reads a file, or standard input for "-", as a stream of UTF-8. gzip and zstd are decompressed and verified.
class TextSource final : public ProgressByteSource {
public:
    /// An empty `encoding` means UTF-8, or the encoding of a byte-order mark. Throws Error if `path` is unreadable or
    /// has a known binary format, or if `encoding` is unknown.
    TextSource(const QString& path, const QString& encoding);

    /// Fills `buffer` and returns the byte count, which is less than its size only at the end of the stream.
    std::size_t read(std::span<char> buffer) override;

    /// Returns up to `byteCount` bytes from the start, without consuming them. Call it only before read().
    std::string peek(std::size_t byteCount);

    /// The size and read position count bytes on disk, before decompression. The size of a pipe is 0.
    [[nodiscard]] std::uint64_t size() const override;
    [[nodiscard]] std::uint64_t position() const override;

private:
    std::unique_ptr<ByteSource> m_utf8Source;
    const FileByteSource* m_file = nullptr;
};

inline constexpr std::size_t maxTextFileBytes = std::size_t{64} << 20;

/// Reads a whole text file and converts all line breaks to "\n". Throws Error if it is unreadable, is not valid in
/// `encoding` or exceeds `maxTextFileBytes`.
QString readTextFile(const QString& path, const QString& encoding);

/// Returns the 0-based index of the first line with invalid UTF-8 or a NUL byte, if any.
std::optional<std::uint64_t> findFirstInvalidUtf8Line(std::string_view text);
/// `line` is 1-based.
Error makeInvalidUtf8Error(const QString& path, std::uint64_t line);

} // namespace tiescope
