#pragma once

#include <cstdint>
#include <memory>
#include <mutex>

namespace tiescope {

/// One job's part of a memory limit that concurrent jobs share. It grows to the job's peak demand. Thread-safe.
class MemoryReservation {
public:
    /// The total of all reservations under one limit.
    struct Pool {
        std::mutex mutex;
        std::uint64_t reservedBytes = 0;
    };

    explicit MemoryReservation(std::shared_ptr<Pool> pool) : m_pool(std::move(pool)) {}
    MemoryReservation(const MemoryReservation&) = delete;
    MemoryReservation& operator=(const MemoryReservation&) = delete;
    ~MemoryReservation() { release(); }

    /// Grows the reservation to `bytes`. Returns false, and changes nothing, if the pool would exceed `limitBytes`.
    bool tryReserve(std::uint64_t bytes, std::uint64_t limitBytes);
    [[nodiscard]] std::uint64_t getBytesReservedByOthers() const;
    /// Returns the reserved bytes to the pool permanently, as when the job is cancelled. Later calls of tryReserve()
    /// succeed without reserving.
    void release();

private:
    std::shared_ptr<Pool> m_pool;
    std::uint64_t m_bytes = 0;
    bool m_isReleased = false;
};

} // namespace tiescope
