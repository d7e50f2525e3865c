#include "core/base/large_vector.h"

#include <sys/mman.h>

#include <new>

namespace tiescope {

namespace {

constexpr std::size_t hugePageBytes = std::size_t{2} << 20;
constexpr std::align_val_t cacheLineAlignment{64};

} // namespace

void* allocateLargeBuffer(std::size_t bytes) {
    if (bytes < hugePageBytes) {
        return ::operator new(bytes, cacheLineAlignment);
    }
    void* memory = ::operator new(bytes, std::align_val_t{hugePageBytes});
#ifdef MADV_HUGEPAGE
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return memory;
}

void freeLargeBuffer(void* memory, std::size_t bytes) {
    if (bytes < hugePageBytes) {
        ::operator delete(memory, cacheLineAlignment);
    } else {
        ::operator delete(memory, std::align_val_t{hugePageBytes});
    }
}

} // namespace tiescope
