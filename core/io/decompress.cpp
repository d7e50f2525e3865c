#include "core/io/decompress.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <zlib.h>
#include <zstd.h>

#include <vector>

namespace tiescope {

namespace {

/// Drives a decompressor. A file may hold several concatenated streams, and must end at a stream boundary.
class DecompressingSource : public ByteSource {
public:
    DecompressingSource(std::unique_ptr<ByteSource> compressedSource, QString path)
        : m_compressedSource(std::move(compressedSource)), m_path(std::move(path)) {}

    std::size_t read(std::span<char> buffer) final {
        while (true) {
            if (m_input.empty()) {
                m_input = std::span(m_buffer).first(m_compressedSource->read(m_buffer));
            }
            const bool isInputExhausted = m_input.empty();
            if (isInputExhausted && m_hasStreamEnded) {
                return 0;
            }
            const ChunkResult result = decompressChunk(m_input, buffer);
            if (result.isCorrupt) {
                throw Error({m_path}, Text::tr("The compressed file is damaged."));
            }
            m_input = m_input.subspan(result.consumedBytes);
            m_hasStreamEnded = result.hasStreamEnded;
            if (result.producedBytes > 0) {
                return result.producedBytes;
            }
            if (isInputExhausted && !result.hasStreamEnded) {
                throw Error({m_path},
                            Text::tr("The compressed file is incomplete: it is cut short. Copy or download it again."));
            }
        }
    }

protected:
    struct ChunkResult {
        std::size_t consumedBytes;
        std::size_t producedBytes;
        bool hasStreamEnded;
        bool isCorrupt;
    };
    virtual ChunkResult decompressChunk(std::span<char> input, std::span<char> output) = 0;

private:
    std::unique_ptr<ByteSource> m_compressedSource;
    QString m_path;
    std::vector<char> m_buffer = std::vector<char>(std::size_t{1} << 17);
    std::span<char> m_input;
    bool m_hasStreamEnded = false;
};

class GzipSource : public DecompressingSource {
public:
    GzipSource(std::unique_ptr<ByteSource> compressedSource, const QString& path)
        : DecompressingSource(std::move(compressedSource), path) {
        constexpr int gzipWrapper = 16;
        if (inflateInit2(&m_stream, MAX_WBITS + gzipWrapper) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    Q_DISABLE_COPY_MOVE(GzipSource)
    ~GzipSource() override { inflateEnd(&m_stream); }

private:
    ChunkResult decompressChunk(std::span<char> input, std::span<char> output) override {
        m_stream.next_in = reinterpret_cast<Bytef*>(input.data());
        m_stream.avail_in = static_cast<uInt>(input.size());
        m_stream.next_out = reinterpret_cast<Bytef*>(output.data());
        m_stream.avail_out = static_cast<uInt>(output.size());
        const int status = inflate(&m_stream, Z_NO_FLUSH);
        const bool hasStreamEnded = status == Z_STREAM_END;
        if (hasStreamEnded) {
            inflateReset(&m_stream);
        }
        return {input.size() - m_stream.avail_in, output.size() - m_stream.avail_out, hasStreamEnded,
                !hasStreamEnded && status != Z_OK && status != Z_BUF_ERROR};
    }

    z_stream m_stream{};
};

class ZstdSource : public DecompressingSource {
public:
    using DecompressingSource::DecompressingSource;

private:
    ChunkResult decompressChunk(std::span<char> input, std::span<char> output) override {
        ZSTD_inBuffer inputBuffer{input.data(), input.size(), 0};
        ZSTD_outBuffer outputBuffer{output.data(), output.size(), 0};
        const std::size_t status = ZSTD_decompressStream(m_stream.get(), &outputBuffer, &inputBuffer);
        return {inputBuffer.pos, outputBuffer.pos, status == 0, ZSTD_isError(status) != 0};
    }

    std::unique_ptr<ZSTD_DStream, decltype(&ZSTD_freeDStream)> m_stream{ZSTD_createDStream(), ZSTD_freeDStream};
};

} // namespace

std::unique_ptr<ByteSource> openGzipSource(std::unique_ptr<ByteSource> compressedSource, const QString& path) {
    return std::make_unique<GzipSource>(std::move(compressedSource), path);
}

std::unique_ptr<ByteSource> openZstdSource(std::unique_ptr<ByteSource> compressedSource, const QString& path) {
    return std::make_unique<ZstdSource>(std::move(compressedSource), path);
}

} // namespace tiescope
