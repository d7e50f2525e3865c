#include "core/report/disclosure.h"

namespace tiescope {

std::vector<bool> findIdentifyingValues(std::span<const AttributeValueCount> values) {
    constexpr std::size_t minGroupSize = 5;
    std::vector<bool> isIdentifying;
    std::size_t totalCount = 0;
    std::size_t identifiedCount = 0;
    for (const auto& [value, personCount, isPersonId] : values) {
        isIdentifying.push_back(personCount < minGroupSize || isPersonId || value.contains('@'));
        totalCount += personCount;
        identifiedCount += isIdentifying.back() ? personCount : 0;
    }
    if (5 * identifiedCount > totalCount || values.size() * values.size() > 4 * totalCount) {
        isIdentifying.assign(values.size(), true);
    }
    return isIdentifying;
}

} // namespace tiescope
