#include "core/store/file_stamp.h"

#include "core/base/fingerprint.h"

#include <QDateTime>
#include <QFile>
#include <QFileInfo>

namespace tiescope {

FileStamp readFileStamp(const QString& path) {
    const QFileInfo file(path);
    return file.isFile() ? FileStamp{file.size(), file.lastModified().toMSecsSinceEpoch()} : FileStamp();
}

QString hashFileContent(const QString& path, const RunContext& context) {
    // The hash depends on the block size, so stored hashes fix it.
    constexpr qint64 blockSize = 1 << 20;
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    Fingerprint hash;
    for (QByteArray block; !(block = file.read(blockSize)).isEmpty();) {
        context.throwIfCancelled();
        hash.addBytes({block.constData(), static_cast<std::size_t>(block.size())});
    }
    return hash.toHex();
}

bool hasStampedContent(const QString& path, const FileStamp& stamp, const RunContext& context) {
    return readFileStamp(path).size == stamp.size &&
           (stamp.contentHash.isEmpty() || hashFileContent(path, context) == stamp.contentHash);
}

QString formatFileStamp(const FileStamp& stamp) {
    return QString("%1 %2 %3").arg(stamp.size).arg(stamp.modifiedMilliseconds).arg(stamp.contentHash).trimmed();
}

FileStamp parseFileStamp(const QString& text) {
    const QStringList fields = text.split(' ');
    return {fields.value(0).toLongLong(), fields.value(1).toLongLong(), fields.value(2)};
}

} // namespace tiescope
