#include "core/base/string_pool.h"

#include <bit>
#include <utility>

namespace tiescope {

std::vector<std::uint32_t> StringPool::internAll(const StringList& texts) {
    constexpr std::size_t prefetchDistance = 12;
    std::vector<std::uint32_t> codes(texts.size());
    for (std::size_t index = 0; index < texts.size(); ++index) {
        if (index + prefetchDistance < texts.size()) {
            __builtin_prefetch(&m_slots[getHomeSlotIndex(makeKey(texts[index + prefetchDistance]))]);
        }
        codes[index] = intern(texts[index]);
    }
    return codes;
}

void StringPool::clear() {
    m_strings.clear();
    resetSlots(std::max<std::size_t>(m_slots.size(), 256));
}

void StringPool::resetSlots(std::size_t slotCount) {
    m_slots.assign(slotCount, Slot{0, 0, emptySlotCode, emptySlotCode});
    m_mask = slotCount - 1;
    m_shift = 64 - std::countr_zero(slotCount);
}

std::uint32_t StringPool::insert(std::string_view text, Slot key, std::size_t index) {
    key.code = static_cast<std::uint32_t>(m_strings.size());
    m_slots[index] = key;
    m_strings.add(text);
    if (2 * m_strings.size() > m_slots.size()) {
        const LargeVector<Slot> oldSlots = std::exchange(m_slots, {});
        resetSlots(2 * oldSlots.size());
        for (const Slot& slot : oldSlots) {
            if (slot.code != emptySlotCode) {
                std::size_t slotIndex = getHomeSlotIndex(slot);
                while (m_slots[slotIndex].code != emptySlotCode) {
                    slotIndex = (slotIndex + 1) & m_mask;
                }
                m_slots[slotIndex] = slot;
            }
        }
    }
    return key.code;
}

} // namespace tiescope
