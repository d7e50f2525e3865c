#include "core/stats/folds.h"

#include "core/stats/disjoint_sets.h"
#include "core/stats/ranking.h"

#include <algorithm>
#include <map>
#include <set>

namespace tiescope {

namespace {

constexpr std::size_t maxPersonFoldCount = 10;
constexpr std::uint32_t personBlockCount = 5;

std::vector<std::uint32_t> findRowComponents(const RowPeople& people, std::size_t personCount) {
    DisjointSets sets(personCount);
    for (const auto& [person, partner] : people) {
        sets.mergeSets(person, partner);
    }
    std::vector<std::uint32_t> components;
    for (const auto& rowPeople : people) {
        components.push_back(sets.findRoot(rowPeople[0]));
    }
    return components;
}

std::vector<Fold> makeBlockFolds(const RowPeople& people, std::size_t personCount, Random& random) {
    std::vector<std::uint32_t> shuffledIndexByPerson = makeIndexSequence(personCount);
    random.shuffle(shuffledIndexByPerson);
    std::vector<Fold> folds;
    for (std::uint32_t first = 0; first < personBlockCount; ++first) {
        for (std::uint32_t second = first; second < personBlockCount; ++second) {
            const std::uint32_t testBlockMask = 1U << first | 1U << second;
            Fold fold;
            for (std::uint32_t row = 0; row < people.size(); ++row) {
                const std::uint32_t rowBlockMask = 1U << shuffledIndexByPerson[people[row][0]] % personBlockCount |
                                                   1U << shuffledIndexByPerson[people[row][1]] % personBlockCount;
                if (rowBlockMask == testBlockMask) {
                    fold.test.push_back(row);
                } else if ((rowBlockMask & testBlockMask) == 0) {
                    fold.training.push_back(row);
                }
            }
            if (!fold.test.empty()) {
                folds.push_back(std::move(fold));
            }
        }
    }
    return folds;
}

} // namespace

std::vector<Fold> makeGroupFolds(std::span<const std::uint32_t> rows, std::span<const std::uint32_t> groupByRow,
                                 std::size_t maxFoldCount, Random& random) {
    std::map<std::uint32_t, std::size_t> groupSizes;
    for (const std::uint32_t row : rows) {
        ++groupSizes[groupByRow[row]];
    }
    std::vector<std::pair<std::uint32_t, std::size_t>> groups(groupSizes.begin(), groupSizes.end());
    random.shuffle(groups);

    std::vector<std::size_t> foldSizes(std::min(maxFoldCount, groups.size()));
    std::map<std::uint32_t, std::size_t> foldByGroup;
    for (const auto& [group, size] : groups) {
        const auto smallestFold = std::ranges::min_element(foldSizes);
        *smallestFold += size;
        foldByGroup[group] = static_cast<std::size_t>(smallestFold - foldSizes.begin());
    }
    std::vector<Fold> folds(foldSizes.size());
    for (const std::uint32_t row : rows) {
        const std::size_t testFoldIndex = foldByGroup[groupByRow[row]];
        for (std::size_t fold = 0; fold < folds.size(); ++fold) {
            (fold == testFoldIndex ? folds[fold].test : folds[fold].training).push_back(row);
        }
    }
    return folds;
}

std::vector<Fold> makePersonFolds(const RowPeople& people, Random& random) {
    std::size_t personCount = 0;
    for (const auto& rowPeople : people) {
        personCount = std::max<std::size_t>(personCount, std::ranges::max(rowPeople) + 1);
    }
    const std::vector<std::uint32_t> components = findRowComponents(people, personCount);
    if (std::set(components.begin(), components.end()).size() < personBlockCount) {
        return makeBlockFolds(people, personCount, random);
    }
    return makeGroupFolds(makeIndexSequence(people.size()), components, maxPersonFoldCount, random);
}

std::vector<Fold> makeLeaveTwoGroupsOutFolds(std::span<const std::uint32_t> groupByRow) {
    std::vector<Fold> folds;
    for (std::uint32_t second = 1; second <= std::ranges::max(groupByRow); ++second) {
        for (std::uint32_t first = 0; first < second; ++first) {
            Fold& fold = folds.emplace_back();
            for (std::uint32_t row = 0; row < groupByRow.size(); ++row) {
                (groupByRow[row] == first || groupByRow[row] == second ? fold.test : fold.training).push_back(row);
            }
        }
    }
    return folds;
}

} // namespace tiescope
