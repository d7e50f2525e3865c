#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace tiescope {

/// Allocates uninitialized, cache-line-aligned memory. From 2 MiB, it requests huge pages. Throws std::bad_alloc.
void* allocateLargeBuffer(std::size_t bytes);
/// `bytes` must be the size that was passed to allocateLargeBuffer().
void freeLargeBuffer(void* memory, std::size_t bytes);

/// An allocator that uses huge pages and default-initializes elements: page faults and zeroing would otherwise cost as
/// much as filling the array.
template <typename T>
struct LargeAllocator {
    using value_type = T;

    LargeAllocator() = default;
    template <typename Other>
    explicit LargeAllocator(const LargeAllocator<Other>& /*other*/) {}

    T* allocate(std::size_t count) { return static_cast<T*>(allocateLargeBuffer(count * sizeof(T))); }
    void deallocate(T* memory, std::size_t count) { freeLargeBuffer(memory, count * sizeof(T)); }

    template <typename Element>
    void construct(Element* address) {
        ::new (static_cast<void*>(address)) Element;
    }

    bool operator==(const LargeAllocator&) const = default;
};

/// A vector for arrays that grow with the log. `resize(n)` does not zero plain elements; `assign(n, 0)` does.
template <typename T>
using LargeVector = std::vector<T, LargeAllocator<T>>;

} // namespace tiescope
