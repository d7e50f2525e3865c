#pragma once

#include <QString>

#include <cstdint>
#include <span>
#include <string_view>

namespace tiescope {

/// Returns the XXH3 hash of `bytes`, which is the same on every platform.
std::uint64_t hashBytes(std::string_view bytes);

/// An incremental 64-bit hash (XXH3) for detecting changed data. It is not cryptographic, and it depends on how the
/// input is split across calls.
class Fingerprint {
public:
    void addBytes(std::string_view bytes);

    template <typename Value>
    void addValues(std::span<const Value> values) {
        addBytes({reinterpret_cast<const char*>(values.data()), values.size_bytes()});
    }
    /// Returns the hash as 16 hexadecimal digits.
    [[nodiscard]] QString toHex() const;

private:
    std::uint64_t m_hash = 0;
};

} // namespace tiescope
