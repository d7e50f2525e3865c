#include "core/store/column_codec.h"

#include <zstd.h>

#include <memory>

namespace tiescope {

namespace {

/// Ends a column. No zstd frame starts with it.
constexpr char columnTerminator = '\0';

/// Far above any chunk that Tiescope writes, so that a corrupt length cannot exhaust memory.
constexpr std::size_t maxPlaneBytes = std::size_t{1} << 28;

} // namespace

void ColumnPacker::addByteColumn(std::string_view bytes) {
    if (!bytes.empty()) {
        addPlane(bytes);
    }
    endColumn();
}

void ColumnPacker::addPlane(std::string_view plane) {
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> compressor(ZSTD_createCCtx(),
                                                                                       ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_compressionLevel,
                           m_compressionLevel == CompressionLevel::Default ? 1 : -20);
    ZSTD_CCtx_setParameter(compressor.get(), ZSTD_c_checksumFlag, 1);
    const std::size_t start = m_packed.size();
    m_packed.resize(start + ZSTD_compressBound(plane.size()));
    const std::size_t size =
        ZSTD_compress2(compressor.get(), m_packed.data() + start, m_packed.size() - start, plane.data(), plane.size());
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc();
    }
    m_packed.resize(start + size);
}

void ColumnPacker::endColumn() {
    m_packed += columnTerminator;
}

ColumnUnpacker::ColumnUnpacker(std::string_view packed, std::size_t columnCount, std::size_t optionalColumnCount)
    : m_columns(columnCount) {
    for (std::size_t remainingCount = columnCount; std::vector<std::string_view>& planes : m_columns) {
        if (remainingCount-- == optionalColumnCount && packed.empty()) {
            break;
        }
        while (!packed.starts_with(columnTerminator)) {
            const std::size_t size = ZSTD_findFrameCompressedSize(packed.data(), packed.size());
            if (ZSTD_isError(size) != 0) {
                throw CorruptColumnsError();
            }
            planes.push_back(packed.substr(0, size));
            packed.remove_prefix(size);
        }
        packed.remove_prefix(1);
    }
    if (!packed.empty()) {
        throw CorruptColumnsError();
    }
}

std::size_t ColumnUnpacker::getRowCount(std::size_t columnIndex) const {
    if (m_columns[columnIndex].empty()) {
        return 0;
    }
    const std::string_view frame = m_columns[columnIndex].front();
    const auto size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > maxPlaneBytes) {
        throw CorruptColumnsError();
    }
    return size;
}

std::string_view ColumnUnpacker::readByteColumn(std::size_t columnIndex) const {
    const std::size_t size = getRowCount(columnIndex);
    return size == 0
               ? ""
               : std::string_view(
                     reinterpret_cast<const char*>(decompressFrame(m_columns[columnIndex].front(), size).data()), size);
}

std::span<const unsigned char> ColumnUnpacker::decompressFrame(std::string_view frame, std::size_t size) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> decompressor(ZSTD_createDCtx(),
                                                                                         ZSTD_freeDCtx);
    static thread_local std::vector<unsigned char> bytes;
    bytes.resize(std::max(bytes.size(), size));
    if (ZSTD_decompressDCtx(decompressor.get(), bytes.data(), size, frame.data(), frame.size()) != size) {
        throw CorruptColumnsError();
    }
    return {bytes.data(), size};
}

} // namespace tiescope
