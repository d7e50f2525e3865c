#include "core/io/zip_archive.h"

#include "core/base/text.h"

#include <QFileInfo>

#include <zip.h>

namespace tiescope {

namespace {

Error makeZipError(const QString& path, const QString& cause) {
    return {{path},
            Message(Text::tr("The workbook or ZIP archive is damaged or incomplete (%1).")).arg(markPrivate(cause))};
}

class ZipEntrySource final : public ProgressByteSource {
public:
    ZipEntrySource(zip_t* archive, const QString& name, const QString& path)
        : m_path(path), m_file(zip_fopen(archive, name.toUtf8().constData(), ZIP_FL_NOCASE), zip_fclose) {
        zip_stat_t status{};
        if (!m_file || zip_stat(archive, name.toUtf8().constData(), ZIP_FL_NOCASE, &status) != 0) {
            throw makeZipError(path, name + ": " + zip_strerror(archive));
        }
        m_size = status.size;
        // The XML of real sheets compresses by a factor of 5 to 50.
        const std::uint64_t maxSize =
            std::max(std::uint64_t{32} << 20, 200 * static_cast<std::uint64_t>(QFileInfo(path).size()));
        if (m_size > maxSize) {
            throw Error({path}, Text::tr("The archive expands to %1, and the limit for a file of its size is %2.")
                                    .arg(formatBytes(m_size), formatBytes(maxSize)));
        }
    }

    std::size_t read(std::span<char> buffer) override {
        const zip_int64_t count = zip_fread(m_file.get(), buffer.data(), buffer.size());
        if (count < 0) {
            throw makeZipError(m_path, zip_file_strerror(m_file.get()));
        }
        m_position += static_cast<std::uint64_t>(count);
        if (m_position > m_size) {
            throw makeZipError(m_path, Text::tr("an entry is longer than it declares"));
        }
        return static_cast<std::size_t>(count);
    }

    [[nodiscard]] std::uint64_t size() const override { return m_size; }
    [[nodiscard]] std::uint64_t position() const override { return m_position; }

private:
    QString m_path;
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> m_file;
    std::uint64_t m_size = 0;
    std::uint64_t m_position = 0;
};

} // namespace

ZipArchive::ZipArchive(const QString& path) : m_path(path), m_archive(nullptr, zip_discard) {
    int errorCode = 0;
    m_archive.reset(zip_open(QFile::encodeName(path).constData(), ZIP_RDONLY, &errorCode));
    if (!m_archive) {
        zip_error_t error;
        zip_error_init_with_code(&error, errorCode);
        const QString cause = zip_error_strerror(&error);
        zip_error_fini(&error);
        throw makeZipError(path, cause);
    }
}

bool ZipArchive::hasEntry(const QString& name) const {
    return zip_name_locate(m_archive.get(), name.toUtf8().constData(), ZIP_FL_NOCASE) >= 0;
}

std::unique_ptr<ProgressByteSource> ZipArchive::openEntry(const QString& name) const {
    return std::make_unique<ZipEntrySource>(m_archive.get(), name, m_path);
}

} // namespace tiescope
