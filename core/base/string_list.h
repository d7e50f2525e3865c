#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tiescope {

/// Many short UTF-8 strings in one buffer.
class StringList {
public:
    void add(std::string_view text) {
        m_bytes.append(text);
        m_endOffsets.push_back(m_bytes.size());
    }

    std::string_view operator[](std::size_t index) const {
        const std::size_t start = index == 0 ? 0 : m_endOffsets[index - 1];
        return {m_bytes.data() + start, m_endOffsets[index] - start};
    }

    [[nodiscard]] std::size_t size() const { return m_endOffsets.size(); }
    /// All strings, concatenated without separators.
    [[nodiscard]] std::string_view bytes() const { return m_bytes; }

    void clear() {
        m_bytes.clear();
        m_endOffsets.clear();
    }

    /// Returns the index of `text`, if present. The list must be sorted bytewise.
    [[nodiscard]] std::optional<std::size_t> findSorted(std::string_view text) const {
        std::size_t low = 0;
        for (std::size_t high = size(); low < high;) {
            const std::size_t middle = (low + high) / 2;
            if ((*this)[middle] < text) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < size() && (*this)[low] == text ? std::optional(low) : std::nullopt;
    }

    bool operator==(const StringList&) const = default;

private:
    std::string m_bytes;
    std::vector<std::size_t> m_endOffsets;
};

} // namespace tiescope
