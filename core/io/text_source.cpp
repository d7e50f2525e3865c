#include "core/io/text_source.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/decompress.h"

#include <QFile>
#include <QStringDecoder>

#include <array>

namespace tiescope {

class FileByteSource : public ByteSource {
public:
    explicit FileByteSource(const QString& path) : m_path(path), m_file(path) {
        const QIODevice::OpenMode mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
        if (!(path == "-" ? m_file.open(fileno(stdin), mode) : m_file.open(mode))) {
            throwReadError();
        }
    }

    std::size_t read(std::span<char> buffer) override {
        const qint64 count = m_file.read(buffer.data(), static_cast<qint64>(buffer.size()));
        if (count < 0) {
            throwReadError();
        }
        m_position += static_cast<std::uint64_t>(count);
        return static_cast<std::size_t>(count);
    }

    [[nodiscard]] std::uint64_t size() const { return static_cast<std::uint64_t>(m_file.size()); }
    [[nodiscard]] std::uint64_t position() const { return m_position; }

private:
    [[noreturn]] void throwReadError() const {
        throw Error({m_path}, Text::tr("The file cannot be read: %1.").arg(m_file.errorString()));
    }

    QString m_path;
    QFile m_file;
    std::uint64_t m_position = 0;
};

namespace {

using namespace std::string_view_literals;

std::size_t readUntilFull(ByteSource& source, std::span<char> buffer) {
    std::size_t filledBytes = 0;
    for (std::size_t count = 1; count > 0 && filledBytes < buffer.size(); filledBytes += count) {
        count = source.read(buffer.subspan(filledBytes));
    }
    return filledBytes;
}

std::size_t consumePendingBytes(QByteArray& pendingBytes, std::span<char> buffer) {
    const qsizetype count = std::min(pendingBytes.size(), static_cast<qsizetype>(buffer.size()));
    std::copy_n(pendingBytes.constData(), count, buffer.data());
    pendingBytes.remove(0, count);
    return static_cast<std::size_t>(count);
}

/// Buffers the first bytes of a stream that cannot be rewound, for format detection.
class PeekableByteSource : public ByteSource {
public:
    explicit PeekableByteSource(std::unique_ptr<ByteSource> source, std::size_t headBytes = 16)
        : m_source(std::move(source)), m_head(static_cast<qsizetype>(headBytes), '\0') {
        m_head.resize(static_cast<qsizetype>(readUntilFull(*m_source, m_head)));
    }

    [[nodiscard]] QByteArrayView head() const { return m_head; }

    std::size_t read(std::span<char> buffer) override {
        return m_head.isEmpty() ? m_source->read(buffer) : consumePendingBytes(m_head, buffer);
    }

private:
    std::unique_ptr<ByteSource> m_source;
    QByteArray m_head;
};

class TranscodingByteSource : public ByteSource {
public:
    TranscodingByteSource(std::unique_ptr<ByteSource> source, QStringDecoder decoder, QString path)
        : m_source(std::move(source)), m_decoder(std::move(decoder)), m_path(std::move(path)) {}

    std::size_t read(std::span<char> buffer) override {
        while (m_pendingBytes.isEmpty()) {
            const std::size_t count = m_source->read(buffer);
            if (count == 0) {
                return 0;
            }
            m_pendingBytes = m_encoder.encode(QString(m_decoder.decode(QByteArrayView(buffer.first(count)))));
            if (m_decoder.hasError()) {
                throw Error({m_path}, Text::tr("The file is not valid %1.").arg(m_decoder.name()), ErrorHint::Encoding);
            }
        }
        return consumePendingBytes(m_pendingBytes, buffer);
    }

private:
    std::unique_ptr<ByteSource> m_source;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringEncoder::Utf8};
    QString m_path;
    QByteArray m_pendingBytes;
};

void rejectBinaryFormats(QByteArrayView head, const QString& path) {
    const auto makeSeekableFileMessage = [](const char* formatName) {
        return Text::tr(
                   "The input is in %1 format, not text. Such a table is read only from a file of its own, not from "
                   "a pipe, gzip or zstd.")
            .arg(formatName);
    };
    const QString compressionMessage = Text::tr(
        "The file is compressed with bzip2, xz or 7-Zip. Decompress it first; gzip and zstd are read directly.");
    const auto makeDataFileMessage = [](const char* formatName) {
        return Text::tr("The file is in %1 format, not text. Export it as CSV.").arg(formatName);
    };
    const std::array<std::pair<std::string_view, QString>, 16> signatures{{
        {"ARROW1", makeDataFileMessage("Arrow (Feather)")},
        {"$FL2", makeSeekableFileMessage("SPSS")},
        {"$FL3", makeSeekableFileMessage("SPSS")},
        {"<stata_dta>", makeSeekableFileMessage("Stata")},
        {"X\n\0\0"sv, makeDataFileMessage("R")},
        {"RDX3\n", makeDataFileMessage("R")},
        {"\x89HDF", makeDataFileMessage("HDF5")},
        {"MATLAB 5.0", makeDataFileMessage("MATLAB")},
        {"PK\x03\x04", makeSeekableFileMessage("ZIP (.xlsx)")},
        {"\xd0\xcf\x11\xe0", Text::tr("The file is a workbook in the old .xls format, or has a password. Save it as "
                                      ".xlsx or CSV, without a password.")},
        {"PAR1\x15", makeSeekableFileMessage("Parquet")},
        {"SQLite format 3", Text::tr("The file is a database, not text. Export the table as CSV.")},
        {"%PDF-", Text::tr("The file is a PDF document, not a table.")},
        {"BZh91AY", compressionMessage},
        {"\xfd\x37zXZ", compressionMessage},
        {"7z\xbc\xaf", compressionMessage},
    }};
    for (const auto& [signature, message] : signatures) {
        if (head.startsWith(QByteArrayView(signature))) {
            throw Error({path}, message);
        }
    }
    // UTF-16 and UTF-32 have zeros too, but few other control characters.
    if (head.contains('\0') && !QStringConverter::encodingForData(head) &&
        std::ranges::any_of(head, [](char byte) { return byte > 0 && byte < '\t'; })) {
        throw Error({path}, Text::tr("The input is a binary file, not text. Export the data as CSV or plain text."));
    }
}

} // namespace

TextSource::TextSource(const QString& path, const QString& encoding) {
    auto file = std::make_unique<FileByteSource>(path);
    m_file = file.get();
    auto bytes = std::make_unique<PeekableByteSource>(std::move(file));
    if (bytes->head().startsWith("\x1f\x8b")) {
        bytes = std::make_unique<PeekableByteSource>(openGzipSource(std::move(bytes), path));
    } else if (bytes->head().startsWith("\x28\xb5\x2f\xfd")) {
        bytes = std::make_unique<PeekableByteSource>(openZstdSource(std::move(bytes), path));
    }
    rejectBinaryFormats(bytes->head(), path);

    QStringDecoder decoder =
        encoding.isEmpty()
            ? QStringDecoder(QStringConverter::encodingForData(bytes->head()).value_or(QStringConverter::Utf8))
            : QStringDecoder(encoding.toUtf8().constData());
    if (!decoder.isValid()) {
        throw Error(Message(Text::tr("%1 is not a known encoding.")).arg(quoteValue(encoding)), ErrorHint::Encoding);
    }
    if (decoder.name() == "UTF-8"sv) {
        m_utf8Source = std::move(bytes);
    } else {
        m_utf8Source = std::make_unique<TranscodingByteSource>(std::move(bytes), std::move(decoder), path);
    }
}

std::size_t TextSource::read(std::span<char> buffer) {
    return readUntilFull(*m_utf8Source, buffer);
}

std::string TextSource::peek(std::size_t byteCount) {
    auto source = std::make_unique<PeekableByteSource>(std::move(m_utf8Source), byteCount);
    std::string head(source->head().begin(), source->head().end());
    m_utf8Source = std::move(source);
    return head;
}

std::uint64_t TextSource::size() const {
    return m_file->size();
}

std::uint64_t TextSource::position() const {
    return m_file->position();
}

QString readTextFile(const QString& path, const QString& encoding) {
    TextSource source(path, encoding);
    std::string bytes;
    for (std::size_t requestedBytes = 1 << 14, receivedBytes = requestedBytes;
         receivedBytes == requestedBytes && bytes.size() <= maxTextFileBytes;) {
        const std::size_t previousSize = bytes.size();
        requestedBytes = std::max(requestedBytes, previousSize / 2);
        bytes.resize(previousSize + requestedBytes);
        receivedBytes = source.read({bytes.data() + previousSize, requestedBytes});
        bytes.resize(previousSize + receivedBytes);
    }
    if (bytes.size() > maxTextFileBytes) {
        throw Error({path}, Text::tr("The file is longer than %1 MB, which is the limit.").arg(maxTextFileBytes >> 20));
    }
    if (const auto line = findFirstInvalidUtf8Line(bytes)) {
        throw makeInvalidUtf8Error(path, *line + 1);
    }
    return toQString(bytes).remove(QChar::ByteOrderMark).replace("\r\n", "\n").replace('\r', '\n');
}

std::optional<std::uint64_t> findFirstInvalidUtf8Line(std::string_view text) {
    const auto isValidText = [](std::string_view part) {
        return QByteArrayView(part).isValidUtf8() && !part.contains('\0');
    };
    if (isValidText(text)) {
        return std::nullopt;
    }
    std::uint64_t line = 0;
    for (std::size_t end = text.find('\n'); end != std::string_view::npos && isValidText(text.substr(0, end));
         end = text.find('\n')) {
        text.remove_prefix(end + 1);
        ++line;
    }
    return line;
}

Error makeInvalidUtf8Error(const QString& path, std::uint64_t line) {
    return {{path, line}, Text::tr("The line is not UTF-8 text."), ErrorHint::Encoding};
}

} // namespace tiescope
