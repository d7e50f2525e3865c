#include "core/runtime/memory_reservation.h"

#include <utility>

namespace tiescope {

bool MemoryReservation::tryReserve(std::uint64_t bytes, std::uint64_t limitBytes) {
    const std::scoped_lock lock(m_pool->mutex);
    if (bytes <= m_bytes || m_isReleased) {
        return true;
    }
    if (m_pool->reservedBytes - m_bytes + bytes > limitBytes) {
        return false;
    }
    m_pool->reservedBytes += bytes - std::exchange(m_bytes, bytes);
    return true;
}

std::uint64_t MemoryReservation::getBytesReservedByOthers() const {
    const std::scoped_lock lock(m_pool->mutex);
    return m_pool->reservedBytes - m_bytes;
}

void MemoryReservation::release() {
    const std::scoped_lock lock(m_pool->mutex);
    m_pool->reservedBytes -= std::exchange(m_bytes, 0);
    m_isReleased = true;
}

} // namespace tiescope
