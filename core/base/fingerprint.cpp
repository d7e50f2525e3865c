#include "core/base/fingerprint.h"

#include <xxhash.h>

namespace tiescope {

std::uint64_t hashBytes(std::string_view bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

void Fingerprint::addBytes(std::string_view bytes) {
    m_hash = XXH3_64bits_withSeed(bytes.data(), bytes.size(), m_hash);
}

QString Fingerprint::toHex() const {
    return QString::number(m_hash, 16).rightJustified(16, '0');
}

} // namespace tiescope
