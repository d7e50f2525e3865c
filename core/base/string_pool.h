#pragma once

#include "core/base/large_vector.h"
#include "core/base/string_list.h"

#include <cstring>
#include <utility>

namespace tiescope {

/// Assigns codes from 0 to distinct strings in order of first appearance. An import spends much of its time here, so a
/// string of up to 16 bytes is compared inside its hash slot, without a second memory access.
class StringPool {
public:
    StringPool() { clear(); }

    /// Returns the code of `text`, adding it to the pool if it is new.
    std::uint32_t intern(std::string_view text) { return intern(text, makeKey(text)); }

    /// Returns the code of each of `texts`. Faster than calling intern() on each, because it prefetches slots.
    std::vector<std::uint32_t> internAll(const StringList& texts);

    [[nodiscard]] const StringList& strings() const { return m_strings; }
    [[nodiscard]] std::size_t size() const { return m_strings.size(); }

    /// Moves the strings out, leaving the pool empty and freeing its hash table.
    StringList takeStrings() { return std::exchange(*this, {}).m_strings; }

    /// Removes all strings and keeps the allocated capacity.
    void clear();

private:
    static constexpr std::size_t maxInlineBytes = 16;
    static constexpr std::uint32_t emptySlotCode = UINT32_MAX;

    struct Slot {
        std::uint64_t head;
        std::uint64_t tail;
        std::uint32_t length;
        std::uint32_t code;
    };

    static std::uint64_t loadUint32(const char* bytes) {
        std::uint32_t word = 0;
        std::memcpy(&word, bytes, sizeof word);
        return word;
    }

    static Slot makeKey(std::string_view text) {
        const std::size_t size = text.size();
        const char* bytes = text.data();
        Slot key{0, 0, static_cast<std::uint32_t>(size), emptySlotCode};
        if (size > maxInlineBytes) {
            key.head = std::hash<std::string_view>{}(text);
        } else if (size >= 4) {
            // Four overlapping words cover every byte, with no branch on the length.
            const std::size_t step = size / 8 * 4;
            key.head = loadUint32(bytes) << 32 | loadUint32(bytes + step);
            key.tail = loadUint32(bytes + size - 4) << 32 | loadUint32(bytes + size - 4 - step);
        } else if (size > 0) {
            const auto loadByte = [&](std::size_t index) {
                return std::uint64_t{static_cast<unsigned char>(bytes[index])};
            };
            key.head = loadByte(0) << 16 | loadByte(size / 2) << 8 | loadByte(size - 1);
        }
        return key;
    }

    [[nodiscard]] std::size_t getHomeSlotIndex(const Slot& key) const {
        const std::uint64_t mixed = key.head * 0x9e3779b97f4a7c15 + key.tail * 0xc2b2ae3d27d4eb4f;
        return ((mixed ^ (mixed >> 32)) * 0xbf58476d1ce4e5b9) >> m_shift;
    }

    std::uint32_t intern(std::string_view text, const Slot& key) {
        for (std::size_t index = getHomeSlotIndex(key);; index = (index + 1) & m_mask) {
            const Slot& slot = m_slots[index];
            if (slot.head == key.head && slot.tail == key.tail && slot.length == key.length &&
                (text.size() <= maxInlineBytes || m_strings[slot.code] == text)) {
                return slot.code;
            }
            if (slot.code == emptySlotCode) {
                return insert(text, key, index);
            }
        }
    }

    std::uint32_t insert(std::string_view text, Slot key, std::size_t index);
    void resetSlots(std::size_t slotCount);

    LargeVector<Slot> m_slots;
    std::size_t m_mask = 0;
    int m_shift = 0;
    StringList m_strings;
};

} // namespace tiescope
