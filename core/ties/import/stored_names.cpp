#include "core/ties/import/stored_names.h"

#include "core/base/fingerprint.h"
#include "core/base/text.h"

#include <numeric>

namespace tiescope {

namespace {

/// Returns the code of each of `staged`, and the whole table by code if `kept` is not empty.
std::pair<std::vector<std::uint32_t>, StringList> appendNewNames(Project& project, NameTable table,
                                                                 const StringList& kept, const StringList& staged,
                                                                 const RunContext& context) {
    if (kept.size() == 0) {
        replaceNamesFrom(project, table, 0, staged, context);
        std::vector<std::uint32_t> codes(staged.size());
        std::ranges::iota(codes, 0U);
        return {codes, {}};
    }
    StringPool pool;
    pool.internAll(kept);
    if (pool.size() != kept.size()) {
        throw project.makeCorruptionError();
    }
    std::vector<std::uint32_t> codes = pool.internAll(staged);
    StringList newNames;
    for (std::size_t code = kept.size(); code < pool.size(); ++code) {
        newNames.add(pool.strings()[code]);
    }
    replaceNamesFrom(project, table, kept.size(), newNames, context);
    return {std::move(codes), pool.takeStrings()};
}

std::vector<std::uint64_t> hashEachName(const StringList& names) {
    std::vector<std::uint64_t> hashes(names.size());
    for (std::size_t index = 0; index < names.size(); ++index) {
        hashes[index] = hashBytes(names[index]);
    }
    return hashes;
}

} // namespace

LogNames readStoredNames(const Project& project, const LogSummary& summary, const RunContext& context) {
    LogNames names{readPersonNames(project, summary, context), readNames(project, NameTable::Teams, context),
                   readNames(project, NameTable::Places, context)};
    if (const std::vector<std::uint32_t> ranks = readPersonRanks(project, summary); !ranks.empty()) {
        const StringList sortedPeople = std::exchange(names.people, {});
        for (const std::uint32_t rank : ranks) {
            names.people.add(sortedPeople[rank]);
        }
    }
    return names;
}

bool addsCaseVariant(const StringList& stored, const StringList& staged) {
    StringPool ids;
    ids.internAll(stored);
    ids.internAll(staged);
    StringPool foldedIds;
    for (std::size_t code = 0; code < ids.size(); ++code) {
        foldedIds.intern(foldCase(ids.strings()[code]));
    }
    return foldedIds.size() < ids.size();
}

NameCodes storeNames(Project& project, const LogNames& kept, const SortedNames& staged, LogSummary& summary,
                     const RunContext& context) {
    const LogNames& names = staged.names;
    auto [personCodes, allPeople] = appendNewNames(project, NameTable::People, kept.people, names.people, context);
    auto [placeCodes, allPlaces] = appendNewNames(project, NameTable::Places, kept.places, names.places, context);
    const bool isAppending = kept.people.size() > 0;
    const SortedNames resorted = sortLogNames({.people = std::move(allPeople)}, false, context);
    const SortedNames& sorted = isAppending ? resorted : staged;
    writePersonRanks(project, isAppending ? resorted.recoding.people : personCodes);
    summary.personCount = sorted.names.people.size();
    summary.placeCount = isAppending ? allPlaces.size() : names.places.size();
    summary.caseVariantCount = sorted.caseVariantCount;
    summary.caseVariantExample = sorted.caseVariantExample;
    summary.peopleFingerprint = hashPersonNames(sorted.names.people);
    return {.codes = {std::move(personCodes),
                      appendNewNames(project, NameTable::Teams, kept.teams, names.teams, context).first,
                      std::move(placeCodes)},
            .isIdentity = !isAppending,
            .hashes = {hashEachName(names.people), hashEachName(names.teams), hashEachName(names.places)}};
}

} // namespace tiescope
