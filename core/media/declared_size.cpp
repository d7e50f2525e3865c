#include "core/media/declared_size.h"

#include <QFile>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace tiescope {

namespace {

/// A 64-bit size above this is a placeholder.
constexpr std::uint64_t maxPlausibleSize = std::uint64_t{1} << 48;

/// Streaming encoders write a size near a limit of the 32-bit field.
bool isRiffPlaceholder(std::int64_t size) {
    constexpr std::int64_t tolerance = 1 << 17;
    return std::ranges::any_of(std::array{30, 31, 32},
                               [&](int bits) { return std::abs(size - (std::int64_t{1} << bits)) < tolerance; });
}

std::optional<std::uint64_t> findCafDataEnd(QFile& file) {
    constexpr qint64 chunkHeaderSize = 12;
    for (qint64 position = 8; file.seek(position);) {
        const QByteArray header = file.read(chunkHeaderSize);
        if (header.size() < chunkHeaderSize) {
            break;
        }
        const auto size = qFromBigEndian<quint64>(header.constData() + 4);
        if (size > maxPlausibleSize) {
            break;
        }
        position += chunkHeaderSize + static_cast<qint64>(size);
        if (header.startsWith("data")) {
            return position;
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<std::uint64_t> readDeclaredFileSize(const QString& path) {
    constexpr qint64 headerSize = 24;
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(headerSize) : QByteArray();
    if (header.size() < headerSize) {
        return std::nullopt;
    }
    if (header.startsWith("RIFF")) {
        const auto size = qFromLittleEndian<quint32>(header.constData() + 4);
        return isRiffPlaceholder(size) ? std::nullopt : std::optional(std::uint64_t{size} + 8);
    }
    if (header.startsWith("riff")) {
        const std::uint64_t size = qFromLittleEndian<quint64>(header.constData() + 16);
        return size > maxPlausibleSize ? std::nullopt : std::optional(size);
    }
    return header.startsWith("caff") ? findCafDataEnd(file) : std::nullopt;
}

} // namespace tiescope
