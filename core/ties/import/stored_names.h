#pragma once

#include "core/ties/import/sorted_names.h"
#include "core/ties/log/stored_people.h"

namespace tiescope {

/// Returns the stored people, teams and places, each by code. Throws Error if the people differ from `summary`.
LogNames readStoredNames(const Project& project, const LogSummary& summary, const RunContext& context);

/// Whether an id of `staged` is new to `stored`, and differs only in letter case from another id of either.
bool addsCaseVariant(const StringList& stored, const StringList& staged);

/// The codes and hashes under which staged names are stored. Both are indexed like SortedNames::names.
struct NameCodes {
    Recoding codes;
    bool isIdentity = true;                           ///< Each name's code is its index.
    std::array<std::vector<std::uint64_t>, 3> hashes; ///< Of the people, the teams and the places.
};

/// Stores the names of `staged` that `kept` lacks after those of `kept`, and drops all other stored names. `kept` is
/// empty, or the result of readStoredNames(). Sets the counts, the hash and the case variants of `summary`.
NameCodes storeNames(Project& project, const LogNames& kept, const SortedNames& staged, LogSummary& summary,
                     const RunContext& context);

} // namespace tiescope
