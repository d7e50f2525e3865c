#include "core/store/spill_file.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QStorageInfo>

#include <fcntl.h>
#include <unistd.h>

#include <utility>

namespace tiescope {

void requireDiskSpace(const QString& projectPath, std::uint64_t requiredBytes) {
    const QStorageInfo disk(QFileInfo(projectPath).absolutePath());
    if (disk.bytesTotal() > 0 && std::cmp_less(disk.bytesAvailable(), requiredBytes)) {
        throw Error({projectPath}, Text::tr("The operation needs about %1 on the project's disk, which has %2 free.")
                                       .arg(formatBytes(requiredBytes),
                                            formatBytes(static_cast<std::uint64_t>(disk.bytesAvailable()))));
    }
}

SpillFile::SpillFile(QString projectPath) : m_projectPath(std::move(projectPath)) {
    QByteArray pathTemplate = QFile::encodeName(m_projectPath + "-spill-XXXXXX");
    m_descriptor = mkostemp(pathTemplate.data(), O_CLOEXEC);
    if (m_descriptor < 0) {
        throwIoError();
    }
    unlink(pathTemplate.constData());
}

SpillFile::~SpillFile() {
    close(m_descriptor);
}

SpillFile::Extent SpillFile::append(std::string_view bytes) {
    const Extent extent{m_size, bytes.size()};
    while (!bytes.empty()) {
        const ssize_t writtenBytes = write(m_descriptor, bytes.data(), bytes.size());
        if (writtenBytes <= 0) {
            throwIoError();
        }
        bytes.remove_prefix(static_cast<std::size_t>(writtenBytes));
        m_size += writtenBytes;
    }
    return extent;
}

std::string SpillFile::read(Extent extent) const {
    std::string bytes(extent.size, '\0');
    if (pread(m_descriptor, bytes.data(), bytes.size(), extent.offset) != std::ssize(bytes)) {
        throwIoError();
    }
    return bytes;
}

void SpillFile::discard(Extent extent) const {
    fallocate(m_descriptor, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, extent.offset, static_cast<off_t>(extent.size));
}

void SpillFile::throwIoError() const {
    const QString cause = qt_error_string();
    throw Error({m_projectPath},
                Text::tr("The temporary file in the project's directory cannot be used: %1. The project is unchanged.")
                    .arg(cause));
}

} // namespace tiescope
