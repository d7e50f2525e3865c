#include "core/ties/import/sorted_names.h"

#include "core/base/string_pool.h"
#include "core/base/text.h"
#include "core/runtime/parallel_sort.h"

#include <QtEndian>

namespace tiescope {

namespace {

struct NameKey {
    std::uint64_t prefix; ///< The first 8 bytes, big-endian, which decide most comparisons.
    std::uint32_t code;
};

/// Appends `names` to `sorted` in byte order, and returns each name's index in `sorted`.
std::vector<std::uint32_t> sortNameList(StringList& sorted, const StringList& names, const RunContext& context) {
    std::vector<NameKey> keys(names.size());
    for (std::uint32_t code = 0; code < names.size(); ++code) {
        std::array<char, sizeof(std::uint64_t)> prefixBytes{};
        names[code].copy(prefixBytes.data(), prefixBytes.size());
        keys[code] = {qFromBigEndian<quint64>(prefixBytes.data()), code};
    }
    parallelSort(context, keys, [&](const NameKey& a, const NameKey& b) {
        return a.prefix != b.prefix ? a.prefix < b.prefix : names[a.code] < names[b.code];
    });
    std::vector<std::uint32_t> sortedIndices(names.size());
    for (const NameKey& key : keys) {
        sortedIndices[key.code] = static_cast<std::uint32_t>(sorted.size());
        sorted.add(names[key.code]);
    }
    return sortedIndices;
}

} // namespace

SortedNames sortLogNames(const LogNames& staged, bool shouldMergeCase, const RunContext& context) {
    SortedNames sorted;
    sorted.recoding = {sortNameList(sorted.names.people, staged.people, context),
                       sortNameList(sorted.names.teams, staged.teams, context),
                       sortNameList(sorted.names.places, staged.places, context)};

    const StringList& people = sorted.names.people;
    StringList caseFoldedNames;
    for (std::size_t person = 0; person < people.size(); ++person) {
        context.throwIfCancelled();
        caseFoldedNames.add(foldCase(people[person]));
    }
    if (caseFoldedNames == people) {
        return sorted;
    }
    const std::vector<std::uint32_t> mergedCodes = StringPool().internAll(caseFoldedNames);
    StringList firstSpellings;
    for (std::size_t person = 0; person < people.size(); ++person) {
        if (mergedCodes[person] == firstSpellings.size()) {
            firstSpellings.add(people[person]);
        } else if (sorted.caseVariantCount++ == 0) {
            sorted.caseVariantExample = Message("%1, %2").arg(quoteId(toQString(firstSpellings[mergedCodes[person]])),
                                                              quoteId(toQString(people[person])));
        }
    }
    if (shouldMergeCase) {
        sorted.names.people = std::move(firstSpellings);
        sorted.caseVariantCount = 0;
        for (std::uint32_t& person : sorted.recoding.people) {
            person = mergedCodes[person];
        }
    }
    return sorted;
}

} // namespace tiescope
