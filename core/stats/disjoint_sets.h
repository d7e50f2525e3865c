#pragma once

#include "core/stats/ranking.h"

namespace tiescope {

/// Union-find over the integers from 0 to count - 1.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : m_parents(makeIndexSequence(count)) {}

    std::uint32_t findRoot(std::uint32_t element) {
        while (m_parents[element] != element) {
            element = m_parents[element] = m_parents[m_parents[element]];
        }
        return element;
    }

    /// The root of `first` becomes the root of both sets.
    void mergeSets(std::uint32_t first, std::uint32_t second) {
        const std::uint32_t root = findRoot(first);
        m_parents[findRoot(second)] = root;
    }

private:
    std::vector<std::uint32_t> m_parents;
};

} // namespace tiescope
